"""Tells apart the gated calls of one LangGraph task, which starts again from its first line on each resume."""

import asyncio
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from langchain_core.runnables import RunnableConfig
from langgraph.runtime import get_runtime

from ._http import Args, Flow
from ._tools import is_pause

# A ToolNode's parallel calls share a task, and its list of resume values, which LangGraph does not guard.
lock = threading.Lock()


@dataclass
class Attempt:
    """One pass through a task's code."""

    waiting: list[str] = field(default_factory=list)
    _made: Counter[str] = field(default_factory=Counter)
    _asking: set[object] = field(default_factory=set)

    def number(self, call: str) -> int:
        """Count a call among those equal to it. Each pass counts alike."""
        with lock:
            self._made[call] += 1
            return self._made[call]

    @contextmanager
    def asking(self) -> Iterator[Any]:
        """Count a call as undecided, until the block ends or the function that it is given is called."""
        self._asking.add(call := object())
        try:
            yield partial(self._asking.discard, call)
        finally:
            self._asking.discard(call)

    def settle(self) -> Flow[None]:
        """Let parallel calls reach the gate: a task gives only one interrupt, which must name them all."""
        while self._asking:
            yield 0.01


_attempts: WeakKeyDictionary[object, dict[int, Attempt]] = WeakKeyDictionary()


def attempt(config: RunnableConfig) -> Attempt:
    # LangGraph makes this function anew whenever it starts a task, and keeps it through the task's retries.
    start = config["configurable"]["__pregel_scratchpad"].get_null_resume
    info = get_runtime().execution_info
    with lock:
        return _attempts.setdefault(start, {}).setdefault(info.node_attempt if info else 1, Attempt())


def last_pause(config: RunnableConfig, asynchronous: bool) -> Flow[Args]:
    """Return the value with which the gate last interrupted this task, if it has."""
    task = config["configurable"]
    graph = task["checkpoint_ns"].rpartition("|")[0]
    if not (saver := task.get("__pregel_checkpointer")):
        return {}
    where = {"thread_id": task["thread_id"], "checkpoint_ns": graph, "checkpoint_id": task["checkpoint_map"][graph]}
    try:
        saved = yield partial(saver.aget_tuple if asynchronous else saver.get_tuple, {"configurable": where})
    except (NotImplementedError, asyncio.InvalidStateError):  # a sync function, and a saver that is only async
        return {}
    for task_id, channel, pauses in (saved and saved.pending_writes) or ():
        if (task_id, channel) == (task["__pregel_task_id"], "__interrupt__"):
            return next((pause.value for pause in pauses if is_pause(pause.value)), {})
    return {}
