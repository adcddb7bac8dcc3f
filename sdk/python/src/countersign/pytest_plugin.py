"""The fixture `countersign_server`. pytest finds it once this package is installed."""

from collections.abc import Iterator

import pytest

from .testing import Server


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("countersign_policy", "The policy of countersign_server, from the root folder", default="policy.yaml")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "countersign(policy, files, timeout): the arguments of countersign_server")


@pytest.fixture
def countersign_server(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Iterator[Server]:
    """A new Countersign server for this test, to which COUNTERSIGN_URL and COUNTERSIGN_KEY lead."""
    mark = request.node.get_closest_marker("countersign")
    args, options = (mark.args, dict(mark.kwargs)) if mark else ((), {})
    policy = args[0] if args else options.pop("policy", request.config.getini("countersign_policy"))
    with Server(policy if "\n" in str(policy) else request.config.rootpath / policy, **options) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        yield server
