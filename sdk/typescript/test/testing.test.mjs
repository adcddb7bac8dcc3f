// The test kit itself, and what a proposal carries beside its args.
import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { context, createTraceState, ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { gate } from "countersign";
import { startServer } from "countersign/testing";

const policy = `version: 1
owners: { finance: [ana@shop.example, raj@shop.example] }
actions:
  pay:
    tier: auto
    approver: finance
    fields: { charge: { source: charges, by: charge }, cents: {} }
    rules: [{ when: "args.cents > 100", tier: review, approver: finance, quorum: 2 }]
`;

const answers = (url) => fetch(`${url}/healthz`).then(() => true, () => false);

test("a project is served without its settings, and answered by its people", async () => {
  mkdirSync("project/data", { recursive: true });
  for (const [name, text] of [["rules.yaml", policy], ["data/charges.csv", "charge\nch_1\n"], ["countersign.yaml", "{"]]) writeFileSync(`project/${name}`, text);
  const server = await startServer("project/rules.yaml", { timeout: 0 });
  const pay = (cents) => server.client.propose("pay", { charge: "ch_1", cents });
  assert.equal((await pay(1)).status, "approved");
  await assert.rejects(server.approve(), /is pending\npay .* is approved/);
  const [first, second] = [await pay(200), await pay(300)];
  assert.equal((await server.approve(first, { by: "raj@shop.example" })).status, "pending");
  assert.equal((await server.edit({ cents: 300 }, { cents: 250 })).args.cents, 250);
  assert.deepEqual((await server.approve(second.id)).grant.approved_by.sort(), ["ana@shop.example", "raj@shop.example"]);
  assert.equal((await server.decline("pay", "No.")).id, first.id);
  await server.close();
  assert.deepEqual([existsSync(server.folder), await answers(server.url)], [false, false]);
});

test("a server that cannot start says why", async () => {
  await assert.rejects(startServer(policy.replace("tier: auto", "tear: auto")), /policy\.yaml:5/);
  await assert.rejects(startServer(policy, { files: { "countersign.yaml": "url: https://gate.shop.example" } }), /leave url/);
  const previewed = policy.replace("tier: auto", "tier: auto\n    preview: [{ http: a, show: count }, { http: a }]");
  await assert.rejects(startServer(previewed), /(?<!none named a[^]*)none named a.*\nThe test kit leaves out .* files: /);
});

test("a server that nobody closes ends with its process", async () => {
  const program = `import { startServer } from "countersign/testing";
    console.log(JSON.stringify(await startServer(${JSON.stringify(policy)})));`;
  const { url, folder } = JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: program, timeout: 60_000 }));
  while (await answers(url)) await sleep(20);
  assert.equal(existsSync(folder), false);
});

test("a gated call carries its metadata and OpenTelemetry's active trace, and a bad trace is ignored", async (t) => {
  const server = await startServer(policy, { files: { "charges.csv": "charge\nch_1\n" } });
  t.after(() => server.close());
  const store = new AsyncLocalStorage();
  context.setGlobalContextManager({ active: () => store.getStore() ?? ROOT_CONTEXT, with: (active, call) => store.run(active, call) });
  const [traceId, spanId] = ["4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"];
  const active = trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: 1, traceState: createTraceState("shop=a") });
  const pay = gate("pay", () => "paid", { client: server.client, metadata: { ticket: 7 } });
  const given = `00-${traceId}-${"1".repeat(16)}-00`;
  for (const [cents, traceparent] of [[1], [2, given], [3, "zwölf\n12"]]) await context.with(active, () => pay({ charge: "ch_1", cents }, { traceparent }));
  const found = (await server.proposals()).map((p) => [p.traceparent, p.metadata.ticket]);
  assert.deepEqual(found, [[undefined, 7], [given, 7], [`00-${traceId}-${spanId}-01`, 7]]);
});
