// JSON that never rounds a number. Where JavaScript's own would, the number
// crosses it as a string that starts with a random mark.

/** Writes a bigint as a number. Refuses a number that JSON cannot hold, or that may have been rounded already. */
export function encode(value: unknown): string {
  const mark = crypto.randomUUID();
  const text = JSON.stringify(value ?? null, (name, item: unknown) => {
    if (typeof item === "number" && !(Math.abs(item) <= Number.MAX_SAFE_INTEGER)) {
      throw new RangeError(`${name} is ${item}, which a JavaScript number does not hold exactly. Pass a bigint or a string.`);
    }
    if (item instanceof Exact) return mark + item.text;
    return typeof item === "bigint" ? mark + item.toString() : item;
  });
  return text.replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}

/** A fraction with more digits than a number holds. */
export class Exact {
  constructor(readonly text: string) {}
  toString(): string {
    return this.text;
  }
}

const token = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/** Reads an integer past 2^53 as a bigint, and any other number that would be rounded as an Exact. */
export function decode(text: string): unknown {
  const mark = crypto.randomUUID();
  const marked = text.replace(token, (found) => (found.startsWith('"') || fits(found) ? found : `"${mark}${found}"`));
  return JSON.parse(marked, (_, item: unknown) => {
    if (typeof item !== "string" || !item.startsWith(mark)) return item;
    const number = item.slice(mark.length);
    return /^-?\d+$/.test(number) ? BigInt(number) : new Exact(number);
  });
}

function fits(number: string): boolean {
  const digits = (text: string) => text.replace(/e.*|[-.]/gi, "").replace(/^0+|0+$/g, "");
  return Math.abs(Number(number)) <= Number.MAX_SAFE_INTEGER && digits(String(Number(number))) === digits(number);
}

/**
 * Gives a value from the server the types of the one that was proposed, which
 * JSON forgets. It throws where the two differ, rather than run something else.
 */
export function revive(value: unknown, proposed: unknown, name: string): unknown {
  if (proposed === undefined || proposed === null || value === undefined || value === null) return value;
  if (typeof proposed === "bigint" && Number.isInteger(value)) return BigInt(value as number);
  if (proposed instanceof Date && typeof value === "string" && !Number.isNaN(Date.parse(value))) return new Date(value);
  if (Array.isArray(proposed) && Array.isArray(value)) {
    return value.map((item, i) => revive(item, proposed[Math.min(i, proposed.length - 1)], `${name}[${i}]`));
  }
  if (isPlain(proposed) && isPlain(value)) {
    const own = (key: string) => (Object.hasOwn(proposed, key) ? proposed[key] : undefined);
    const keys = Object.keys(value).sort(); // one order, however a database has stored a history
    return Object.fromEntries(keys.map((key) => [key, revive(value[key], own(key), `${name}.${key}`)]));
  }
  if (typeof proposed !== "object" && typeof value === typeof proposed) return value;
  throw new TypeError(`${name} would run as ${encode(value)}, which is not the ${proposed.constructor.name} that the function was given.`);
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
