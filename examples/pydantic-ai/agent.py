"""Gate a tool of Pydantic AI: the run is deferred until a person answers."""

from pydantic_ai import Agent, DeferredToolRequests, ModelMessage, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import AgentInfo, FunctionModel

from countersign.pydantic_ai import gate, wait


@gate
def refund_charge(charge: str, amount_cents: int) -> str:
    """Pay back all or part of a charge."""
    return f"Refunded {amount_cents} cents of {charge}."


def script(messages: list[ModelMessage], _: AgentInfo) -> ModelResponse:
    """Stand in for the model, so that this runs without an API key."""
    if len(messages) == 1:
        return ModelResponse([ToolCallPart("refund_charge", {"charge": "ch_7", "amount_cents": 1800})])
    return ModelResponse([TextPart(messages[-1].parts[0].content)])


agent = Agent(FunctionModel(script), tools=[refund_charge], output_type=[str, DeferredToolRequests])
result = agent.run_sync("Refund $18 of ch_7.")
while isinstance(result.output, DeferredToolRequests):
    for pause in result.output.metadata.values():
        print("Waiting at", pause["url"], flush=True)
    result = agent.run_sync(message_history=result.all_messages(), deferred_tool_results=wait(result.output))
print(result.output)
