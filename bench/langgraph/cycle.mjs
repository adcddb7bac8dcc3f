// Prints how often a second the leanest LangGraph graph interrupts, resumes and acts.
//
// It runs in this process on the SQLite checkpointer, which saves only when the graph
// stops: there is no HTTP, policy, key or log. The better of one caller and many is printed.
import assert from "node:assert";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Annotation, Command, interrupt, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";

const [folder, clients, seconds] = process.argv.slice(2);

async function rate(callers) {
  const graph = new StateGraph(Annotation.Root({ amount_cents: Annotation(), refunded: Annotation() }))
    .addNode("refund", (state) => ({ refunded: interrupt(state.amount_cents) }))
    .addEdge(START, "refund")
    .compile({ checkpointer: SqliteSaver.fromConnString(join(folder, `${callers}.db`)) });
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  let done = 0;
  const call = async () => {
    for (; elapsed() < Number(seconds); done++) {
      const config = { configurable: { thread_id: randomUUID() }, durability: "exit" };
      await graph.invoke({ amount_cents: 1800, refunded: false }, config);
      assert((await graph.invoke(new Command({ resume: true }), config)).refunded);
    }
  };
  await Promise.all(Array.from({ length: callers }, call));
  return done / elapsed();
}

console.log(Math.max(await rate(1), await rate(Number(clients))));
