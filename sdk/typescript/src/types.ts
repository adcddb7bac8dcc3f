/** A proposal's members beside its action and args. */
export interface Details {
  /** Shown under a toggle, and never used to decide. */
  rationale?: string;
  /** What the signed-in user typed this turn. It must never come from the model. */
  intent?: { user: string; text: string };
  /** The ticket or mail that the agent read. The gate screens it. */
  inbound?: string;
  signals?: string[];
  /** The declined or expired proposal that this one corrects. */
  supersedes?: { id: string; reason: string };
  /** Every request with this key is the same proposal. A new one asks for a deliberate repeat. */
  idempotency_key?: string;
  fields?: Record<string, Field>;
  to?: string;
  subject?: string;
  body_template?: string;
  lines?: { sku: string; quantity?: unknown; fields?: Record<string, Field>; template?: string }[];
}

interface Field {
  value?: unknown;
  source_ref?: string;
}

/** One request for an action, and what has become of it. */
export interface Proposal {
  id: string;
  action: string;
  /** As they now stand. An integer past 2^53 is a bigint; a fraction that a number would round is an object whose `text` has it. */
  args: Record<string, unknown>;
  digest: string;
  /** The card. It needs sign-in, and holds no secret. */
  url: string;
  status:
    | "pending" | "approved" | "executing" | "executed" | "failed" | "unknown" | "redeemed"
    | "declined" | "expired" | "cancelled" | "blocked";
  verdict: "send" | "queue_review" | "escalate" | "block";
  approvers: string[];
  reasons: { code: string; field: string; message: string }[];
  expires_at: string;
  waiting_on?: { owner: string; people: string[]; needs: number }[];
  edited?: boolean;
  /** Countersign runs it, so its grant cannot be redeemed. */
  executor?: boolean;
  /** Only in the answer to the one call that spent the grant. */
  redeemed?: boolean;
  grant?: { id: string; approved_by: string[]; expires_at: string };
  stop?: { code: string; message: string; proposal: string };
  result?: { ok: boolean; output?: unknown; message?: string };
}
