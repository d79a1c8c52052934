"""What a simulation counts."""

from collections.abc import Iterable, Mapping

from engine.census import Census, Use
from engine.imperial import events as e
from engine.imperial.phases.rondel import action_of
from engine.imperial.rules import NATIONS, RONDEL
from engine.imperial.state import Board
from engine.values import Event

_DEEDS: dict[type[Event], str] = {e.Fought: "battle", e.Destroyed: "destruction", e.FlagTaken: "takeover"}


class ImperialCensus(Census[Board]):
    counted = frozenset({e.FlagsDealt, e.Advanced, e.Invested, *_DEEDS})

    def stock(self, board: Board) -> Mapping[str, Iterable[str]]:
        actions = dict.fromkeys(map(action_of, RONDEL))
        return {"flags": NATIONS, "bonds": NATIONS, "actions": actions, "deeds": _DEEDS.values()}

    def uses(self, board: Board, event: Event) -> Iterable[Use]:
        if isinstance(event, e.Advanced):
            return [Use("actions", action_of(event.space), event.seat)]
        if isinstance(event, e.Invested):
            return [Use("bonds", event.nation, event.seat)]
        if isinstance(event, e.FlagsDealt):
            return [Use("flags", nation, event.seat) for nation in event.nations]
        return [Use("deeds", _DEEDS[type(event)], getattr(event, "seat", None))]

    def ending(self, board: Board) -> str:
        """The nation that reached the goal."""
        return board.turn
