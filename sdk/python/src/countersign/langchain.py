"""Gates LangChain tools, and functions called in LangGraph nodes, through LangGraph's `interrupt`.

A call that needs a person interrupts the run. Resume it with `graph.invoke(None, config)`. The
answer is read from the server: a resume value is ignored, and an early resume interrupts again.
"""

import inspect
import typing
from collections.abc import Callable, Collection, Iterable
from typing import Any, NoReturn, TypeVar, overload

from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool, InjectedToolArg, StructuredTool, Tool, ToolException
from langgraph.prebuilt import ToolRuntime
from langgraph.runtime import Runtime
from langgraph.types import Interrupt, interrupt

from . import _gate, _run, _task, _tools
from ._call import Call, hints
from ._client import AsyncClient, Client, adrive, drive
from ._errors import Pending, ProposalError
from ._http import Args, Flow
from ._json import encode
from ._types import Proposal

__all__ = ["async_wait", "gate", "wait"]

F = TypeVar("F", bound=Callable[..., Any])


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
            _, output = yield from _in_graph(action or target.__name__, call)
            return output

        return _gate.wrapper(target, _omitted(target, omit), client)(plain)

    def answer(call: Call) -> Flow[Any]:
        try:
            proposal, output = yield from _in_graph(action or target.name, call)
        except ProposalError as error:
            raise ToolException(_tools.told(error)) from error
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
            object.__setattr__(gated, name, _gate.wrapper(function, _omitted(function, omit), client)(answer))
    return gated


def wait(interrupts: Iterable[Interrupt], *, client: Client | AsyncClient | None = None) -> None:
    """Wait until the run should be resumed: one of its proposals has a yes, or all are answered.

    Interrupts that are not the gate's are ignored.
    """
    drive(client, _until_resumable(interrupts))


async def async_wait(interrupts: Iterable[Interrupt], *, client: Client | AsyncClient | None = None) -> None:
    """`wait` for asyncio."""
    await adrive(client, _until_resumable(interrupts))


def _until_resumable(interrupts: Iterable[Interrupt]) -> Flow[None]:
    pauses = [pause.value for pause in interrupts if _tools.is_pause(pause.value)]
    return _tools.until_resumable(proposal_id for pause in pauses for proposal_id in pause.get("ids", [pause["id"]]))


def _in_graph(action: str, call: Call) -> Flow[tuple[Proposal, Any]]:
    config = ensure_config()
    if not (task := config["configurable"].get("checkpoint_ns")):  # outside a graph there is nothing to interrupt
        return (yield from _gate.run(action, call, None))
    attempt = _task.attempt(config)
    with attempt.asking() as decided:

        def prepare(approved: dict[str, Any]) -> Callable[[], Any]:
            decided()
            return call.prepare(approved)

        shown = yield from call.show()
        if "requester" not in (whose := _tools.whose()):
            kept = yield from _task.last_pause(config, call.asynchronous)
            whose = {name: kept[name] for name in ("requester", "scope") if name in kept} | whose
        number = attempt.number(encode([action, shown, whose]))
        details = _tools.details([task, action, shown, *([number] if number > 1 else [])], whose)
        try:
            proposal, output = yield from _run.run(action, shown, call.hider, prepare, details, 0)
            return proposal, output if proposal.redeemed else call.restore(output)
        except Pending as pending:
            attempt.waiting.append((proposal := pending.proposal).id)
    yield from attempt.settle()
    _pause(proposal, {"ids": attempt.waiting, **whose})


def _pause(proposal: Proposal, more: Args) -> NoReturn:
    value = _tools.pause(proposal) | dict(more)
    with _task.lock:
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
