// An agent with a scripted model. As a program it resumes the messages on its standard input.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { generateText, stepCountIs, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { gateTools, wait } from "countersign/ai";
import { z } from "zod";

export const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

export const asking = (charge, input = JSON.stringify({ charge, cents: 1800 })) => (
  { type: "tool-call", toolCallId: charge, toolName: "refund", input }
);

export class Agent {
  paid = [];
  /** What the model last read as each call's result. */
  told = {};
  messages = [{ role: "user", content: "Refund it." }];

  constructor(options, changes) {
    const refund = tool({
      inputSchema: z.object({ charge: z.string(), cents: z.number().max(5000) }),
      execute: ({ charge, cents }) => (this.paid.push([charge, cents]), { paid: cents }),
      ...changes,
    });
    this.tools = gateTools({ refund }, options);
  }

  read(prompt) {
    const results = prompt.filter(({ role }) => role === "tool").flatMap(({ content }) => content);
    this.told = Object.fromEntries(results.map(({ toolCallId, output }) => [toolCallId, output.value ?? output.reason]));
  }

  /** Runs until the model has made these calls and heard back, or the run pauses. */
  async run(calls = [], settings = {}) {
    const script = calls.length ? [calls] : [];
    const doGenerate = async ({ prompt }) => {
      this.read(prompt);
      const finishReason = { unified: script.length ? "tool-calls" : "stop" };
      return { content: script.shift() ?? [{ type: "text", text: "Done." }], finishReason, usage, warnings: [] };
    };
    const { tools, messages } = this;
    const model = new MockLanguageModelV3({ doGenerate });
    const result = await generateText({ model, tools, messages, stopWhen: stepCountIs(3), ...settings });
    messages.push(...(result.responseMessages ?? result.response.messages));
    return result.content.filter(({ type }) => type === "tool-approval-request");
  }

  async resume() {
    this.messages.push(await wait(this.tools, this.messages));
    await this.run();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const agent = Object.assign(new Agent(), { messages: JSON.parse(readFileSync(0, "utf8")) });
  await agent.resume();
  console.log(JSON.stringify([agent.told, agent.paid]));
}
