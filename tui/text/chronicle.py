"""A game's history in words, with what was said along the way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.values import Cast, Decision, Event, SealVoided
from saves import events as e
from sync.any_table import AnyTable
from sync.table.talk import Said
from sync.table.view import Moment, View
from tui.text.translator import N_
from tui.text.wording import Wording

_RECORD: dict[type[Event], str] = {
    SealVoided: N_("{name}'s secret choice was not legal, and counts as the default."),
    e.SealForfeited: N_("{name}'s secret choice can no longer be revealed, and will count as the default."),
    e.AsideLapsed: N_("{name}'s move out of turn is no longer legal, and lapses."),
    e.HandedOver: N_("{name}'s seat is handed over to the key {fingerprint}."),
    e.Replaced: N_("{name} is replaced by the key {fingerprint}."),
}


class Remark(NamedTuple):
    step: int
    seat: int | None
    text: str
    heading: bool = False
    spoken: bool = False
    by_bot: bool = False  # talk that belongs to an event, and not between two steps

    def is_since(self, step: int) -> bool:
        """Whether it comes at or after a step. What is spoken comes between its own step and the next."""
        return (self.step + 1 if self.spoken else self.step) >= step


def plain(remark: Remark) -> str:
    return f"── {remark.text} ──" if remark.heading else remark.text


def remarks_on(wording: Wording[Any], step: int, board: object, event: Event) -> Iterator[Remark]:
    """The sentence for an event, and whatever a bot says of it."""
    text = _record_event(wording, event) or wording.event(board, event)
    yield Remark(step, getattr(event, "seat", None), text, isinstance(event, wording.headings))
    if wording.talkers and (talk := wording.table_talk(board, event)) and talk[0] in wording.talkers:
        seat, words = talk
        yield Remark(
            step, seat, wording.tr("{name}: “{text}”", name=wording.names[seat], text=words), by_bot=True
        )


def remarks(wording: Wording[Any], moment: Moment) -> Iterator[Remark]:
    for event in moment.events:
        yield from remarks_on(wording, moment.position.tip.step, moment.position.state.board, event)


def chronicle(
    wording: Wording[Any], view: View, since: int = 0, beside: Sequence[Remark] = ()
) -> list[Remark]:
    told = [remark for moment in view.history[since:] for remark in remarks(wording, moment)]
    return sorted([*told, *(each for each in beside if each.is_since(since))], key=lambda remark: remark.step)


def beside(
    wording: Wording[Any], table: AnyTable, seat: int | None, latest: int | None = None
) -> list[Remark]:
    """The moves that wait, the talk and, for one seat's eyes, its whispers and its orders' reports.

    With `latest`, it has only so much of the talk.
    """
    return [
        *chosen(wording, table.view),
        *awaiting(wording, table.view),
        *spoken(wording, table.talk.heard(seat, latest=latest)),
        *(() if seat is None else reported(wording, table, seat)),
    ]


def chosen(wording: Wording[Any], view: View) -> Iterator[Remark]:
    """The open choices made so far in a step of several seats. Anyone could read them from the turn file."""
    for choice, move in view.open_choices if view.others else ():
        if move != Cast():
            option = wording.suggestion(view.state.board, choice, Decision(move))
            said = wording.tr("{name} has chosen: {option}", name=wording.names[choice.seat], option=option)
            yield Remark(view.step, choice.seat, said, spoken=True)


def awaiting(wording: Wording[Any], view: View) -> Iterator[Remark]:
    state, events = view.after_asides
    told = remarks(wording, Moment((), events, replace(view.ledger.position, state=state)))
    for later, remark in enumerate(told):
        message = N_("And then: {event}") if later else N_("Once the next player has it: {event}")
        yield remark._replace(text=wording.tr(message, event=remark.text), spoken=True)


def spoken(wording: Wording[Any], talk: Iterable[Said]) -> Iterator[Remark]:
    for step, seat, to, text in talk:
        message = N_("{name}: “{text}”") if to is None else N_("{name} whispers to {to}: “{text}”")
        said = wording.tr(message, name=wording.names[seat], to=wording.names[to or 0], text=text)
        yield Remark(step, seat, said, spoken=True)


def unused_orders(wording: Wording[Any], table: AnyTable, seat: int) -> Iterator[Remark]:
    for step, order, reason in table.orders.unused(seat):
        facts = {"reason": wording.unmet(reason), "order": wording.hint(table.view.state.board, seat, order)}
        said = wording.tr("Your standing order is not used. {reason} It says: {order}", **facts)
        yield Remark(step, seat, said, spoken=True)


def reported(wording: Wording[Any], table: AnyTable, seat: int) -> Iterator[Remark]:
    yield from unused_orders(wording, table, seat)
    for step, order, fired in table.orders.outcomes(seat):
        message = (
            N_("Your standing order is used: {order}")
            if fired
            else N_("Your standing order expires: {order}")
        )
        said = wording.tr(message, order=wording.hint(table.view.state.board, seat, order))
        yield Remark(step, seat, said, spoken=True)


def standing_orders(wording: Wording[Any], table: AnyTable, seat: int) -> list[str]:
    one, many = "{order} (for one round)", "{order} (for {n} rounds)"
    return [
        wording.tr.plural(one, many, times, order=wording.hint(table.view.state.board, seat, order))
        for order, times in table.orders.standing(seat)
    ]


def _record_event(wording: Wording[Any], event: Event) -> str:
    tr, names = wording.tr, wording.names
    match event:
        case e.MotionCarried(signers, resume, rewound):
            who = tr.series(names[seat] for seat in signers)
            if rewound:
                return tr(
                    "By a motion of {names}, the game goes back to step {step}.", names=who, step=resume
                )
            return tr("A motion of {names} is carried.", names=who)
        case e.Omitted(count):
            return tr.plural(
                "{n} more thing happens, which the host does not show.",
                "{n} more things happen, which the host does not show.",
                count,
            )
        case e.Replaced(seat, bot=True):
            return tr("{name} is replaced by a bot.", name=names[seat])
        case _ if message := _RECORD.get(type(event)):
            facts = {field: getattr(event, field) for field in event.__struct_fields__}
            return tr(message, name=names[facts["seat"]], **facts)
    return ""
