import pytest

from tests.devices import seated


@pytest.fixture(autouse=True)
def _mini(with_mini):
    pass


@pytest.fixture
def three(tmp_path):
    """Ann is due. She is the cheat, unless a test says otherwise."""
    return seated(tmp_path)
