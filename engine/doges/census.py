"""What a simulation counts."""

from collections.abc import Iterable, Iterator, Mapping

from engine.census import Census, Use
from engine.doges import events as e
from engine.doges.state import Board
from engine.values import Event

_DEEDS: dict[type[Event], str] = {
    e.Taxed: "tax",
    e.TroopsSent: "troops",
    e.PenanceDone: "penance",
    e.Studied: "study",
    e.CardTakenBack: "taking_back",
    e.BackerRewarded: "backing",
    e.DefenderRewarded: "defence",
    e.Corrupted: "corruption",
    e.Defamed: "defamation",
    e.Refused: "heresy",
    e.RevoltBroke: "revolt",
}


class DogesCensus(Census[Board]):
    counted = frozenset({e.Bought, e.Revealed, *_DEEDS})

    def stock(self, board: Board) -> Mapping[str, Iterable[str]]:
        return {
            "cards": board.rules.card,
            "effects": [f"{card} {number}" for card in board.rules.card for number in (0, 1)],
            "decrees": ("honest", "honest_backed", "bluff", "bluff_backed"),
            "deeds": _DEEDS.values(),
        }

    def uses(self, board: Board, event: Event) -> Iterator[Use]:
        if isinstance(event, e.Bought):
            yield Use("cards", event.card, event.seat)
        elif isinstance(event, e.Revealed):
            yield Use("effects", f"{event.card} {event.effect}", event.seat)
            for bid in (bid for bid in board.contest if bid.card == event.card):
                word = "honest" if event.effect == event.announced else "bluff"
                yield Use("decrees", f"{word}_backed" if bid.backers else word, event.seat)
        else:
            yield Use("deeds", _DEEDS[type(event)], getattr(event, "seat", None))
