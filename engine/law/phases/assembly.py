"""Proclamations: the Emperor's, which the August Assembly may strike down, and the Assembly's own."""

from msgspec.structs import replace

from engine.law import books, gallery, limits, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import polls, voting_laws
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import CLAUSES, prose, roles
from engine.law.state import Board, Matter, Poll
from engine.law.statutes import Bill
from engine.offers import Offer, OneOf
from engine.tasks import Act, Scene

_CONVENED = "#convened"
_WORDS = ("prose", prose(gallery.PLAIN)), ("clauses", CLAUSES)


def may_convene(counsel: Counsel, seat: int) -> bool:
    """Whether a seat may make a motion in the Assembly: once a round, since each makes all of it vote."""
    return (
        seat in counsel.assembly()
        and counsel.number("decree threshold") is not None
        and not books.look(counsel.board.this_round, _CONVENED, seat)
        and not counsel.ban("proclaim", seat)
    )


def offers(counsel: Counsel, seat: int) -> list[Offer]:
    """The proclamations or motions open to a seat. Where the procedure is fixed, no ban stops a repeal."""
    if not roles.has(counsel, "proclaimers", seat) and not may_convene(counsel, seat):
        return []
    law = counsel.board.statutes.book()
    amends = (0, *law.changeable) if len(law.in_force) < limits.MOST_LAWS else law.changeable
    found = []
    if not counsel.ban("proclaim", seat):
        found.append(Offer(m.Proclaim, (("amends", OneOf(amends)), *_WORDS)))
    elif counsel.board.amendable:
        return []
    return found + annulments(counsel.board)


def annulments(board: Board) -> list[Offer]:
    rules = board.statutes.book().changeable
    return [Offer(m.Annul, (("rule", OneOf(rules)),))] if rules else []


def proclaim(court: Court, seat: int, move: m.Proclaim | m.Annul) -> Tasks:
    bill = vetting.bill_of(court.board, seat, move)
    assert bill
    is_motion = not roles.has(court, "proclaimers", seat) and may_convene(court, seat)
    bill = replace(bill, authority="assembly" if is_motion else "proclamation")
    court.tell(e.Moved(seat, bill))
    if is_motion:
        court.set(this_round=books.add(court.board.this_round, _CONVENED, seat))
        return then(court, Polling("decree", bill), Promulgation(bill))
    may_veto = court.assembly() and court.number("veto threshold") is not None
    return then(court, *([Polling("veto", bill)] if may_veto else []), Promulgation(bill))


class Polling(Act[Board], frozen=True):
    """Opens a vote on a bill, among the Assembly or the members of the bill's clan."""

    matter: Matter
    bill: Bill

    def run(self, scene: Scene[Board]) -> Tasks:
        counsel, bill = Counsel(scene.board), self.bill
        clan = scene.board.clan(bill.clan)
        voters = counsel.voters(sorted(clan.members), clan.id) if clan else counsel.assembly()
        threshold = counsel.number(f"{self.matter} threshold", clan=bill.clan)
        # With no rule to say otherwise, an Opinion needs everyone.
        poll = Poll(
            self.matter,
            voters,
            tuple((seat, 1) for seat in voters if seat == bill.seat),
            100 if threshold is None else threshold,
            bill=bill,
        )
        scene.board = replace(scene.board, poll=voting_laws.under_the_law(counsel, poll, bill.clan))
        return (polls.Voting(),)


class Promulgation(Act[Board], frozen=True):
    bill: Bill

    def run(self, scene: Scene[Board]) -> Tasks:
        court, poll = Court(scene), scene.board.poll
        if poll is None or polls.close(court) != (poll.matter == "veto"):
            court.enact(self.bill)
            court.happen("proclaimed", player=() if self.bill.seat is None else (self.bill.seat,))
        elif poll.matter == "veto":
            court.happen("vetoed")
        return then(court)
