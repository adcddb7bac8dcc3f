// Gate a tool of the Vercel AI SDK: the run pauses on an approval request until a person answers.
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { gateTools, proposals, wait } from "countersign/ai";
import { z } from "zod";

const tools = gateTools({
  refund_charge: tool({
    description: "Pay back all or part of a charge.",
    inputSchema: z.object({ charge: z.string(), amount_cents: z.int() }),
    execute: ({ charge, amount_cents }) => `Refunded ${amount_cents} cents of ${charge}.`,
  }),
});

// Stands in for a model, so that this runs without an API key: it calls the tool, then repeats what it was told.
const model = new MockLanguageModelV3({
  async doGenerate({ prompt }) {
    const told = prompt.at(-1).content[0].output;
    const input = '{"charge": "ch_5", "amount_cents": 1800}';
    const call = { type: "tool-call", toolCallId: crypto.randomUUID(), toolName: "refund_charge", input };
    const content = [told ? { type: "text", text: told.value ?? told.reason } : call];
    return { content, finishReason: { unified: told ? "stop" : "tool-calls" }, usage: { inputTokens: {}, outputTokens: {} } };
  },
});

const messages = [{ role: "user", content: "Refund $18 of ch_5." }];
for (;;) {
  const result = await generateText({ model, tools, messages, stopWhen: stepCountIs(5) });
  messages.push(...result.responseMessages);
  const waiting = await proposals(tools, messages);
  if (waiting.length === 0) {
    console.log(result.text);
    break;
  }
  for (const proposal of waiting) console.log("Waiting at", proposal.url);
  messages.push(await wait(tools, messages));
}
