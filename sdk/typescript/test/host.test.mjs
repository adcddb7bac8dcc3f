// A host's back end obtains a token for its signed-in user.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "countersign";
import { startServer } from "countersign/testing";

const policy = `version: 1
owners: { support: sam@host.example }
actions:
  close: { tier: review, approver: requester, fields: { account: {} } }
`;
const origin = "https://app.example";

test("a token answers for the person who is asked, and nobody else", async (t) => {
  const server = await startServer(policy);
  t.after(() => server.close());
  const host = new Client({ url: server.url, key: await server.command("key", "create", "app", "--host", origin) });
  const { id } = await server.client.propose("close", { account: "a1" }, { intent: { user: "kim@acme.example", text: "close a1" }, scope: "acme" });
  await assert.rejects(host.token(id, "kim@acme.example", { scope: "globex" }), { status: 404 });

  const { token, digest } = await host.token(id, "kim@acme.example", { scope: "acme" });
  const headers = { Authorization: `Bearer ${token}`, Origin: origin, "Content-Type": "application/json" };
  await fetch(`${server.url}/v1/embedded/${id}/approve`, { method: "POST", headers, body: JSON.stringify({ digest }) });
  assert.deepEqual((await server.client.get(id)).grant.approved_by, ["kim@acme.example"]);
});
