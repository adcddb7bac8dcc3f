"""The wheel and the npm tarball are built, installed outside the checkout, and used there."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from countersign.testing import Server
from shop import ROOT, statuses


def run(*command: object, cwd: Path, env: dict[str, str] | None = None) -> str:
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=os.environ | (env or {}), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def venv(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A new environment that has the wheel, and only what the wheel asks for."""
    folder = tmp_path_factory.mktemp("python")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", ".", ROOT / "sdk/python", cwd=folder)
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    pins = ROOT / ".ci/python/requirements.txt"
    install = ["install", "--no-compile", "--constraint", pins, *folder.glob("*.whl")]
    run(sys.executable, "-m", "pip", "--python", "venv/bin/python", *install, cwd=folder)
    return folder / "venv"


@pytest.fixture(scope="module")
def tarball(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("tarball")
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT / "sdk/typescript")
    return next(folder.glob("*.tgz"))


def node_project(folder: Path, tarball: Path, **linked: str) -> Path:
    """Install the tarball, beside those of the pinned packages that are named."""
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", tarball, cwd=folder)
    for name, pinned in linked.items():
        (folder / "node_modules" / name).symlink_to((ROOT / "node_modules" / pinned).resolve())
    return folder


def test_both_packages_ship_their_types(venv: Path, tarball: Path) -> None:
    assert list(venv.glob("lib/*/site-packages/countersign/py.typed"))
    packed = run("tar", "tf", tarball, cwd=venv).split()
    assert {f"package/dist/{name}.d.ts" for name in ("index", "ai", "testing")} <= set(packed)


def test_the_example_test_finds_the_fixture_of_the_installed_wheel(venv: Path, tmp_path: Path) -> None:
    for installed in venv.glob("lib/*/site-packages/countersign*"):
        (tmp_path / installed.name).symlink_to(installed)
    shutil.copy(ROOT / "examples/policy.yaml", tmp_path)
    shutil.copy(ROOT / "examples/python/test_refund.py", tmp_path)
    assert "3 passed" in run(sys.executable, "-m", "pytest", "test_refund.py", cwd=tmp_path, env={"PYTHONPATH": "."})


@pytest.mark.parametrize(
    ("suite", "linked"),
    [
        ("gate", {}),
        ("testing", {"@opentelemetry": "@opentelemetry"}),
        ("host", {}),
        ("ai", {"ai": "ai", "zod": "zod"}),
        ("ai", {"ai": "ai6", "zod": "zod"}),
    ],
    ids=["alone", "test kit", "host", "AI SDK 7", "AI SDK 6"],
)
def test_the_typescript_suite_passes_on_the_installed_tarball(
    tarball: Path, tmp_path: Path, suite: str, linked: dict[str, str]
) -> None:
    shutil.copytree(ROOT / "sdk/typescript/test", node_project(tmp_path, tarball, **linked) / "test")
    shutil.copy(ROOT / "sdk/tests/policy.yaml", tmp_path / "test")
    node = ["node", "--test", "--test-timeout=120000", "--test-reporter=spec", f"test/{suite}.test.mjs"]
    run(*node, cwd=tmp_path)


@pytest.fixture(scope="module")
def example_shop() -> Iterator[Server]:
    with Server(ROOT / "examples/policy.yaml", timeout=180) as shop:
        yield shop


@pytest.mark.parametrize(
    ("example", "charge"),
    [
        ("python/refund.py", "ch_1"),
        ("langgraph/agent.py", "ch_2"),
        ("openai-agents/agent.py", "ch_3"),
        ("typescript/refund.mjs", "ch_4"),
        ("vercel-ai/agent.mjs", "ch_5"),
        ("go/main.go", "ch_6"),
        ("pydantic-ai/agent.py", "ch_7"),
        ("google-adk/agent.py", "ch_8"),
    ],
)
def test_each_example_runs_what_was_approved(
    example_shop: Server, venv: Path, tarball: Path, tmp_path: Path, example: str, charge: str
) -> None:
    script, folder, env = shutil.copy(ROOT / "examples" / example, tmp_path), tmp_path, os.environ | example_shop.env
    if example.endswith(".go"):
        command, folder = ["go", "run", "./examples/go"], ROOT
    elif example.endswith(".mjs"):
        command, folder = ["node", script], node_project(tmp_path, tarball, ai="ai", zod="zod")
    elif example.startswith("python/"):
        command = [venv / "bin/python", script]
    else:  # the installed wheel, with this environment's frameworks
        (tmp_path / "countersign").symlink_to(next(venv.glob("lib/*/site-packages/countersign")))
        command = [sys.executable, script]
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as program:
        try:
            example_shop.approve({"charge": charge}, edit={"amount_cents": 900})
            output, _ = program.communicate(timeout=60)
        finally:
            program.kill()
    assert f"Refunded 900 cents of {charge}." in output
    assert (program.returncode, statuses(example_shop, charge)) == (0, ["executed"])
