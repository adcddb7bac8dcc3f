"""Gate a tool of the OpenAI Agents SDK: the run is interrupted until a person answers."""

import asyncio
import uuid

from agents import Agent, Runner, ToolCallOutputItem, function_tool, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message, function_call

from countersign.openai_agents import gate, proposals, wait


@gate
@function_tool
def refund_charge(charge: str, amount_cents: int) -> str:
    """Pay back all or part of a charge."""
    return f"Refunded {amount_cents} cents of {charge}."


# A script stands in for the model, so that this runs without an API key.
set_tracing_disabled(True)
call = function_call("refund_charge", {"charge": "ch_3", "amount_cents": 1800}, call_id=uuid.uuid4().hex)
model = ScriptedModel([[call], [assistant_message("Done.")]])


async def main() -> None:
    agent = Agent("support", model=model, tools=[refund_charge])
    result = await Runner.run(agent, "Refund $18 of ch_3.")
    while result.interruptions:
        state = result.to_state()
        for proposal in await proposals(state):
            print("Waiting at", proposal.url, flush=True)
        await wait(state)
        result = await Runner.run(agent, state)
    print(*(item.output for item in result.new_items if isinstance(item, ToolCallOutputItem)))


asyncio.run(main())
