"""Gate a tool of Google's ADK: the run asks for a confirmation until a person answers."""

import asyncio
from collections.abc import AsyncIterator

from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.adk.runners import InMemoryRunner
from google.genai import types

from countersign.google_adk import gate, proposals, wait


@gate
def refund_charge(charge: str, amount_cents: int) -> str:
    """Pay back all or part of a charge."""
    return f"Refunded {amount_cents} cents of {charge}."


class Script(BaseLlm):
    """Stands in for the model, so that this runs without an API key."""

    async def generate_content_async(self, request: LlmRequest, stream: bool = False) -> AsyncIterator[LlmResponse]:
        call = types.Part.from_function_call(name="refund_charge", args={"charge": "ch_8", "amount_cents": 1800})
        result = request.contents[-1].parts[0].function_response
        yield LlmResponse(content=types.ModelContent(str(*result.response.values()) if result else call))


async def main() -> None:
    runner = InMemoryRunner(LlmAgent(name="support", model=Script(model="script"), tools=[refund_charge]))
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="kim")
    message = types.UserContent("Refund $18 of ch_8.")
    while True:
        events = [event async for event in runner.run_async(user_id="kim", session_id=session.id, new_message=message)]
        if not (waiting := await proposals(events)):
            break
        for proposal in waiting:
            print("Waiting at", proposal.url, flush=True)
        message = await wait(events)
    print(events[-1].content.parts[0].text)


asyncio.run(main())
