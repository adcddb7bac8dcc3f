"""A LangChain agent with a scripted model. As a program it resumes the run kept in a folder."""

import json
import sqlite3
import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import BaseTool, tool
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.prebuilt import ToolRuntime

from countersign.langchain import gate

CONFIG: Any = {"configurable": {"thread_id": "1"}}
paid: list[tuple[str, int]] = []


@tool
def refund(charge: str, cents: int, runtime: ToolRuntime) -> str:
    """Pay back a charge."""
    assert runtime.tool_call_id
    paid.append((charge, cents))
    return f"paid {cents}"


class Scripted(GenericFakeChatModel):
    def bind_tools(self, *_: Any, **__: Any) -> "Scripted":
        return self


def asking(*charges: str, name: str = "refund") -> AIMessage:
    return AIMessage("", tool_calls=[{"id": c, "name": name, "args": {"charge": c, "cents": 1800}} for c in charges])


def saver(folder: Path) -> SqliteSaver:
    folder.mkdir(exist_ok=True)
    return SqliteSaver(sqlite3.connect(folder / "runs.db", check_same_thread=False, timeout=60))


def agent(checkpointer: Any, *script: AIMessage, gated: BaseTool | None = None) -> Any:
    model = Scripted(messages=iter([*script, AIMessage("Done.")]))
    return create_agent(model, [gated or gate(refund)], checkpointer=checkpointer)


def told(result: dict[str, Any]) -> dict[str, str]:
    return {m.tool_call_id: m.text for m in result["messages"] if isinstance(m, ToolMessage)}


if __name__ == "__main__":
    print(json.dumps([told(agent(saver(Path(sys.argv[1]))).invoke(None, CONFIG)), paid]))
