"""The medium bot, which plays as a club player does: by plans and rules of thumb, with no search."""

from collections.abc import Mapping
from random import Random

from engine.imperial import moves as m
from engine.imperial.medium.bonds import Bonds
from engine.imperial.medium.maneuver import Plan
from engine.imperial.medium.purchases import Purchases
from engine.imperial.medium.rondel import Stops
from engine.imperial.medium.stakes import Stakes
from engine.imperial.phases.investor import interest_owed
from engine.imperial.state import Board
from engine.offers import PASS, examples
from engine.requests import Choice
from engine.values import Decision, Move, Pass

# How much chance colours the choice of a space or a bond, in millions.
_WHIM = 0.7


def medium(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    kind = choice.offers[0].move
    if board.phase in ("production", "chips") or kind in (m.Convoy, m.Lose) or choice.offers == (PASS,):
        return Decision(choice.default)
    stakes = Stakes(board, choice.seat)
    if kind in (m.Advance, m.Invest):
        worths = {move: worth + random.uniform(0, _WHIM) for move, worth in appraised(stakes, choice).items()}
        return Decision(max(worths, key=worths.__getitem__))
    return Decision(_answer(stakes, choice) or Pass())


def appraised(stakes: Stakes, choice: Choice) -> dict[Move, float]:
    """The worth of each space of the rondel, or of each bond, that is on offer."""
    moves = [each.move for each in examples(choice.offers)]
    if spaces := tuple([move.space for move in moves if isinstance(move, m.Advance)]):
        return dict(zip(moves, Stops(stakes).worths(spaces), strict=True))
    bonds = Bonds(stakes)
    return {move: bonds.worth(move) if isinstance(move, m.Invest) else 0 for move in moves}


def _answer(stakes: Stakes, choice: Choice) -> Move | None:
    board, offers = stakes.board, choice.offers
    match board.phase:
        case "factory":
            return Purchases(stakes).factory()[1]
        case "import":
            return Purchases(stakes).imports()[1]
        case "maneuver":
            return Plan(stakes, may_sail=offers[0].move is m.Sail).next_move(offers)
        case "battle" if board.defender:
            return next(offers[0].examples()).move if _stands_and_fights(stakes) else None
        case "battle" if board.arrival:
            return next(Plan(stakes, may_sail=board.arrival.kind == "fleet").attacks(offers), None)
        case "rondel":
            return _as_swiss_bank(stakes, choice)
    return None


def _stands_and_fights(stakes: Stakes) -> bool:
    """A nation fights an invader, and a rival's unit that comes for one of its chips."""
    board = stakes.board
    assert board.arrival and board.defender
    nation, region = board.nation(board.defender), board.arrival.region
    if home := board.rules.region[region].home:
        return home == nation.id and board.arrival.hostile
    return region in nation.chips and board.active.government != stakes.seat and stakes.chip(board.active) < 0


def _as_swiss_bank(stakes: Stakes, choice: Choice) -> Move | None:
    """Forces the stop if that pays it more than it must give, or holds up a nation that it would hinder."""
    board, stop = stakes.board, next(choice.offers[-1].examples()).move
    assert isinstance(stop, m.ForceStop)
    delay = 0.5 * max(0, -stakes.chip(board.active))
    return stop if interest_owed(board)[stakes.seat] + delay > stop.gift else None
