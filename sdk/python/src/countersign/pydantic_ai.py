"""Gates the tools of Pydantic AI, through its deferred tool calls.

A call that needs a person ends the run with `DeferredToolRequests`. The tool asks the server
again before it acts, so an approval in `DeferredToolResults` only resumes the run: it authorises nothing.
"""

import copy
import dataclasses
import functools
import inspect
import uuid
from collections.abc import Callable, Collection
from typing import Any

from pydantic_ai import ApprovalRequired, DeferredToolRequests, DeferredToolResults, RunContext, Tool
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.messages import ModelResponse, ToolReturn

from . import _gate, _tools
from ._call import Call
from ._client import AsyncClient, Client, adrive, drive
from ._errors import Pending
from ._http import Flow

__all__ = ["async_wait", "gate", "wait"]

_KEPT = "countersign"


def gate(
    target: Tool[Any] | Callable[..., Any],
    /,
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    client: Client | AsyncClient | None = None,
) -> Tool[Any]:
    """Return a gated tool for a function or a tool. The options are those of `countersign.gate`.

    The policy takes the place of the tool's own `requires_approval`. Its `RunContext` is not proposed.
    """
    tool = copy.copy(target) if isinstance(target, Tool) else Tool(target)
    schema = tool.function_schema
    wrap = _gate.wrapper(schema.function, omit, client)

    def gated(context: RunContext[Any], /, *args: Any, **kwargs: Any) -> Any:
        function = wrap(functools.partial(_answer, action or tool.name, context))
        return function(context, *args, **kwargs) if schema.takes_ctx else function(*args, **kwargs)

    async def agated(context: RunContext[Any], /, *args: Any, **kwargs: Any) -> Any:
        return await gated(context, *args, **kwargs)

    tool.function = agated if inspect.iscoroutinefunction(schema.function) else gated
    tool.function_schema = dataclasses.replace(schema, function=tool.function, takes_ctx=True)
    tool.takes_ctx, tool.requires_approval = True, False
    return tool


def wait(requests: DeferredToolRequests, *, client: Client | AsyncClient | None = None) -> DeferredToolResults:
    """Wait until one of the proposals has a yes or all are answered, and return what resumes the run.

    The run acts on a yes before it lapses, and is deferred again for the proposals that still wait.
    The results of calls that are not gated are yours to add.
    """
    return drive(client, _results(requests))


async def async_wait(
    requests: DeferredToolRequests, *, client: Client | AsyncClient | None = None
) -> DeferredToolResults:
    """`wait` for asyncio."""
    return await adrive(client, _results(requests))


def _results(requests: DeferredToolRequests) -> Flow[DeferredToolResults]:
    pauses = {call_id: pause for call_id, pause in requests.metadata.items() if _tools.is_pause(pause)}
    yield from _tools.until_resumable(pause["id"] for pause in pauses.values())
    return requests.build_results(approvals=dict.fromkeys(pauses, True))


def _answer(action: str, context: RunContext[Any], call: Call) -> Flow[Any]:
    # Providers reuse a call's id, and a resume is a new run. The response that made the call outlasts both.
    response = next((m for m in reversed(context.messages) if isinstance(m, ModelResponse)), None)
    made = [response.run_id, response.timestamp] if response else [uuid.uuid4()]
    whose = _tools.resuming((response.metadata or {}).get(_KEPT, {}) if response else {})
    try:
        proposal, output = yield from _tools.run(action, call, [*made, context.tool_call_id], whose, 0)
    except Pending as pending:
        if response and whose:
            response.metadata = (response.metadata or {}) | {_KEPT: whose}
        raise ApprovalRequired(_tools.pause(pending.proposal)) from None
    except _tools.NoResult as error:
        raise ToolFailed(str(error)) from error
    if not proposal.edited:
        return output
    if isinstance(output, ToolReturn):
        return dataclasses.replace(output, return_value=_tools.with_edit(proposal, output.return_value))
    return _tools.with_edit(proposal, output)
