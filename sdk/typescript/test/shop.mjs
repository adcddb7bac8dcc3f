// Sam, who answers for the real server that sdk/conftest.py starts.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "countersign";

/** A target that no other test's stop or repeat can touch. */
export const newCharge = () => `ch_${randomUUID().slice(-12)}`;

async function sam(path, body) {
  const response = await fetch(`${process.env.COUNTERSIGN_URL}/v1/proposals${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.SAM_KEY}` },
    body,
  });
  const text = await response.text();
  assert.ok(response.ok, text);
  return JSON.parse(text);
}

export const about = async (charge) => (await sam("?limit=100")).items.filter((p) => p.args.charge === charge);
export const statuses = async (charge) => (await about(charge)).map((p) => p.status);
export const card = async (charge) => (await sam(`/${(await asked(charge)).id}/card`)).text;

/** Waits until a proposal about the charge is pending. */
export async function asked(charge) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const pending = (await about(charge)).find((p) => p.status === "pending");
    if (pending) return pending;
  }
  assert.fail(`nothing about ${charge} is pending`);
}

export async function until(charge, status) {
  for (let now; (now = (await statuses(charge))[0]) !== status; await sleep(20)) assert.match(now, /pending|approved|executing/);
}

/** Approves, first changing args if `edit` (JSON text) is given. */
export async function approve(charge, edit) {
  let p = await asked(charge);
  if (edit) p = await sam(`/${p.id}/edit`, `{"digest": "${p.digest}", "args": ${edit}}`);
  await sam(`/${p.id}/approve`, JSON.stringify({ digest: p.digest }));
}

export async function decline(charge) {
  await sam(`/${(await asked(charge)).id}/decline`, JSON.stringify({ reason: "The parcel arrived whole." }));
}

/** Returns a client of a server that answers with `handler`, until the test ends. */
export async function standIn(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return new Client({ url: `http://127.0.0.1:${server.address().port}` });
}

export const hangUp = (request) => request.socket.destroy();
