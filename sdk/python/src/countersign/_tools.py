"""What the framework adapters share."""

import hashlib
import math
from collections.abc import Sequence
from functools import partial

from . import _http
from ._errors import ProposalError, Unknown
from ._gate import attached
from ._http import Args, Flow
from ._json import encode
from ._types import Details, Proposal

_LOOK_EVERY = 1  # seconds, when several proposals wait


def whose() -> dict[str, str]:
    """Return the attached user and scope, for a paused run to keep."""
    details = attached()
    named = {"requester": details["intent"]["user"] if details.get("intent") else "", "scope": details.get("scope")}
    return {name: value for name, value in named.items() if value}


def details(call: Sequence[object], kept: Args) -> Details:
    """Key a proposal by what names its call, so that a resume finds it however late it comes.

    A key counts only for one user and scope, so a resume that attaches none has those that its run `kept`.
    """
    own: Details = {}
    if "requester" in kept:
        own["intent"] = {"user": kept["requester"], "text": ""}
    if "scope" in kept:
        own["scope"] = kept["scope"]
    return own | attached() | {"idempotency_key": hashlib.sha256(encode(call).encode()).hexdigest()}


def look(proposal_id: str, among: int) -> Flow[Proposal]:
    """Wait a moment for one of several proposals, so that each has its turn soon. Outlasts a server's restart."""
    seconds = _http.LONGEST_POLL if among == 1 else _LOOK_EVERY / among
    return _http.patiently(partial(_http.call, "GET", _http.at(proposal_id, f"?wait={seconds:.3f}s")), math.inf)


def told(error: ProposalError) -> str:
    """Return what the model reads. The function's own error stays out of it, as the frameworks keep it out."""
    return str(Unknown(error.proposal) if isinstance(error, Unknown) else error)


def with_edit(proposal: Proposal, output: object) -> str:
    """Tell the model what ran, since its history still shows what it asked for."""
    return f"A person changed the arguments. What ran: {encode(proposal.args)}\nResult: {output}"
