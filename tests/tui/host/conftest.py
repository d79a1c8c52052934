import pytest

from tests.tui.host.clients import NAMES, Client, public
from tui.host.driver import HostedApp
from tui.host.server import Server


@pytest.fixture(autouse=True)
def without_beats(monkeypatch):
    monkeypatch.setattr(HostedApp, "USUAL_SPEED", "instant")


@pytest.fixture
def allow(tmp_path):
    (path := tmp_path / "allowed").write_bytes(public(*NAMES))
    return path


@pytest.fixture
async def server(home, allow):
    """In this process, so that a test can look behind the screens."""
    running = Server(home.folder / "host", allow)
    running.port = await running.listen("127.0.0.1", 0)
    running.call = lambda name, **more: Client.call(running.port, name, **more)
    yield running
    await running.close()
