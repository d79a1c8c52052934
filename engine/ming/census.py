"""What a simulation counts."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from engine.census import Census, Use
from engine.ming import events as e
from engine.ming.office import offices
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.values import Event

_PHASES = {"audience": "orders", "tasks": "orders", "reactions": "garden", "reckoning": "garden"}
_ABILITIES = ("behead", "uphold", "decide")


@cache
def _unasked() -> set[str]:
    """The powers that show only in what they do to prestige."""
    return {power.id for office in offices().values() for power in office.powers if not power.move}


class MingCensus(Census[Board]):
    counted = frozenset({e.Attempted, e.Submitted, e.Used, e.Changed, e.Resolved, e.Crisis, e.BrokeOut})

    def stock(self, board: Board) -> Mapping[str, Iterable[str]]:
        court = board.rules.court
        return {
            "orders": board.rules.order,
            "subjects": [each.id for each in board.rules.subjects if each.office in court],
            "powers": [*_ABILITIES, *(power.id for post in court for power in offices()[post].powers)],
            "troubles": board.rules.trouble,
            "crises": [str(mark.stability) for mark in board.rules.numbers.marks],
        }

    def uses(self, board: Board, event: Event) -> Iterator[Use]:
        if isinstance(event, e.Changed):
            if event.cause in _unasked():
                yield Use("powers", event.cause, event.seat)
            for step in event.steps:
                if step.stage in _unasked():
                    yield Use("powers", step.stage, step.shares[0][0])
        elif isinstance(event, e.Used):
            yield Use("powers", event.power, event.seat)
        elif isinstance(event, e.Attempted):
            yield Use("orders", event.order, event.seat)
        elif isinstance(event, e.Submitted) and event.memorial.subject:
            yield Use("subjects", event.memorial.subject, event.seat)
        elif isinstance(event, e.Resolved):
            yield Use("powers", event.ability.through or event.ability.kind, EMPEROR)
        elif isinstance(event, e.BrokeOut):
            yield Use("troubles", event.trouble)
        elif isinstance(event, e.Crisis):
            yield Use("crises", str(event.mark))

    def phase(self, board: Board) -> str:
        return _PHASES.get(board.phase, board.phase)

    def office(self, board: Board, seat: int) -> str:
        return board.seats[seat].office or "emperor"

    def ending(self, board: Board) -> str | None:
        return board.ending
