"""What is on the desk: the draft, what it is for, and the fields for a template's blanks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from engine.law import limits
from engine.law.gallery import Blank
from engine.law.state import Board
from engine.law.statutes import Text
from engine.values import Move
from tui.text.translator import Translator
from tui.widgets.fields import Field, Switch, TextField


@dataclass(frozen=True)
class Paper:
    """A draft as it stands. `name` is a new clan's. One that was `sent` may yet come back refused."""

    text: Text
    amends: int = 0
    name: str | None = None
    sent: bool = False


@dataclass(frozen=True)
class Brief:
    """What a desk is for. `move` makes the move of a paper, and each of the `ways` to send it may alter that.

    With no ways, it is only for drafting. `keep` is told of the paper when the desk closes, however it does.
    """

    title: str
    names: tuple[str, ...]
    board: Board
    seat: int
    move: Callable[[Paper], Move]
    ways: Mapping[str, Callable[[Move], Move]]
    keep: Callable[[Paper], None]
    float: Callable[[Paper], None] | None


def field_for(tr: Translator, blank: Blank) -> Field:
    if blank.options:
        return Switch(tr("← and → change it."), [(each, tr(each)) for each in blank.options], blank.default)
    if isinstance(blank.default, int):
        return TextField(tr("Type a whole number."), str(blank.default), 6, only="0123456789")
    return TextField(tr("Type your own words."), blank.default, blank.high or limits.LONGEST_NAME - 10)


def answer_in(blank: Blank, field: Field) -> int | str:
    if isinstance(field, Switch):
        return str(field.value)
    assert isinstance(field, TextField)
    return int(field.text or 0) if isinstance(blank.default, int) else field.text.strip() or blank.default
