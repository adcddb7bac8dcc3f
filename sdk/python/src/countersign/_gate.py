"""The decorator that puts a function behind the gate."""

import functools
import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, Unpack, cast, overload

from . import _run
from ._call import Call
from ._client import AsyncClient, Client, Server, adrive, drive
from ._http import Flow
from ._types import Details, Proposal

F = TypeVar("F", bound=Callable[..., Any])

_attached: ContextVar[Details] = ContextVar("countersign.attached")
_scoped: set[object] = set()  # the blocks that have a scope attached now, in any thread


@contextmanager
def attach(**details: Unpack[Details]) -> Iterator[None]:
    """Add members, such as `intent` and `scope`, to the proposal of every gated call inside the block."""
    token, block = _attached.set(attached() | details), object()
    if details.get("scope"):
        _scoped.add(block)
    try:
        yield
    finally:
        _scoped.discard(block)
        _attached.reset(token)


def attached() -> Details:
    return _attached.get({})


def own() -> Details:
    """Return what is attached, unless this call may have lost a tenant on its way to another thread."""
    if _scoped and _attached.get(None) is None:
        raise RuntimeError(
            "a scope is attached elsewhere, and none reaches this call: in a thread, run it with "
            "contextvars.copy_context().run, and if it has no tenant, inside `with countersign.attach():`"
        )
    return attached()


@overload
def gate(
    function: F,
    /,
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    timeout: float | None = None,
    client: Client | AsyncClient | None = None,
) -> F: ...
@overload
def gate(
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    timeout: float | None = None,
    client: Client | AsyncClient | None = None,
) -> Callable[[F], F]: ...
def gate(
    function: F | None = None,
    /,
    *,
    action: str | None = None,
    omit: Collection[str] = (),
    timeout: float | None = None,
    client: Client | AsyncClient | None = None,
) -> F | Callable[[F], F]:
    """Make each call of a sync or async function a proposal, and run it at most once, with the approved arguments.

    If Countersign runs it itself, or the call is a retry with an `idempotency_key`, the stored output is returned.
    A no raises `Stop`. After an exception from the function a person must find out what happened, and the exception
    is raised as an `Unknown` too, unless it is a `NothingHappened` or the action is reversible.

    Args:
        function: What to run.
        action: The policy's name for it; by default the function's.
        omit: Parameters that are passed through and never proposed, such as a database session.
        timeout: How many seconds to wait for a person before raising `Pending`; by default until it expires.
        client: By default, one for COUNTERSIGN_URL and COUNTERSIGN_KEY.
    """

    def decorate(function: F) -> F:
        def flow(call: Call) -> Flow[Any]:
            _, output = yield from run(action or function.__name__, call, timeout)
            return output

        return wrapper(function, omit, client)(flow)

    return decorate if function is None else decorate(function)


def run(action: str, call: Call, timeout: float | None) -> Flow[tuple[Proposal, Any]]:
    shown = yield from call.show()
    proposal, output = yield from _run.run(action, shown, call.hider, call.prepare, own(), timeout)
    return proposal, output if proposal.redeemed else call.restore(output)


def wrapper(
    function: F, omit: Collection[str], server: Server | None, asynchronous: bool = False
) -> Callable[[Callable[[Call], Flow[Any]]], F]:
    """Return what makes a function of the same signature, which carries out a flow for each call.

    That function is of the same kind too, unless it is asked to be asynchronous.
    """
    if not inspect.isroutine(function):
        raise TypeError(f"gate takes a function, not {type(function).__name__}; write an action as action=...")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError("a generator cannot be gated: it would act after its result was reported")
    omitted = {omit} if isinstance(omit, str) else set(omit)
    asynchronous = asynchronous or inspect.iscoroutinefunction(function)

    def wrap(flow: Callable[[Call], Flow[Any]]) -> F:
        def gated(*args: Any, **kwargs: Any) -> Any:
            return drive(server, flow(Call(function, omitted, args, kwargs)))

        async def agated(*args: Any, **kwargs: Any) -> Any:
            return await adrive(server, flow(Call(function, omitted, args, kwargs)))

        return cast(F, functools.wraps(function)(agated if asynchronous else gated))

    return wrap
