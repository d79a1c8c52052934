"""The matter at hand in full, with nothing cut: a bill, a ballot, a challenged article or a trial."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.state import Board, Poll, Trial
from engine.law.statutes import Bill
from tui.screens.law import texts
from tui.text.law import names as n
from tui.text.law import position
from tui.text.law.disclosure import disclosure
from tui.text.law.outcomes import government
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.stock import term
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, indent, paragraph, rule
from tui.widgets.palette import seat_colour


def is_open(board: Board) -> bool:
    return not board.over and any(
        (board.poll, board.proposal, board.dispute, board.trial, board.docket, board.papers)
    )


def draw(tr: Translator, names: tuple[str, ...], board: Board, due: Sequence[int], width: int) -> list[Line]:
    """Draws every matter that is open and, during a vote, the voters and what will be published."""
    lines: list[Line] = []
    if dispute := board.dispute:
        cite = board.cite(dispute.clan, dispute.article)
        lines += _said(
            tr("{name} challenges {rule}", name=names[dispute.seat], rule=cite), width, "gold bold"
        )
        lines += _article(tr, board, dispute.clan, dispute.article, width)
    if board.trial:
        lines += _courtroom(tr, names, board, board.trial, width)
    if bill := position.bill_at_hand(board):
        lines += _bill(tr, names, board, bill, width)
    if board.poll:
        lines += _vote(tr, names, board, board.poll, due, width)
    return [*lines, *_sitting(tr, names, board, due, width)]


def _sitting(
    tr: Translator, names: tuple[str, ...], board: Board, due: Sequence[int], width: int
) -> list[Line]:
    """Draws the votes that a postal sitting has set aside, and the business that it has yet to hear."""
    lines: list[Line] = []
    for paper in board.papers:
        alone = replace(board, poll=paper.poll, proposal=paper.proposal)
        bill = position.bill_at_hand(alone)
        lines += [rule(width, [Span(tr("To be voted on"), "dim")])]
        lines += _bill(tr, names, board, bill, width) if bill else []
        lines += _vote(
            tr, names, alone, paper.poll, due if board.votes_together else paper.poll.voters, width
        )
    for tabled in board.docket:
        lines += [rule(width, [Span(tr("For the sitting"), "dim")])]
        if bill := government.tabled_bill(board, tabled):
            lines += draw_settled(tr, names, board, bill, width)
        else:
            lines += _said(government.business(tr, names, board, tabled), width, "gold bold")
    return lines


def draw_settled(tr: Translator, names: tuple[str, ...], board: Board, bill: Bill, width: int) -> list[Line]:
    """Draws a bill that is not the one at hand, and so has no forecast."""
    article = board.statutes.rule(bill.rule, bill.clan)
    shown = n.last_text(article) if article and not bill.text else bill
    heading = _said(position.bill_heading(tr, names, board, bill), width, "gold bold")
    return [*heading, *texts.side_by_side(tr, lexicon_of(board, bill.clan), shown, None, width)]


def _said(text: str, width: int, style: str = "") -> list[Line]:
    return indent(paragraph(text, width - 2, style), 1)


def _article(tr: Translator, board: Board, clan: int, number: int, width: int) -> list[Line]:
    article = board.statutes.rule(number, clan)
    return (
        texts.side_by_side(tr, lexicon_of(board, clan), n.last_text(article), None, width) if article else []
    )


def _bill(tr: Translator, names: tuple[str, ...], board: Board, bill: Bill, width: int) -> list[Line]:
    article = board.statutes.rule(bill.rule, bill.clan)
    old = n.last_text(article) if article else None
    shown, before = (bill, old) if bill.text or not old else (old, None)
    return [
        *_said(position.bill_heading(tr, names, board, bill), width, "gold bold"),
        *texts.side_by_side(tr, lexicon_of(board, bill.clan), shown, before, width),
        *texts.forecast_lines(tr, names, board, bill, width),
    ]


def _courtroom(tr: Translator, names: tuple[str, ...], board: Board, trial: Trial, width: int) -> list[Line]:
    lines = _said(f"⚖ {position.trial_heading(tr, names, board)}", width, "gold bold")
    lines += [line for fact in n.record(tr, board, trial.accused) for line in _said(fact, width)]
    lines.append(rule(width, [Span(tr("The debate"), "dim")]))
    for seat, words in trial.speeches:
        lines += _said(n.speech(tr, names[seat], words), width, f"italic {seat_colour(seat)}")
    if not trial.speeches:
        lines += _said(tr("Nobody has spoken."), width, "dim")
    return [*lines, *(_said(_tie(tr, names, trial), width, "gold") if trial.tied else ())]


def _tie(tr: Translator, names: tuple[str, ...], trial: Trial) -> str:
    if not trial.votes:
        tied = tr.series(n.sentence(tr, turns) for turns in trial.tied)
        return tr("The votes tie between {sentences}.", sentences=tied)
    votes = (tr.labelled(names[seat], n.sentence(tr, turns)) for seat, turns in trial.votes)
    return tr("The votes tie. {votes}.", votes=tr("; ").join(votes))


def _vote(
    tr: Translator, names: tuple[str, ...], board: Board, poll: Poll, due: Sequence[int], width: int
) -> list[Line]:
    """Draws a vote. A ballot's words may mislead, so it comes with its rule and who set it off."""
    lines, counsel = list[Line](), Counsel(board)
    if poll.paused:
        frame = poll.paused.frames[-1]
        asks = tr("{rule} asks: “{question}”", rule=poll.cite, question=term(tr, poll.question))
        lines += _said(asks, width, "gold bold")
        lines += _said(position.ballot_facts(tr, names, board, poll), width, "bold")
        lines += _article(tr, board, frame.clan, frame.rule, width)
    voters = []
    for seat in poll.voters:
        weight = polls.weight(counsel, poll, seat)
        voters.append(f"{'○' if seat in due else '●'} {names[seat]}" + ("" if weight == 1 else f" ×{weight}"))
    title = tr(n.VOTES[poll.matter]) + n.majority(tr, poll)
    return [
        *lines,
        *_said(tr.labelled(title, tr.commas(voters)), width),
        *_said(" ".join(disclosure(tr, board)), width, "gold"),
    ]
