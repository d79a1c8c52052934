"""A postal round: the subjects move at once, and whatever needs an answer or dice waits for one sitting."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from engine.law import books, gallery, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.machine import Tasks
from engine.law.language import tree as t
from engine.law.phases import clans, floor, liberties, permissions
from engine.law.state import Board, Tabled
from engine.offers import admitting, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, AskSeats, Scene
from engine.values import Decision, Move, Pass

_MOVES_MADE, _EXTENDS = "#moves made", "#extends"
_PLAN, _BUY_TIME = offer(m.Plan), offer(m.BuyTime)


def as_own_turn(board: Board, seat: int) -> Board:
    """The board as a seat sees it while all play at once: it is in its turn."""
    if seat not in board.rota.playing:
        return board
    return replace(board, turn=seat, free=books.look(board.this_turn, _MOVES_MADE, seat))


def choice(board: Board, seat: int) -> Choice:
    """A seat's next move, for which those that it has put in for the sitting count as made."""
    board = as_own_turn(board, seat)
    for move in (each.move for each in board.docket if each.seat == seat):
        if isinstance(move, m.Use) and (found := permissions.named(Counsel(board), move.move)):
            board = permissions.counting(board, found[0], seat)
        elif isinstance(move, m.Challenge) and (clan := board.clan(move.clan)):
            board = board.with_clan(replace(clan, cleared=(*clan.cleared, move.rule)))
        elif isinstance(move, m.Complain):
            others = (o for o in board.offences if (o.seat, o.charge) != (move.accused, move.charge))
            board = replace(board, offences=tuple(others))
    usual = floor.choice(board, seat)
    may_extend = _is_overdue(board, seat) and not books.look(board.this_turn, _EXTENDS, seat)
    if may_extend and _can_buy_time(board, seat):
        return replace(usual, offers=(*usual.offers, _BUY_TIME))
    return usual


def _is_overdue(board: Board, seat: int) -> bool:
    """Whether a seat's new clan must find members now. Only in its second round has everyone seen it."""
    clan = clans.lonely(board, seat)
    return clan is not None and clan.round < board.round


def _can_buy_time(board: Board, seat: int) -> bool:
    return _BUY_TIME in clans.Extension(seat).choice(board).offers


def is_open(board: Board, offered: Choice, move: Move) -> bool:
    return bool(admitting(offered.offers, move)) and vetting.passes(board, offered.seat, move)


def waits_for_sitting(board: Board, move: Move) -> bool:
    if isinstance(move, m.Use):
        return _has_node(board, move, (t.Ballot, t.Dice, t.Draw))
    return isinstance(move, m.Business)


def needs_dice(board: Board, move: Move) -> bool:
    return isinstance(move, m.Use) and _has_node(board, move, (t.Dice, t.Draw))


def _has_node(board: Board, move: m.Use, kinds: tuple[type[t.Node], ...]) -> bool:
    found = permissions.named(Counsel(board), move.move)
    return found is not None and any(isinstance(node, kinds) for node in found[1].clause.walk())


def run_until_asked(scene: Scene[Board], tasks: Tasks) -> Tasks:
    """Runs tasks until one needs an answer. Returns that one, and all that follow it."""
    stack = list(reversed(tasks))
    while stack and isinstance(task := stack[-1], Act) and not scene.ended:
        stack[-1:] = reversed(task.run(scene))
    return stack[::-1]


# Plans


def after(board: Board, seat: int, move: Move) -> Board | None:
    """The board on which a seat could plan its next move, were nobody else to move.

    None if the move ends the turn, or if what comes of it depends on dice or on someone's answer.
    """
    if seat not in board.rota.playing or not isinstance(move, m.OfATurn):
        return None
    scene = Scene(replace(board, steps=0))
    if run_until_asked(scene, (Making(seat, move),)) or scene.ended:
        return None
    goes_on = seat in scene.board.rota.playing and not floor.is_idle(Counsel(scene.board), seat)
    return as_own_turn(scene.board, seat) if goes_on else None


def as_one(moves: Sequence[Move]) -> Move:
    return moves[0] if len(moves) == 1 else m.Plan(cast(tuple[m.OfATurn, ...], tuple(moves)))


def is_planning(offered: Choice) -> bool:
    return offered.offers[-1] == _PLAN


def plan(board: Board, seat: int, policy: Callable[[Board, Choice], Decision]) -> Decision:
    """The whole turn of a bot that knows only how to choose one move."""
    moves: list[Move] = []
    planned: Board | None = as_own_turn(board, seat)
    if planned and _BUY_TIME in choice(planned, seat).offers:
        extension = policy(replace(planned, reckoning=True), clans.Extension(seat).choice(planned)).move
        if isinstance(extension, m.BuyTime):
            moves, planned = [extension], after(planned, seat, extension)
    while planned:
        offered = choice(planned, seat)
        others = tuple(each for each in offered.offers if each != _BUY_TIME)
        moves.append(policy(planned, replace(offered, offers=others)).move)
        planned = after(planned, seat, moves[-1])
    return Decision(as_one(moves))


# The session


class Session(Act[Board], frozen=True):
    """Asks each subject whose turn goes on for a move or a plan, until none does."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board, counsel = scene.board, Counsel(scene.board)
        playing = tuple(seat for seat in board.rota.playing if not floor.is_idle(counsel, seat))
        scene.board = replace(board, rota=replace(board.rota, playing=playing))
        if not playing:
            return ()
        scene.board = as_own_turn(scene.board, playing[0])
        return (AllMove() if len(playing) > 1 else LastMoves(playing[0]), self)


def _with_plans(board: Board, seat: int) -> Choice:
    single = choice(board, seat)
    return replace(single, offers=(*single.offers, _PLAN)) if single.offers[1:] else single


def _making(seat: int, move: Move) -> Tasks:
    moves = (move.moves or (Pass(),)) if isinstance(move, m.Plan) else (move,)
    return [Making(seat, cast(m.OfATurn, each)) for each in moves]


class AllMove(AskSeats[Board], frozen=True):
    def choices(self, board: Board) -> Sequence[Choice]:
        return [_with_plans(board, seat) for seat in board.rota.playing]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        return [task for seat, move in moves.items() for task in _making(seat, move)]


class LastMoves(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return _with_plans(board, self.seat)

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        return _making(self.seat, move)


class Making(Act[Board], frozen=True):
    """Makes a move that was chosen with the others', unless one of theirs has ruled it out."""

    seat: int
    move: m.OfATurn

    def run(self, scene: Scene[Board]) -> Tasks:
        seat, move = self.seat, self.move
        board = as_own_turn(scene.board, seat)
        if seat not in board.rota.playing or floor.is_idle(Counsel(board), seat):
            return ()
        if isinstance(move, m.BuyTime):
            scene.board = replace(board, this_turn=books.add(board.this_turn, _EXTENDS, seat))
            return ()
        if isinstance(move, m.Found) and not vetting.passes(board, seat, move):
            # Founders are all offered the same name.
            move = replace(move, name=gallery.clan_name(board))
        if not is_open(board, choice(board, seat), move):
            scene.tell(e.MoveLapsed(seat))
            return ()
        scene.board = replace(board, this_turn=books.add(board.this_turn, _MOVES_MADE, seat))
        if isinstance(move, Pass):
            _end_turn(scene, seat)
            return floor.pass_turn(scene, seat)
        if not (isinstance(move, m.Business) and waits_for_sitting(board, move)):
            return (liberties.Taking(seat, move),)
        if isinstance(move, m.Issued) and not floor.count_issue(scene, seat):
            _end_turn(scene, seat)
        scene.board = replace(scene.board, docket=(*board.docket, Tabled(seat, move)))
        scene.tell(e.BusinessTabled(seat))
        return ()


def _end_turn(scene: Scene[Board], seat: int) -> None:
    rota = scene.board.rota
    playing = tuple(each for each in rota.playing if each != seat)
    scene.board = replace(scene.board, rota=replace(rota, playing=playing))


class LateReckoning(Act[Board], frozen=True):
    """Settles a clan that nobody has joined, once all have moved. Its founder has chosen ahead."""

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board, seat = scene.board, self.seat
        if not _is_overdue(board, seat):
            return ()
        extends = books.look(board.this_turn, _EXTENDS, seat) and _can_buy_time(board, seat)
        scene.board = replace(board, turn=seat)
        return clans.Extension(seat).answer(scene, m.BuyTime() if extends else Pass())
