"""Starts one real server for the tests of both SDKs."""

import os
import subprocess
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import pytest

from shop import ROOT, Shop, new_charge


class Billing(BaseHTTPRequestHandler):
    """A stand-in for the service behind an executor."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"refund": "re_served"}')


@pytest.fixture(scope="session")
def binary(tmp_path_factory: pytest.TempPathFactory) -> Path:
    if built := os.environ.get("COUNTERSIGN_BINARY"):
        return Path(built)
    path = tmp_path_factory.mktemp("bin") / "countersign"
    subprocess.run(["go", "build", "-ldflags=-s -w", "-o", path, "./cmd/countersign"], cwd=ROOT, check=True)
    return path


@pytest.fixture(scope="session")
def shop(binary: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Shop]:
    billing = HTTPServer(("127.0.0.1", 0), Billing)
    threading.Thread(target=billing.serve_forever, daemon=True).start()
    config = f"executors: {{ served_refund: {{ http: {{ url: 'http://127.0.0.1:{billing.server_port}/' }} }} }}"
    folder = tmp_path_factory.mktemp("shop")
    with Shop(binary, folder, ROOT / "sdk/tests/policy.yaml", config) as shop, pytest.MonkeyPatch.context() as patch:
        for name, value in shop.env.items():
            patch.setenv(name, value)
        yield shop
    billing.shutdown()


@pytest.fixture
def charge(shop: Shop) -> str:
    return new_charge()


@pytest.fixture
def server_away(shop: Shop) -> Iterator[Callable[[], None]]:
    """Returns a function that stops the server for the rest of the test."""
    yield shop.stop
    if shop.process.poll() is not None:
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
