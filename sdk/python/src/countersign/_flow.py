"""The conversation with the server, written once for sync and async callers.

A flow is a generator. It yields what it needs done (an HTTP call, a pause in
seconds, or a function to call) and is sent the result, or thrown the error.
"""

import math
import re
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias, TypeVar
from urllib.parse import quote

import httpx

from ._errors import Failed, Pending, Problem, Stop, Unknown
from ._json import decode, encode
from ._types import Details, Proposal


class Http(NamedTuple):
    method: str
    path: str
    body: str | None
    headers: dict[str, str]


T = TypeVar("T")
Args: TypeAlias = Mapping[str, Any]
Flow: TypeAlias = Generator[Http | float | Callable[[], Any], Any, T]

LONGEST_POLL = 30
REPORT_FOR = 10
MAX_OUTPUT = 2**20 - 100  # keeps a report under the server's limit

# HTTP and database libraries share no base class for "the answer never came", only these words.
_IN_DOUBT = re.compile("Timeout|TimedOut|Deadline|Cancel|Interrupt|Connection|Transport|Protocol|Unknown")


def call(method: str, path: str, body: object = None, idempotency_key: str | None = None) -> Flow[Proposal]:
    headers = {"Idempotency-Key": idempotency_key} if idempotency_key else {}
    try:
        response: httpx.Response = yield Http(method, path, None if body is None else encode(body), headers)
    except httpx.RequestError as error:
        raise Problem(0, "unreachable", f"Countersign could not be reached: {error!r}") from error
    status = response.status_code
    try:
        answer = decode(response.content)
        if response.is_success:
            return Proposal.model_validate(answer)
        proposal = Proposal.model_validate(answer["proposal"]) if "proposal" in answer else None
        problem = Problem(status, answer["code"], answer["detail"], proposal)
    except (ValueError, KeyError, TypeError) as error:
        raise Problem(status, "unexpected_answer", f"The answer ({status}) is not a Countersign server's.") from error
    raise problem


def at(proposal_id: str, rest: str = "") -> str:
    return f"/proposals/{quote(proposal_id, safe='')}{rest}"


def propose(action: str, args: Args | None, details: Details, query: str = "") -> Flow[Proposal]:
    body = {"action": action, "args": args or {}, **details}
    body.pop("idempotency_key", None)
    return call("POST", "/proposals" + query, body, details.get("idempotency_key"))


def redeem(proposal: Proposal, args: Args | None = None) -> Flow[Proposal]:
    if proposal.grant is None:
        raise ValueError(f"{proposal.id} is {proposal.status}, and has no grant")
    body = {"action": proposal.action, "args": proposal.args if args is None else args}
    return call("POST", f"/grants/{quote(proposal.grant.id, safe='')}/redeem", body)


def report(proposal_id: str, ok: bool, output: object) -> Flow[Proposal]:
    return call("POST", at(proposal_id, "/result"), {"ok": ok, "output": output})


def wait(proposal_id: str, timeout: float | None, until: str = "answered") -> Flow[Proposal]:
    deadline = time.monotonic() + (math.inf if timeout is None else timeout)
    waiting = ("pending",) if until == "answered" else ("pending", "approved", "executing")

    def poll() -> Flow[Proposal]:
        seconds = max(0, min(LONGEST_POLL, deadline - time.monotonic()))
        return call("GET", at(proposal_id, f"?wait={seconds:.3f}s&until={until}"))

    while True:
        proposal = yield from _patiently(poll, deadline)
        if proposal.status not in waiting or time.monotonic() >= deadline:
            return proposal


def _patiently(attempt: Callable[[], Flow[Proposal]], deadline: float) -> Flow[Proposal]:
    """Repeat a call that is safe to repeat, while the server is away."""
    pause = 0.1
    while True:
        try:
            return (yield from attempt())
        except Problem as problem:
            if 0 < problem.status < 500 or time.monotonic() + pause > deadline:
                raise
        yield pause
        pause = min(2 * pause, 5.0)


def run(
    action: str, args: Args, act: Callable[[dict[str, Any]], Any], details: Details, timeout: float | None
) -> Flow[tuple[Proposal, Any]]:
    """Return the proposal and its output. The proposal says `redeemed` if `act` was called here."""
    proposal = yield from propose(action, args, details, "?redeem=true")
    if proposal.status == "pending" and timeout != 0:
        proposal = yield from wait(proposal.id, timeout)
    if proposal.status == "pending":
        raise Pending(proposal)
    if proposal.status == "approved" and not proposal.executor:
        try:
            proposal = yield from redeem(proposal)
        except Problem as problem:
            if problem.proposal is None or problem.proposal.status == "approved":
                raise
            proposal = problem.proposal  # another caller was first, or it has died since
    if not proposal.redeemed:
        return (yield from _stored(proposal))

    try:
        output = yield lambda: act(proposal.args)
    except Exception as error:
        if _in_doubt(error, set()):
            raise Unknown(proposal) from error
        yield from _hand_in(proposal, False, f"{type(error).__name__}: {error}")
        raise
    yield from _hand_in(proposal, True, output)
    return proposal, output


def _stored(proposal: Proposal) -> Flow[tuple[Proposal, Any]]:
    """Return the outcome of a proposal that is not this caller's to run."""
    if proposal.status in ("approved", "executing"):
        proposal = yield from wait(proposal.id, None, until="ended")
    if proposal.stop:
        raise Stop(proposal)
    if proposal.status == "redeemed":
        return proposal, None
    if proposal.result is None:
        raise Unknown(proposal)
    if not proposal.result.ok:
        raise Failed(proposal)
    return proposal, proposal.result.output


def _hand_in(proposal: Proposal, ok: bool, output: object) -> Flow[None]:
    """Never raise: the caller must hear what the function did. A lost report only makes the proposal unknown."""
    outputs: list[object] = [None]
    with suppress(Exception):
        if len(text := encode(output)) <= MAX_OUTPUT:
            outputs.insert(0, decode(text))
    deadline = time.monotonic() + REPORT_FOR
    for kept in outputs:  # the server refuses some outputs, such as one nested too deeply
        with suppress(Problem):
            yield from _patiently(lambda: report(proposal.id, ok, kept), deadline)  # noqa: B023
            return


def _in_doubt(error: BaseException | None, seen: set[int]) -> bool:
    if error is None or id(error) in seen:
        return False
    seen.add(id(error))
    causes = (error.__cause__, error.__context__, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ()))
    named = any(_IN_DOUBT.search(kind.__name__) for kind in type(error).__mro__)
    return named or any(_in_doubt(cause, seen) for cause in causes)
