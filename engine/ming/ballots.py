"""Choices that several seats make in secret."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.ming import events as e
from engine.ming.moves import Back
from engine.ming.state import Board
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Opened, Scene
from engine.values import Cast, Move, Pass


def in_secret(seat: int, secrets: Sequence[Offer]) -> Choice:
    """A choice to be made in secret.

    A seat may also pass openly, which needs no curtain and can be left to a standing order.
    """
    return Choice(seat, (offer(Cast).sealing(PASS, *secrets), PASS), Pass())


def for_one_of(seat: int, candidates: tuple[int, ...]) -> Choice:
    return in_secret(seat, [offer(Back, seat=OneOf(candidates))])


def tokens(scene: Scene[Board], moves: Mapping[int, Move]) -> tuple[int, ...]:
    return tuple(scene.token(seat) for seat, move in moves.items() if isinstance(move, Cast))


def names_voters(board: Board) -> bool:
    return board.rules.revision < 2


def without_names(voted: e.Voted) -> e.Counted:
    return e.Counted(tuple(sorted(Counter(backed for _, backed in voted.votes).items())))


def count(scene: Scene[Board], opened: Sequence[Opened]) -> list[int]:
    """Publishes the count, and returns whom each backed."""
    votes = tuple((each.seat, each.secret.seat) for each in opened if isinstance(each.secret, Back))
    voted = e.Voted(votes)
    scene.tell(voted if names_voters(scene.board) else without_names(voted))
    return [backed for _, backed in votes]
