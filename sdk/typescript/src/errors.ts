import { encode } from "./json.js";
import type { Proposal } from "./types.js";

/** The server refused a call, or could not be reached (code "unreachable", status 0). Nothing ran. */
export class Problem extends Error {
  override name = "Problem";
  constructor(readonly status: number, readonly code: string, detail: string, readonly proposal?: Proposal, options?: ErrorOptions) {
    super(`${detail} (${code})`, options);
  }
}

/** A proposal has no result to give. The message is written for the model to read. */
export class ProposalError extends Error {
  constructor(readonly proposal: Proposal, message: string, options?: ErrorOptions) {
    super(message, options);
  }
}

/** It was declined, expired, cancelled or blocked. `proposal.stop` has the code. */
export class Stop extends ProposalError {
  override name = "Stop";
  constructor(proposal: Proposal) {
    super(proposal, proposal.stop?.message ?? proposal.status);
  }
}

/** It still waits for a person. The same call, made again, picks it up. */
export class Pending extends ProposalError {
  override name = "Pending";
  constructor(proposal: Proposal) {
    const owners = (proposal.waiting_on ?? []).map((waiting) => waiting.owner).join(" and ");
    super(proposal, `Nothing has run: this waits for ${owners} at ${proposal.url}. Call again once it is answered.`);
  }
}

/** An earlier call, or Countersign's executor, ran it and it did not happen. */
export class Failed extends ProposalError {
  override name = "Failed";
  constructor(proposal: Proposal) {
    const causes = [proposal.result?.message, proposal.result?.output].filter(Boolean);
    super(proposal, ["The action failed:", ...causes.map((cause) => (typeof cause === "string" ? cause : encode(cause)))].join(" "));
  }
}

/** It may or may not have happened, and a person will be asked to find out. */
export class Unknown extends ProposalError {
  override name = "Unknown";
  constructor(proposal: Proposal, options?: ErrorOptions) {
    super(proposal, `Nobody knows whether the action happened. Do not try it again: see ${proposal.url}`, options);
  }
}
