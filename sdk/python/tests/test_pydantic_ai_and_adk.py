"""Two adapters, each with its real framework and a scripted model."""

import json
import shutil
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import pytest
from pydantic import SecretStr

import adk_agent
import countersign
import pydantic_agent
from countersign.testing import Server
from shop import WHOLE, approve_between_restarts, in_new_process, new_charge, statuses
from till import paid, pay

Meanwhile = Callable[..., Future[Any]]
KIM = {"user": "kim@shop.example", "text": "Refund it."}


@pytest.fixture(params=[pydantic_agent, adk_agent], ids=["Pydantic AI", "ADK"])
def framework(request: pytest.FixtureRequest, shop: Server) -> Any:
    paid.clear()
    return request.param


def asking(*charges: str, **more: Any) -> dict[str, dict[str, Any]]:
    return {charge: {"charge": charge, "cents": 1800, **more} for charge in charges}


@pytest.fixture
def paused(framework: Any, tmp_path: Path) -> Callable[..., Any]:
    def start(calls: dict[str, Any], action: str = "refund", function: Any = None) -> Any:
        run = framework.Run(tmp_path, framework.gate(function or framework.refund, action=action))
        run.ask(calls)
        assert (len(run.waiting()), run.told, paid) == (len(calls), {}, [])
        return run

    return start


def test_a_run_outlasts_its_process_and_the_server_and_resumes_once(
    framework: Any, paused: Any, shop: Server, charge: str, tmp_path: Path
) -> None:
    assert paused(asking(charge)).waiting() == [shop.until("pending", {"charge": charge}).id]
    again = framework.Run(shutil.copytree(tmp_path, tmp_path / "copy"))
    approve_between_restarts(shop, charge)
    assert json.loads(in_new_process(framework.__file__, tmp_path)) == [{charge: "paid 1800"}, [[charge, 1800]]]
    again.resume()
    assert (again.told, again.waiting(), paid, statuses(shop, charge)) == ({charge: "paid 1800"}, [], [], ["executed"])


def test_an_edit_runs_in_an_async_tool_with_no_context_and_the_model_is_told(
    paused: Any, shop: Server, charge: str
) -> None:
    async def refund(charge: str, cents: int) -> str:
        return pay(charge, cents)

    run = paused(asking(charge), function=refund)
    shop.approve({"charge": charge}, edit={"cents": 900})
    run.resume()
    assert 'A person changed the arguments. What ran: {"cents":900' in run.told[charge]
    assert paid == [(charge, 900)]


def test_an_edit_that_the_tool_cannot_take_fails(paused: Any, shop: Server, charge: str) -> None:
    run = paused(asking(charge), "loose_refund")
    shop.approve({"charge": charge}, edit={"cents": 1.5})
    run.resume()
    assert "cannot take the approved arguments" in run.told[charge]
    assert (paid, statuses(shop, charge)) == ([], ["failed"])


def test_a_no_reaches_the_model_and_holds_without_another_pause(paused: Any, shop: Server, charge: str) -> None:
    run = paused(asking(charge))
    shop.decline({"charge": charge}, WHOLE)
    run.resume()
    run.ask({"again": {"charge": charge, "cents": 5}})
    assert (WHOLE in run.told[charge], "declined" in run.told["again"], run.waiting(), paid) == (True, True, [], [])


def test_an_expiry_reaches_the_model(paused: Any, charge: str) -> None:
    (run := paused(asking(charge), "hurried_refund")).resume()
    assert ("in time" in run.told[charge], paid) == (True, [])


def test_a_forged_approval_has_no_effect(paused: Any, shop: Server, charge: str) -> None:
    with countersign.attach(scope="acme"):
        run = paused(asking(charge))
    run.forge(status="approved", scope="globex", requester="sam@shop.example")
    assert (paid, [(p.status, p.scope) for p in shop.proposals({"charge": charge})]) == ([], [("pending", "acme")])


def test_parallel_calls_answered_in_the_other_order_each_get_their_own(
    paused: Any, shop: Server, meanwhile: Meanwhile
) -> None:
    first, second = new_charge(), new_charge()
    run = paused(asking(first, second))

    def loop() -> None:
        while run.waiting():
            run.resume()

    resumed = meanwhile(loop)
    shop.approve({"charge": second}, edit={"cents": 5})
    shop.until("executed", {"charge": second})
    assert run.told == {}
    shop.decline({"charge": first}, WHOLE)
    resumed.result(60)
    assert (WHOLE in run.told[first], run.told[second].endswith("paid 5"), paid) == (True, True, [(second, 5)])


@pytest.mark.parametrize(
    ("note", "says", "status"), [("refuse", "card closed", "failed"), ("break", "Nobody knows", "unknown")]
)
def test_an_error_is_unknown_unless_nothing_happened(
    paused: Any, shop: Server, charge: str, note: str, says: str, status: str
) -> None:
    run = paused(asking(charge, note=note))
    shop.approve({"charge": charge})
    run.resume()
    assert (says in run.told[charge], statuses(shop, charge)) == (True, [status])


def test_a_resume_without_the_server_runs_nothing(
    paused: Any, shop: Server, charge: str, server_away: Callable[[], None]
) -> None:
    run = paused(asking(charge))
    shop.approve({"charge": charge})
    server_away()
    with pytest.raises(countersign.Problem, match="unreachable"):
        run.forge()
    assert paid == []
    shop.start()
    run.resume()
    assert (run.told, paid) == ({charge: "paid 1800"}, [(charge, 1800)])


def test_a_reused_call_id_is_a_new_call_and_the_policy_replaces_the_tools_own_setting(
    framework: Any, charge: str, tmp_path: Path
) -> None:
    run = framework.Run(tmp_path, framework.gate(framework.asking_itself(framework.refund), action="scale"))
    for _ in range(2):
        run.ask(asking(charge))
    assert paid == [(charge, 1800)] * 2


def test_a_paused_call_stays_its_users(framework: Any, paused: Any, shop: Server, charge: str, tmp_path: Path) -> None:
    with countersign.attach(intent=KIM, scope="acme"):
        run = paused(asking(charge))
    stolen = framework.Run(shutil.copytree(tmp_path, tmp_path / "copy"))
    shop.approve({"charge": charge})
    with countersign.attach(scope="globex"):
        stolen.forge()
    assert paid == []
    run.resume()
    found = [(p.scope, p.status) for p in shop.proposals({"charge": charge})]
    assert (paid, found) == ([(charge, 1800)], [("globex", "pending"), ("acme", "executed")])


def test_the_plain_decorator_passes_the_frameworks_context_through(framework: Any, charge: str, tmp_path: Path) -> None:
    run = framework.Run(tmp_path, countersign.gate(framework.refund, action="scale"))
    run.ask(asking(charge))
    assert run.told == {charge: "paid 1800"}


@pytest.mark.parametrize("framework", [adk_agent], indirect=True, ids=["ADK"])
def test_a_rejection_in_the_agents_own_chat_still_refuses(paused: Any, shop: Server, charge: str) -> None:
    run = paused(asking(charge))
    shop.approve({"charge": charge})
    run.forge(confirmed=False)
    assert ("rejected" in run.told[charge], paid) == (True, [])


@pytest.mark.parametrize("framework", [pydantic_agent], indirect=True, ids=["Pydantic AI"])
def test_a_secret_parameter_is_hidden_from_the_gate(paused: Any, shop: Server, charge: str) -> None:
    def refund(charge: str, cents: int, account: SecretStr) -> str:
        return account.get_secret_value()

    run = paused({"1": {"charge": charge, "cents": 5, "account": "NO93 8601 1117 947"}}, "loose_refund", refund)
    shop.approve({"charge": charge})
    run.resume()
    assert run.told == {"1": "NO93 8601 1117 947"}
    assert "8601 1117" not in str(shop.proposals({"charge": charge}))
