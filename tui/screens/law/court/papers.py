"""What is written on the scroll: a bill, a rule at work, a charge sheet, or whose turn it is."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from engine.law import events as e
from engine.law.forecast.forecast import forecast
from engine.law.phases import previews
from engine.law.state import Board, Cite, Trial
from engine.law.statutes import Bill, Text
from sync.table.view import Omitted
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court.parts import Context
from tui.screens.law.texts import Reading, reading_when_ready
from tui.text.background import Unready, worked_out
from tui.text.law import names as n
from tui.text.law import position, prompts
from tui.text.law.forecasts import ForecastLine
from tui.text.law.outcomes import government, ranks
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.remarks import foreseen
from tui.text.law.stock import term
from tui.text.translator import N_

# The offence that each line of the record bears on, its name, what it counts, and out of what.
_RECORD = (
    ("Subversion", N_("Proposals lost"), ("refused proposals", "ignored proposals"), "proposals"),
    ("Press-ganging", N_("Failed clans"), ("failed clans",), "clans founded"),
    ("Sadism", N_("Harsh votes"), ("harsh votes",), "verdict votes"),
    ("", N_("Convictions"), ("convictions",), ""),
)
_MOST_CROSSES, _MOST_SPEECHES, _MOST_ENTRIES = 5, 2, 4


class Fact(NamedTuple):
    label: str
    value: str
    is_charged: bool = False


class Paper(NamedTuple):
    """The words on the scroll, in their order. `text` is marked against the one that it `replaces`.

    `reading` is that of its clauses. `large` is a word for large letters.
    A paper that is `whole` with d says so.
    """

    title: str
    large: str = ""
    lead: str = ""
    facts: tuple[Fact, ...] = ()
    speeches: tuple[tuple[int, str], ...] = ()
    text: Text | None = None
    replaces: Text | None = None
    notes: tuple[ForecastLine, ...] = ()
    whole: bool = False
    reading: Reading = Reading()


def _steady(board: Board) -> Board:
    """A board for a forecast, which is the same from the bill's first beat to its last."""
    return replace(board, heard=False, steps=0, poll=None)


def gains(board: Board, bill: Bill) -> dict[int, int]:
    """What a bill would add to each purse by the end of a quiet round, if chance has no part in that."""
    found = worked_out(_gains, _steady(board), bill, is_slow=True)
    return {} if isinstance(found, Unready) else found


def _gains(board: Board, bill: Bill) -> dict[int, int]:
    seen = forecast(board, bill)
    if seen.ending or any(each.by_chance for each in seen.at_once):
        return {}
    drawn = (event for event in seen.next_round[1].events if isinstance(event, e.Rolled | e.Drew))
    if any(event.cite == seen.cite for event in drawn):
        return {}
    return {
        seat: seen.after.gold[seat] - board.gold[seat] + least
        for seat, (least, most) in seen.income.items()
        if least == most
    }


def of_bill(context: Context, board: Board, bill: Bill, forecast_on: Board | None = None) -> Paper:
    tr, article = context.tr, board.statutes.rule(bill.rule, bill.clan)
    earlier = [each.bill.text for each in article.versions if each.bill is not bill] if article else []
    old = next(filter(None, reversed(earlier)), None)
    if bill.seat is None:
        title = tr("{rule} is repealed.", rule=board.cite(bill.clan, bill.rule))
    else:
        title = position.bill_heading(tr, context.names, board, bill)
    if forecast_on and board.docket:
        title = tr.remarked(title, tr.plural("{n} more waits", "{n} more wait", len(board.docket)))
    notes = foreseen(tr, context.names, _steady(forecast_on), bill) if forecast_on else ()
    text, replaced = bill.text or old, old if bill.text else None
    reading = reading_when_ready(tr, lexicon_of(board, bill.clan), text, replaced)
    return Paper(title, text=text, replaces=replaced, notes=tuple(notes), whole=True, reading=reading)


def of_rule(
    context: Context, board: Board, cite: Cite | None, title: str, lead: str = "", whole: bool = False
) -> Paper:
    article = n.cited(board, cite) if cite else None
    if not article:
        return Paper(title, lead=lead, whole=whole)
    bill = n.last_text(article)
    reading = reading_when_ready(context.tr, lexicon_of(board, bill.clan), bill.text, None)
    return Paper(title, lead=lead, text=bill.text, whole=whole, reading=reading)


def of_trial(context: Context, board: Board, trial: Trial) -> Paper:
    tr = context.tr
    facts = [Fact(tr("The record of {name}", name=context.names[trial.accused]), "")]
    for charge, label, counted, among in _RECORD:
        count = sum(board.recorded(each, trial.accused) for each in counted)
        figure = (
            tr("{n} of {total}", n=count, total=board.recorded(among, trial.accused))
            if among
            else tr.number(count)
        )
        is_charged = charge == trial.charge
        crosses = "✗" * min(count, _MOST_CROSSES) if is_charged else ""
        facts.append(Fact(tr(label), f"{crosses} {figure}", is_charged))
    title = position.trial_heading(tr, context.names, board)
    earlier = len(trial.speeches[:-_MOST_SPEECHES])
    more = (
        (ForecastLine("", tr.plural("{n} earlier speech", "{n} earlier speeches", earlier)),)
        if earlier
        else ()
    )
    return Paper(title, facts=tuple(facts), speeches=trial.speeches[earlier:], notes=more, whole=True)


def speaker(frame: BoardFrame[Board]) -> int:
    """Who has the floor: the subject whose turn it is, or the Emperor in an audience."""
    board = frame.board
    is_audience = frame.due == (board.emperor,) and previews.is_audience(board, board.emperor)
    if frame.event is None and is_audience:
        return board.emperor
    return next((seat for seat in frame.due if seat in board.rota.playing), board.turn)


def floor_title(context: Context, frame: BoardFrame[Board]) -> str:
    playing = frame.board.rota.playing
    if len(playing) > 1:
        return context.tr(
            "{names} have the floor together", names=n.seats(context.tr, context.names, playing)
        )
    return context.tr("{name} has the floor", name=context.names[speaker(frame)])


def of_sitting(context: Context, board: Board) -> Paper:
    """The votes that a postal sitting takes together."""
    said = (prompts.matter(context.tr, context.names, each) for each in board.papers)
    return Paper(
        context.tr("The sitting's votes"), notes=tuple(ForecastLine("", each) for each in said), whole=True
    )


def _waiting(context: Context, board: Board) -> list[ForecastLine]:
    said = (government.business(context.tr, context.names, board, each) for each in board.docket)
    return [ForecastLine("gold", context.tr("For the sitting, {business}", business=each)) for each in said]


def of_floor(context: Context, frame: BoardFrame[Board]) -> Paper:
    """Who has the floor, what lies before them and, between beats, what befell their purse."""
    tr, names, board, seat = context.tr, context.names, frame.board, speaker(frame)
    title, said = floor_title(context, frame), _waiting(context, board)
    said += [ForecastLine("", each) for each in government.changes(tr, names, board)]
    if not board.is_subject(seat) or board.at_audience:
        lead = "" if board.docket else tr("Nothing waits for a ruling or a vote.")
        return Paper(title, lead=lead, notes=tuple(said), whole=bool(board.docket))
    said += [ForecastLine("", each) for each in n.holdings(tr, names, board, seat)]
    for accused, charge in ((each.seat, term(tr, each.charge)) for each in board.offences):
        liable = tr("{name} may be accused of {charge}.", name=names[accused], charge=charge)
        said.append(ForecastLine("bad" if accused == seat else "gold", liable))
    lead = ranks.next_step(tr, names, board, seat)
    if board.reckoning:
        lead = tr("Nobody has joined {name}'s clan.", name=names[seat])
    facts = () if frame.event or len(board.rota.playing) > 1 else _ledger(context, frame, seat)
    return Paper(title, lead=lead, facts=facts, notes=tuple(said), whole=bool(board.docket))


def _ledger(context: Context, frame: BoardFrame[Board], seat: int) -> tuple[Fact, ...]:
    """What each rule has brought a seat, or cost it, since it last ended a turn."""
    tr, sums = context.tr, Counter[Cite | None]()
    for event in frame.past.backwards():
        match event:
            case Omitted():
                return ()
            case e.Passed(who) | e.SatOut(who) | e.Moved(who, Bill(authority="proposal" | "opinion")) if (
                who == seat
            ):
                break
            case e.Changed(owner, amount, "gold", cite) if owner == seat:
                sums[cite] += amount
            case e.Paid(payer, payee, amount, "gold", cite) if seat in (payer, payee):
                sums[cite] += amount if seat == payee else -amount
            case e.Fined(who, amount, unpaid, cite) if who == seat:
                sums[cite] -= amount - unpaid
    largest = sorted((cite for cite in sums if sums[cite]), key=lambda cite: -abs(sums[cite]))
    entries = [(_source(context, frame.board, cite), sums[cite]) for cite in largest[:_MOST_ENTRIES]]
    if rest := largest[_MOST_ENTRIES:]:
        entries.append((tr("Other rules"), sum(sums[cite] for cite in rest)))
    facts = [Fact(label, f" {tr.number(gold, signed=True)}") for label, gold in entries]
    return (Fact(tr("Gold since the last turn"), ""), *facts) if facts else ()


def _source(context: Context, board: Board, cite: Cite | None) -> str:
    if cite is None:
        return context.tr("Gifts and banks")
    named, article = n.cite_by_name(context.tr, board, cite), n.cited(board, cite)
    return f"{cite} {n.prose(context.tr, n.last_text(article))}" if article and named == str(cite) else named
