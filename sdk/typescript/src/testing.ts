/** Runs the real Countersign program on a policy, and answers its proposals from a test. */
import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Client, http } from "./client.js";
import { at } from "./http.js";
import { decode, encode } from "./json.js";
import { command, type Running, serve, writeProject } from "./project.js";
import type { Proposal } from "./types.js";

/** A proposal, its id, an action's name, or some of a proposal's args. Without one, every proposal fits. */
export type Which = Proposal | string | Record<string, unknown>;

/** Args by name, or their JSON, which can hold a fraction that a number would round. */
type Edit = Record<string, unknown> | string;

export interface ServerOptions {
  /** More files of the project, such as `countersign.yaml`, by name. */
  files?: Record<string, string>;
  /** How many milliseconds to wait for a proposal; by default 30,000. */
  timeout?: number;
}

const folders = new Set<string>();

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}

process.on("exit", () => folders.forEach(remove));

/**
 * Starts the program that COUNTERSIGN_BINARY names, or else the one on the PATH, on a policy's file or text.
 * The sheets beside a file and its `data` folder are copied too. Its `countersign.yaml` is not, so that a
 * test reaches no real service.
 */
export async function startServer(policy: string | URL, { files = {}, timeout = 30_000 }: ServerOptions = {}): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), "countersign-"));
  folders.add(folder);
  try {
    await writeProject(folder, policy, files);
    const key = await command(folder, ["key", "create", "agent", "--intent"]);
    return new Server(folder, key, await serve(folder, "127.0.0.1:0"), timeout);
  } catch (error) {
    remove(folder);
    throw error;
  }
}

export type { Server };

/** A server on a free loopback port and in a temporary folder. */
class Server {
  readonly url: string;
  /** COUNTERSIGN_URL and COUNTERSIGN_KEY, for the code under test. */
  readonly env: Record<string, string>;
  readonly client: Client;
  readonly #timeout: number;
  readonly #reviewers = new Map<string, Promise<string>>();
  #running?: Running;

  /** `key` is an agent's key, which may attach `intent` and `scope`. */
  constructor(readonly folder: string, readonly key: string, running: Running, timeout: number) {
    [this.url, this.#running, this.#timeout] = [running.url, running, timeout];
    this.env = { COUNTERSIGN_URL: this.url, COUNTERSIGN_KEY: key };
    this.client = new Client({ url: this.url, key });
  }

  /** Stops the server, and deletes its folder. The end of the process does so too. */
  async close(): Promise<void> {
    await this.stop();
    remove(this.folder);
  }

  /** Stops the server, and keeps what it has stored. */
  async stop(): Promise<void> {
    await this.#running?.stop();
    this.#running = undefined;
  }

  /** Starts a stopped server again, at the same address. */
  async start(): Promise<void> {
    this.#running ??= await serve(this.folder, new URL(this.url).host);
  }

  /** Runs another command on the project, such as `pause`, and returns what it prints. */
  command(...args: string[]): Promise<string> {
    return command(this.folder, args);
  }

  /** Returns the proposals of `key` that fit, newest first. */
  proposals(which?: Which): Promise<Proposal[]> {
    return this.#list(which, "");
  }

  /** Waits until a proposal that fits has that status (any, if it is empty), and returns the newest such. */
  async until(status: Proposal["status"] | "", which?: Which): Promise<Proposal> {
    for (const deadline = performance.now() + this.#timeout; ; await sleep(20)) {
      const [found] = await this.#list(which, status);
      if (found) return found;
      if (performance.now() > deadline) break;
    }
    const there = (await this.proposals(which)).slice(0, 10).map((p) => `\n${p.action} ${encode(p.args)} is ${p.status}`);
    throw new Error(`no proposal that fits is ${status || "there"}${there.join("")}`);
  }

  /** Returns the text that a reviewer reads. Of a proposal that waits for nobody, say `by` whom. */
  async card(which?: Which, { by }: { by?: string } = {}): Promise<string> {
    const proposal = await this.until("", which);
    return (await (await this.#reviewer(proposal, by)).request("text", "GET", at(proposal.id, "/card"))).answer.text ?? "";
  }

  /**
   * Says yes as the person with the address `by`, or else as everyone whose yes is needed. `edit` comes first.
   * Like `edit` and `decline`, it waits until a proposal that fits is pending.
   */
  async approve(which?: Which, { edit, by }: { edit?: Edit; by?: string } = {}): Promise<Proposal> {
    let proposal = await (edit ? this.edit(which, edit, { by }) : this.until("pending", which));
    do proposal = await this.#answer(proposal, by, "/approve", { digest: proposal.digest });
    while (!by && proposal.status === "pending");
    return proposal;
  }

  /** Changes these args, and leaves the proposal waiting. `null` removes one. */
  async edit(which: Which | undefined, args: Edit, { by }: { by?: string } = {}): Promise<Proposal> {
    const proposal = await this.until("pending", which);
    return this.#answer(proposal, by, "/edit", { digest: proposal.digest, args: typeof args === "string" ? decode(args) : args });
  }

  /** Says no. */
  async decline(which?: Which, reason = "Declined in a test.", { by }: { by?: string } = {}): Promise<Proposal> {
    return this.#answer(await this.until("pending", which), by, "/decline", { reason });
  }

  async #answer(proposal: Proposal, by: string | undefined, route: string, body: object): Promise<Proposal> {
    return (await this.#reviewer(proposal, by)).call("POST", at(proposal.id, route), body);
  }

  async #reviewer(proposal: Proposal, by = proposal.waiting_on?.flatMap((owner) => owner.people)[0]) {
    if (!by) throw new Error(`${proposal.id} names nobody who can answer it: give \`by\``);
    const key = this.#reviewers.get(by) ?? this.command("key", "create", `reviewer-${this.#reviewers.size}`, "--reviewer", by);
    this.#reviewers.set(by, key);
    return new Client({ url: this.url, key: await key })[http];
  }

  async #list(which: Which = {}, status: string): Promise<Proposal[]> {
    const found: Proposal[] = [];
    let cursor = "";
    do {
      const { answer } = await this.client[http].request("items", "GET", `/proposals?${new URLSearchParams({ status, limit: "200", cursor }).toString()}`);
      found.push(...(answer.items ?? []).filter((proposal) => fits(proposal, which)));
      cursor = answer.next ?? "";
    } while (cursor);
    return found;
  }
}

function fits(proposal: Proposal, which: Which): boolean {
  if (typeof which === "string") return which === proposal.id || which === proposal.action;
  if ("digest" in which && "verdict" in which) return which.id === proposal.id;
  return Object.entries(decode(encode(which)) as object).every(([name, value]) => isDeepStrictEqual(proposal.args[name] ?? null, value));
}
