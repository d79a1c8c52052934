"""Claims, made at the end of a round, and the end of the game."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import ballots, prestige
from engine.ming import events as e
from engine.ming.moves import Favour, Seize
from engine.ming.office import Tasks
from engine.ming.rules import EMPEROR, GOALS, Goal
from engine.ming.stability import Sway
from engine.ming.state import Board, Claim, Ending
from engine.offers import PASS, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, AskSeats, Opened, Scene
from engine.values import Move, Pass


def strength(claim: Claim) -> tuple[int, int, int]:
    return GOALS.index(claim.goal), -claim.round, claim.prestige


def goals_open(board: Board, seat: int) -> tuple[Goal, ...]:
    """The goals that a seat may claim, the highest first.

    One that is no higher than a claim already made could never win.
    """
    beaten = max((GOALS.index(each.goal) + 1 for each in board.claims), default=0)
    return tuple(
        g for g in reversed(GOALS[beaten:]) if board.seats[seat].prestige >= board.rules.threshold(g)
    )


def ranking(board: Board) -> tuple[tuple[int, ...], ...]:
    """The seats in order: the winners, those who claimed, the rest by prestige, then a losing Emperor."""

    def standing(seat: int) -> tuple[object, ...]:
        claims = sorted((strength(each) for each in board.claims if each.seat == seat), reverse=True)
        return seat in board.winners, seat != EMPEROR, claims, board.seats[seat].prestige

    seats = range(len(board.seats))
    order = sorted(seats, key=standing, reverse=True)
    return tuple(dict.fromkeys(tuple(s for s in seats if standing(s) == standing(seat)) for seat in order))


class Claims(AskSeats[Board], frozen=True):
    """Asks for claims. They count as made together, so several seats do it in secret.

    An open table makes them in the open, as it does its memorials.
    """

    def choices(self, board: Board) -> Sequence[Choice]:
        able = {
            s: offer(Seize, goal=OneOf(goals)) for s in board.ministers if (goals := goals_open(board, s))
        }
        if len(able) > 1 and not _are_open(board):
            return [ballots.in_secret(seat, [claim]) for seat, claim in able.items()]
        return [Choice(seat, (claim, PASS), Pass()) for seat, claim in able.items()]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        if len(moves) > 1 and not _are_open(scene.board):
            return (OpenClaims(ballots.tokens(scene, moves)),)
        return make_claims(scene, moves)


def _are_open(board: Board) -> bool:
    return board.rules.asks_together and board.rules.open_table


class OpenClaims(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        return make_claims(scene, {each.seat: each.secret for each in opened})


def make_claims(scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
    """Makes the claims. The game's first shakes the throne, unless it ends the game."""
    is_first = not scene.board.claims
    for seat, move in moves.items():
        if isinstance(move, Seize):
            board = scene.board
            claim = Claim(seat, move.goal, board.round, board.seats[seat].prestige)
            last = board.last_round if board.claims else board.round + board.rules.numbers.last_rounds
            last = board.round if move.goal == GOALS[-1] else last
            scene.board = replace(board, claims=(*board.claims, claim), last_round=last)
            scene.tell(e.Claimed(seat, move.goal))
            prestige.pay(scene, seat, claim.prestige, "claim")
    board = scene.board
    if is_first and board.claims and board.round < board.last_round:
        return (Sway(-board.rules.numbers.claim_instability, "claim"),)
    return ()


def can_be_restored(board: Board) -> bool:
    """Whether the Emperor could still win, after the claims so far."""
    return bool(board.rules.numbers.restoration) and all(each.goal != GOALS[-1] for each in board.claims)


def is_restored(board: Board) -> bool:
    """Whether the Emperor would beat the claims if the game ended now."""
    return can_be_restored(board) and board.stability >= board.rules.numbers.restoration


class End(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if board.claims:
            return _end(scene, "restoration", (EMPEROR,)) if is_restored(board) else (Settle(),)
        if board.stability > board.rules.numbers.emperor_wins_above:
            return _end(scene, "reign", (EMPEROR,))
        return _end(scene, "collapse", board.leaders)


class Settle(AskSeat[Board], frozen=True):
    """The Emperor chooses among claims that are equal in every way."""

    def choice(self, board: Board) -> Choice:
        best = max(map(strength, board.claims))
        seats = tuple(each.seat for each in board.claims if strength(each) == best)
        return Choice(EMPEROR, (offer(Favour, seat=OneOf(seats)),), Favour(seats[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, Favour)
        return _end(scene, max(scene.board.claims, key=strength).goal, (move.seat,))


def _end(scene: Scene[Board], ending: Ending, winners: tuple[int, ...]) -> Tasks:
    scene.board = replace(scene.board, phase="over", ending=ending, winners=winners)
    scene.tell(e.GameEnded(ending, winners))
    return ()
