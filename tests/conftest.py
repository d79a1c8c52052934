import gc
import os
import secrets
from functools import cache
from random import Random
from uuid import uuid4

import pytest
from hypothesis import settings

from engine import registry
from sync.home import Home
from tests.mailservers import Imap, Smtp
from tui import update_catalogues as catalogues
from tui.text.translator import Translator

# These would change what the app draws and says, or which seats the commands may take.
os.environ.update(LANGUAGE="en", LC_ALL="C.UTF-8")
for variable in ("NO_COLOR", "REGALIA_PIN", "REGALIA_PASSPHRASE", "REGALIA_NEW_PASSPHRASE"):
    os.environ.pop(variable, None)

# At its usual pace the collector takes a tenth of the suite's time.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, so none can touch a player's games."""
    monkeypatch.setenv("REGALIA_HOME", str(tmp_path / "home"))
    return Home.default()


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A game's dice follow from its nonce and its keys, so this makes each test repeatable."""
    monkeypatch.setattr(secrets, "token_bytes", Random(request.node.nodeid).randbytes)


@pytest.fixture(autouse=True)
def catalogued(monkeypatch):
    """Any message that any test brings up must be one that the catalogues have."""
    strangers, fill = set(), Translator._fill

    def watched(self, template, facts):
        strangers.update(
            [template]
            if self.is_english and template not in ("", "{item}") and template not in _messages()
            else []
        )
        return fill(self, template, facts)

    monkeypatch.setattr(Translator, "_fill", watched)
    yield
    assert not strangers, "shown, but marked nowhere for translation"


@cache
def _messages():
    marked = (message for domain in catalogues.messages().values() for message in domain)
    return {form for message in marked for form in (message if isinstance(message, tuple) else (message,))}


@pytest.fixture(scope="session")
def imap(tmp_path_factory):
    server = Imap(tmp_path_factory.mktemp("imap"))
    yield server
    server.stop()


@pytest.fixture
def smtp(imap, monkeypatch):
    # Loading the system's authorities would take most of each connection's time.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    server = Smtp(imap, f"{uuid4().hex}-").start()
    yield server
    server.stop()


@pytest.fixture
def with_mini(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "mini", "tests.engine.mini.game")
