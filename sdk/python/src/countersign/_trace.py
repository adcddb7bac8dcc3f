"""The W3C trace context of a call."""

import sys


def headers(parent: str | None, state: str | None) -> dict[str, str]:
    """Return the given context, or else OpenTelemetry's active one. The server ignores one that is malformed."""
    # A program that has not imported OpenTelemetry has no active span.
    if parent is None and (trace := sys.modules.get("opentelemetry.trace")):
        span = trace.get_current_span().get_span_context()
        if span.is_valid:
            parent = f"00-{span.trace_id:032x}-{span.span_id:016x}-{span.trace_flags:02x}"
            state = span.trace_state.to_header() if span.trace_state else None
    named = {"traceparent": (parent or "").strip(), "tracestate": (state or "").strip()}
    return {name: value for name, value in named.items() if value and value.isascii() and value.isprintable()}
