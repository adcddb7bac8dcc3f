"""A host's back end obtains a token for its signed-in user."""

import asyncio

import httpx
import pytest

from countersign import AsyncClient, Client, Problem
from countersign.testing import Server

POLICY = """version: 1
owners: { support: sam@host.example }
actions:
  close: { tier: review, approver: requester, fields: { account: {} } }
"""
ORIGIN = "https://app.example"


def test_a_token_answers_for_the_person_who_is_asked_and_nobody_else() -> None:
    with Server(POLICY) as server:
        key = server.command("key", "create", "app", "--host", ORIGIN)
        intent = {"user": "kim@acme.example", "text": "close a1"}
        proposal = server.client.propose("close", {"account": "a1"}, intent=intent, scope="acme")
        with pytest.raises(Problem) as refused:
            asyncio.run(AsyncClient(server.url, key).token(proposal.id, "kim@acme.example", scope="globex"))
        assert refused.value.status == 404

        token = Client(server.url, key).token(proposal.id, "kim@acme.example", scope="acme")
        assert token.token not in repr(token)
        headers = {"Authorization": f"Bearer {token.token}", "Origin": ORIGIN}
        httpx.post(f"{server.url}/v1/embedded/{proposal.id}/approve", headers=headers, json={"digest": token.digest})
        assert server.client.get(proposal.id).grant.approved_by == ["kim@acme.example"]
