import pytest

from sync.hosting import clock
from sync.hosting.host import Host


@pytest.fixture
def host(home):
    running = Host(home.folder / "host")
    yield running
    running.close()


@pytest.fixture
def later(monkeypatch, host):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])

    def wait(seconds):
        now[0] += seconds
        host.tick()

    return wait
