// The W3C trace context of a call.

interface Span {
  spanContext(): { traceId: string; spanId: string; traceFlags: number; traceState?: { serialize(): string } };
}

/** Where every 1.x copy of OpenTelemetry's API in a process keeps what they share, so none has to be imported. */
const registry = Symbol.for("opentelemetry.js.api.1");
const spanKey = Symbol.for("OpenTelemetry Context Key SPAN");
type Registered = Partial<Record<typeof registry, { context?: { active(): { getValue(key: symbol): Span | undefined } } }>>;

/** Returns the given context, or else OpenTelemetry's active one. The server ignores one that is malformed. */
export function traceHeaders(traceparent?: string, tracestate?: string): Record<string, string> {
  const span = (globalThis as Registered)[registry]?.context?.active().getValue(spanKey)?.spanContext();
  if (traceparent === undefined && span) {
    traceparent = `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, "0")}`;
    tracestate = span.traceState?.serialize();
  }
  const named = Object.entries({ traceparent: traceparent ?? "", tracestate: tracestate ?? "" });
  return Object.fromEntries(named.filter(([, value]) => /^[ -~]+$/.test(value)));
}
