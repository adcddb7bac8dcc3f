"""An OpenAI Agents SDK agent with a scripted model. As a program it resumes the state on its standard input."""

import asyncio
import json
import sys
from typing import Any

from agents import Agent, FunctionTool, Runner, RunResult, RunState, function_tool, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message, function_call

from countersign.openai_agents import gate, wait
from till import paid, pay

set_tracing_disabled(True)


@function_tool
def refund(charge: str, cents: int, note: str | None) -> str:
    """Pay back a charge."""
    return pay(charge, cents, note)


def asking(*charges: str, note: str | None = None) -> list[Any]:
    return [function_call("refund", {"charge": c, "cents": 1800, "note": note}, call_id=c) for c in charges]


def agent(*script: list[Any], gated: FunctionTool | None = None) -> Agent:
    return Agent("support", model=ScriptedModel([*script, [assistant_message("Done.")]]), tools=[gated or gate(refund)])


def told(result: RunResult) -> dict[str, str]:
    return {i["call_id"]: i["output"] for i in result.to_input_list() if i.get("type") == "function_call_output"}


async def resume(support: Agent, state: RunState) -> dict[str, str]:
    await wait(state)
    return told(await Runner.run(support, state))


async def main(saved: str) -> None:
    support = agent()
    print(json.dumps([await resume(support, await RunState.from_string(support, saved)), paid]))


if __name__ == "__main__":
    asyncio.run(main(sys.stdin.read()))
