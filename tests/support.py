"""What tests of several layers share."""

import re
from contextlib import contextmanager
from gettext import NullTranslations

import pytest

from engine import registry, simulate
from engine.errors import Problem
from engine.own_data.reading import template
from engine.tally import Tally
from saves import record
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Header, Place
from sync.home import Player
from sync.table import automatic


@contextmanager
def refused(problem_id):
    with pytest.raises(Problem) as caught:
        yield caught
    assert caught.value.id == problem_id


def changed_data(game, **keys):
    """A game's data file, in which the first line of each key has a new number, or is this other line."""
    text = template(registry.load(game))
    for key, new in keys.items():
        line = re.search(rf"(?m)^{key} = .*", text)
        text = text[: line.start()] + (new if isinstance(new, str) else f"{key} = {new}") + text[line.end() :]
    return text


def identity(number=0):
    return Identity(bytes([number]) * 32)


def ledger_for(game, holders_of_seats, options=None, seed=None, nonce=b"nonce"):
    """A record with no steps yet. Holder n has the key `identity(n)`."""
    seats = tuple(Place(f"Seat {n}", holder) for n, holder in enumerate(holders_of_seats))
    holders = tuple(identity(n).holder for n in sorted(set(holders_of_seats)))
    setup = registry.load(game).setup(len(seats), options)
    return Ledger.begin(record.encode(Header(game, setup, seats, holders, nonce, seed)))


def with_automatic_entries(me, ledger, entry=None):
    while entry := entry or automatic.next_entry(me, ledger, with_bots=False):
        ledger, entry = ledger.add(entry)[0], None
    return ledger


def players(*names):
    """A name that ends in * is an easy bot, and in ** a strong one."""
    return [Player(name.rstrip("*"), (None, "easy", "strong")[name.count("*")]) for name in names]


def play_until(table, reached):
    """Lets a bot move for the table's people until its view passes the test."""
    while not reached(table.view):
        assert table.auto("easy"), "the game ended first"
    return table


def in_phase(phase):
    return lambda view: view.state.board.phase == phase


class PseudoLocale(NullTranslations):
    """Swaps every ASCII letter for a look-alike, so that any left on a screen was never translated."""

    LETTERS = str.maketrans(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "áƀçðéƒĝĥíĵķĺɱñóþʠŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
    )

    def gettext(self, message):
        return re.sub(
            r"\{\w+\}|[^{]+", lambda m: m[0] if m[0][0] == "{" else m[0].translate(self.LETTERS), message
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


def untranslated(text, allowed=()):
    return set(re.findall(r"[A-Za-z]+", text)) - set(allowed)


def tally_of(game, seats, levels, games, **options):
    setup = game.setup(seats, options)
    return Tally(game, setup, (simulate.play(game, setup, levels, 0, number) for number in range(games)))
