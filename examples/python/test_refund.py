"""Test a gated function against the real server. `countersign_server` comes with the package."""

import pytest

import countersign
from countersign.testing import Server


@countersign.gate(timeout=0)
def refund_charge(charge: str, amount_cents: int) -> str:
    return f"Refunded {amount_cents} cents of {charge}."


def test_what_runs_is_what_was_approved(countersign_server: Server) -> None:
    with pytest.raises(countersign.Pending):
        refund_charge("ch_1", 1800)
    countersign_server.approve({"charge": "ch_1"}, edit={"amount_cents": 900})
    assert refund_charge("ch_1", 1800) == "Refunded 900 cents of ch_1."


def test_a_no_holds(countersign_server: Server) -> None:
    with pytest.raises(countersign.Pending):
        refund_charge("ch_1", 1800)
    countersign_server.decline(reason="The parcel arrived whole.")
    with pytest.raises(countersign.Stop):
        refund_charge("ch_1", 1700)


@pytest.mark.countersign("""
version: 1
owners: { support_lead: sam@shop.example }
actions:
  refund_charge: { tier: auto, fields: { charge: {}, amount_cents: {} } }
""")
def test_another_policy_asks_nobody(countersign_server: Server) -> None:
    assert refund_charge("ch_1", 1800) == "Refunded 1800 cents of ch_1."
