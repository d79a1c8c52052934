"""The wording of a game that has none of its own, made from the names in its code."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict

from engine.drafts import Draft
from engine.offers import Item
from engine.requests import Choice
from engine.tasks import B
from engine.values import Event, Move, Order, Tagged
from tui.text.prompter import Label, Prompter
from tui.text.rulebook import BASICS, Section
from tui.text.translator import Translator, literal
from tui.text.wording import Measure, Wording


def _words(name: str) -> str:
    return name.replace("_", " ")


def _field(names: Sequence[str], name: str, value: object) -> str:
    """A value as text. That of a field called `seat` is shown as the seat's name."""
    if name == "seat" and isinstance(value, int):
        return names[value]
    if isinstance(value, tuple):
        return ", ".join(_field(names, name, each) for each in value) or "–"
    return literal(str(value))


def _fields(tr: Translator, names: Sequence[str], fields: Mapping[str, object]) -> list[str]:
    return [tr.labelled(_words(name), _field(names, name, value)) for name, value in fields.items()]


def _summary(tr: Translator, names: Sequence[str], kind: type[Tagged], fields: Mapping[str, object]) -> str:
    return tr.remarked(_words(kind.kind()).capitalize(), tr.commas(_fields(tr, names, fields)))


class PlainPrompter(Prompter[Any]):
    def task(self, choice: Choice) -> str:
        return self.tr("choose a move")

    def label(self, draft: Draft) -> Label:
        return Label(_summary(self.tr, self.names, draft.kind, draft.answers))

    def question(self, draft: Draft) -> str:
        return _words(str(draft.asking))

    def item(self, draft: Draft, item: Item) -> Label:
        return Label(_field(self.names, str(draft.asking), item))


class PlainWording(Wording[B]):
    """Shows each move, event and board as its fields. A game's own wording can start as a subclass."""

    objections: ClassVar[Mapping[str, str]] = {}
    rules_broken: ClassVar[Mapping[str, str]] = {}
    options: ClassVar[Mapping[str, tuple[str, str]]] = {}
    measures: ClassVar[Mapping[str, Measure]] = {}
    groups: ClassVar[Mapping[str, str]] = {}
    headings = ()
    yardstick = ""
    prompter = PlainPrompter

    def option(self, name: str) -> tuple[str, str]:
        return super().option(name) if name in self.options else (_words(name).capitalize(), "")

    def measure(self, name: str) -> Measure:
        return self.measures.get(name) or Measure(_words(name))

    def group(self, name: str) -> str:
        return super().group(name) if name in self.groups else _words(name)

    def event(self, board: B, event: Event) -> str:
        return _summary(self.tr, self.names, type(event), asdict(event))

    def hint(self, board: B, seat: int, move: Move) -> str:
        # With no hint, a move's own events are shown as its preview.
        if not isinstance(move, Order):
            return ""
        return self.order(board, seat, move) or self.secret(board, seat, move)

    def secret(self, board: B, seat: int, secret: Move) -> str:
        return _summary(self.tr, self.names, type(secret), asdict(secret))

    def counted(self, board: B, group: str, item: str) -> str:
        return _words(item)

    def position(self, board: B) -> list[str]:
        assert isinstance(board, Struct)
        return _fields(self.tr, self.names, asdict(board))

    def rulebook(self, board: B) -> list[Section]:
        tr = self.tr
        return [Section(tr("The rules"), [tr("This game has no rulebook yet.")], "aim", tr(BASICS))]

    def section_now(self, board: B) -> str:
        return "aim"

    def components(self, board: B) -> list[Section]:
        return [Section(self.tr("On the table"), self.position(board))]

    def scores(self, board: B) -> tuple[Sequence[str], Sequence[Sequence[str]]]:
        if not (fortunes := self.fortunes(board)):
            return (), [() for _ in self.names]
        seats = range(len(self.names))
        return [self.tr(self.yardstick)], [[self.tr.number(fortunes.get(seat, 0))] for seat in seats]

    def fortunes(self, board: B) -> Mapping[int, int]:
        return {}
