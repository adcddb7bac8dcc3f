import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

// The inbox serves its scripts joined into one, so each sees the others' top-level names.
const browser = ["internal/inbox/assets/**/*.js", "internal/api/embed/*.js", "examples/host-app/*.js"];
const assets = new URL("internal/inbox/assets/", import.meta.url);
const joined = readdirSync(assets).filter((name) => name.endsWith(".js")).map((name) => readFileSync(new URL(name, assets))).join("\n");
const shared = Array.from(joined.matchAll(/^(?:const|let|(?:async )?function) (\w+)/gm), ([, name]) => [name, "writable"]);

export default defineConfig(
  { ignores: ["**/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { ignores: browser, languageOptions: { globals: globals.node } },
  {
    files: browser,
    languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(shared) }, sourceType: "script" },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }], "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
);
