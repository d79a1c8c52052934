"""Choices that several seats make in secret, and the paper on which a phase's disputes are voted."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import astuple, replace

from engine.ming import events as e
from engine.ming.minds import memory
from engine.ming.moves import PAPER_FIELDS, Back, MarkPaper, Name
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Matter, Votes
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Opened, Scene
from engine.values import Cast, Move, Pass

_NOBODY = -1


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
    return board.rules.revision < 2 or board.rules.show_of_hands


def without_names(voted: e.Voted) -> e.Counted:
    return e.Counted(tuple(sorted(Counter(backed for _, backed in voted.votes).items())))


def contenders(board: Board, matter: Matter) -> tuple[int, ...]:
    if isinstance(matter, str):
        return board.charge(matter).contenders
    memorial = board.memorials[matter]
    assert memorial.target
    return memorial.seat, memorial.target


def voters(board: Board, matter: Matter) -> tuple[int, ...]:
    """Who votes on a matter. Nobody does on a task if there are too few to make a majority."""
    uninvolved = board.others(*contenders(board, matter))
    if isinstance(matter, str):
        return uninvolved if len(uninvolved) >= board.rules.numbers.fewest_votes else ()
    branch = board.branch_of(board.memorials[matter].seat)
    return tuple(seat for seat in uninvolved if board.branch_of(seat) == branch)


def matters(board: Board, seat: int) -> list[Matter]:
    """The disputes on the paper that a seat has a say in. The Emperor has one if anyone asked for a task."""
    if seat == EMPEROR:
        return [each for each in board.paper if isinstance(each, str) and board.charge(each).asked]
    return [each for each in board.paper if seat in voters(board, each)]


def papers(board: Board, disputes: Sequence[Matter]) -> list[tuple[Matter, ...]]:
    """Puts disputes on as few papers as hold them or, in an older game, each on its own."""
    room = len(PAPER_FIELDS) if board.rules.asks_together else 1
    return [tuple(disputes[at : at + room]) for at in range(0, len(disputes), room)]


def with_paper(board: Board, paper: tuple[Matter, ...]) -> Board:
    return replace(board, paper=paper, before_court=paper[0] if paper else None)


def paper_offer(options: Sequence[tuple[int | None, ...]]) -> Offer:
    return offer(MarkPaper, **dict(zip(PAPER_FIELDS, map(OneOf, options), strict=False)))


def choices(board: Board) -> list[Choice]:
    """Each voter's one question about the whole paper."""
    sides: dict[int, list[tuple[int, ...]]] = {}
    for matter in board.paper:
        for seat in voters(board, matter):
            sides.setdefault(seat, []).append(contenders(board, matter))
    found = []
    for seat, own in sorted(sides.items()):
        vote = (
            offer(Back, seat=OneOf(own[0])) if len(own) == 1 else paper_offer([(*each, None) for each in own])
        )
        is_open = board.rules.show_of_hands
        found.append(Choice(seat, (vote, PASS), Pass()) if is_open else in_secret(seat, [vote]))
    return found


def marks(board: Board, seat: int, move: Move) -> dict[Matter, int]:
    """Whom a seat's move backs or names, in each dispute."""
    if not isinstance(move, Back | Name | MarkPaper):
        return {}
    marked = zip(matters(board, seat), astuple(move), strict=False)
    return {matter: backed for matter, backed in marked if backed is not None}


def hands(moves: Mapping[int, Move]) -> list[Opened]:
    """The votes of a show of hands, in the form of opened seals."""
    return [Opened(seat, move) for seat, move in moves.items() if seat != EMPEROR]


def results(board: Board, opened: Sequence[Opened]) -> dict[Matter, Votes]:
    """The votes on each matter of the paper. Secret ones lose their voters here, so no state holds them."""
    found: dict[Matter, list[tuple[int, int]]] = {matter: [] for matter in board.paper}
    for each in opened:
        for matter, backed in marks(board, each.seat, each.secret).items():
            found[matter].append((each.seat if names_voters(board) else _NOBODY, backed))
    return {matter: tuple(sorted(votes)) for matter, votes in found.items()}


def publish(scene: Scene[Board], votes: Votes) -> list[int]:
    """Publishes the count, and returns whom each backed."""
    if names_voters(scene.board):
        for voter, backed in votes:
            memory.note(scene, voter, "backed", (backed,))
        scene.tell(e.Voted(votes))
    else:
        scene.tell(without_names(e.Voted(votes)))
    return [backed for _, backed in votes]


def count(scene: Scene[Board], opened: Sequence[Opened]) -> list[int]:
    """Publishes the count of the first matter on the paper, and returns whom each backed."""
    return publish(scene, results(scene.board, opened)[scene.board.paper[0]])
