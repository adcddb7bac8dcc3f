/**
 * Gates tools of the Vercel AI SDK, through its own approval requests. A tool asks the
 * server again before it acts, so `approved: true` in a message only resumes the run.
 */
import { asSchema, type ModelMessage, type ToolApprovalResponse, type ToolSet } from "ai";
import { Client } from "./client.js";
import { proposable, run } from "./gate.js";
import { encode } from "./json.js";
import type { Details, Proposal } from "./types.js";

export interface GateOptions extends Omit<Details, "idempotency_key"> {
  /** By default, one for COUNTERSIGN_URL and COUNTERSIGN_KEY. */
  client?: Client;
  /** The policy's name for a tool, where that is not the tool's own. */
  actions?: Record<string, string>;
}

type Tool = ToolSet[string];

// A symbol outlives `{ ...tool }`, and stays out of what a provider is sent.
const gated = Symbol("gated");
interface Gated {
  client: Client;
  propose(input: object, toolCallId: string): Promise<Proposal>;
}

/** Returns gated copies of tools. The policy takes the place of their own `needsApproval`. */
export function gateTools<Tools extends ToolSet>(tools: Tools, options: GateOptions = {}): Tools {
  const { actions, client = new Client(), ...details } = options;
  const copies = Object.entries(tools).map(([name, tool]) => [name, gateTool(actions?.[name] ?? name, tool, client, details)]);
  return Object.fromEntries(copies) as Tools;
}

function gateTool(action: string, tool: Tool, client: Client, details: Details): Tool & { [gated]: Gated } {
  const { execute, toModelOutput } = tool;
  if (!execute) throw new TypeError(`${action} has no execute function, so there is nothing here to gate`);
  const edits = new WeakMap<object, Proposal>();

  // Keyed by the tool call, so that a resume finds its proposal however late it comes.
  const keyed = async (input: object, toolCallId: string): Promise<Details> => ({
    ...details,
    idempotency_key: await sha256(encode([toolCallId, action, proposable(input)])),
  });
  const propose = async (input: object, toolCallId: string) => client.propose(action, proposable(input), await keyed(input, toolCallId));

  return {
    ...tool,
    [gated]: { client, propose },

    async needsApproval(input: object, { toolCallId, messages }: { toolCallId: string; messages: ModelMessage[] }) {
      // Version 6 asks again on a resume, and takes false to mean that the approval was made up.
      const asked = parts(messages).some((part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId);
      if (asked) return true;
      try {
        proposable(input);
      } catch {
        return false; // execute throws the same error, and from there it reaches the model
      }
      return (await propose(input, toolCallId)).status === "pending";
    },

    async execute(input: object, context: Parameters<typeof execute>[1]) {
      const act = async (approved: object) => {
        await checkEdit(tool, input, approved);
        return last(await execute.call(tool, approved as never, context));
      };
      const options = { ...(await keyed(input, context.toolCallId)), client, timeout: 0, signal: context.abortSignal };
      const { proposal, output } = await run(action, input, act, options);
      if (proposal.edited) edits.set(input, proposal);
      return output;
    },

    // The model's history still shows what it asked for, so it is told what ran.
    async toModelOutput(call: { toolCallId: string; input: object; output: unknown }) {
      const told = toModelOutput ? await toModelOutput.call(tool, call as never) : asModelOutput(call.output);
      const edit = edits.get(call.input);
      if (!edit) return told;
      const text = `A person changed the arguments. What ran: ${encode(edit.args)}\nResult: `;
      if (told.type === "content") return { ...told, value: [{ type: "text", text }, ...told.value] };
      if (told.type === "text") return { ...told, value: text + told.value };
      return told.type === "json" ? { type: "text", value: text + JSON.stringify(told.value) } : told;
    },
  } as Tool & { [gated]: Gated };
}

/** Returns the proposals of the approval requests that `messages` leave unanswered, as they now stand. */
export async function proposals(tools: ToolSet, messages: ModelMessage[]): Promise<Proposal[]> {
  return (await requests(tools, messages)).map((request) => request.proposal);
}

/**
 * Waits until each of those proposals is answered, and returns the message that resumes
 * the run. Requests of tools that are not gated are left for the caller to answer.
 */
export async function wait(
  tools: ToolSet,
  messages: ModelMessage[],
  options: { signal?: AbortSignal } = {},
): Promise<{ role: "tool"; content: ToolApprovalResponse[] }> {
  const content: ToolApprovalResponse[] = [];
  for (const { approvalId, client, proposal } of await requests(tools, messages)) {
    const { stop } = await client.wait(proposal.id, options);
    content.push({ type: "tool-approval-response", approvalId, approved: !stop, reason: stop?.message });
  }
  return { role: "tool", content };
}

async function requests(tools: ToolSet, messages: ModelMessage[]) {
  const all = parts(messages);
  const answered = new Set(all.flatMap((part) => (part.type === "tool-approval-response" ? [part.approvalId] : [])));
  const calls = new Map(all.flatMap((part) => (part.type === "tool-call" ? [[part.toolCallId, part] as const] : [])));
  const found = [];
  for (const part of all) {
    if (part.type !== "tool-approval-request" || answered.has(part.approvalId)) continue;
    const call = calls.get(part.toolCallId);
    const gate = call && (tools[call.toolName] as { [gated]?: Gated } | undefined)?.[gated];
    if (!gate) continue;
    found.push({ approvalId: part.approvalId, client: gate.client, proposal: await gate.propose(call.input as object, call.toolCallId) });
  }
  return found;
}

function parts(messages: ModelMessage[]) {
  return messages.flatMap(({ content }) => (typeof content === "string" ? [] : [...content]));
}

/** Holds an edit to the tool's schema, unless that transforms its input and so cannot read its own output. */
async function checkEdit(tool: Tool, input: object, approved: object): Promise<void> {
  const schema = asSchema<unknown>(tool.inputSchema);
  const checked = await schema.validate?.(approved);
  if (checked?.success === false && (await schema.validate?.(input))?.success) throw checked.error;
}

/** Runs a streaming tool to its end, so that its result is not reported before it has acted. */
async function last(result: unknown): Promise<unknown> {
  if (typeof result !== "object" || result === null || !(Symbol.asyncIterator in result)) return result;
  let output: unknown;
  for await (const item of result as AsyncIterable<unknown>) output = item;
  return output;
}

/** As the AI SDK does by default, but with a bigint written out. */
function asModelOutput(output: unknown) {
  if (typeof output === "string") return { type: "text" as const, value: output };
  const text = JSON.stringify(output ?? null, (_, item: unknown) => (typeof item === "bigint" ? item.toString() : item));
  return { type: "json" as const, value: JSON.parse(text) as unknown };
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
