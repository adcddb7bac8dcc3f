"""Print how often a second the leanest LangGraph graph interrupts, resumes and acts.

It runs in this process on the SQLite checkpointer with its defaults: there is no
HTTP, policy, key or log. The better of one thread and many is printed.
"""

import sqlite3
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict):
    amount_cents: int
    refunded: bool


def refund(state: State) -> dict[str, bool]:
    return {"refunded": interrupt(state["amount_cents"])}


def rate(database: Path, threads: int, seconds: float) -> float:
    saver = SqliteSaver(sqlite3.connect(database, check_same_thread=False))
    graph = StateGraph(State).add_node(refund).add_edge(START, "refund").compile(checkpointer=saver)
    start = time.monotonic()

    def cycles(_: int) -> int:
        done = 0
        while time.monotonic() - start < seconds:
            config: RunnableConfig = {"configurable": {"thread_id": uuid.uuid4().hex}}
            graph.invoke({"amount_cents": 1800, "refunded": False}, config)
            assert graph.invoke(Command(resume=True), config)["refunded"]
            done += 1
        return done

    with ThreadPoolExecutor(threads) as pool:
        return sum(pool.map(cycles, range(threads))) / (time.monotonic() - start)


if __name__ == "__main__":
    folder, clients, seconds = Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
    print(max(rate(folder / f"{threads}.db", threads, seconds) for threads in (1, clients)))
