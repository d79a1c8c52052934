"""A round's summary: what each minister gained by each part of the round, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from engine.ming import events as e
from engine.ming.rules import EMPEROR, GOALS
from engine.ming.state import Board
from engine.values import Event
from tui.text.beats import Beat
from tui.text.ming import names as n
from tui.text.ming.offices import short
from tui.text.ming.story.captions import prospect
from tui.text.ming.story.events import CAUSES, word
from tui.text.summary import Gain, RoundSummary, SummaryRow, changes
from tui.text.translator import N_, Translator

_ORDER, _MEMORIAL, _GARDEN = N_("Order"), N_("Memorial"), N_("Garden")
_SHARES, _INCOME, _OTHER = N_("Shares"), N_("Income"), N_("Other")
_COLUMN_OF = {
    **dict.fromkeys(("order", "failed_order", "outside_duties"), _ORDER),
    **dict.fromkeys(("memorial", "advice", "slight", "remonstrance", "refund", "impeachment"), _MEMORIAL),
    **dict.fromkeys(("garden", "behead"), _GARDEN),
    **dict.fromkeys(
        ("salary", "bonus", "heir", "stipend", "favour", "repair", "spoils", "windfall"), _INCOME
    ),
    "bond": _SHARES,
}
_SWAYS = {_ORDER: N_("orders"), _MEMORIAL: N_("memorials"), "decay": N_("decay")}
_DEEDS = {
    "order": N_("carried out an order"),
    "failed_order": N_("failed at an order"),
    "advice": N_("had advice taken"),
    "garden": N_("walked in the Garden"),
    "behead": N_("was beheaded"),
    "assassinate": N_("was struck by an assassin"),
    "trouble": N_("suffered from a trouble"),
    "raid": N_("was raided"),
    "revise": N_("lost by the revised law"),
    "bond": N_("gained by a bond"),
    "bonus": N_("drew a bonus"),
    "heir": N_("gained by an heir"),
    "repair": N_("repaired the palace"),
    "spoils": N_("took spoils"),
    "stipend": N_("drew a stipend"),
    "favour": N_("enjoyed favour"),
    "forbid": N_("paid to forbid an ability"),
    "threaten": N_("paid to threaten the Emperor"),
    "claim": N_("spent all on a claim"),
}
# What a sentence shares with a name on the smallest screen, and the most that the name takes of it.
_ROW_CELLS, _NAME_CELLS = 64, 16


class _Deed(NamedTuple):
    seat: int
    words: str
    weight: int


def of_round(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> RoundSummary:
    before, board = beats[0].before, beats[-1].board
    totals, gains = Counter[tuple[int, str]](), list[Gain]()
    for beat in beats:
        for seat, amount in changes(beat, _prestige):
            column = _column(board, beat.event, seat)
            totals[seat, column] += amount
            gains.append(Gain(seat, tr(column), amount, word(tr, names, board, beat.event)))
    blocked = {(seat, _column(board, beat.event, seat)) for beat in beats for seat in _blocked(beat.event)}
    columns = [_ORDER, _MEMORIAL, _GARDEN, _SHARES, _INCOME]
    if any(column == _OTHER for _, column in totals):
        columns.append(_OTHER)

    def figure(seat: int, column: str) -> str:
        if totals[seat, column]:
            return tr.number(totals[seat, column], signed=True)
        return "⊘ 0" if (seat, column) in blocked else ""

    room = _ROW_CELLS - min(_NAME_CELLS, max(cell_len(names[seat]) for seat in board.ministers))
    deeds = [*_deeds(tr, names, beats), *_totals(tr, names, beats, totals)]
    rows = [
        SummaryRow(
            seat,
            [figure(seat, column) for column in columns],
            n.prestige(before, seat),
            n.prestige(board, seat),
            _sentence(tr, [each for each in deeds if each.seat == seat], room),
            short(tr, board, seat),
        )
        for seat in board.ministers
    ]
    return RoundSummary(
        [*map(tr, columns)], rows, gains, _throne(tr, names, beats), _outlook(tr, names, board)
    )


def _prestige(board: Board) -> dict[int, int]:
    return {seat: n.prestige(board, seat) for seat in board.ministers}


def _part(board: Board, event: e.Changed | e.Paid | e.Swayed) -> str:
    if not isinstance(event, e.Paid) and event.cause == "card":
        return _ORDER if event.card in board.rules.order else _MEMORIAL
    return _COLUMN_OF.get(event.cause, _OTHER)


def _column(board: Board, event: Event, seat: int) -> str:
    if isinstance(event, e.Changed) and seat not in event.seats:
        return _SHARES
    return _part(board, event) if isinstance(event, e.Changed | e.Paid) else _MEMORIAL


def _blocked(event: Event) -> list[int]:
    steps = event.steps if isinstance(event, e.Changed) else ()
    return [seat for step in steps if step.stage == "block" for seat, _ in step.shares]


def _deeds(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> Iterator[_Deed]:
    """What each minister did or suffered, weighed by the prestige that was at stake."""
    numbers, final = beats[0].board.rules.numbers, beats[-1].board.memorials
    failed = {(each.seat, each.subject, each.target) for each in final if each.outcome == "failed"}
    for beat in beats:
        match beat.event:
            # The Emperor's Decide has undone this failure.
            case e.Judged(seat, lost) if (
                lost.outcome == "failed" and (seat, lost.subject, lost.target) not in failed
            ):
                pass
            case e.Changed(cause, seats=seats, amount=amount) if cause in _DEEDS:
                yield from (_Deed(seat, tr(_DEEDS[cause]), abs(amount)) for seat in seats)
            case e.Changed("card", str(card), seats, amount) if (
                beat.event.seat and card in beat.board.rules.order
            ):
                if beat.board.charge(card).seat not in seats and dict(beat.event.net).get(seats[0]):
                    deed = tr("gained by another's order") if amount > 0 else tr("lost by another's order")
                    yield _Deed(seats[0], deed, abs(amount))
            case e.Paid(seat, amount, cause) if cause in _DEEDS:
                yield _Deed(seat, tr(_DEEDS[cause]), amount)
            case e.Judged(seat, memorial) if memorial.target:
                winner, loser = seat, memorial.target
                if memorial.outcome == "failed":
                    winner, loser = loser, winner
                yield _Deed(winner, tr("beat {name}", name=names[loser]), numbers.impeachment_stake)
                yield _Deed(loser, tr("lost to {name}", name=names[winner]), numbers.impeachment_stake)
            case e.Judged(seat, memorial) if memorial.outcome == "failed":
                yield _Deed(seat, tr("paid for a memorial in vain"), numbers.memorial_fee)
            case e.Judged(seat, memorial) if not memorial.subject:
                yield _Deed(
                    seat,
                    tr("was heeded by the Emperor"),
                    max(numbers.remonstrance_reward, numbers.remonstrance_share),
                )


def _totals(
    tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]], totals: Counter[tuple[int, str]]
) -> Iterator[_Deed]:
    """What only the whole round shows: a block's cost, the shares, and a new leader."""
    before, board = beats[0].before, beats[-1].board
    changed = [beat.event for beat in beats if isinstance(beat.event, e.Changed)]
    for seat in board.ministers:
        if missed := sum(each.amount for each in changed if seat in _blocked(each)):
            yield _Deed(seat, tr("missed {n} by a block", n=missed), 2 * missed)
        shares = sum(dict(each.net).get(seat, 0) for each in changed if seat not in each.seats)
        if shares:
            yield _Deed(seat, tr("shared in gains") if shares > 0 else tr("shared in losses"), abs(shares))
        if board.leaders == (seat,) and before.leaders != (seat,) and not board.claims:
            yield _Deed(seat, tr("took the lead"), board.rules.numbers.order_reward - 1)
        if any(totals[seat, column] for column in (_ORDER, _MEMORIAL, _OTHER)):
            yield _Deed(seat, tr("was touched by others' business"), 0)
        elif totals[seat, _INCOME]:
            yield _Deed(seat, tr("drew only an income"), 0)


def _sentence(tr: Translator, deeds: Sequence[_Deed], room: int) -> str:
    """Tells the weightiest deeds that fit, in their order. One with no weight is a last resort."""
    weights = Counter[str]()
    for each in [each for each in deeds if each.weight] or deeds:
        weights[each.words] += each.weight
    said = ""
    for count in range(1, len(weights) + 1):
        kept = dict(weights.most_common(count))
        longer = tr.stopped(tr.series(words for words in weights if words in kept))
        if said and cell_len(longer) > room:
            break
        said = longer
    return said[:1].upper() + said[1:]


def _throne(tr: Translator, names: Sequence[str], beats: Sequence[Beat[Board]]) -> list[str]:
    board, sways = beats[-1].board, Counter[str]()
    for beat in beats:
        if isinstance(event := beat.event, e.Swayed):
            label = _SWAYS.get(_part(board, event)) or _SWAYS.get(event.cause) or CAUSES[event.cause]
            sways[tr(label)] += event.amount
    said = tr(
        "Emperor {name}: stability {was} → {now}.",
        name=names[EMPEROR],
        was=beats[0].before.stability,
        now=board.stability,
    )
    if any(isinstance(beat.event, e.Crisis) for beat in beats):
        said += " " + tr.stopped(tr("The realm is in crisis"))
    parts = tr.commas(f"{label}\u00a0{tr.number(by, signed=bool(by))}" for label, by in sways.items())
    return [said, tr.stopped(parts[:1].upper() + parts[1:])] if parts else [said]


def _outlook(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    leader, least = board.leaders[0], board.rules.threshold(GOALS[0])
    short_by, left = least - board.seats[leader].prestige, board.last_round - board.round
    if board.claims:
        said = [prospect(tr, names, board)]
    elif short_by > 0:
        said = [
            tr(
                "{name} is nearest to a claim, {n} short of {goal}.",
                name=names[leader],
                n=short_by,
                goal=least,
            )
        ]
    else:
        said = [tr("{name} could have claimed, and waits.", name=names[leader])]
    if not board.claims:
        said.append(tr.plural("One round is left.", "{n} rounds are left.", left))
    if board.troubles:
        said.append(
            tr(
                "Still unsettled: {troubles}.",
                troubles=tr.series(n.card(tr, board, t) for t in board.troubles),
            )
        )
    for effect in board.effects:
        if effect.since <= board.round + 1 <= effect.until and effect.kind == "suspension":
            said.append(tr("The Emperor has no abilities in the next round."))
        elif effect.until > board.round and effect.kind == "cabinet":
            said.append(word(tr, names, board, e.Promoted(effect.seat)))
    return said
