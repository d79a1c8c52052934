"""Whatever a seat may do without ending a turn. All but a few of these moves may be made at any time."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.law import events as e
from engine.law import limits, vetting
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import assembly, clans, permissions, roles, speech, throne, trials
from engine.law.state import Board
from engine.offers import PASS, Offer, OneOf, Range, kinds_in, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass


def offers(counsel: Counsel, seat: int, own_turn: bool) -> list[Offer]:
    """The moves that a subject may make without ending a turn."""
    return [
        *(clans.founding(counsel, seat) if own_turn else ()),
        *permissions.offers(counsel, seat, own_turn),
        *trials.offers(counsel, seat),
        *clans.offers(counsel, seat),
        *gifts(counsel, seat),
        *assembly.offers(counsel, seat),
    ]


def gifts(counsel: Counsel, seat: int) -> list[Offer]:
    board = counsel.board
    if not board.gold[seat] or not roles.has(counsel, "givers", seat):
        return []
    others = tuple([each for each in board.subjects if each != seat])
    if ("give", "") in counsel.code.bans:
        others = tuple([each for each in others if not counsel.ban("give", seat, recipient=(each,))])
    return [offer(m.Give, to=OneOf(others), amount=Range(1, board.gold[seat]))] if others else []


def of_the_throne(board: Board) -> list[Offer]:
    """The Emperor's moves that are offered beside a ruling. Judgments are too many, and are only asides."""
    counsel, seat = Counsel(board), board.emperor
    if board.free >= limits.MOST_FREE_MOVES:
        return []
    return [
        *assembly.offers(counsel, seat),
        *(throne.directives(counsel) if roles.has(counsel, "proclaimers", seat) else ()),
        *permissions.offers(counsel, seat, False),
    ]


def asides(board: Board, seat: int) -> list[Offer]:
    counsel = Counsel(board)
    proclaims = roles.has(counsel, "proclaimers", seat)
    found: list[Offer] = []
    if board.is_subject(seat):
        found = offers(counsel, seat, own_turn=False) + (throne.directives(counsel) if proclaims else [])
    elif seat == board.emperor:
        found = of_the_throne(replace(board, free=0))
    if proclaims:
        found += throne.judgments(counsel)
    if seat == board.scribe:
        found.append(offer(m.Annotate, words=speech("So noted.")))
    return found


class Taking(Act[Board], frozen=True):
    """Carries out a move that ends no turn. It runs as soon as it is made, so no stored state holds one."""

    seat: int
    move: Move

    def run(self, scene: Scene[Board]) -> Tasks:
        take = _TAKING.get(type(self.move))
        return (*(take(Court(scene), self.seat, self.move) if take else ()), trials.Assizes())


def _give(court: Court, seat: int, move: m.Give) -> Tasks:
    court.pay(seat, move.to, move.amount)
    court.happen("gift", player=(seat,), recipient=(move.to,), amount=move.amount)
    return then(court)


def _speak(court: Court, seat: int, move: m.Speak) -> Tasks:
    trials.speak(court.scene, seat, move)
    return ()


def _annotate(court: Court, seat: int, move: m.Annotate) -> Tasks:
    court.tell(e.Annotated(seat, vetting.tidy(move.words)))
    return ()


_TAKING: dict[type[Move], Callable[[Court, int, Any], Tasks]] = {
    m.Use: permissions.use,
    m.Found: clans.found,
    **dict.fromkeys((m.Apply, m.Leave, m.Deposit, m.Withdraw, m.Challenge), clans.deal),
    m.Complain: trials.complain,
    **dict.fromkeys((m.Proclaim, m.Annul), assembly.proclaim),
    **dict.fromkeys((m.Direct, m.Reward, m.Judge), throne.govern),
    m.Give: _give,
    m.Speak: _speak,
    m.Annotate: _annotate,
}


class Audience(AskSeat[Board], frozen=True):
    """The Emperor's say, in a round that has brought him nothing to rule on.

    If the Law `is_shut`, because nobody could propose, he may repeal one rule whatever it says.
    """

    is_shut: bool = False

    def choice(self, board: Board) -> Choice:
        offers = of_the_throne(board)
        if self.is_shut and board.free < limits.MOST_FREE_MOVES and m.Annul not in kinds_in(offers):
            offers += assembly.annulments(board)
        return Choice(board.emperor, (PASS, *offers), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if isinstance(move, Pass):
            return ()
        scene.board = replace(scene.board, free=scene.board.free + 1)
        return (Taking(scene.board.emperor, move), Audience() if isinstance(move, m.Annul) else self)
