"""Whom the Emperor's abilities can be aimed at."""

from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import Item


def aims(board: Board, kind: str) -> dict[int, tuple[Item, ...]]:
    """Each seat that an ability can reach, with the effects or memorials of that seat that it can."""
    found: list[tuple[int, Item]]
    if kind == "uphold":
        found = [(each.seat, each.kind) for each in board.effects if each.seat != EMPEROR]
    elif kind == "decide":
        found = [
            (each.seat, number) for number, each in enumerate(board.memorials) if each.outcome == "failed"
        ]
    else:
        found = [(seat, None) for seat in board.ministers]
    return {seat: tuple(which for at, which in found if at == seat) for seat in sorted(dict(found))}
