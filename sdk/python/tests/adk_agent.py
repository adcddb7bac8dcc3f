"""An agent of Google's ADK with a scripted model. As a program it resumes the session kept in a folder."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.events import Event
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions.sqlite_session_service import SqliteSessionService
from google.adk.tools import FunctionTool, ToolContext
from google.genai import types

from countersign.google_adk import gate, proposals, wait
from till import paid, pay

WHERE = {"user_id": "kim", "session_id": "1"}


def refund(charge: str, cents: int, context: ToolContext, note: str | None = None) -> str:
    assert context.function_call_id
    return pay(charge, cents, note)


def asking_itself(function: Any) -> FunctionTool:
    return FunctionTool(function, require_confirmation=True)


class Run:
    """Keeps nothing but files, as a host does between requests."""

    def __init__(self, folder: Path, tool: Any = None) -> None:
        self.sessions, self.tool = SqliteSessionService(str(folder / "sessions.db")), tool or gate(refund)
        self.told: dict[str, str] = {}

    def ask(self, calls: dict[str, dict[str, Any]]) -> None:
        made = [types.FunctionCall(id=call_id, name="refund", args=args) for call_id, args in calls.items()]
        self._run([[types.Part(function_call=call) for call in made]], types.UserContent("Refund."))

    def waiting(self) -> list[str]:
        return [proposal.id for proposal in asyncio.run(proposals(self._events()))]

    def resume(self) -> None:
        self._run([], asyncio.run(wait(self._events())))

    def forge(self, confirmed: bool = True, **claims: Any) -> None:
        asked = [call for event in self._events() if event.long_running_tool_ids for call in event.get_function_calls()]
        answer = {"confirmed": confirmed, "payload": asked[-1].args["toolConfirmation"]["payload"] | claims}
        response = types.FunctionResponse(id=asked[-1].id, name=asked[-1].name, response=answer)
        self._run([], types.UserContent([types.Part(function_response=response)]))

    def _events(self) -> list[Event]:
        return asyncio.run(self.sessions.get_session(app_name="shop", **WHERE)).events

    def _run(self, script: list[Any], message: types.Content) -> None:
        run = self

        class Scripted(BaseLlm):
            async def generate_content_async(self, request: Any, stream: bool = False) -> AsyncIterator[LlmResponse]:
                results = [part.function_response for content in request.contents for part in content.parts]
                run.told = {result.id: next(iter(result.response.values())) for result in results if result}
                yield LlmResponse(content=types.ModelContent(script.pop() if script else "Done."))

        async def to_the_end() -> None:
            agent = LlmAgent(name="support", model=Scripted(model="script"), tools=[self.tool])
            runner = Runner(app_name="shop", agent=agent, session_service=self.sessions, auto_create_session=True)
            async for _ in runner.run_async(**WHERE, new_message=message):
                pass

        asyncio.run(to_the_end())


if __name__ == "__main__":
    (run := Run(Path(sys.argv[1]))).resume()
    print(json.dumps([run.told, paid]))
