"""The real countersign program on loopback, and Sam, who answers for its policy."""

import json
import socket
import subprocess
import time
import uuid
from decimal import Decimal
from pathlib import Path
from typing import Any

import httpx

ROOT = Path(__file__).parents[2]


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def new_charge() -> str:
    """A target that no other test's stop or repeat can touch."""
    return "ch_" + uuid.uuid4().hex[:12]


class Shop:
    def __init__(self, binary: Path, folder: Path, policy: Path, config: str = "") -> None:
        self.binary, self.folder, self.address = binary, folder, f"127.0.0.1:{free_port()}"
        (folder / "policy.yaml").write_text(policy.read_text())
        if config:
            (folder / "countersign.yaml").write_text(config)
        self.url = "http://" + self.address
        self.key = self.command("key", "create", "bot", "--intent")
        self.sam_key = self.command("key", "create", "sam", "--reviewer", "sam@shop.example")
        self.env = {"COUNTERSIGN_URL": self.url, "COUNTERSIGN_KEY": self.key}
        self.sam = httpx.Client(base_url=self.url, headers={"Authorization": "Bearer " + self.sam_key}, timeout=60)
        self.start()

    def command(self, *args: str) -> str:
        return subprocess.check_output([self.binary, *args, "--dir", self.folder], text=True).strip()

    def start(self) -> None:
        with (self.folder / "log").open("a") as log:
            serve = [self.binary, "serve", "--dir", self.folder, "--listen", self.address]
            self.process = subprocess.Popen(serve, stdout=log, stderr=log)
        while self.process.poll() is None:
            try:
                if self.sam.get("/readyz").is_success:
                    return
            except httpx.ConnectError:
                time.sleep(0.02)
        raise AssertionError((self.folder / "log").read_text())

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def __enter__(self) -> "Shop":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.sam.close()
        self.command("audit", "verify")

    def call(self, path: str, body: str | None = None) -> dict[str, Any]:
        response = self.sam.request("POST" if body else "GET", "/v1/proposals" + path, content=body)
        assert response.is_success, response.text
        return response.json(parse_float=Decimal)

    def about(self, charge: str) -> list[dict[str, Any]]:
        return [p for p in self.call("?limit=30")["items"] if p["args"].get("charge") == charge]

    def statuses(self, charge: str) -> list[str]:
        return [p["status"] for p in self.about(charge)]

    def asked(self, charge: str) -> dict[str, Any]:
        """Wait until a proposal about the charge is pending."""
        deadline = time.monotonic() + 180
        while not (pending := [p for p in self.about(charge) if p["status"] == "pending"]):
            assert time.monotonic() < deadline, f"nothing about {charge} is pending"
            time.sleep(0.05)
        return pending[0]

    def approve(self, charge: str, edit: str = "") -> None:
        """Approve, first changing args if `edit` (JSON text) is given."""
        p = self.asked(charge)
        if edit:
            p = self.call(f"/{p['id']}/edit", f'{{"digest": "{p["digest"]}", "args": {edit}}}')
        self.call(f"/{p['id']}/approve", json.dumps({"digest": p["digest"]}))

    def decline(self, charge: str) -> None:
        self.call(f"/{self.asked(charge)['id']}/decline", json.dumps({"reason": "The parcel arrived whole."}))

    def until(self, charge: str, status: str) -> None:
        deadline = time.monotonic() + 60
        while (now := self.statuses(charge)) != [status]:
            assert now in (["pending"], ["approved"], ["executing"]), now
            assert time.monotonic() < deadline, now
            time.sleep(0.05)

    def ignore(self, charge: str) -> None:
        assert self.call(f"/{self.about(charge)[0]['id']}?wait=30s")["status"] == "expired"
