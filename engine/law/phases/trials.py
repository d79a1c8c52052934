"""Complaints, the debate, the sealed vote and the sentence."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from engine.law import events as e
from engine.law import limits, vetting
from engine.law import moves as m
from engine.law.books import Group
from engine.law.interpreter import polls, voting_laws
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.language.spelling import key_of
from engine.law.phases import roles, speech
from engine.law.state import Board, Poll, Trial, Turnout
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, Opened, Scene
from engine.values import Move, Pass

_JURORS, _HARSH = key_of("jurors"), key_of("harsh jurors")

# Each juror, and the turns that it voted for.
Votes: TypeAlias = Sequence[tuple[int, int]]


def offers(counsel: Counsel, seat: int) -> list[Offer]:
    """The complaints open to a seat or, during a debate, its speech. No ban silences the accused."""
    board = counsel.board
    if trial := board.trial:
        spoken = sum(speaker == seat for speaker, _ in trial.speeches)
        may = seat == trial.accused or not counsel.ban("debate", seat)
        heard = trial.tied or spoken >= limits.MOST_SPEECHES
        return [offer(m.Speak, words=speech("Let the record speak."))] if may and not heard else []
    if not board.offences or not roles.has(counsel, "complainants", seat):
        return []
    return [
        offer(m.Complain, accused=OneOf((each.seat,)), charge=OneOf((each.charge,)))
        for each in board.offences
        if seat in each.open_to
        and board.is_subject(each.seat)
        and not counsel.ban("complain", seat, accused=(each.seat,))
    ]


def complain(court: Court, seat: int, move: m.Complain) -> Tasks:
    """Opens a trial on a complaint, and strikes off the offence so that it is tried only once."""
    offences = (
        each for each in court.board.offences if (each.seat, each.charge) != (move.accused, move.charge)
    )
    court.set(offences=tuple(offences))
    court.record("complaints", seat)
    return _open(court, Trial(move.accused, seat, move.charge))


def speak(scene: Scene[Board], seat: int, move: m.Speak) -> None:
    trial, words = _trial(scene.board), vetting.tidy(move.words)
    scene.board = replace(scene.board, trial=replace(trial, speeches=(*trial.speeches, (seat, words))))
    scene.tell(e.Spoke(seat, words))


def _trial(board: Board) -> Trial:
    assert board.trial
    return board.trial


def _parties(trial: Trial) -> dict[str, tuple[int, ...]]:
    plaintiff = () if trial.plaintiff is None else (trial.plaintiff,)
    return {"player": (trial.accused,), "accused": (trial.accused,), "plaintiff": plaintiff}


def _open(court: Court, trial: Trial) -> Tasks:
    court.set(trial=trial)
    court.tell(e.Accused(None if trial.ordered else trial.plaintiff, trial.accused, trial.charge))
    court.happen("complaint", "", **_parties(trial))
    return then(court, Arraignment())


def after_debate() -> Tasks:
    return Deliberation(), polls.Voting(), Tally(), Adjournment(), Assizes()


def jurors(counsel: Counsel, accused: int) -> Group:
    return counsel.voters(seat for seat in sorted(roles.holders(counsel, "jury", accused)) if seat != accused)


def tie_breaker(board: Board) -> int | None:
    """Who chooses between sentences that tie. Where the procedure is fixed, it is always the Emperor."""
    accused = _trial(board).accused
    named = roles.holders(Counsel(board), "tie breaker", accused)
    return next((seat for seat in named if seat != accused or not board.amendable), None)


def longest_sentence(counsel: Counsel, accused: int) -> int:
    return min(limits.LONGEST_SENTENCE, counsel.number("longest sentence", accused) or 0)


class Assizes(Act[Board], frozen=True):
    """Opens any trial that a law has ordered, once the court is free."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if board.trial or not board.summonses:
            return ()
        court = Court(scene)
        court.set(summonses=board.summonses[1:])
        return _open(court, board.summonses[0])


class Arraignment(Act[Board], frozen=True):
    """Opens the debate, unless a law has decided the trial already."""

    def run(self, scene: Scene[Board]) -> Tasks:
        turns = _trial(scene.board).sentence
        if turns is None:
            return (Debate(), *after_debate())
        _pronounce(scene, turns)
        return (*_enforce(scene, turns, (), ()), Adjournment(), Assizes())


class Debate(AskSeat[Board], frozen=True):
    """Asks the accused to speak until it rests, so that it has the last word. The others speak by asides."""

    def choice(self, board: Board) -> Choice:
        accused = _trial(board).accused
        return Choice(accused, (PASS, *offers(Counsel(board), accused)), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if not isinstance(move, m.Speak):
            return ()
        speak(scene, _trial(scene.board).accused, move)
        return (self,)


class Deliberation(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        counsel, accused = Counsel(scene.board), _trial(scene.board).accused
        poll = Poll("trial", jurors(counsel, accused), bounds=(0, longest_sentence(counsel, accused)))
        scene.board = replace(scene.board, poll=poll)
        return ()


class Tally(Act[Board], frozen=True):
    """Counts the votes for each sentence. With nobody to vote, the accused goes free."""

    def run(self, scene: Scene[Board]) -> Tasks:
        counsel, poll, totals = Counsel(scene.board), scene.board.poll, Counter[int]()
        assert poll
        for seat, turns in poll.votes:
            totals[turns] += polls.weight(counsel, poll, seat)
        tied = _leading(counsel, totals)
        named = polls.names_voters(scene.board, poll)
        trial = replace(_trial(scene.board), votes=poll.votes if named else (), tied=tied or (0,))
        scene.board = replace(scene.board, poll=None, trial=trial)
        polls.publish(scene, poll, None)
        if named:
            return (Verdict(),)
        tokens = tuple(map(scene.token, poll.voters))
        if len(tied) > 1:
            return (TieBreak(poll.voters, tokens, max(totals)),)
        _burn(scene, tokens)
        _pronounce(scene, trial.tied[0])
        return _enforce_secret(scene, trial.tied[0], poll.voters, poll.votes)


def _leading(counsel: Counsel, totals: Counter[int]) -> tuple[int, ...]:
    """The sentences with most votes. Under a conviction threshold, the question of guilt comes first."""
    share = roles.threshold(counsel, "conviction threshold", _trial(counsel.board).accused)
    if share is not None:
        if totals[0] and 100 * (totals.total() - totals[0]) <= share * totals.total():
            return (0,)
        totals = Counter({turns: total for turns, total in totals.items() if turns})
    tied = tuple(sorted(turns for turns, total in totals.items() if total == max(totals.values()) > 0))
    return tied[:1] if tied[1:] and tie_breaker(counsel.board) is None else tied


class Verdict(AskSeat[Board], frozen=True):
    """Passes the sentence after a vote that named its voters. Someone is asked only if sentences tie."""

    def choice(self, board: Board) -> Choice:
        tied, seat = _trial(board).tied, tie_breaker(board)
        if seat is None:
            tied, seat = tied[:1], board.emperor
        return Choice(seat, (offer(m.Sentence, turns=OneOf(tied)),), m.Sentence(tied[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, m.Sentence)
        votes = _trial(scene.board).votes
        _pronounce(scene, move.turns)
        return _enforce(scene, move.turns, tuple(seat for seat, _ in votes), _harsh(votes, move.turns))


class TieBreak(Verdict, frozen=True):
    """A sentence is chosen while the votes stay sealed. `longest` is the most that any was for."""

    jurors: Group
    tokens: tuple[int, ...]
    longest: int

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, m.Sentence)
        _pronounce(scene, move.turns)
        if move.turns < self.longest:
            return (Recount(self.tokens, move.turns),)
        _burn(scene, self.tokens)
        return _enforce(scene, move.turns, self.jurors, ())


class Recount(AskOpening[Board], frozen=True):
    """Opens the votes again after a tie, to find the harsh ones."""

    turns: int

    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        votes = [(each.seat, each.secret.turns) for each in opened if isinstance(each.secret, m.Sentence)]
        return _enforce_secret(scene, self.turns, tuple(each.seat for each in opened), votes)


def _burn(scene: Scene[Board], tokens: Sequence[int]) -> None:
    for token in tokens:
        scene.burn(token)


def _harsh(votes: Votes, turns: int) -> Group:
    return tuple(seat for seat, voted in votes if voted > turns)


def _pronounce(scene: Scene[Board], turns: int) -> None:
    trial = _trial(scene.board)
    by_emperor = len(trial.tied) > 1 and tie_breaker(scene.board) == scene.board.emperor
    scene.tell(e.Sentenced(trial.accused, trial.charge, turns, by_emperor))


def _enforce_secret(scene: Scene[Board], turns: int, jurors: Group, votes: Votes) -> Tasks:
    if harsh := _harsh(votes, turns):
        scene.tell(e.VotedHarshly(harsh))
    return _enforce(scene, turns, jurors, harsh)


def _enforce(scene: Scene[Board], turns: int, jurors: Group, harsh: Group) -> Tasks:
    """Puts the verdict on the record, and lets the Law answer it."""
    court, trial = Court(scene), _trial(scene.board)
    court.record("convictions" if turns else "acquittals", trial.accused)
    for seat in jurors:
        court.record("verdict votes", seat)
    for seat in harsh:
        court.record("harsh votes", seat)
    if jurors:
        voting_laws.after_vote(court, Turnout(jurors), carried=turns > 0)
    for occasion in ("convicted" if turns else "acquitted", "verdict"):
        court.happen(occasion, "", **_parties(trial), sentence=turns, **{_JURORS: jurors, _HARSH: harsh})
    return then(court)


class Adjournment(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, trial=None)
        return ()
