"""Four holders and their record, in memory."""

from collections.abc import Mapping

from engine import registry
from engine.offers import Answer
from saves import record
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import Entry, Header, Place, Play
from sync.table import automatic, signing

KEYS = [Identity(bytes([number]) * 32) for number in range(4)]


def new_game(game: str, seed: int, options: Mapping[str, Answer]) -> Ledger:
    seats = tuple(Place(f"Player {n}", n) for n in range(len(KEYS)))
    setup = registry.load(game).setup(len(KEYS), options, by_mail=True)
    return Ledger.begin(
        record.encode(Header(game, setup, seats, tuple(k.holder for k in KEYS), b"%d" % seed))
    )


def next_entry(key: Identity, ledger: Ledger, level: str) -> Entry | None:
    if entry := automatic.next_entry(key, ledger, with_bots=False):
        return entry
    seat = next(automatic.owed(key, ledger), None)
    return (
        signing.sign_bot_move(key, ledger, seat, level)
        if seat is not None and ledger.due.kind is Play
        else None
    )
