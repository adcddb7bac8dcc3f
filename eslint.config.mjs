import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const browser = ["internal/inbox/assets/**"];

export default defineConfig(
  { ignores: ["**/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { ignores: browser, languageOptions: { globals: globals.node } },
  { files: browser, languageOptions: { globals: globals.browser, sourceType: "script" } },
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
);
