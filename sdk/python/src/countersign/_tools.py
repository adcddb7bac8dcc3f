"""What the framework adapters share."""

import hashlib

from ._flow import Args
from ._gate import attached
from ._json import encode
from ._types import Details, Proposal


def details(step: str, action: str, args: Args) -> Details:
    """Key a proposal by the framework's name for a step, so that a rerun finds it however late it comes."""
    key = hashlib.sha256(encode([step, action, args]).encode()).hexdigest()
    return attached() | {"idempotency_key": key}


def with_edit(proposal: Proposal, output: object) -> str:
    """Tell the model what ran, since its history still shows what it asked for."""
    return f"A person changed the arguments. What ran: {encode(proposal.args)}\nResult: {output}"
