"""Runs the real Countersign program on a policy, and answers its proposals from a test.

With pytest, ask for the fixture `countersign_server`.
"""

import os
import shutil
import subprocess
import tempfile
import time
import weakref
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self, TypeAlias
from urllib.parse import quote

from . import _http
from ._client import Client, drive
from ._json import decode, encode
from ._types import Proposal

__all__ = ["Server"]

Which: TypeAlias = Proposal | str | Mapping[str, Any] | None
"""A proposal, its id, an action's name, or some of a proposal's args. None fits every proposal."""

_NO_SETTINGS = (
    "The test kit leaves out your countersign.yaml, so that no test reaches a real service. "
    'Give the test its own, with what is missing: files={"countersign.yaml": "..."}'
)


class Server:
    """A server on a free loopback port and in a temporary folder, which it leaves when it is closed.

    Attributes:
        url: Where it listens.
        key: An agent's key, which may attach `intent` and `scope`.
        env: COUNTERSIGN_URL and COUNTERSIGN_KEY, for the code under test.
        client: A client with that key.
        folder: The project's folder.
    """

    def __init__(
        self, policy: str | os.PathLike[str], *, files: Mapping[str, str] | None = None, timeout: float = 30
    ) -> None:
        """Start the program that COUNTERSIGN_BINARY names, or else the one on the PATH.

        Args:
            policy: A policy's file, or its text. The sheets beside a file and its `data` folder are copied too.
                Its `countersign.yaml` is not, so that a test reaches no real service.
            files: More files of the project, such as `countersign.yaml`, by name.
            timeout: How many seconds to wait for a proposal before raising `TimeoutError`.
        """
        if not (binary := shutil.which(os.environ.get("COUNTERSIGN_BINARY") or "countersign")):
            raise FileNotFoundError("countersign was not found: put it on the PATH, or name it in COUNTERSIGN_BINARY")
        self._binary, self._timeout, self._reviewers = os.path.abspath(binary), timeout, dict[str, Client]()
        self.folder, self.url = Path(tempfile.mkdtemp(prefix="countersign-")), "http://127.0.0.1:0"
        self._running: list[subprocess.Popen[str]] = []
        self._close = weakref.finalize(self, _remove, self._running, self.folder)
        try:
            _write_project(self.folder, policy, files or {})
            self.key = self.command("key", "create", "agent", "--intent")
            self.start()
        except BaseException:
            self.close()
            raise
        self.env = {"COUNTERSIGN_URL": self.url, "COUNTERSIGN_KEY": self.key}
        self.client = Client(self.url, self.key)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop the server, and delete its folder."""
        self._close()

    def stop(self) -> None:
        """Stop the server, and keep what it has stored."""
        _stop(self._running)

    def start(self) -> None:
        """Start a stopped server again, at the same address."""
        if self._running:
            return
        serve = [self._binary, "serve", "--listen", self.url.removeprefix("http://"), "--stop-with-stdin"]
        with (self.folder / "server.log").open("a") as log:
            pipe = subprocess.PIPE
            process = subprocess.Popen(serve, cwd=self.folder, stdin=pipe, stdout=pipe, stderr=log, text=True)
        self._running.append(process)
        url = process.stdout.readline().removeprefix("Countersign is at ").strip() if process.stdout else ""
        if not url.startswith("http://127.0.0.1:"):
            self.stop()
            cause = "leave url and tls out of countersign.yaml" if url else (self.folder / "server.log").read_text()
            if "countersign.yaml" in cause and not (self.folder / "countersign.yaml").exists():
                cause += _NO_SETTINGS
            raise RuntimeError(f"countersign did not start: {cause}")
        self.url = url

    def command(self, *args: str) -> str:
        """Run another command on the project, such as `pause`, and return what it prints."""
        done = subprocess.run([self._binary, *args], cwd=self.folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise RuntimeError(f"countersign {' '.join(args)} failed: {done.stderr or done.stdout}")
        return done.stdout.strip()

    def proposals(self, which: Which = None) -> list[Proposal]:
        """Return the proposals of `key` that fit, newest first."""
        return self._list(which, "")

    def until(self, status: str, which: Which = None) -> Proposal:
        """Wait until a proposal that fits has that status (any, if it is empty), and return the newest such."""
        deadline = time.monotonic() + self._timeout
        while not (found := self._list(which, status)):
            if time.monotonic() > deadline:
                there = "".join(f"\n{p.action} {encode(p.args)} is {p.status}" for p in self.proposals(which)[:10])
                raise TimeoutError(f"no proposal that fits is {status or 'there'}{there}")
            time.sleep(0.02)
        return found[0]

    def card(self, which: Which = None, *, by: str | None = None) -> str:
        """Return the text that a reviewer reads. Of a proposal that waits for nobody, say `by` whom."""
        proposal = self.until("", which)
        return str(self._get(self._reviewer(proposal, by), _http.at(proposal.id, "/card"))["text"])

    def approve(self, which: Which = None, *, edit: Mapping[str, Any] | None = None, by: str | None = None) -> Proposal:
        """Say yes as the person with the address `by`, or else as everyone whose yes is needed. `edit` comes first.

        Like `edit` and `decline`, it waits until a proposal that fits is pending.
        """
        proposal = self.edit(which, edit, by=by) if edit else self.until("pending", which)
        while True:
            proposal = self._answer(proposal, by, "/approve", {"digest": proposal.digest})
            if by or proposal.status != "pending":
                return proposal

    def edit(self, which: Which, args: Mapping[str, Any], *, by: str | None = None) -> Proposal:
        """Change these args, and leave the proposal waiting. None removes one."""
        proposal = self.until("pending", which)
        return self._answer(proposal, by, "/edit", {"digest": proposal.digest, "args": dict(args)})

    def decline(self, which: Which = None, reason: str = "Declined in a test.", *, by: str | None = None) -> Proposal:
        """Say no."""
        return self._answer(self.until("pending", which), by, "/decline", {"reason": reason})

    def _answer(self, proposal: Proposal, by: str | None, route: str, body: object) -> Proposal:
        return drive(self._reviewer(proposal, by), _http.call("POST", _http.at(proposal.id, route), body))

    def _reviewer(self, proposal: Proposal, by: str | None) -> Client:
        if not (address := by or next((person for owner in proposal.waiting_on for person in owner.people), None)):
            raise LookupError(f"{proposal.id} names nobody who can answer it: give `by`")
        if address not in self._reviewers:
            key = self.command("key", "create", f"reviewer-{len(self._reviewers)}", "--reviewer", address)
            self._reviewers[address] = Client(self.url, key)
        return self._reviewers[address]

    def _get(self, client: Client, path: str) -> dict[str, Any]:
        return drive(client, _http.request("GET", path, None, {}, dict))

    def _list(self, which: Which, status: str) -> list[Proposal]:
        found: list[Proposal] = []
        fits, after = _fits(which), ""
        while True:
            page = self._get(self.client, f"/proposals?status={quote(status)}&limit=200&cursor={quote(after)}")
            found += map(Proposal.model_validate, filter(fits, page["items"]))
            if not (after := page["next"]):
                return found


def _fits(which: Which) -> Callable[[dict[str, Any]], bool]:
    if isinstance(which, Proposal):
        which = which.id
    if isinstance(which, str):
        return lambda proposal: which in (proposal["id"], proposal["action"])
    args = decode(encode(dict(which or {})))
    return lambda proposal: all(proposal["args"].get(name) == value for name, value in args.items())


def _write_project(folder: Path, policy: str | os.PathLike[str], files: Mapping[str, str]) -> None:
    if isinstance(policy, str) and "\n" in policy:
        files = {"policy.yaml": policy, **files}
    else:
        shutil.copyfile(policy, folder / "policy.yaml")
        for beside in Path(policy).parent.iterdir():
            if beside.name == "data" and beside.is_dir():
                shutil.copytree(beside, folder / "data")
            elif beside.suffix.lower() in (".csv", ".xlsx", ".json") and beside.is_file():
                shutil.copyfile(beside, folder / beside.name)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _stop(running: list[subprocess.Popen[str]]) -> None:
    while running:
        with running.pop() as process:
            try:
                process.communicate(timeout=30)  # which closes its input
            except subprocess.TimeoutExpired:
                process.kill()


def _remove(running: list[subprocess.Popen[str]], folder: Path) -> None:
    _stop(running)
    shutil.rmtree(folder, ignore_errors=True)
