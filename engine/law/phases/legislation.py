"""Proposals, which the legislature rules on, and Opinions, which a clan's members do."""

from functools import cache, lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from engine.law import books, gallery, limits, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import polls, voting_laws
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import CLAUSES, liberties, prose, roles, speech
from engine.law.phases.assembly import Polling
from engine.law.state import Board, Directive, Poll, Proposal, Turnout
from engine.law.statutes import Bill, Text
from engine.offers import Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move

_NEW, _PLAIN = OneOf((0,)), prose(gallery.PLAIN)
_DIRECTLY, _EITHER_WAY = OneOf((False,)), OneOf((False, True))
_RULINGS = offer(m.Accept), offer(m.Refuse), offer(m.Ignore, reason=speech("It mocks the Law."))


def is_barred(counsel: Counsel, seat: int) -> bool:
    return counsel.ban("propose", seat, author=(seat,), proposer=(seat,)) is not None


def is_silenced(counsel: Counsel, seat: int) -> bool:
    return bool(counsel.board.suspension[seat]) and is_barred(counsel, seat) and not opinions(counsel, seat)


def proposals(counsel: Counsel, seat: int, is_unbarred: bool = False) -> list[Offer]:
    """The Proposals open to a seat. Where the procedure is fixed, only a suspension stops a repeal."""
    board, law = counsel.board, counsel.board.statutes.book()
    is_privileged = seat in (counsel.subjects("privileged") or ())
    may_ask = is_privileged and counsel.number("approval threshold") is not None and bool(counsel.assembly())
    assembly, rules = ("assembly", _EITHER_WAY if may_ask else _DIRECTLY), OneOf(law.changeable)
    repeals = [Offer(m.Repeal, (("rule", rules), assembly))] if rules.items else []
    if not is_unbarred and is_barred(counsel, seat):
        return [] if board.amendable or board.suspension[seat] else repeals
    offers: list[Offer] = []
    if len(law.in_force) < limits.MOST_LAWS:
        # Lists of moves show another template every turn.
        examples = gallery.examples(board.revision)
        offers += _new_laws(examples[board.turns % len(examples)], may_ask)
    if rules.items:
        offers.append(
            Offer(m.Propose, (("amends", rules), assembly, ("prose", _PLAIN), ("clauses", CLAUSES)))
        )
    return offers + repeals


@cache
def _new_laws(example: Text, may_ask_assembly: bool) -> tuple[Offer, ...]:
    assembly = _EITHER_WAY if may_ask_assembly else _DIRECTLY
    words, clauses = prose(example.prose), replace(CLAUSES, example=example.clauses)
    return (
        offer(m.Propose, amends=_NEW, assembly=assembly, prose=words, clauses=clauses),
        offer(m.Propose, amends=_NEW, assembly=assembly, prose=_PLAIN, clauses=CLAUSES),
    )


def opinions(counsel: Counsel, seat: int) -> list[Offer]:
    offers: list[Offer] = []
    formed = [clan.id for clan in counsel.board.clans if clan.formed and seat in clan.members]
    charters = counsel.board.statutes.by_clan
    for id in counsel.unbarred("opine", seat, formed):
        offers += _opinions_on(id, charters[id].changeable)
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
    directives = court.board.directives and tuple([_followed(each, seat) for each in court.board.directives])
    court.set(proposal=Proposal(bill), free=0, directives=directives, could_propose=True)
    court.record("proposals", seat)
    court.tell(e.Moved(seat, bill))
    _announce(court, "proposed", seat)
    approval = (Polling("approval", bill), Approval()) if move.assembly else ()
    return then(court, *approval, Hearing(), Outcome())


def _followed(directive: Directive, seat: int) -> Directive:
    if seat in directive.followers:
        return directive
    return replace(directive, followers=tuple(sorted((*directive.followers, seat))))


def _announce(court: Court, occasion: str, seat: int) -> None:
    if (occasion, "") not in court.code.listeners:
        return
    author, vote = (seat,), _pending(court.board).turnout
    names = voting_laws.names_of(vote, occasion == "accepted") if vote else {}
    court.happen(
        occasion, "", player=author, author=author, proposer=author, proposal=(books.PROPOSAL,), **names
    )


def _close_vote(court: Court) -> tuple[bool, Turnout | None]:
    """Counts the vote on the Proposal, and returns its result with what laws may know of it."""
    poll = court.board.poll
    return polls.close(court), voting_laws.turnout(poll) if poll and court.code.revised else None


def _pending(board: Board) -> Proposal:
    assert board.proposal
    return board.proposal


class Approval(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        approved, vote = _close_vote(court)
        court.set(
            proposal=replace(_pending(court.board), approved=approved, turnout=vote if approved else None)
        )
        return then(court)


class Hearing(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        proposal = _pending(scene.board)
        if proposal.approved:
            scene.board = replace(scene.board, proposal=replace(proposal, fate="accepted"))
            body = _legislature(Counsel(scene.board))
            scene.tell(e.Ruled(body[0], "bound") if len(body) == 1 else e.Overruled(True, None))
        elif not proposal.fate:
            counsel = Counsel(scene.board)
            if poll := _division(counsel):
                scene.board = replace(scene.board, poll=poll)
                return (polls.Voting(), Division())
            if not scene.board.heard and ruler(counsel) == scene.board.emperor:
                scene.board = replace(scene.board, heard=True)
            return (Ruling(),)
        return ()


def _legislature(counsel: Counsel) -> books.Group:
    author = _pending(counsel.board).bill.seat
    assert author is not None
    return roles.legislature(counsel, author)


def ruler(counsel: Counsel) -> int:
    """Who rules alone on the Proposal. It falls to the Emperor if the Law leaves nobody who can decide."""
    body = _legislature(counsel)
    return body[0] if len(body) == 1 else counsel.board.emperor


def _division(counsel: Counsel) -> Poll | None:
    """The vote on the Proposal, if the legislature is of several seats and any of them has a vote."""
    bill, body = _pending(counsel.board).bill, _legislature(counsel)
    if len(body) < 2 or bill.seat is None:
        return None
    voters = counsel.voters(sorted(body))
    threshold = roles.threshold(counsel, "proposal threshold", bill.seat)
    own_vote = ((bill.seat, 1),) if bill.seat in voters else ()
    poll = Poll("proposal", voters, own_vote, 50 if threshold is None else threshold, bill=bill)
    poll = voting_laws.under_the_law(counsel, poll)
    for seat in voters:
        if polls.weight(counsel, poll, seat):
            return poll
    return None


class Division(Act[Board], frozen=True):
    """Counts the legislature's vote on the Proposal."""

    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        carried, vote = _close_vote(court)
        court.set(
            proposal=replace(_pending(court.board), fate="accepted" if carried else "refused", turnout=vote)
        )
        return then(court)


class Ruling(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        text = _pending(board).bill.text
        offers = list(_RULINGS)
        if text:
            offers.append(offer(m.Reword, prose=prose(text.prose), clauses=CLAUSES))
        seat = ruler(Counsel(board))
        if seat == board.emperor:
            offers += liberties.of_the_throne(board)
        return Choice(seat, tuple(offers), m.Refuse())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        board, proposal = scene.board, _pending(scene.board)
        seat = ruler(Counsel(board))
        if type(move) is m.Accept:
            proposal, ruled = replace(proposal, fate="accepted"), e.Ruled(seat, "accepted")
        elif type(move) is m.Reword:
            bill = vetting.bill_of(board, seat, move)
            proposal, ruled = replace(proposal, fate="accepted", bill=bill), e.Ruled(seat, "reworded")
        elif type(move) is m.Refuse:
            proposal = replace(proposal, fate="refused")
            ruled = e.Ruled(seat, "refused", move.grounds or "", move.detail or UNSET)
        elif type(move) is m.Ignore:
            proposal = replace(proposal, fate="ignored")
            ruled = e.Ruled(seat, "ignored", vetting.tidy(move.reason))
        else:
            scene.board = replace(board, free=board.free + 1)
            return (liberties.Taking(seat, move), self)
        scene.board = replace(board, proposal=proposal)
        scene.tell(ruled)
        return ()


class Outcome(Act[Board], frozen=True):
    """Lets the Law answer a Proposal's fate, before it is enacted.

    The reward or the fine is that of the Law as it stood, so no rule profits by its own passing.
    """

    def run(self, scene: Scene[Board]) -> Tasks:
        court, proposal = Court(scene), scene.board.proposal
        assert proposal and proposal.fate and proposal.bill.seat is not None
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
            court.enact(proposal.bill, proposal.counters)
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
        # By post, the clan may have ended while the vote waited.
        if polls.close(court) and bill.seat is not None and court.board.clan(bill.clan):
            court.enact(bill)
            court.happen("opinion", player=(bill.seat,), clan=(books.of_clan(bill.clan),))
        return then(court)
