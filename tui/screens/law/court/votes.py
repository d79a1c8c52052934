"""What the urn shows of a vote. It knows only what the chronicle has told."""

from collections.abc import Container, Iterable, Sequence
from itertools import takewhile

from engine.law import events as e
from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import roles, trials
from engine.law.state import Board, Poll, Trial
from engine.values import Event
from tui.screens.law.court.parts import Context
from tui.screens.law.court.urn import Tray, Urn
from tui.text.law import events
from tui.text.law import names as n
from tui.text.law.disclosure import disclosure
from tui.text.law.stock import term


def open_urn(context: Context, board: Board, poll: Poll, due: Container[int]) -> Urn:
    tr, counsel = context.tr, Counsel(board)
    title = (term(tr, poll.question) or tr(n.VOTES[poll.matter])) + n.majority(tr, poll)
    voters = tuple((seat, polls.weight(counsel, poll, seat), seat not in due) for seat in poll.voters)
    return Urn(title, voters, " ".join(disclosure(tr, board)))


def _trays(count: e.Voted | e.Counted, labels: dict[int, str], marks: dict[int, str]) -> tuple[Tray, ...]:
    heads = dict((polls.without_names(count) if isinstance(count, e.Voted) else count).count)
    votes = count.votes if isinstance(count, e.Voted) else ()
    return tuple(
        Tray(
            label,
            heads.get(answer, 0),
            marks.get(answer, ""),
            tuple(s for s, vote in votes if vote == answer),
        )
        for answer, label in labels.items()
    )


def counted_urn(context: Context, count: e.Voted | e.Counted, question: str) -> Urn:
    tr = context.tr
    title = term(tr, question) or tr(n.VOTES[count.matter])
    if count.carried is None:
        given = (polls.without_names(count) if isinstance(count, e.Voted) else count).count
        options = dict(enumerate(count.options, 1))
        labels = {answer: options.get(answer) or tr.number(answer) for answer, _ in reversed(given)}
        return Urn(title, trays=_trays(count, labels, {}), result=title)
    labels = {answer: n.vote(tr, count, bool(answer)) for answer in (1, 0)}
    result = tr(events.RESULTS[count.matter][count.carried])
    return Urn(title, trays=_trays(count, labels, {int(count.carried): "✓"}), result=result)


def _tie_breaker(context: Context, counsel: Counsel, trial: Trial) -> str:
    emperor = counsel.board.emperor
    seat = next(iter(roles.holders(counsel, "tie breaker", trial.accused)), None)
    if seat is None:
        return context.tr("The votes tie")
    if seat == emperor:
        return context.tr("The Emperor breaks the tie")
    return context.tr("{name} breaks the tie", name=context.names[seat])


def jury_urn(context: Context, board: Board, trial: Trial, backwards: Iterable[Event]) -> Urn:
    """The urn of a trial while no vote is open: before it, or once it is counted."""
    tr, counsel = context.tr, Counsel(board)
    told: Sequence[Event] = list(takewhile(lambda event: not isinstance(event, e.Accused), backwards))
    counts = (each for each in told if isinstance(each, e.Voted | e.Counted) and each.matter == "trial")
    title = tr(n.VOTES["trial"])
    if not trial.tied:
        jury = tuple((seat, 1, False) for seat in trials.jurors(counsel, trial.accused))
        return Urn(title, jury, tr("The jurors vote once the accused has had the last word."))
    if not (count := next(counts, None)):
        tied = tr.series(n.sentence(tr, turns) for turns in trial.tied)
        return Urn(title, terms=tr("The votes tie between {sentences}.", sentences=tied))
    longest = max(trials.longest_sentence(counsel, trial.accused), *trial.tied)
    labels = {turns: n.turns(tr, turns) if turns else tr("Free") for turns in range(longest + 1)}
    given = [each.turns for each in told if isinstance(each, e.Sentenced)]
    if len(trial.tied) > 1 and not given:
        marks, result = dict.fromkeys(trial.tied, tr("tie")), _tie_breaker(context, counsel, trial)
    else:
        turns = next(iter(given), trial.tied[0])
        marks, result = {turns: "✓"}, tr("The sentence is {sentence}.", sentence=n.sentence(tr, turns))
    return Urn(title, trays=_trays(count, labels, marks), result=result)
