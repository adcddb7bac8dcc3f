import { Client, http } from "./client.js";
import { Failed, Pending, Problem, Stop, Unknown } from "./errors.js";
import { patiently } from "./http.js";
import { decode, encode, revive } from "./json.js";
import type { Details, Proposal } from "./types.js";

export interface CallOptions extends Details {
  /** By default, one for COUNTERSIGN_URL and COUNTERSIGN_KEY. */
  client?: Client;
  /** How many milliseconds to wait for a person before throwing `Pending`; by default until it expires. */
  timeout?: number;
  /** Ends the wait. The proposal stays, and the same call picks it up. */
  signal?: AbortSignal;
}

/**
 * Makes each call of `act` a proposal, and runs it at most once, with the approved
 * arguments. If the proposal has run already, or Countersign runs it itself, the
 * stored output is returned instead. A call's options add to those given here.
 *
 * A no throws `Stop`. An error from `act` is reported as "it did not happen", except
 * for a timeout, an abort or a broken connection: that throws `Unknown`, and leaves
 * the outcome for a person to resolve.
 */
export function gate<Args extends object, Output>(
  action: string,
  act: (args: Args) => Output | PromiseLike<Output>,
  defaults: CallOptions = {},
): (args: Args, options?: CallOptions) => Promise<Output> {
  return async (args, options) => (await run(action, args, act, { ...defaults, ...options })).output as Output;
}

/** Returns the args to propose: those that have a value. It throws on a type that would not survive the trip. */
export function proposable(args: object): object {
  const present = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null && value !== undefined));
  return revive(decode(encode(present)), present, "args") as object;
}

export async function run<Args extends object>(
  action: string,
  given: Args,
  act: (args: Args) => unknown,
  { client = new Client(), timeout, signal, ...details }: CallOptions,
): Promise<{ proposal: Proposal; output: unknown }> {
  const args = proposable(given);
  const nulls = Object.fromEntries(Object.entries(given).filter(([, value]) => value === null));
  let proposal = await client[http].propose(action, args, details, "?redeem=true", signal);
  if (proposal.status === "pending" && timeout !== 0) proposal = await client.wait(proposal.id, { timeout, signal });
  if (proposal.status === "pending") throw new Pending(proposal);
  if (proposal.status === "approved" && !proposal.executor) {
    signal?.throwIfAborted();
    proposal = await client.redeem(proposal).catch((error: unknown) => {
      // Another caller was first, or it has died since.
      if (error instanceof Problem && error.proposal && error.proposal.status !== "approved") return error.proposal;
      throw error;
    });
  }
  if (proposal.redeemed !== true) return stored(client, proposal, signal);

  let output: unknown;
  try {
    output = await act({ ...nulls, ...(revive(proposal.args, args, "args") as Args) });
  } catch (error) {
    if (signal?.aborted || inDoubt(error, new Set())) throw new Unknown(proposal, { cause: error });
    await handIn(client, proposal, false, String(error));
    throw error;
  }
  await handIn(client, proposal, true, output);
  return { proposal, output };
}

/** Returns the outcome of a proposal that is not this caller's to run. */
async function stored(client: Client, proposal: Proposal, signal?: AbortSignal) {
  if (proposal.status === "approved" || proposal.status === "executing") {
    proposal = await client[http].wait(proposal.id, "ended", Infinity, signal);
  }
  if (proposal.stop) throw new Stop(proposal);
  if (proposal.status === "redeemed") return { proposal, output: undefined };
  if (!proposal.result) throw new Unknown(proposal);
  if (!proposal.result.ok) throw new Failed(proposal);
  return { proposal, output: proposal.result.output };
}

const reportFor = 10_000;
const maxOutput = 2 ** 20 - 100; // keeps a report under the server's limit

/** Never throws: the caller must hear what the function did. A lost report only makes the proposal unknown. */
async function handIn(client: Client, proposal: Proposal, ok: boolean, output: unknown): Promise<void> {
  const deadline = performance.now() + reportFor;
  const report = async (kept: unknown) => {
    const fits = new TextEncoder().encode(encode(kept)).length <= maxOutput;
    await patiently(() => client.report(proposal.id, ok, fits ? kept : undefined), deadline);
  };
  await report(output)
    .catch(() => report(undefined)) // JSON cannot hold some outputs, and the server refuses others
    .catch(() => undefined);
}

// Libraries share no class for "the answer never came", only these words in a name or a code.
const doubt = /timeout|timedout|deadline|abort|cancel|connection|socket|ECONNRESET|EPIPE|^Unknown$/i;

function inDoubt(error: unknown, seen: Set<unknown>): boolean {
  if (typeof error !== "object" || error === null || seen.has(error)) return false;
  seen.add(error);
  const { name, code, cause, errors } = error as Record<string, unknown>;
  const named = [name, code, error.constructor?.name].some((word) => typeof word === "string" && doubt.test(word));
  return named || [cause, errors].flat().some((inner) => inDoubt(inner, seen));
}
