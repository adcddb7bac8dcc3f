"""Builds the program, and starts one server for the Python tests."""

import os
import subprocess
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

import pytest

from countersign.testing import Server
from shop import ROOT, new_charge


class Billing(BaseHTTPRequestHandler):
    """A stand-in for the service behind an executor."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"refund": "re_served"}')


@pytest.fixture(scope="session", autouse=True)
def binary(tmp_path_factory: pytest.TempPathFactory) -> None:
    if not os.environ.get("COUNTERSIGN_BINARY"):
        path = os.environ["COUNTERSIGN_BINARY"] = str(tmp_path_factory.mktemp("bin") / "countersign")
        subprocess.run(["go", "build", "-ldflags=-s -w", "-o", path, "./cmd/countersign"], cwd=ROOT, check=True)


@pytest.fixture(scope="session")
def shop() -> Iterator[Server]:
    billing = HTTPServer(("127.0.0.1", 0), Billing)
    threading.Thread(target=billing.serve_forever, daemon=True).start()
    config = f"executors: {{ served_refund: {{ http: {{ url: 'http://127.0.0.1:{billing.server_port}/' }} }} }}"
    shop = Server(ROOT / "sdk/tests/policy.yaml", files={"countersign.yaml": config}, timeout=180)
    with shop, pytest.MonkeyPatch.context() as patch:
        for name, value in shop.env.items():
            patch.setenv(name, value)
        yield shop
        shop.stop()
        shop.command("audit", "verify")
    billing.shutdown()


@pytest.fixture
def charge(shop: Server) -> str:
    return new_charge()


@pytest.fixture
def server_away(shop: Server) -> Iterator[Callable[[], None]]:
    """Returns a function that stops the server for the rest of the test."""
    yield shop.stop
    shop.start()


@pytest.fixture
def meanwhile() -> Callable[..., Future[Any]]:
    """Returns a function that starts a call in a thread, which cannot hold up the end of a failed test."""

    def start(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()

        def call() -> None:
            try:
                future.set_result(function(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)

        threading.Thread(target=call, daemon=True).start()
        return future

    return start
