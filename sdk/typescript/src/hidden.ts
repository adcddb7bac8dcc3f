// Puts a mark in place of what an argument does not show, so that an approval covers
// that too. A mark holds keyed digests. The hidden value itself never leaves the process.
import { decode, encode, Exact, isPlain } from "./json.js";

const masked = "**********";
const marks = /\[hidden:[0-9a-f]{64}\]/;
const shortestMasked = 4; // of a text that toJSON leaves out; a shorter one would match by chance

/** A text that an approval covers, but that neither the gate nor a reviewer gets to read. */
export class Secret {
  readonly #text: string;
  constructor(text: string) {
    if (typeof text !== "string") throw new TypeError("A Secret holds a string.");
    this.#text = text;
  }
  reveal(): string {
    return this.#text;
  }
  toString(): string {
    return masked;
  }
  toJSON(): string {
    return masked;
  }
}

type Hiding = Secret | { toJSON(): unknown };

/** Whether JSON would hold what a value chooses to write of itself. */
function writesItself(value: unknown): value is Hiding {
  return typeof value === "object" && value !== null && !(value instanceof Date) && typeof (value as Hiding).toJSON === "function";
}

/** Copies a value, so that changing it while its proposal waits changes nothing that runs. */
export function snapshot(value: unknown, name: string): unknown {
  if (value instanceof Secret) return value;
  if (value instanceof Date) return new Date(value);
  if (Array.isArray(value)) return value.map((item, i) => snapshot(item, `${name}[${i}]`));
  const members = () => Object.entries(value as object).map(([key, item]) => [key, snapshot(item, `${name}.${key}`)]);
  if (!writesItself(value)) return isPlain(value) ? Object.fromEntries(members()) : value;
  // The copy has only what a digest can cover: no private field, and no function of its own but toJSON.
  const copy = Object.setPrototypeOf(Object.fromEntries(members()), Object.getPrototypeOf(value) as object) as Hiding;
  try {
    if (Object.keys(copy).some((key) => key !== "toJSON") && encode(copy) === encode(value) && encode(held(copy))) return copy;
  } catch {
    // refused below
  }
  throw new TypeError(`${name} holds something that cannot be read, so no approval could cover it. Pass plain values, or a Secret.`);
}

/** Returns all that a value holds, in one order. */
function held(value: unknown): unknown {
  if (value instanceof Secret) return value.reveal();
  if (Array.isArray(value)) return value.map(held);
  if (isPlain(value) || (writesItself(value) && Object.keys(value).length > 0)) {
    const members = Object.entries(value).filter(([key]) => key !== "toJSON");
    return Object.fromEntries(members.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, item]) => [key, held(item)]));
  }
  if (value === null || value instanceof Date || value instanceof Exact || !["object", "function", "symbol"].includes(typeof value)) return value;
  throw new TypeError("unreadable");
}

function strings(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isPlain(value) ? Object.values(value).flatMap(strings) : [];
}

/** Shows values as the gate may see them, and remembers what it hid. */
export class Hider {
  readonly #fetchKey: () => Promise<Uint8Array<ArrayBuffer>>;
  readonly #originals = new Map<string, unknown>();
  readonly #secrets = new Set<string>();
  #key?: Uint8Array<ArrayBuffer>;

  constructor(fetchKey: () => Promise<Uint8Array<ArrayBuffer>>) {
    this.#fetchKey = fetchKey;
  }

  async show(value: unknown): Promise<unknown> {
    if (writesItself(value)) {
      const shown = value instanceof Secret ? await this.#mark(value) : await this.#showWritten(value);
      this.#originals.set(encode(held(shown)), value);
      return shown;
    }
    if (typeof value !== "object" || value === null || value instanceof Date) return value;
    const members: [string, unknown][] = [];
    for (const [key, item] of Object.entries(value)) members.push([key, await this.show(item)]);
    if (Array.isArray(value)) return members.map(([, item]) => item);
    return Object.setPrototypeOf(Object.fromEntries(members), Object.getPrototypeOf(value) as object | null) as unknown;
  }

  /** Puts the hidden values back. One that a person has replaced with text becomes a Secret again. */
  reveal(approved: unknown, given: unknown): unknown {
    if (this.#originals.size === 0) return approved;
    const written = encode(held(approved));
    if (this.#originals.has(written)) return this.#originals.get(written);
    const marked = typeof approved === "string" && marks.test(approved);
    if (given instanceof Secret && typeof approved === "string" && !marked) return new Secret(approved);
    if (marked || (writesItself(given) && approved !== null)) throw new TypeError("A value with hidden parts was edited, and cannot be put together again.");
    const inner = (key: string | number) => (given as Record<string | number, unknown> | undefined)?.[key];
    if (Array.isArray(approved)) return approved.map((item, i) => this.reveal(item, inner(i) ?? inner(0)));
    if (!isPlain(approved)) return approved;
    return Object.fromEntries(Object.entries(approved).map(([key, item]) => [key, this.reveal(item, inner(key))]));
  }

  /** Takes the hidden values out of an error's text or an output. */
  mask(reported: unknown): unknown {
    if (this.#secrets.size === 0) return reported;
    const secrets = [...this.#secrets].sort((a, b) => b.length - a.length);
    const walk = (node: unknown): unknown => {
      if (typeof node === "string") return secrets.reduce((text, secret) => text.replaceAll(secret, masked), node);
      if (Array.isArray(node)) return node.map(walk);
      return isPlain(node) ? Object.fromEntries(Object.entries(node).map(([key, item]) => [walk(key), walk(item)])) : node;
    };
    return walk(decode(encode(reported)));
  }

  async #showWritten(value: Hiding): Promise<unknown> {
    const shown = decode(encode(value));
    if (encode(held(shown)) === encode(held(value))) return shown;
    const mark = await this.#mark(value, shown);
    if (Array.isArray(shown)) return [...(shown as unknown[]), mark];
    return isPlain(shown) ? { ...shown, _hidden: mark } : `${String(shown)} ${mark}`;
  }

  async #mark(value: Hiding, beside?: unknown): Promise<string> {
    const all = held(value);
    const visible = new Set(strings(beside));
    for (const text of strings(all)) {
      if (!visible.has(text) && text.length >= (value instanceof Secret ? 1 : shortestMasked)) this.#secrets.add(text);
    }
    const texts = typeof all === "string"
      ? [`loose:${all.toLowerCase().replace(/[\s()-]/g, "")}`, `text:${all}`]
      : Array<string>(2).fill(`json:${encode(all)}`);
    this.#key ??= await this.#fetchKey();
    const key = await crypto.subtle.importKey("raw", this.#key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    const digests = await Promise.all(texts.map((text) => crypto.subtle.sign("HMAC", key, new TextEncoder().encode(text))));
    return `[hidden:${digests.map((digest) => hex(digest.slice(0, 16))).join("")}]`;
  }
}

export function hex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
