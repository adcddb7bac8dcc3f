"""Gates function tools of the OpenAI Agents SDK, through its `needs_approval` and `RunState`.

A call that needs a person becomes one of the run's interruptions. The tool asks the server
again before it acts, so `state.approve` only resumes the run: it authorises nothing.
"""

import copy
import json
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from agents import FunctionTool, RunContextWrapper, RunState, ToolApprovalItem
from agents.tool import maybe_invoke_function_tool_failure_error_function, set_function_tool_failure_error_function
from agents.tool_context import ToolContext

from . import _flow, _tools
from ._client import AsyncClient, Client, Server, adrive
from ._errors import Problem, ProposalError
from ._types import Proposal

__all__ = ["gate", "proposals", "wait"]


def gate(
    tool: FunctionTool, /, *, action: str | None = None, client: Client | AsyncClient | None = None
) -> FunctionTool:
    """Return a gated copy of a tool. The policy takes the place of its own `needs_approval`."""
    if not isinstance(tool, FunctionTool):
        raise TypeError("gate takes a FunctionTool: put @gate above @function_tool")
    gated = copy.copy(tool)
    gated.on_invoke_tool = invoker = _Gated(tool, action or tool.name, client)
    gated.needs_approval = invoker.needs_approval
    return gated


async def proposals(state: RunState[Any, Any]) -> list[Proposal]:
    """Return the proposals that a run was interrupted for, as they now stand."""
    return [proposal for _, _, proposal in await _interruptions(state)]


async def wait(state: RunState[Any, Any]) -> None:
    """Wait until each of those proposals is answered, and record the answers in the state, ready for `Runner.run`.

    Interruptions of tools that are not gated are left as they are.
    """
    for item, gated, proposal in await _interruptions(state):
        answered = await adrive(gated.server, _flow.wait(proposal.id, None))
        if answered.stop:
            state.reject(item, rejection_message=answered.stop.message)
        else:
            state.approve(item)


@dataclass
class _Gated:
    tool: FunctionTool
    action: str
    server: Server | None

    async def propose(self, call_id: str, given: dict[str, Any]) -> Proposal:
        args = _present(given)
        return await adrive(self.server, _flow.propose(self.action, args, _tools.details(call_id, self.action, args)))

    async def needs_approval(self, _: RunContextWrapper[Any], given: dict[str, Any], call_id: str) -> bool:
        return (await self.propose(call_id, given)).status == "pending"

    async def __call__(self, context: ToolContext[Any], arguments: str) -> Any:
        if (given := _parse(arguments)) is None:
            return _NOT_AN_OBJECT
        # The SDK turns a tool's exception into an ordinary result, which would be reported as a success.
        raising = set_function_tool_failure_error_function(copy.copy(self.tool), None)

        def act(approved: dict[str, Any]) -> Any:
            context.tool_arguments = json.dumps(dict.fromkeys(given) | approved, default=_exact)
            return raising.on_invoke_tool(context, context.tool_arguments)

        args = _present(given)
        details = _tools.details(context.tool_call_id, self.action, args)
        try:
            proposal, output = await adrive(self.server, _flow.run(self.action, args, act, details, 0))
        except ProposalError as error:
            return str(error)
        except Problem:
            raise
        except Exception as error:
            told = await maybe_invoke_function_tool_failure_error_function(
                function_tool=self.tool, context=context, error=error
            )
            if told is None:
                raise
            return told
        return _tools.with_edit(proposal, output) if proposal.edited and not self.tool.output_json_schema else output


_NOT_AN_OBJECT = "Nothing ran: the arguments are not a JSON object."


async def _interruptions(state: RunState[Any, Any]) -> list[tuple[ToolApprovalItem, _Gated, Proposal]]:
    found = []
    for item in state.get_interruptions():
        for tool in item.agent.tools:
            if not isinstance(tool, FunctionTool) or tool.qualified_name != item.qualified_name:
                continue
            if not isinstance(gated := tool.on_invoke_tool, _Gated) or item.call_id is None:
                continue
            if (given := _parse(item.arguments)) is None:
                state.reject(item, rejection_message=_NOT_AN_OBJECT)
            else:
                found.append((item, gated, await gated.propose(item.call_id, given)))
    return found


def _parse(arguments: str | None) -> dict[str, Any] | None:
    """Read arguments as the SDK does for `needs_approval`, so that both make the same proposal."""
    try:
        given = json.loads(arguments or "{}")
        json.dumps(given, allow_nan=False)
    except ValueError:
        return None
    return given if isinstance(given, dict) else None


def _present(given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if value is not None}


def _exact(number: Decimal) -> float | str:
    """The SDK reads a JSON fraction as a float. One that a float would round is handed over as text."""
    return float(number) if Decimal(repr(float(number))) == number else str(number)
