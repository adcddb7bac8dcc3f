"""Gate a LangChain agent's tool: the run is interrupted until a person answers."""

from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver

from countersign.langchain import gate, wait


@gate
@tool
def refund_charge(charge: str, amount_cents: int) -> str:
    """Pay back all or part of a charge."""
    return f"Refunded {amount_cents} cents of {charge}."


class Scripted(GenericFakeChatModel):
    """Stands in for a model, so that this runs without an API key."""

    def bind_tools(self, *_: object, **__: object) -> "Scripted":
        return self


call = {"id": "call_1", "name": "refund_charge", "args": {"charge": "ch_2", "amount_cents": 1800}}
model = Scripted(messages=iter([AIMessage("", tool_calls=[call]), AIMessage("Done.")]))

agent = create_agent(model, [refund_charge], checkpointer=InMemorySaver())
config = {"configurable": {"thread_id": "ticket-1"}}
result = agent.invoke({"messages": [("user", "Refund $18 of ch_2.")]}, config)
while "__interrupt__" in result:
    for pause in result["__interrupt__"]:
        print("Waiting at", pause.value["url"], flush=True)
    wait(result["__interrupt__"])
    result = agent.invoke(None, config)
print(result["messages"][-2].text)
