import pytest

from tests.devices import seated
from tests.mailservers import ImapProxy


@pytest.fixture
def two(tmp_path, smtp):
    """Ann has made her turn, and owes Bo the file."""
    ann, bo = seated(tmp_path, 2, "doges")
    smtp.settings("Bo")
    ann.auto("easy")
    return ann, bo


@pytest.fixture
def proxy(imap):
    proxy = ImapProxy(imap)
    yield proxy
    proxy.stop()
