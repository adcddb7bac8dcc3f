"""Gate an agent's tools behind a Countersign server.

The server decides everything: when it cannot be reached, nothing runs.
Most agents need only `gate`.
"""

from ._client import AsyncClient, Client
from ._errors import Failed, NothingHappened, Pending, Problem, ProposalError, RanForAnotherCall, Stop, Unknown
from ._gate import attach, gate
from ._types import Proposal, Token

__all__ = [
    "AsyncClient",
    "Client",
    "Failed",
    "NothingHappened",
    "Pending",
    "Problem",
    "Proposal",
    "ProposalError",
    "RanForAnotherCall",
    "Stop",
    "Token",
    "Unknown",
    "attach",
    "gate",
]
