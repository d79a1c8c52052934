"""What the strong bot searches with. It imagines medium's play, and judges by the fitted evaluation."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.imperial import moves as m
from engine.imperial.evaluation import forecast
from engine.imperial.medium import medium
from engine.imperial.medium.rondel import Stops
from engine.imperial.medium.stakes import Stakes
from engine.imperial.phases.investor import buy, rightful_government
from engine.imperial.rules import NATIONS
from engine.imperial.state import Board
from engine.offers import examples
from engine.requests import Choice
from engine.strategy import Strategy, share
from engine.values import Decision, Move, Pass

# How many spaces and bonds are tried. In a maneuver or a battle, medium's plan is followed.
_SPACES, _BONDS = 4, 4
_TURNS_AHEAD = 7
_OPENING_ROUNDS = 4


def _clock(board: Board) -> int:
    """How far the game has gone, counted in nations' turns."""
    return board.round * len(NATIONS) + NATIONS.index(board.turn)


class ImperialStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        return 1_000

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        usual, moves = medium(board, choice, secrets, random), [each.move for each in examples(choice.offers)]
        if isinstance(moves[0], m.Advance):
            return [usual, *_other_stops(board, choice.seat, moves)]
        if isinstance(moves[0], m.Invest):
            after = {move: _after_investing(board, choice.seat, move) for move in moves}
            moves.sort(key=lambda move: -self.prospects(after[move], choice.seat))
            return [*map(Decision, moves[:_BONDS]), usual, Decision(Pass())]
        return [usual]

    def play(self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        return medium(board, choice, secrets, random)

    def has_seen_enough(self, start: Board, board: Board) -> bool:
        return board.phase == "rondel" and _clock(board) >= _clock(start) + _TURNS_AHEAD

    def prospects(self, board: Board, seat: int) -> float:
        seen = forecast(board)
        return share(seen.scores, seat, seen.doubt)

    def measures(self, board: Board, seat: int) -> Mapping[str, float]:
        scores, _ = expected_scores(board)
        return {
            "portfolio": scores[seat],
            "rival": max(each for n, each in enumerate(scores) if n != seat),
            "flags": sum(nation.government == seat for nation in board.nations),
            "cash": board.cash[seat],
        }


def _other_stops(board: Board, seat: int, moves: list[Move]) -> list[Decision]:
    # The search does not see far enough to value the first flags, so a nation opens as medium does.
    if board.round <= _OPENING_ROUNDS and not board.active.chips:
        return []
    stops = Stops(Stakes(board, seat))
    spaces = tuple(move.space for move in moves if isinstance(move, m.Advance))
    ranked = sorted(zip(stops.worths(spaces), spaces, strict=True), reverse=True)
    sound = [space for _, space in ranked if not stops.is_idle(space) and not stops.is_resigning(space)]
    return [Decision(m.Advance(space)) for space in sound[:_SPACES]]


def _after_investing(board: Board, seat: int, move: Move) -> Board:
    if not isinstance(move, m.Invest):
        return board
    board = buy(board, seat, move)
    government = rightful_government(board, board.nation(move.nation), seat)
    return board.with_nation(move.nation, government=government)


def expected_scores(board: Board) -> tuple[list[float], float]:
    """Each seat's final score, and how many rounds are left."""
    seen = forecast(board)
    return seen.scores, seen.rounds_left
