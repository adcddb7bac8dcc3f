"""Gates function tools of Google's Agent Development Kit, through its tool confirmations.

A call that needs a person ends the run with a request for confirmation. The tool asks the server
again before it acts, so a confirmation only resumes the run: it authorises nothing.
"""

import functools
import inspect
import uuid
from collections.abc import Callable, Collection, Iterable
from typing import Any

from google.adk.events import Event
from google.adk.flows.llm_flows.functions import REQUEST_CONFIRMATION_FUNCTION_CALL_NAME as _CONFIRMATION
from google.adk.tools.function_tool import FunctionTool
from google.adk.tools.tool_context import ToolContext
from google.genai import types

from . import _gate, _http, _tools
from ._call import Call
from ._client import AsyncClient, Client, Server, adrive
from ._errors import Pending
from ._http import Args, Flow
from ._types import Proposal

__all__ = ["gate", "proposals", "wait"]

# The ADK pauses a call only once. So a call that `wait` resumes beside an answered one waits inside the run.
_STAY = {"countersign": "wait"}


def gate(
    target: FunctionTool | Callable[..., Any],
    /,
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    client: Client | AsyncClient | None = None,
) -> FunctionTool:
    """Return a gated tool for a function or a `FunctionTool`. The options are those of `countersign.gate`.

    The policy takes the place of the tool's own `require_confirmation`. Its `ToolContext` is not proposed.
    """
    tool = target if isinstance(target, FunctionTool) or not callable(target) else FunctionTool(target)
    if type(tool) is not FunctionTool:
        raise TypeError(f"gate takes a function or a plain FunctionTool, not {type(tool).__name__}")
    return _Gated(tool, action or tool.name, omit, client)


async def proposals(events: Iterable[Event], *, client: Client | AsyncClient | None = None) -> list[Proposal]:
    """Return the proposals that a run is paused for, as they now stand. Give it the run's events, or its session's."""
    return [await adrive(client, _http.call("GET", _http.at(pause["id"]))) for pause in _pauses(events).values()]


async def wait(events: Iterable[Event], *, client: Client | AsyncClient | None = None) -> types.Content:
    """Wait until one of those proposals has a yes or all are answered, and return the `new_message` that resumes.

    The run acts on a yes before it lapses, and waits for the others. Confirmations of tools that are
    not gated are yours to add to the message's parts.
    """
    if not (pauses := _pauses(events)):
        raise ValueError("no gated call is paused in these events")
    await adrive(client, _tools.until_resumable(pause["id"] for pause in pauses.values()))
    answer = {"confirmed": True, "payload": _STAY}
    responses = [types.FunctionResponse(id=request, name=_CONFIRMATION, response=answer) for request in pauses]
    return types.Content(role="user", parts=[types.Part(function_response=response) for response in responses])


class _Gated(FunctionTool):
    def __init__(self, tool: FunctionTool, action: str, omit: Collection[str], server: Server | None) -> None:
        super().__init__(tool.func)
        self.name, self.description, self.custom_metadata = tool.name, tool.description, tool.custom_metadata
        self._action, self._wrap = action, _gate.wrapper(tool.func, omit, server, asynchronous=True)

    async def run_async(self, *, args: dict[str, Any], tool_context: ToolContext) -> Any:
        if tool_context.tool_confirmation and not tool_context.tool_confirmation.confirmed:
            return {"error": "Nothing ran: the user rejected this call."}
        gated = FunctionTool(self._wrap(functools.partial(self._answer, tool_context)))
        return await gated.run_async(args=args, tool_context=tool_context)

    def _answer(self, context: ToolContext, call: Call) -> Flow[Any]:
        async def invoke(act: Callable[[], Any]) -> Any:
            """Let the ADK choose the thread, as it does for a tool that is not gated."""
            output = await FunctionTool(lambda: act()).run_async(args={}, tool_context=context)
            return await output if inspect.isawaitable(output) else output

        made, kept = _origin(context)
        whose, confirmation = _tools.resuming(kept), context.tool_confirmation
        timeout = None if confirmation and confirmation.payload == _STAY else 0
        name = [context.session.id, made, context.function_call_id]
        try:
            proposal, output = yield from _tools.run(self._action, call, name, whose, timeout, invoke)
        except Pending as pending:
            if not confirmation:
                context.request_confirmation(hint=str(pending), payload=_tools.pause(pending.proposal) | whose)
                context.actions.skip_summarization = True
            return {"error": str(pending)}
        except _tools.NoResult as error:
            return {"error": str(error)}
        return _tools.with_edit(proposal, output) if proposal.edited else output


def _origin(context: ToolContext) -> tuple[str, Args]:
    """Return the id of the event that made a call, since providers reuse a call's id, and the call's pause.

    The pause is read from what the tool itself stored. A confirmation's payload is its sender's word.
    """
    kept: Args = {}
    for event in reversed(context.session.events):
        request = event.actions.requested_tool_confirmations.get(context.function_call_id or "")
        if request and _tools.is_pause(request.payload):
            kept = request.payload
        if event.author != "user" and any(call.id == context.function_call_id for call in event.get_function_calls()):
            return event.id, kept
    return uuid.uuid4().hex, kept


def _pauses(events: Iterable[Event]) -> dict[str, Args]:
    """Return the gate's pauses whose calls have no result yet, by the id of their request for confirmation."""
    paused: dict[str | None, tuple[str, Args]] = {}
    for event in events:
        if event.author == "user":
            continue
        for call in event.get_function_calls():
            if call.name == _CONFIRMATION and call.id and call.args:
                pause = call.args["toolConfirmation"].get("payload")
                if _tools.is_pause(pause):
                    paused[call.args["originalFunctionCall"]["id"]] = call.id, pause
        for response in event.get_function_responses():
            if response.id not in event.actions.requested_tool_confirmations:
                paused.pop(response.id, None)
    return dict(paused.values())
