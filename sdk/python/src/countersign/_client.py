"""The HTTP API for an agent's or a host's key, sync and async."""

import asyncio
import functools
import inspect
import os
import time
from collections.abc import Callable
from typing import Any, TypeVar, Unpack, cast

import httpx

from . import _http
from ._http import Args, Flow, Http
from ._types import Details, Proposal, Token

T = TypeVar("T")

_tls = functools.cache(httpx.create_ssl_context)  # loading certificates takes longer than a whole call


class Server:
    """Where a server is. Each call opens its own connection, so there is nothing to close."""

    def __init__(self, url: str | None = None, key: str | None = None) -> None:
        """The defaults are COUNTERSIGN_URL (or the local server) and COUNTERSIGN_KEY."""
        self.url = (url or os.environ.get("COUNTERSIGN_URL") or "http://127.0.0.1:8470").strip().rstrip("/")
        self._key = (key or os.environ.get("COUNTERSIGN_KEY", "")).strip()

    def _settings(self) -> dict[str, Any]:
        return {
            "base_url": self.url + "/v1",
            "headers": {"Authorization": f"Bearer {self._key}".strip(), "Content-Type": "application/json"},
            "timeout": httpx.Timeout(10, read=_http.LONGEST_POLL + 15),
            "verify": _tls(),
        }


def drive(server: Server | None, flow: Flow[T]) -> T:
    """Carry out a flow in this thread."""
    resume: Callable[[Any], Any] = flow.send
    value: Any = None
    with httpx.Client(**(server or Server())._settings()) as http:
        while True:
            try:
                step = resume(value)
            except StopIteration as done:
                return cast(T, done.value)
            try:
                resume, value = flow.send, None
                if isinstance(step, Http):
                    value = http.request(step.method, step.path, content=step.body, headers=step.headers)
                elif callable(step):
                    value = step()
                else:
                    time.sleep(step)
            except Exception as error:
                resume, value = flow.throw, error


async def adrive(server: Server | None, flow: Flow[T]) -> T:
    """Carry out a flow on the event loop. Cancelled while the function runs, it reports nothing."""
    resume: Callable[[Any], Any] = flow.send
    value: Any = None
    async with httpx.AsyncClient(**(server or Server())._settings()) as http:
        while True:
            try:
                step = resume(value)
            except StopIteration as done:
                return cast(T, done.value)
            try:
                resume, value = flow.send, None
                if isinstance(step, Http):
                    value = await http.request(step.method, step.path, content=step.body, headers=step.headers)
                elif not callable(step):
                    await asyncio.sleep(step)
                elif inspect.isawaitable(value := step()):
                    value = await value
            except Exception as error:
                resume, value = flow.throw, error


class Client(Server):
    """Calls a Countersign server, from any thread. A call that it refuses raises `Problem`."""

    def propose(self, action: str, args: Args | None = None, **details: Unpack[Details]) -> Proposal:
        """Ask for an action. A proposal comes back whatever the verdict; a retry gets the first one."""
        return drive(self, _http.propose(action, args, details))

    def get(self, proposal_id: str, *, idempotency_key: str | None = None) -> Proposal:
        """Return a proposal as it stands."""
        return drive(self, _http.call("GET", _http.at(proposal_id), key=idempotency_key))

    def wait(self, proposal_id: str, timeout: float | None = None, *, idempotency_key: str | None = None) -> Proposal:
        """Return a proposal once it is no longer pending, or after `timeout` seconds. Outlasts a server's restart."""
        return drive(self, _http.wait(proposal_id, timeout, idempotency_key))

    def cancel(self, proposal_id: str) -> Proposal:
        """Withdraw a proposal that has not started to run."""
        return drive(self, _http.call("POST", _http.at(proposal_id, "/cancel")))

    def redeem(self, proposal: Proposal, args: Args | None = None) -> Proposal:
        """Spend the grant, just before acting, and act only if this returns. `args` may lower the amount."""
        return drive(self, _http.redeem(proposal, args))

    def report(self, proposal_id: str, ok: bool, output: object = None) -> Proposal:
        """Say what came of a redeemed grant. Report a failure only if the action surely did not happen."""
        return drive(self, _http.report(proposal_id, ok=ok, output=output))

    def report_unknown(self, proposal_id: str, error: str) -> Proposal:
        """Say that an error leaves open whether a redeemed grant took effect. A person is asked to find out."""
        return drive(self, _http.report(proposal_id, unknown=error))

    def token(self, proposal_id: str, person: str, *, scope: str = "", origin: str = "") -> Token:
        """With a host's key, return what `<countersign-card>` needs. Take `person` and `scope` from the session."""
        return drive(self, _http.token(proposal_id, person, scope, origin))


class AsyncClient(Server):
    """`Client` for asyncio."""

    async def propose(self, action: str, args: Args | None = None, **details: Unpack[Details]) -> Proposal:
        """See `Client.propose`."""
        return await adrive(self, _http.propose(action, args, details))

    async def get(self, proposal_id: str, *, idempotency_key: str | None = None) -> Proposal:
        """See `Client.get`."""
        return await adrive(self, _http.call("GET", _http.at(proposal_id), key=idempotency_key))

    async def wait(
        self, proposal_id: str, timeout: float | None = None, *, idempotency_key: str | None = None
    ) -> Proposal:
        """See `Client.wait`."""
        return await adrive(self, _http.wait(proposal_id, timeout, idempotency_key))

    async def cancel(self, proposal_id: str) -> Proposal:
        """See `Client.cancel`."""
        return await adrive(self, _http.call("POST", _http.at(proposal_id, "/cancel")))

    async def redeem(self, proposal: Proposal, args: Args | None = None) -> Proposal:
        """See `Client.redeem`."""
        return await adrive(self, _http.redeem(proposal, args))

    async def report(self, proposal_id: str, ok: bool, output: object = None) -> Proposal:
        """See `Client.report`."""
        return await adrive(self, _http.report(proposal_id, ok=ok, output=output))

    async def report_unknown(self, proposal_id: str, error: str) -> Proposal:
        """See `Client.report_unknown`."""
        return await adrive(self, _http.report(proposal_id, unknown=error))

    async def token(self, proposal_id: str, person: str, *, scope: str = "", origin: str = "") -> Token:
        """See `Client.token`."""
        return await adrive(self, _http.token(proposal_id, person, scope, origin))
