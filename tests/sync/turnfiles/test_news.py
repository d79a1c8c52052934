"""What a mail and an arrival say of forks and replacements."""

from itertools import cycle

import pytest

from sync.turnfiles import incoming
from tests.devices import circulate, seated
from tests.engine.mini.game import Toast
from tests.sync.table.test_motions import carry, stale_copy
from tui.games import DESCRIPTORS, GameDescriptor
from tui.text import turn_files
from tui.text.mail.letter import mail_text
from tui.text.translator import Translator

pytestmark = pytest.mark.usefixtures("with_mini")
TR = Translator()


@pytest.fixture(autouse=True)
def titled(monkeypatch):
    """A mail names its game, and every title that is shown must be in the catalogues."""
    monkeypatch.setitem(DESCRIPTORS, "mini", GameDescriptor("mini", DESCRIPTORS["doges"].title))


def passed(sender, reader):
    """After a move or none: the sender's mail, and what the reader is told on its arrival."""
    packed = sender.table.exchange.pack()
    body = mail_text(TR, sender.table, packed, False).body
    sender.table.exchange.delivered(packed, packed.to)
    (receipt,) = incoming.receive(reader.home, [("file", packed.text.encode())], accept=True)
    reader.table = receipt.table
    return body, " ".join(turn_files.arrival(TR, receipt))


def told_until_the_end(ann, bo, words):
    """For each file while play goes on, whether the mail and the arrival have these words."""
    told = []
    turns = cycle([(ann, bo), (bo, ann)])
    while True:
        sender, reader = next(turns)
        sender.auto()
        if sender.status.file_for:
            texts = passed(sender, reader)
            if reader.view.ranking:
                assert words in texts[1] and words in passed(reader, sender)[0]
                return told
            told.append(tuple(words in text for text in texts))


def test_a_replacement_is_news_once_and_stays_in_the_result(tmp_path):
    ann, bo, _ = seated(tmp_path, 3)
    ann.table.motions.replace([2], "random")
    passed(ann, bo)
    bo.table.motions.agree()
    assert all("Cy was replaced" in text for text in passed(bo, ann))
    first, *later = told_until_the_end(ann, bo, "Cy was replaced")
    assert not first[1] and set(later) == {(False, False)}


def test_a_settled_fork_is_news_once_and_stays_in_the_result(tmp_path):
    ann, bo = both = seated(tmp_path, 2)
    copy = stale_copy(ann, tmp_path)
    ann.play(Toast("this"))
    copy.play(Toast("that"))
    bo.receive(copy.send())
    assert "signed two" in passed(ann, bo)[1] and all("signed two" in text for text in passed(bo, ann))
    bo.table.motions.settle(0)
    carry(both)
    circulate(both)
    later = told_until_the_end(ann, bo, "signed two")
    assert set(later) == {(False, False)}
