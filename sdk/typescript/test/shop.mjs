// Starts the real server for one file of tests, with the SDK's own test kit.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { Client } from "countersign";
import { startServer } from "countersign/testing";

/** A stand-in for the service behind an executor. */
const billing = createServer((_, response) => response.end('{"refund": "re_served"}')).listen(0, "127.0.0.1").unref();
await once(billing, "listening");
const executors = `executors: { served_refund: { http: { url: "http://127.0.0.1:${billing.address().port}/" } } }`;

export const shop = await startServer(new URL("policy.yaml", import.meta.url), { files: { "countersign.yaml": executors }, timeout: 60_000 });
Object.assign(process.env, shop.env);
after(async () => {
  await shop.stop();
  await shop.command("audit", "verify");
});

/** A target that no other test's stop or repeat can touch. */
export const newCharge = () => `ch_${randomUUID().slice(-12)}`;

export const whole = "The parcel arrived whole.";

export const statuses = async (charge) => (await shop.proposals({ charge })).map((p) => p.status);

/** Returns a client of a server that answers with `handler`, until the test ends. */
export async function standIn(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return new Client({ url: `http://127.0.0.1:${server.address().port}` });
}

export const hangUp = (request) => request.socket.destroy();
