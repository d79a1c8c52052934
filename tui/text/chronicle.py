"""A game's history, and how it stands, in words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.values import SealVoided
from sync.view import Moment, View
from tui.text.translator import Translator
from tui.text.wording import Wording


class Remark(NamedTuple):
    step: int
    seat: int | None
    text: str
    heading: bool


def remarks(wording: Wording[Any], moment: Moment) -> Iterator[Remark]:
    for event in moment.events:
        if isinstance(event, SealVoided):
            message = "{name}'s seal held no legal choice, and counts as the default."
            text = wording.tr(message, name=wording.names[event.seat])
        else:
            text = wording.event(moment.position.state.board, event)
        heading = isinstance(event, wording.headings)
        yield Remark(moment.position.tip.step, getattr(event, "seat", None), text, heading)


def chronicle(wording: Wording[Any], view: View, since: int = 0) -> list[Remark]:
    return [remark for moment in view.history[since:] for remark in remarks(wording, moment)]


def standing(tr: Translator, waiting_for: Sequence[str], winners: Sequence[str]) -> str:
    if winners:
        return tr.plural("{names} wins", "{names} share the win", len(winners), names=tr.series(winners))
    return tr("Waiting for {names}", names=tr.series(waiting_for))


def verified(tr: Translator, name: str, view: View) -> str:
    return tr(
        "“{name}” is sound: every signature, seal, roll and move of its {steps} steps holds.",
        name=name,
        steps=view.step,
    )
