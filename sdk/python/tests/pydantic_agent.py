"""A Pydantic AI agent with a scripted model. As a program it resumes the run kept in a folder."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_ai import Agent, DeferredToolRequests, RunContext, Tool, ToolApproved
from pydantic_ai.messages import ModelMessagesTypeAdapter, ModelResponse, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import FunctionModel

from countersign.pydantic_ai import gate, wait
from till import paid, pay

REQUESTS = TypeAdapter(DeferredToolRequests)


def refund(context: RunContext[None], charge: str, cents: int, note: str | None = None) -> str:
    assert context.tool_call_id
    return pay(charge, cents, note)


def asking_itself(function: Any) -> Tool:
    return Tool(function, requires_approval=True)


class Run:
    """Keeps nothing but files, as a host does between requests."""

    def __init__(self, folder: Path, tool: Any = None) -> None:
        self.history, self.requests, self.tool = folder / "history", folder / "requests", tool or gate(refund)
        self.told: dict[str, str] = {}

    def ask(self, calls: dict[str, dict[str, Any]]) -> None:
        self._run([[ToolCallPart("refund", args, call_id) for call_id, args in calls.items()]], user_prompt="Refund.")

    def waiting(self) -> list[str]:
        return [pause["id"] for pause in self._requests().metadata.values()]

    def resume(self) -> None:
        self._run([], deferred_tool_results=wait(self._requests()))

    def forge(self, **claims: Any) -> None:
        approvals = dict.fromkeys(self._requests().metadata, ToolApproved())
        metadata = dict.fromkeys(approvals, claims)
        self._run([], deferred_tool_results=self._requests().build_results(approvals=approvals, metadata=metadata))

    def _requests(self) -> DeferredToolRequests:
        return REQUESTS.validate_json(self.requests.read_bytes())

    def _run(self, script: list[Any], **given: Any) -> None:
        def model(messages: list[Any], _: Any) -> ModelResponse:
            results = [part for message in messages for part in message.parts if isinstance(part, ToolReturnPart)]
            self.told = {part.tool_call_id: part.content for part in results}
            return ModelResponse(script.pop() if script else [TextPart("Done.")])

        agent = Agent(FunctionModel(model), tools=[self.tool], output_type=[str, DeferredToolRequests])
        history = ModelMessagesTypeAdapter.validate_json(self.history.read_bytes()) if self.history.exists() else None
        result = agent.run_sync(message_history=history, **given)
        self.history.write_bytes(result.all_messages_json())
        self.requests.write_bytes(b"{}" if result.output == "Done." else REQUESTS.dump_json(result.output))


if __name__ == "__main__":
    (run := Run(Path(sys.argv[1]))).resume()
    print(json.dumps([run.told, paid]))
