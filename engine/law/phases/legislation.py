"""Proposals, which the Emperor rules on, and Opinions, which a clan's members do."""

from functools import lru_cache

from msgspec.structs import replace

from engine.law import books, gallery, limits, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.phases import CLAUSES, liberties, prose, speech
from engine.law.phases.assembly import Polling
from engine.law.running import polls
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.running.machine import Tasks, then
from engine.law.state import Board, Proposal
from engine.law.statutes import Bill
from engine.offers import Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move

_NEW, _PLAIN = OneOf((0,)), prose(gallery.PLAIN)


def _is_barred(counsel: Counsel, seat: int) -> bool:
    return bool(counsel.ban("propose", seat, author=(seat,), proposer=(seat,)))


def is_silenced(counsel: Counsel, seat: int) -> bool:
    return bool(counsel.board.suspension[seat]) and _is_barred(counsel, seat) and not opinions(counsel, seat)


def proposals(counsel: Counsel, seat: int) -> list[Offer]:
    """The Proposals open to a seat. A ban on proposing leaves repeals open, unless it is suspended."""
    board, law = counsel.board, counsel.board.statutes.book()
    privileged = (
        seat in (counsel.subjects("privileged") or ()) and counsel.number("approval threshold") is not None
    )
    assembly = OneOf((False, True) if privileged and counsel.assembly() else (False,))
    repeals = [offer(m.Repeal, rule=OneOf(law.changeable), assembly=assembly)] if law.changeable else []
    if _is_barred(counsel, seat):
        return [] if board.suspension[seat] else repeals
    offers = []
    if len(law.in_force) < limits.MOST_LAWS:
        # Lists of moves show another template every turn.
        example = gallery.examples()[board.turns % len(gallery.examples())]
        words, clauses = prose(example.prose), replace(CLAUSES, example=example.clauses)
        offers.append(offer(m.Propose, amends=_NEW, assembly=assembly, prose=words, clauses=clauses))
        offers.append(offer(m.Propose, amends=_NEW, assembly=assembly, prose=_PLAIN, clauses=CLAUSES))
    if law.changeable:
        amends = OneOf(law.changeable)
        offers.append(offer(m.Propose, amends=amends, assembly=assembly, prose=_PLAIN, clauses=CLAUSES))
    return offers + repeals


def opinions(counsel: Counsel, seat: int) -> list[Offer]:
    offers: list[Offer] = []
    formed = [clan for clan in counsel.board.clans if clan.formed and seat in clan.members]
    for clan in counsel.unbarred("opine", seat, formed):
        offers += _opinions_on(clan.id, counsel.board.statutes.book(clan.id).changeable)
    return offers


@lru_cache(maxsize=256)
def _opinions_on(clan: int, articles: tuple[int, ...]) -> tuple[Offer, ...]:
    which = OneOf((clan,))
    amends = OneOf((0, *articles) if len(articles) < limits.MOST_CHARTER_ARTICLES else articles)
    opine = offer(m.Opine, clan=which, amends=amends, prose=_PLAIN, clauses=CLAUSES)
    return (opine, offer(m.Strike, clan=which, rule=OneOf(articles))) if articles else (opine,)


def propose(scene: Scene[Board], seat: int, move: m.Propose | m.Repeal) -> Tasks:
    court, bill = Court(scene), vetting.bill_of(scene.board, seat, move)
    assert bill
    directives = (
        replace(each, followers=tuple(sorted({*each.followers, seat}))) for each in court.board.directives
    )
    court.set(proposal=Proposal(bill), free=0, directives=tuple(directives))
    court.record("proposals", seat)
    court.tell(e.Moved(seat, bill))
    _announce(court, "proposed", seat)
    return then(
        court, *([Polling("approval", bill), Approval()] if move.assembly else []), Hearing(), Outcome()
    )


def _announce(court: Court, occasion: str, seat: int) -> None:
    author = (seat,)
    court.happen(occasion, player=author, author=author, proposer=author, proposal=(books.PROPOSAL,))


def _pending(board: Board) -> Proposal:
    assert board.proposal
    return board.proposal


class Approval(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        court.set(proposal=replace(_pending(court.board), approved=polls.close(court)))
        return then(court)


class Hearing(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        proposal = _pending(scene.board)
        if proposal.approved:
            scene.tell(e.Ruled(scene.board.emperor, "bound"))
            scene.board = replace(scene.board, proposal=replace(proposal, fate="accepted"))
        elif not proposal.fate:
            scene.board = replace(scene.board, heard=True)
            return (Ruling(),)
        return ()


class Ruling(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        text = _pending(board).bill.text
        offers = [offer(m.Accept), offer(m.Refuse), offer(m.Ignore, reason=speech("It mocks the Law."))]
        offers += [offer(m.Reword, prose=prose(text.prose), clauses=CLAUSES)] if text else []
        return Choice(board.emperor, (*offers, *liberties.of_the_throne(board)), m.Refuse())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        board, proposal = scene.board, _pending(scene.board)
        match move:
            case m.Accept():
                proposal, ruled = replace(proposal, fate="accepted"), e.Ruled(board.emperor, "accepted")
            case m.Reword():
                bill = vetting.bill_of(board, board.emperor, move)
                proposal, ruled = (
                    replace(proposal, fate="accepted", bill=bill),
                    e.Ruled(board.emperor, "reworded"),
                )
            case m.Refuse():
                proposal, ruled = replace(proposal, fate="refused"), e.Ruled(board.emperor, "refused")
            case m.Ignore(reason):
                proposal, ruled = (
                    replace(proposal, fate="ignored"),
                    e.Ruled(board.emperor, "ignored", vetting.tidy(reason)),
                )
            case _:
                scene.board = replace(board, free=board.free + 1)
                return (liberties.Taking(board.emperor, move), self)
        scene.tell(ruled)
        scene.board = replace(board, proposal=proposal)
        return ()


class Outcome(Act[Board], frozen=True):
    """Lets the Law answer a Proposal's fate, before it is enacted.

    The reward or the fine is that of the Law as it stood, so no rule profits by its own passing.
    """

    def run(self, scene: Scene[Board]) -> Tasks:
        court, proposal = Court(scene), _pending(scene.board)
        assert proposal.fate and proposal.bill.seat is not None
        court.record(f"{proposal.fate} proposals", proposal.bill.seat)
        _announce(court, proposal.fate, proposal.bill.seat)
        return then(court, Filing(proposal.fate == "accepted"))


class Filing(Act[Board], frozen=True):
    accepted: bool

    def run(self, scene: Scene[Board]) -> Tasks:
        court, proposal = Court(scene), _pending(scene.board)
        if proposal.fate == "accepted" and not self.accepted:
            # A law has granted it an appeal.
            return (Outcome(),)
        court.set(proposal=None)
        if proposal.fate == "accepted":
            court.enact(proposal.bill)
        return then(court)


def opine(scene: Scene[Board], seat: int, move: m.Opine | m.Strike) -> Tasks:
    bill, clan = vetting.bill_of(scene.board, seat, move), scene.board.clan(move.clan)
    assert bill and clan
    scene.tell(e.Moved(seat, bill, clan.name))
    return (Polling("opinion", bill), Settlement(bill))


class Settlement(Act[Board], frozen=True):
    bill: Bill

    def run(self, scene: Scene[Board]) -> Tasks:
        court, bill = Court(scene), self.bill
        if polls.close(court) and bill.seat is not None:
            court.enact(bill)
            court.happen("opinion", player=(bill.seat,), clan=(books.of_clan(bill.clan),))
        return then(court)
