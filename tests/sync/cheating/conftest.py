import pytest

from saves import record
from tests.devices import seated


@pytest.fixture(autouse=True)
def _mini(with_mini):
    pass


@pytest.fixture
def three(tmp_path):
    """Ann is due. She is the cheat, unless a test says otherwise."""
    return seated(tmp_path)


@pytest.fixture(params=[1, 2], ids="format-{}".format)
def game_format(request, monkeypatch):
    """New games have each format in turn. List it before the fixture that starts the game."""
    monkeypatch.setattr(record, "FORMAT", request.param)
    return request.param
