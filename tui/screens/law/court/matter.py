"""What lies on the stage in a frame.

While the board is still, that is whatever waits to be decided. During a beat, it is what the last event of
any weight put there, so that a bill can still be read while the coins that follow it move.
"""

from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.ladder import BEGGAR, ladder_of
from engine.law.language.spelling import key_of
from engine.law.phases import legislation
from engine.law.state import Board, Cite
from engine.law.statutes import Bill
from engine.values import Event
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court import papers, votes
from tui.screens.law.court.papers import Paper
from tui.screens.law.court.parts import Context
from tui.screens.law.court.scroll import Fate, Happening
from tui.screens.law.court.urn import Throw, Urn
from tui.text.law import events, position
from tui.text.law import names as n
from tui.text.law.forecasts import ForecastLine
from tui.text.law.outcomes import ranks
from tui.text.law.stock import term

# How many events are looked back over.
_RECENT = 60
_OF_CLANS = (e.Founded, e.Applied, e.Formed, e.Left, e.BoughtTime, e.Dissolved, e.Succeeded)
_OF_ARTICLES = (e.Challenged, e.FoundLawful, e.FoundUnlawful, e.Defied)
_OF_RULES = (e.Used, e.Rolled, e.Drew, e.Announced, e.Overran, e.Barred, e.Judged)
_OF_TRIALS = (e.Accused, e.Spoke, e.Sentenced)
_OF_THE_FLOOR = (e.RoundBegan, e.Passed, e.SatOut)
_OF_WEIGHT = (
    *(*_OF_CLANS, *_OF_ARTICLES, *_OF_RULES, *_OF_TRIALS, *_OF_THE_FLOOR),
    *(e.Moved, e.Ruled, e.Overruled, e.Enacted, e.Asked, e.Voted, e.Counted),
    *(e.Directed, e.Rewarded, e.Annotated, e.GameEnded),
)


class Matter(NamedTuple):
    """The scroll and what stands beside it. With no `paper`, the floor is open. A `bill` is yet to pass."""

    paper: Paper | None = None
    fate: Fate = Fate()
    beside: Urn | Throw | None = None
    bill: Bill | None = None


def changes_rank(before: Board, board: Board, event: Event | None) -> bool:
    """Whether an event puts a seat on the throne, or on another rung of the ladder."""
    if not (isinstance(event, e.Titled) and event.gained):
        return False
    return before.emperor != board.emperor or any(
        r.key == key_of(event.title) for r in ladder_of(board).rungs
    )


def matter_of(context: Context, frame: BoardFrame[Board]) -> Matter:
    recent = list(islice(frame.past.backwards(), _RECENT))
    if frame.event is None:
        return _waiting(context, frame, recent)
    if isinstance(frame.event, e.Titled) and changes_rank(frame.before, frame.board, frame.event):
        return _patent(context, frame, frame.event)
    weighty = [each for each in chain([frame.event], recent[1:]) if isinstance(each, _OF_WEIGHT)]
    if not weighty:
        return Matter()
    return _Staging(context, frame, weighty, frame.progress if weighty[0] is frame.event else 1).matter()


def _waiting(context: Context, frame: BoardFrame[Board], recent: list[Event]) -> Matter:
    tr, names, board, poll = context.tr, context.names, frame.board, frame.board.poll
    urn = votes.open_urn(context, board, poll, frame.due) if poll else None
    if board.over:
        ended = next((each for each in recent if isinstance(each, e.GameEnded)), None)
        return Matter(_proclaimed(context, ended), Fate("sealed")) if ended else Matter()
    if bill := position.bill_at_hand(board):
        fate = Fate()
        if isinstance(frame.pondered, m.Accept | m.Reword):
            fate = Fate("hovers", tr("Enter seals it") if isinstance(frame.pondered, m.Accept) else "")
        elif isinstance(frame.pondered, m.Refuse):
            fate = Fate("wavers", tr("Enter tears it up"))
        if not (board.dispute or board.trial) or (poll and poll.bill):
            paper = papers.of_bill(context, board, bill, board)
            if board.phase == "ruling" and (ruler := legislation.ruler(Counsel(board))) != board.emperor:
                paper = paper._replace(lead=tr("{name} rules on it.", name=names[ruler]))
            return Matter(paper, fate, urn, bill)
    if board.votes_together:
        return Matter(papers.of_sitting(context, board))
    if poll and poll.matter == "ballot":
        facts = position.ballot_facts(tr, names, board, poll)
        paper = _question(context, board, poll.cite, poll.question, facts)
        # Someone who is asked alone answers aloud, and needs no urn.
        if urn and len(poll.voters) == 1:
            return Matter(paper._replace(notes=(ForecastLine("", urn.terms),)))
        return Matter(paper, beside=urn)
    if dispute := board.dispute:
        cite = board.cite(dispute.clan, dispute.article)
        title = tr("{name} challenges {rule}", name=names[dispute.seat], rule=cite)
        return Matter(papers.of_rule(context, board, cite, title, whole=True))
    if board.trial:
        urn = urn or votes.jury_urn(context, board, board.trial, recent)
        return Matter(papers.of_trial(context, board, board.trial), beside=urn)
    return Matter()


def _question(context: Context, board: Board, cite: Cite | None, question: str, facts: str = "") -> Paper:
    title = context.tr("{rule} asks: “{question}”", rule=cite, question=term(context.tr, question))
    return papers.of_rule(context, board, cite, title, facts, whole=board.poll is not None)


def _patent(context: Context, frame: BoardFrame[Board], titled: e.Titled) -> Matter:
    tr, names, board = context.tr, context.names, frame.board
    ahead = ranks.next_step(tr, names, board, titled.seat) if board.is_subject(titled.seat) else ""
    notes = (ForecastLine("", ahead),) if ahead else ()
    paper = Paper(names[titled.seat], term(tr, titled.title), events.word(tr, names, titled), notes=notes)
    return Matter(paper, Fate("unrolls" if key_of(titled.title) == BEGGAR else "sealed", "", frame.progress))


def _proclaimed(context: Context, ended: e.GameEnded) -> Paper:
    said = context.tr.stopped(events.word(context.tr, context.names, ended))
    return Paper(context.tr("The end"), n.seats(context.tr, context.names, ended.winners), said)


class _Staging:
    """Stages the first of some events, which run backwards in time."""

    def __init__(
        self, context: Context, frame: BoardFrame[Board], told: Sequence[Event], progress: float
    ) -> None:
        self._context, self._tr, self._frame, self._board = context, context.tr, frame, frame.board
        self._told, self._progress = told, progress

    def matter(self) -> Matter:
        event, board = self._told[0], self._board
        match event:
            case e.Moved() | e.Ruled() | e.Overruled() | e.Enacted():
                return self._legislation(event)
            case (
                e.Voted(matter="trial") | e.Counted(matter="trial") | e.Accused() | e.Spoke() | e.Sentenced()
            ):
                return self._trial(event)
            case e.Asked() | e.Voted() | e.Counted():
                return self._vote(event)
            case e.GameEnded():
                return Matter(_proclaimed(self._context, event), self._fate("sealed"))
            case e.Rolled(sides, faces, cite):
                among = tuple(str(face + 1) for face in range(min(sides, 20)))
                return self._throw(cite, tuple(map(str, faces)), among)
            case e.Drew(drawn, cite):
                among = tuple(self._context.names[seat] for seat in board.subjects)
                lot = str(drawn) if isinstance(drawn, Cite) else n.party(self._tr, self._context.names, drawn)
                return self._throw(cite, (lot,), among if isinstance(drawn, int) else ("?",))
        if isinstance(event, _OF_THE_FLOOR):
            return Matter()
        said = events.word(self._tr, self._context.names, event)
        if isinstance(event, e.Founded):
            said = self._tr(
                "{name} founds clan {clan}", name=self._context.names[event.seat], clan=event.clan
            )
        stamps = {e.FoundLawful: self._tr("Lawful"), e.FoundUnlawful: self._tr("Unlawful")}
        fate = self._fate("unrolls") if isinstance(event, e.Founded | e.Directed | e.Challenged) else Fate()
        if isinstance(event, e.Dissolved | e.Defied | e.Overran):
            fate = self._fate("torn")
        elif type(event) in stamps:
            fate = self._fate("stamped", stamps[type(event)])
        return Matter(papers.of_rule(self._context, board, _cited(event), said), fate)

    def _fate(self, kind: Happening, words: str = "") -> Fate:
        return Fate(kind, words, self._progress)

    def _throw(self, cite: Cite, faces: tuple[str, ...], among: tuple[str, ...]) -> Matter:
        paper = papers.of_rule(
            self._context, self._board, cite, self._tr("{rule} leaves it to chance", rule=cite)
        )
        return Matter(paper, beside=Throw(faces, among, self._progress))

    def _last_bill(self) -> Bill | None:
        moved = (each.bill for each in self._told if isinstance(each, e.Moved))
        return next(moved, None) or position.bill_at_hand(self._frame.before)

    def _legislation(self, event: e.Moved | e.Ruled | e.Overruled | e.Enacted) -> Matter:
        tr, board = self._tr, self._board
        if isinstance(event, e.Moved):
            # A forecast takes many frames to work out, so it waits until the game waits on the bill.
            paper = papers.of_bill(self._context, board, event.bill)
            return Matter(paper, self._fate("unrolls"), bill=event.bill)
        if isinstance(event, e.Enacted):
            paper = papers.of_bill(self._context, board, event.bill)
            is_sealed = any(isinstance(each, e.Ruled | e.Overruled) for each in self._told[1:2])
            words = tr("Now {rule}", rule=event.rule) if event.bill.text else tr("Repealed")
            return Matter(paper, Fate("sealed", words) if is_sealed else self._fate("sealed", words))
        if not (bill := board.proposal.bill if board.proposal else self._last_bill()):
            return Matter()
        paper = papers.of_bill(self._context, board, bill)
        ruling = event.ruling if isinstance(event, e.Ruled) else "accepted" if event.accepted else "refused"
        if ruling == "ignored":
            return Matter(paper, self._fate("stamped", tr("Ignored")))
        if ruling == "refused":
            return Matter(paper, self._fate("torn", tr("Refused")))
        return Matter(paper, self._fate("sealed", tr("Accepted")), bill=bill)

    def _trial(self, event: Event) -> Matter:
        tr, board, trial = self._tr, self._board, self._board.trial
        if not trial:
            return Matter()
        fate = self._fate("unrolls") if isinstance(event, e.Accused) else Fate()
        urn = votes.jury_urn(self._context, board, trial, self._told)
        if isinstance(event, e.Sentenced):
            guilty = tr("Guilty: {sentence}", sentence=n.turns(tr, event.turns))
            fate = self._fate("stamped", guilty if event.turns else tr("Acquitted"))
        elif isinstance(event, e.Voted | e.Counted):
            urn = urn._replace(progress=self._progress)
        return Matter(papers.of_trial(self._context, board, trial), fate, urn)

    def _vote(self, event: e.Asked | e.Voted | e.Counted) -> Matter:
        context, board = self._context, self._board
        asked = next((each for each in self._told if isinstance(each, e.Asked)), None)
        is_ballot = isinstance(event, e.Asked) or event.matter == "ballot"
        bill = self._last_bill() if not is_ballot else board.proposal.bill if board.proposal else None
        if bill:
            paper = papers.of_bill(context, board, bill)
        elif asked:
            paper = _question(context, board, asked.cite, asked.question)
        else:
            return Matter()
        if isinstance(event, e.Asked):
            if not board.poll:
                return Matter(paper, bill=bill)
            urn = votes.open_urn(context, board, board.poll, polls.yet_to_vote(board.poll))
            return Matter(paper, beside=urn, bill=bill)
        if isinstance(event, e.Voted) and len(event.votes) == 1 and event.carried is not None and is_ballot:
            ((seat, vote),) = event.votes
            answer = self._tr.labelled(context.names[seat], n.vote(self._tr, event, bool(vote)))
            return Matter(paper, self._fate("stamped", answer), bill=bill)
        urn = votes.counted_urn(context, event, asked.question if asked and is_ballot else "")
        is_lost = event.matter in ("veto", "decree", "opinion") and event.carried == (event.matter == "veto")
        fate = Fate("torn") if is_lost and self._progress == 1 else Fate()
        return Matter(paper, fate, urn._replace(progress=self._progress), None if is_lost else bill)


def _cited(event: Event) -> Cite | None:
    if isinstance(event, _OF_CLANS):
        return Cite(1, event.clan)
    if isinstance(event, e.Judged):
        return Cite(event.rule)
    return event.article if isinstance(event, _OF_ARTICLES) else getattr(event, "cite", None)


def rule_at_work(event: Event | None) -> int:
    """The number of the rule of the Law that an event cites, or 0."""
    cite = _cited(event) if event else None
    return cite.rule if cite and not cite.clan else 0
