"""A round's summary: where each subject's gold came from and went, and what became of the Law."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.law import events as e
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.ladder import ladder_of
from engine.law.scoring import ranking
from engine.law.state import Board, Cite
from engine.law.statutes import LAW
from tui.text.beats import Beat
from tui.text.law import events
from tui.text.law import names as n
from tui.text.law.outcomes import ranks
from tui.text.summary import Gain, RoundSummary, SummaryRow, changes
from tui.text.translator import N_, Translator

_COLUMNS = _PROPOSALS, _INCOME, _LEVIES, _FINES, _DEALS = (
    N_("Lawmaking"),
    N_("Income"),
    N_("Levies"),
    N_("Fines"),
    N_("Deals"),
)
# How many of the rules that moved a seat's gold are named.
_MOST_CITED = 3


def fortunes(board: Board) -> dict[int, int]:
    return {seat: board.gold[seat] for seat in board.subjects}


def round_summary(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> RoundSummary:
    first, last = beats[0].before, beats[-1].board
    gains, by_rule = list[Gain](), {seat: Counter[Cite]() for seat in last.seats}
    used: Cite | None = None
    for beat in beats:
        if isinstance(beat.event, e.Used | e.Moved | e.Passed):
            used = getattr(beat.event, "cite", None)
        for seat, amount in changes(beat, fortunes):
            gains.append(
                Gain(seat, tr(_column(beat, amount, used)), amount, events.word(tr, names, beat.event))
            )
            if cite := getattr(beat.event, "cite", None):
                by_rule[seat][cite] += amount
    columns, rows = [tr(each) for each in _COLUMNS], []
    for seat in last.subjects:
        own = [each for each in gains if each.seat == seat]
        sums = (sum(each.amount for each in own if each.column == column) for column in columns)
        figures = [tr.number(each, signed=True) if each else "" for each in sums]
        why = " ".join((*_deeds(tr, beats, seat), _sources(tr, last, by_rule[seat], own))).strip()
        rows.append(
            SummaryRow(seat, figures, first.gold[seat], last.gold[seat], why, ranks.title_of(tr, last, seat))
        )
    return RoundSummary(
        columns, rows, gains, [_legislation(tr, names, beats)], list(_outlook(tr, names, last))
    )


def _column(beat: Beat[Board], amount: int, used: Cite | None) -> str:
    """A deal is a gift, a visit to a bank, or whatever comes of a move that a law added."""
    if isinstance(beat.event, e.Fined):
        return _FINES
    if getattr(beat.event, "cite", None) in (None, used):
        return _DEALS
    if beat.board.proposal:
        return _PROPOSALS
    return _INCOME if amount > 0 else _LEVIES


def _deeds(tr: Translator, beats: Sequence[Beat[Board]], seat: int) -> Iterator[str]:
    was, now = (ranks.title_of(tr, board, seat) for board in (beats[0].before, beats[-1].board))
    if was != now:
        yield tr.stopped(f"{was} → {now}")
    for beat in beats:
        match beat.event:
            case e.Enacted(rule, bill) if bill.seat == seat:
                yield tr("Carried {rule}.", rule=rule) if bill.text else tr("Had {rule} repealed.", rule=rule)
            case e.Ruled(ruling="refused" | "ignored") if (p := beat.board.proposal) and p.bill.seat == seat:
                is_emperor = beat.event.seat == beat.board.emperor
                yield tr("The Emperor said no.") if is_emperor else tr("The Proposal failed.")
            case e.Voted(matter="proposal", carried=False) | e.Counted(matter="proposal", carried=False):
                if (failed := beat.board.proposal) and failed.bill.seat == seat:
                    yield tr("The Proposal failed.")
            case e.Sentenced(accused, turns=turns) if accused == seat:
                yield tr("Convicted.") if turns else tr("Acquitted.")
            case e.SatOut(absent) | e.TurnMissed(absent) if absent == seat:
                yield tr("Lost a turn.")
            case e.TurnsChanged(lucky, turns) if lucky == seat and turns > 0:
                yield tr("Gained an extra turn.")


def _sources(tr: Translator, board: Board, by_rule: Counter[Cite], gains: Sequence[Gain]) -> str:
    largest = sorted((cite for cite in by_rule if by_rule[cite]), key=lambda cite: -abs(by_rule[cite]))
    if not largest:
        return max(gains, key=lambda each: abs(each.amount)).sentence if gains else ""
    sums = tr.commas(
        f"{n.cite_by_name(tr, board, cite)} {tr.number(by_rule[cite], signed=True)}"
        for cite in largest[:_MOST_CITED]
    )
    return (
        tr("Gold, chiefly: {sums}.", sums=sums)
        if largest[_MOST_CITED:]
        else tr("Gold by law: {sums}.", sums=sums)
    )


def _legislation(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> str:
    enacted = [b.event for b in beats if isinstance(b.event, e.Enacted) and b.event.bill.clan == LAW]
    kinds = {
        N_("New laws: {rules}."): [each for each in enacted if each.bill.text and not each.bill.rule],
        N_("Amended: {rules}."): [each for each in enacted if each.bill.text and each.bill.rule],
        N_("Repealed: {rules}."): [each for each in enacted if not each.bill.text],
    }
    said = (
        tr(message, rules=tr.commas(dict.fromkeys(str(each.rule) for each in found)))
        for message, found in kinds.items()
        if found
    )
    changed = " ".join(said) or tr("The Law did not change in this round.")
    of_seats = (b.event for b in beats if isinstance(b.event, e.PutOut | e.EmperorPlays))
    return " ".join((changed, *(events.word(tr, names, each) for each in of_seats)))


def _outlook(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    if not board.subjects:
        return
    leaders = ranking(board)[0]
    if len(leaders) == 1:
        yield tr("{name} leads on rank and gold.", name=names[leaders[0]])
        yield ranks.next_step(tr, names, board, leaders[0])
    else:
        yield tr("{who} are level on rank and gold.", who=n.seats(tr, names, leaders))
    if rules := [str(Cite(rule)) for rule in ladder_of(board).victory]:
        yield tr("The game can also be won by {rules}.", rules=tr.series(rules))
    if Counsel(board).number("round limit") == board.round + 1:
        yield tr("The next round is the last.")
