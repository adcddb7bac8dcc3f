/**
 * Gate an agent's tools behind a Countersign server. The server decides
 * everything: when it cannot be reached, nothing runs. Most agents need only `gate`.
 */
export { Client } from "./client.js";
export { Failed, NothingHappened, Pending, Problem, ProposalError, RanForAnotherCall, Stop, Unknown } from "./errors.js";
export { gate, type CallOptions } from "./gate.js";
export { Secret } from "./hidden.js";
export type { Details, Grant, Proposal, Token } from "./types.js";
