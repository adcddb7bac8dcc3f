// The program and the temporary project of a test's server.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, readdir, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { basename, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

function binary(): string {
  const name = process.env.COUNTERSIGN_BINARY || "countersign";
  return basename(name) === name ? name : resolve(name);
}

export function command(folder: string, args: string[]): Promise<string> {
  return new Promise((done, fail) => {
    execFile(binary(), args, { cwd: folder, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error) done(stdout.trim());
      else if (error.code === "ENOENT") fail(new Error("countersign was not found: put it on the PATH, or name it in COUNTERSIGN_BINARY"));
      else fail(new Error(`countersign ${args.join(" ")} failed: ${stderr || stdout}`));
    });
  });
}

export async function writeProject(folder: string, policy: string | URL, files: Record<string, string>): Promise<void> {
  if (typeof policy === "string" && policy.includes("\n")) {
    files = { "policy.yaml": policy, ...files };
  } else {
    const path = policy instanceof URL ? fileURLToPath(policy) : policy;
    await copyFile(path, join(folder, "policy.yaml"));
    for (const name of await readdir(dirname(path))) {
      if (/^data$|\.(csv|xlsx|json)$/i.test(name)) await cp(join(dirname(path), name), join(folder, name), { recursive: true, dereference: true });
    }
  }
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
}

const noSettings =
  "The test kit leaves out your countersign.yaml, so that no test reaches a real service. " +
  'Give the test its own, with what is missing: { files: { "countersign.yaml": "..." } }';

export interface Running {
  url: string;
  stop(): Promise<void>;
}

/** Starts a server that keeps no process alive, and ends with this one however that ends. */
export async function serve(folder: string, address: string): Promise<Running> {
  const child = spawn(binary(), ["serve", "--listen", address, "--stop-with-stdin"], { cwd: folder });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text: Buffer) => (log = (log + text.toString()).slice(-10_000)));
  const handles = [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket];
  const stop = async () => {
    for (const handle of handles) handle.ref();
    child.stdin.destroy();
    const tooLong = setTimeout(() => child.kill("SIGKILL"), 30_000);
    await closed.finally(() => clearTimeout(tooLong));
  };
  const [line] = await Promise.race([once(createInterface(child.stdout), "line") as Promise<string[]>, closed.then(() => [])]);
  const url = line?.replace("Countersign is at ", "");
  if (!url?.startsWith("http://127.0.0.1:")) {
    await stop();
    if (log.includes("countersign.yaml") && !existsSync(join(folder, "countersign.yaml"))) log += noSettings;
    throw new Error(`countersign did not start: ${url ? "leave url and tls out of countersign.yaml" : log}`);
  }
  for (const handle of handles) handle.unref();
  return { url, stop };
}
