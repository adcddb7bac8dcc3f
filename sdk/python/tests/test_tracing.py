"""A trace from the agent through the server to an executor. Spans are read with OpenTelemetry's own definitions."""

import asyncio
import base64
import json
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

import pytest
from google.protobuf import json_format
from opentelemetry import trace
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

import countersign
from countersign.testing import Server
from shop import ROOT

TRACE, SPAN = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
STATE = trace.TraceState([("shop", "a")])
ACTIVE = trace.NonRecordingSpan(trace.SpanContext(int(TRACE, 16), int(SPAN, 16), False, trace.TraceFlags(1), STATE))


@pytest.fixture
def recorder() -> Iterator[tuple[str, list[Any]]]:
    """A stand-in for a collector and for the service behind an executor."""
    got = []

    class Recorder(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            got.append((self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Recorder) as web:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{web.server_port}", got
        web.shutdown()


def read(body: str) -> Any:
    """OTLP's JSON is protobuf's, but for ids in hexadecimal. An unknown member is an error here."""

    def ids(members: dict[str, Any]) -> dict[str, Any]:
        return {k: base64.b64encode(bytes.fromhex(v)).decode() if k.endswith("Id") else v for k, v in members.items()}

    return json_format.ParseDict(json.loads(body, object_hook=ids), ExportTraceServiceRequest()).resource_spans[0]


def test_the_active_trace_goes_through_a_restart_to_the_executor_and_the_collector(
    recorder: tuple[str, list[Any]], monkeypatch: pytest.MonkeyPatch
) -> None:
    url, got = recorder
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", url)
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=open%20sesame")
    files = {"countersign.yaml": f"executors: {{ served_refund: {{ http: {{ url: '{url}/refund' }} }} }}"}
    with Server(ROOT / "sdk/tests/policy.yaml", files=files) as server:
        private = {"metadata": {"ticket": "private"}, "scope": "private", "intent": {"user": "private", "text": "x"}}
        with trace.use_span(ACTIVE):
            server.client.propose("served_refund", {"charge": "private", "cents": 1}, **private)
        server.stop()
        server.start()
        server.approve()
        server.until("executed")

    (executor,) = [headers for path, headers, _ in got if path == "/refund"]
    exports = [(headers, body) for path, headers, body in got if path == "/v1/traces"]
    assert {(h["Content-Type"], h["x-key"], "private" in body) for h, body in exports} == {
        ("application/json", "open sesame", False)
    }
    assert read(exports[0][1]).resource.attributes[0].value.string_value == "countersign"
    decide, wait, run = spans = [span for _, body in exports for span in read(body).scope_spans[0].spans]
    assert [span.name for span in spans] == ["decide served_refund", "wait served_refund", "run served_refund"]
    assert {(span.trace_id.hex(), span.trace_state) for span in spans} == {(TRACE, "shop=a")}
    assert [span.parent_span_id.hex() for span in spans] == [SPAN, decide.span_id.hex(), decide.span_id.hex()]
    assert decide.start_time_unix_nano < wait.end_time_unix_nano <= run.start_time_unix_nano <= run.end_time_unix_nano
    assert (executor["traceparent"], executor["tracestate"]) == (f"00-{TRACE}-{run.span_id.hex()}-01", "shop=a")


def test_a_gated_call_carries_its_metadata_and_trace_and_a_bad_trace_is_ignored(shop: Server, charge: str) -> None:
    @countersign.gate
    async def lookup(charge: str) -> None:
        pass

    given = f"00-{TRACE}-{'1' * 16}-00"
    for details in ({}, {"traceparent": given}, {"traceparent": "zwölf\n12"}):
        with trace.use_span(ACTIVE), countersign.attach(metadata={"ticket": 7}, **details):
            asyncio.run(lookup(charge))
    found = [(p.traceparent, p.metadata) for p in shop.proposals({"charge": charge})]
    assert found == [(parent, {"ticket": 7}) for parent in ("", given, f"00-{TRACE}-{SPAN}-01")]
