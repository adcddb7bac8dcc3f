"""The test kit itself."""

import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from countersign.testing import Server

POLICY = """version: 1
owners: { finance: [ana@shop.example, raj@shop.example] }
actions:
  pay:
    tier: auto
    approver: finance
    fields: { charge: { source: charges, by: charge }, cents: {} }
    rules: [{ when: "args.cents > 100", tier: review, approver: finance, quorum: 2 }]
"""


def test_a_project_is_served_without_its_settings_and_answered_by_its_people(tmp_path: Path) -> None:
    (tmp_path / "data").mkdir()
    for name, text in {"rules.yaml": POLICY, "data/charges.csv": "charge\nch_1\n", "countersign.yaml": "{"}.items():
        (tmp_path / name).write_text(text)
    with Server(tmp_path / "rules.yaml", timeout=0) as server:
        assert server.client.propose("pay", {"charge": "ch_1", "cents": 1}).status == "approved"
        with pytest.raises(TimeoutError, match=r'is pending\npay \{"cents":1,"charge":"ch_1"\} is approved'):
            server.approve()
        first, second = (server.client.propose("pay", {"charge": "ch_1", "cents": cents}) for cents in (200, 300))
        assert server.approve(first, by="raj@shop.example").status == "pending"
        assert server.edit({"cents": 300}, {"cents": 250}).args["cents"] == 250
        assert sorted(server.approve(second.id).grant.approved_by) == ["ana@shop.example", "raj@shop.example"]
        assert server.decline("pay", "No.").id == first.id
    assert not server.folder.exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(server.url.removeprefix("http://").split(":"))


def test_a_server_that_cannot_start_says_why_and_leaves_nothing(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(RuntimeError, match=r"policy\.yaml:5.*"):
        Server(POLICY.replace("tier: auto", "tear: auto"))
    with pytest.raises(RuntimeError, match="leave url"):
        Server(POLICY, files={"countersign.yaml": "url: https://gate.shop.example"})
    previewed = POLICY.replace("tier: auto", "tier: auto\n    preview: [{ http: a, show: count }, { http: a }]")
    with pytest.raises(RuntimeError, match=r'\nThe test kit leaves out .* files=\{"countersign.yaml"') as refusal:
        Server(previewed)
    assert str(refusal.value).count("none named a") == 1
    monkeypatch.setenv("COUNTERSIGN_BINARY", str(tmp_path / "missing"))
    with pytest.raises(FileNotFoundError, match="COUNTERSIGN_BINARY"):
        Server(POLICY)
    assert list(tmp_path.iterdir()) == []


def test_a_server_on_the_path_ends_with_a_test_that_is_killed(tmp_path: Path) -> None:
    (tmp_path / "countersign").symlink_to(os.environ["COUNTERSIGN_BINARY"])
    env = {"PATH": str(tmp_path), "TMPDIR": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    program = f"from countersign.testing import Server; s = Server({POLICY!r}); print(s.url, flush=True); input()"
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], env=env, stdin=pipe, stdout=pipe, text=True) as test:
        address = test.stdout.readline().strip().removeprefix("http://").split(":")
        with socket.create_connection(address, 60) as held:
            held.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert b"200 OK" in held.recv(4096)
            test.kill()
            while held.recv(4096):  # until the server hangs up; one that stays times out
                pass
