import os

import pytest
from hypothesis import settings

from engine import registry
from sync.home import Home

# Either would change what the app draws, or which seats the commands may take.
for variable in ("NO_COLOR", "REGALIA_PIN", "REGALIA_PASSPHRASE", "REGALIA_NEW_PASSPHRASE"):
    os.environ.pop(variable, None)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, so none can touch a player's games."""
    monkeypatch.setenv("REGALIA_HOME", str(tmp_path / "home"))
    return Home.default()


@pytest.fixture
def with_mini(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "mini", "tests.engine.mini.game")
