"""What a simulation counts."""

from collections.abc import Iterable, Mapping

from engine.census import Census, Use
from engine.law import events as e
from engine.law import gallery
from engine.law.state import Board
from engine.values import Event

_DEEDS: dict[type[Event], str] = {e.Formed: "clan", e.Accused: "trial", e.Overran: "overrun"}


class LawCensus(Census[Board]):
    counted = frozenset({e.Moved, e.Enacted, e.Ruled, *_DEEDS})

    def stock(self, board: Board) -> Mapping[str, Iterable[str]]:
        titles = [each.title for each in gallery.templates() if each.clauses]
        rulings = ("accepted", "reworded", "refused", "ignored", "bound")
        return {"proposed": titles, "enacted": titles, "rulings": rulings, "deeds": _DEEDS.values()}

    def uses(self, board: Board, event: Event) -> Iterable[Use]:
        if type(event) is e.Moved or type(event) is e.Enacted:
            text = event.bill.text
            if not (text and text.clauses and (template := gallery.template_of(text.clauses))):
                return ()
            group = "proposed" if type(event) is e.Moved else "enacted"
            return (Use(group, template.title, event.bill.seat),)
        if type(event) is e.Ruled:
            return (Use("rulings", event.ruling),)
        return (Use("deeds", _DEEDS[type(event)], getattr(event, "seat", None)),)

    def ending(self, board: Board) -> str:
        if not board.winners:
            return "limit"
        return "chancellor" if board.winners == board.holders("grand chancellor") else "law"
