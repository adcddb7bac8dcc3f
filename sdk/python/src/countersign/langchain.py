"""Gates LangChain tools, and functions called in LangGraph nodes, through LangGraph's `interrupt`.

A call that needs a person interrupts the run. Resume it with `graph.invoke(None, config)`. The
answer is read from the server: a resume value is ignored, and an early resume interrupts again.
"""

import inspect
import threading
import typing
from collections.abc import Callable, Collection
from typing import Any, NoReturn, TypeVar, overload

from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool, InjectedToolArg, StructuredTool, Tool, ToolException
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from . import _gate, _tools
from ._call import Call, hints
from ._client import AsyncClient, Client
from ._errors import Pending, ProposalError
from ._flow import Flow
from ._types import Proposal

__all__ = ["gate"]

F = TypeVar("F", bound=Callable[..., Any])

# A ToolNode's parallel calls share one list of resume values, which LangGraph does not guard.
_interrupting = threading.Lock()


@overload
def gate(
    target: BaseTool,
    /,
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    client: Client | AsyncClient | None = None,
) -> BaseTool: ...
@overload
def gate(
    target: F, /, *, action: str | None = None, omit: Collection[str] = (), client: Client | AsyncClient | None = None
) -> F: ...
def gate(
    target: Any, /, *, action: str | None = None, omit: Collection[str] = (), client: Client | AsyncClient | None = None
) -> Any:
    """Return a gated copy of a tool or function. The options are those of `countersign.gate`.

    A tool answers a no with an error message for the model; a function raises `Stop`.
    What LangChain injects, such as the runtime and the config, is not proposed.
    """
    if not isinstance(target, BaseTool):

        def plain(call: Call) -> Flow[Any]:
            _, output = yield from _run(action or target.__name__, call)
            return output

        return _gate.wrap(target, _omitted(target, omit), client, plain)

    def answer(call: Call) -> Flow[Any]:
        try:
            proposal, output = yield from _run(action or target.name, call)
        except ProposalError as error:
            raise ToolException(str(error)) from error
        if target.response_format == "content_and_artifact":
            content, artifact = output if isinstance(output, tuple | list) else (output, None)
            return _told(proposal, content), artifact
        return _told(proposal, output)

    def explain(error: ToolException) -> Any:
        own = target.handle_tool_error
        if isinstance(error.__cause__, ProposalError) or own is True:
            return str(error)
        if not own:
            raise error
        return own(error) if callable(own) else own

    # A StructuredTool's _arun may call its _run, and gating both would propose twice.
    if isinstance(target, StructuredTool | Tool):
        names = ["func", "coroutine"]
    else:
        names = ["_run"] if type(target)._arun is BaseTool._arun else ["_run", "_arun"]
    gated = target.model_copy(update={"handle_tool_error": explain})
    for name in names:
        if function := getattr(target, name):
            object.__setattr__(gated, name, _gate.wrap(function, _omitted(function, omit), client, answer))
    return gated


def _run(action: str, call: Call) -> Flow[tuple[Proposal, Any]]:
    task = ensure_config()["configurable"].get("checkpoint_ns")
    if not task:  # outside a graph there is nothing to interrupt
        return (yield from _gate.run(action, call, _gate.attached(), None))
    try:
        return (yield from _gate.run(action, call, _tools.details(task, action, call.args), 0))
    except Pending as pending:
        waiting = pending.proposal
    _pause(waiting)


def _pause(proposal: Proposal) -> NoReturn:
    value = proposal.model_dump(mode="json", include={"id", "action", "url", "expires_at", "waiting_on"})
    with _interrupting:
        while True:  # interrupt returns each earlier resume value, then raises
            interrupt(value)


def _told(proposal: Proposal, output: Any) -> Any:
    return _tools.with_edit(proposal, output) if proposal.edited and not isinstance(output, ToolOutputMixin) else output


def _omitted(function: Callable[..., Any], omit: Collection[str]) -> set[str]:
    injected = {name for name, hint in hints(function).items() if _injected(hint)}
    managers = {"callbacks", "run_manager"} & inspect.signature(function).parameters.keys()
    return injected | managers | ({omit} if isinstance(omit, str) else set(omit))


def _injected(hint: Any) -> bool:
    if hint in (RunnableConfig, RunnableConfig | None) or (typing.get_origin(hint) or hint) in (ToolRuntime, Runtime):
        return True
    marks = getattr(hint, "__metadata__", ())
    return any(issubclass(mark if isinstance(mark, type) else type(mark), InjectedToolArg) for mark in marks)
