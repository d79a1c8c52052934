"""Standing orders: a seat's votes, rulings, sentences and idle turns, decided ahead of time."""

from functools import lru_cache
from typing import ClassVar, Literal, TypeAlias

from engine.agenda import State
from engine.law import gallery, limits
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.phases import CLAUSES, previews, prose, roles
from engine.law.phases.post import ballots, session
from engine.law.phases.turns import Floor, Issue, Turns, TurnStarts
from engine.law.state import Board, Matter, Poll
from engine.law.statutes import LAW, Bill
from engine.offers import Offer, OneOf, Range, kinds_in, offer
from engine.requests import Choice
from engine.values import Order, Ordered, Pass, Unmet

# Who decides on a bill: the Assembly, whoever rules on Proposals, or the clan of that number.
Body: TypeAlias = Literal["assembly", "throne"] | int

_TIMES, _GOLD = Range(1, 20), Range(0, 1_000, 5)
_AYE, _SWITCH = OneOf((True, False)), OneOf((False, True))


class VoteOnBills(Order, frozen=True):
    """Answers the bills that `by`, or anyone, puts to a body. If `prose_only`, they must have no clauses."""

    matter: ClassVar[str] = "bills"
    body: Body
    aye: bool
    by: int | None = None
    prose_only: bool = False

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.body} {self.by}"

    @property
    def is_general(self) -> bool:
        return self.by is None


class VoteOnRepeal(Order, frozen=True):
    """Answers a bill to repeal a rule, if the rule is still at the `version` that the seat read."""

    matter: ClassVar[str] = "repeal"
    body: Body
    rule: int
    version: int
    aye: bool

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.body} {self.rule}"


class VoteForText(Order, frozen=True):
    """Says yes to a seat's bill for a new rule, if its text is the one that was agreed."""

    matter: ClassVar[str] = "bills"
    body: Body
    by: int
    prose: str
    clauses: str = ""

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.body} {self.by}"


class AnswerBallot(Order, frozen=True):
    """Answers a rule's question in the turns of `during`, or of anyone, while the rule is at `version`.

    `cite` names the rule as the game does, such as "§44" or "Heron §2".
    """

    matter: ClassVar[str] = "ballot"
    question: str
    cite: str
    version: int
    aye: bool
    during: int | None = None

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.cite} {self.question} {self.during}"

    @property
    def is_general(self) -> bool:
        return self.during is None


class SentenceTo(Order, frozen=True):
    """A juror's vote in trials of `accused`, or of anyone. If `undebated`, nobody may have spoken."""

    matter: ClassVar[str] = "sentence"
    turns: int
    accused: int | None = None
    charge: str | None = None
    undebated: bool = False

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.accused}"

    @property
    def is_general(self) -> bool:
        return self.accused is None


class PassTurn(Order, frozen=True):
    """Passes until the seat has `gold`, or the Law is no longer at `edition`."""

    matter: ClassVar[str] = "turn"
    answers = "one_an_occasion"
    gold: int = 0
    edition: int | None = None


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.over:
        return ()
    counsel = Counsel(board)
    bodies: list[Body] = ["assembly"] if board.is_subject(seat) else []
    if seat == board.emperor or any(seat in roles.legislature(counsel, each) for each in board.subjects):
        bodies.insert(0, "throne")
    bodies += [clan.id for clan in board.clans_of(seat)]
    found = [each for body in bodies for each in _on_bills(board, seat, body)]
    found += _on_ballots(board, seat)
    if board.is_subject(seat):
        found.append(_on_trials(board, seat))
        found.append(offer(PassTurn, gold=_GOLD, edition=OneOf((None, _edition(board))), times=_TIMES))
    return tuple(found)


def _on_bills(board: Board, seat: int, body: Body) -> list[Offer]:
    clan = board.clan(body) if isinstance(body, int) else None
    others = tuple(each for each in (clan.members if clan else board.seats) if each != seat)
    which, book = OneOf((body,)), board.statutes.book(clan.id if clan else LAW)
    anyone = OneOf((None, *others))
    found = [offer(VoteOnBills, body=which, by=anyone, aye=_AYE, prose_only=_SWITCH, times=_TIMES)]
    for number in book.changeable:
        version = OneOf((len(book.rules[number - 1].versions),))
        found.append(
            offer(VoteOnRepeal, body=which, rule=OneOf((number,)), version=version, aye=_AYE, times=_TIMES)
        )
    if others:
        words = prose(gallery.PLAIN_CHARTER)
        found.append(
            offer(VoteForText, body=which, by=OneOf(others), prose=words, clauses=CLAUSES, times=_TIMES)
        )
    return found


def _on_ballots(board: Board, seat: int) -> list[Offer]:
    """An offer for each question of yes or no in the Law, or in a charter of the seat's."""
    return [
        offer(
            AnswerBallot,
            question=OneOf((node.question,)),
            cite=OneOf((str(board.cite(clan, rule.number)),)),
            version=OneOf((len(rule.versions),)),
            during=OneOf((None, *board.subjects)),
            aye=_AYE,
            times=_TIMES,
        )
        for clan in (LAW, *(each.id for each in board.clans_of(seat)))
        for rule in board.statutes.book(clan).in_force
        if rule.source
        for node in _questions(rule.source.clauses, board.statutes.revision)
    ]


@lru_cache(maxsize=1024)
def _questions(clauses: str, revision: int) -> list[t.Ballot]:
    nodes = (node for clause in parse(clauses, revision) for node in clause.walk())
    return [node for node in nodes if isinstance(node, t.Ballot) and not node.bounds]


def _on_trials(board: Board, seat: int) -> Offer:
    longest = min(limits.LONGEST_SENTENCE, Counsel(board).number("longest sentence", seat) or 0)
    charges = [each.charge for each in board.offences] + ([board.trial.charge] if board.trial else [])
    return offer(
        SentenceTo,
        accused=OneOf((None, *(each for each in board.subjects if each != seat))),
        charge=OneOf((None, *dict.fromkeys(charges))),
        turns=OneOf(tuple(range(longest + 1))),
        undebated=_SWITCH,
        times=_TIMES,
    )


def _edition(board: Board) -> int:
    """A number that rises with every change to the Law."""
    return sum(len(rule.versions) for rule in board.statutes.book().rules)


def occasion(state: State[Board], seat: int, order: Order) -> int:
    to_come = {Turns(), TurnStarts(seat), TurnStarts(seat, together=True), Floor(seat), Issue(seat)}
    has_had_turn = to_come.isdisjoint(state.agenda) and seat not in state.board.rota.playing
    return state.board.round + 1 if isinstance(order, PassTurn) and has_had_turn else state.board.round


def follow(board: Board, choice: Choice, order: Order) -> Ordered:
    if ballots.is_joint(choice):
        return _together(board, choice.seat, order)
    board = session.as_own_turn(board, choice.seat)
    seat, kinds, poll = choice.seat, kinds_in(choice.offers), board.poll
    match order:
        case VoteOnBills() | VoteOnRepeal() | VoteForText():
            if m.Vote in kinds and poll and poll.bill and order.body == _body(poll.matter, poll.bill):
                aye = _opinion_of(board, poll.bill, order)
                # An aye to a veto is a vote against the bill.
                return m.Vote(aye != (poll.matter == "veto")) if isinstance(aye, bool) else aye
            if m.Accept in kinds and board.proposal and order.body == "throne":
                aye = _opinion_of(board, board.proposal.bill, order)
                return (m.Accept() if aye else m.Refuse()) if isinstance(aye, bool) else aye
        case AnswerBallot() if m.Vote in kinds and poll:
            return _ballot(board, poll, order)
        case SentenceTo() if m.Sentence in kinds and poll:
            return _sentence(board, order)
        case PassTurn() if board.phase == "turn" and not board.reckoning and board.turn == seat:
            return None if previews.is_audience(board, seat) else _pass(board, seat, order)
    return None


def _body(matter: Matter, bill: Bill) -> Body:
    return "throne" if matter == "proposal" else bill.clan or "assembly"


def _together(board: Board, seat: int, order: Order) -> Ordered:
    """Answers votes that are taken together, if the order answers every one of them."""
    answers = ballots.one_by_one(board, seat, lambda alone, single: follow(alone, single, order))
    if unmet := next((each for each in answers.values() if isinstance(each, Unmet)), None):
        return unmet
    if None in answers.values():
        return Unmet("other_votes") if any(answers.values()) else None
    return m.Votes(tuple(number for number, each in answers.items() if each == m.Vote(True)))


def _opinion_of(
    board: Board, bill: Bill, order: VoteOnBills | VoteOnRepeal | VoteForText
) -> bool | Unmet | None:
    """Whether the order is for the bill. None if it is about other bills."""
    text = bill.text
    match order:
        case VoteOnBills() if order.by in (None, bill.seat):
            old = board.statutes.rule(bill.rule, bill.clan)
            # Repealing or rewording a rule takes its clauses away.
            has_clauses = (text and text.clauses) or (old and old.text and old.text.clauses)
            return Unmet("has_clauses") if order.prose_only and has_clauses else order.aye
        case VoteOnRepeal() if not text and bill.rule == order.rule:
            rule = board.statutes.rule(bill.rule, bill.clan)
            return order.aye if rule and len(rule.versions) == order.version else Unmet("rule_changed")
        case VoteForText() if order.by == bill.seat:
            if not text or bill.rule or text.prose.split() != order.prose.split():
                return Unmet("other_text")
            return True if _lines(text.clauses) == _lines(order.clauses) else Unmet("other_text")
    return None


def _lines(clauses: str) -> list[str]:
    return [line.strip() for line in clauses.strip().splitlines()]


def _ballot(board: Board, poll: Poll, order: AnswerBallot) -> Ordered:
    if (str(poll.cite), poll.question) != (order.cite, order.question) or order.during not in (
        None,
        board.turn,
    ):
        return None
    assert poll.paused
    frame = poll.paused.frames[-1]
    rule = board.statutes.rule(frame.rule, frame.clan)
    return m.Vote(order.aye) if rule and len(rule.versions) == order.version else Unmet("rule_changed")


def _sentence(board: Board, order: SentenceTo) -> Ordered:
    trial = board.trial
    if not trial or order.accused not in (None, trial.accused):
        return None
    if order.charge not in (None, trial.charge):
        return Unmet("other_charge")
    return Unmet("debated") if order.undebated and trial.speeches else m.Sentence(order.turns)


def _pass(board: Board, seat: int, order: PassTurn) -> Ordered:
    if order.gold and board.gold[seat] >= order.gold:
        return Unmet("gold_reached")
    return Pass() if order.edition in (None, _edition(board)) else Unmet("law_changed")
