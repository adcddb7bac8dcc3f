"""What the tests share, beside the SDK's own test kit."""

import os
import subprocess
import sys
import uuid
from pathlib import Path

from countersign.testing import Server

ROOT = Path(__file__).parents[2]
WHOLE = "The parcel arrived whole."


def new_charge() -> str:
    """A target that no other test's stop or repeat can touch."""
    return "ch_" + uuid.uuid4().hex[:12]


def statuses(shop: Server, charge: str) -> list[str]:
    return [proposal.status for proposal in shop.proposals({"charge": charge})]


def in_new_process(script: str, *args: object, stdin: str = "") -> str:
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.check_output([sys.executable, script, *map(str, args)], input=stdin, env=env, text=True)


def approve_between_restarts(shop: Server, charge: str) -> None:
    shop.stop()
    shop.start()
    shop.approve({"charge": charge})
    shop.stop()
    shop.start()
