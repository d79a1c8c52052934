"""The matter at hand: a bill before the throne or a vote, a challenged article, or the courtroom."""

from collections.abc import Sequence

from engine.law.running import polls
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Poll, Trial
from engine.law.statutes import Bill
from tui.screens.law import texts
from tui.screens.law.court import caption
from tui.text.law import names as n
from tui.text.law import position
from tui.text.law.disclosure import disclosure
from tui.text.law.stock import term
from tui.text.translator import N_, Translator
from tui.widgets.lines import Line, Span, fit, indent, paragraph, rule
from tui.widgets.palette import seat_colour

UNLIMITED = 10**6

_POLLS = {
    "veto": N_("The Assembly may strike it down"),
    "decree": N_("The Assembly votes"),
    "approval": N_("The Assembly may approve it"),
    "opinion": N_("The members vote"),
    "ballot": N_("Asked"),
    "trial": N_("The jury"),
}


def is_open(board: Board) -> bool:
    return not board.over and bool(board.poll or board.proposal or board.dispute or board.trial)


def draw(
    tr: Translator, names: tuple[str, ...], board: Board, due: Sequence[int], width: int, height: int
) -> list[Line]:
    """Draws the matter and, during a vote, the voters and what will be published."""
    vote: list[Line] = []
    if board.poll:
        published = paragraph(" ".join(disclosure(tr, board)), width - 2, "gold")
        vote = [_voters(tr, names, board, board.poll, due, width), *indent(published, 1)]
    room = height - len(vote)
    return [*matter(tr, names, board, width, room)[:room], *vote]


def matter(tr: Translator, names: tuple[str, ...], board: Board, width: int, height: int) -> list[Line]:
    poll, bill = board.poll, position.bill_at_hand(board)
    asked: list[Line] = []
    if poll and poll.matter == "ballot":
        asked = _question(tr, names, board, poll, width, 3 if bill else height - 1)
        if not bill:
            return asked
    room = height - len(asked)
    if board.dispute and not poll:
        return _dispute(tr, names, board, width, room)
    if board.trial and not (poll and poll.bill):
        return [*_courtroom(tr, names, board, width, room), *asked]
    return [*(_bill(tr, names, board, bill, width, room) if bill else ()), *asked]


def _heading(tr: Translator, title: str, width: int, height: int) -> Line:
    return caption(title, width, *(("d", tr("in full")) if height < UNLIMITED // 2 else ()))


def _bill(
    tr: Translator, names: tuple[str, ...], board: Board, bill: Bill, width: int, height: int
) -> list[Line]:
    rule = board.statutes.rule(bill.rule, bill.clan)
    old = n.last_text(rule) if rule else None
    foreseen = texts.forecast_lines(tr, names, board, bill, width)
    shown, before = (bill, old) if bill.text or not old else (old, None)
    boxes = texts.side_by_side(tr, shown, before, width, most=max(1, height - 3 - min(len(foreseen), 3)))
    heading = _heading(tr, position.bill_heading(tr, names, board, bill), width, height)
    return [heading, *boxes, *texts.cut(foreseen, height - 1 - len(boxes), tr("… d shows the rest"))]


def _dispute(tr: Translator, names: tuple[str, ...], board: Board, width: int, height: int) -> list[Line]:
    assert board.dispute
    seat, clan, number = board.dispute.seat, board.dispute.clan, board.dispute.article
    title = tr("{name} challenges {rule}", name=names[seat], rule=board.cite(clan, number))
    article = board.statutes.rule(number, clan)
    boxes = (
        texts.side_by_side(tr, n.last_text(article), None, width, most=max(1, height - 3)) if article else []
    )
    return [_heading(tr, title, width, height), *boxes]


def _courtroom(tr: Translator, names: tuple[str, ...], board: Board, width: int, height: int) -> list[Line]:
    trial = board.trial
    assert trial
    record = [[Span(f" {line}")] for line in n.record(tr, board, trial.accused)]
    said: list[Line] = []
    for seat, words in trial.speeches:
        said += indent(
            paragraph(
                tr("{name}: “{text}”", name=names[seat], text=words), width - 2, f"italic {seat_colour(seat)}"
            ),
            1,
        )
    if trial.tied:
        said += indent(paragraph(_tie(tr, names, trial), width - 2, "gold"), 1)
    said = said or [[Span(" " + tr("Nobody has spoken."), "dim")]]
    heading = _heading(tr, f"⚖ {position.trial_heading(tr, names, board)}", width, height)
    return [
        heading,
        *record,
        rule(width, [Span(tr("The debate"), "dim")]),
        *said[-max(1, height - len(record) - 2) :],
    ]


def _tie(tr: Translator, names: tuple[str, ...], trial: Trial) -> str:
    if not trial.votes:
        tied = tr.series(n.sentence(tr, turns) for turns in trial.tied)
        return tr("The votes tie between {sentences}.", sentences=tied)
    votes = (tr.labelled(names[seat], n.sentence(tr, turns)) for seat, turns in trial.votes)
    return tr("The votes tie. {votes}.", votes=tr("; ").join(votes))


def _question(
    tr: Translator, names: tuple[str, ...], board: Board, poll: Poll, width: int, height: int
) -> list[Line]:
    """Draws a ballot's question with who set it off and the rule that asks, since its words may mislead."""
    assert poll.paused
    frame = poll.paused.frames[-1]
    facts = [
        tr("The {name}: {value}", name=term(tr, name), value=n.seats(tr, names, group))
        for name, group in frame.names
        if isinstance(group, tuple)
        and group
        and all(seat in board.seats for seat in group)
        and name[0] != "#"
        if name not in ("they", "aye", "noe", "author", "proposer", "applicant")
    ]
    facts += [
        tr("The {name}: {value}", name=term(tr, name), value=value)
        for name, value in frame.names
        if isinstance(value, int) and name[0] != "#"
    ]
    lines = [
        _heading(
            tr,
            tr("{rule} asks: “{question}”", rule=poll.cite, question=term(tr, poll.question)),
            width,
            height + 2,
        )
    ]
    lines += indent(paragraph(tr(". ").join(facts), width - 2, "bold"), 1)
    article = board.statutes.rule(frame.rule, frame.clan)
    if article and height - len(lines) >= 3:
        lines += texts.side_by_side(tr, n.last_text(article), None, width, most=height - len(lines) - 2)
    return lines


def _voters(
    tr: Translator, names: tuple[str, ...], board: Board, poll: Poll, due: Sequence[int], width: int
) -> Line:
    counsel, line = Counsel(board), [Span(f" {tr(_POLLS[poll.matter])}", "dim")]
    if not poll.bounds and len(poll.voters) > 1:
        line.append(
            Span(
                tr(" (all needed)") if poll.threshold == 100 else tr(" (over {n}%)", n=poll.threshold), "dim"
            )
        )
    for seat in poll.voters:
        weight = polls.weight(counsel, poll, seat)
        voter = f"  {'○' if seat in due else '●'} {names[seat]}"
        line.append(Span(voter if weight == 1 else f"{voter} ×{weight}", seat_colour(seat)))
    return fit(line, width)
