"""What each game says to the seat that is choosing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Generic, NamedTuple

from msgspec.structs import asdict, fields

from engine.drafts import Draft
from engine.offers import Item
from engine.requests import Choice
from engine.tasks import B
from engine.values import Move
from tui.text.translator import N_, Translator

# It reads a class's annotations, which is slow.
_fields = cache(fields)


class Label(NamedTuple):
    """An option in a menu, with a short note of its cost or yield. One that `passes` has the key 0."""

    text: str
    note: str = ""
    passes: bool = False


@dataclass(frozen=True)
class Addressed(Generic[B]):
    """Words for one seat, about one position."""

    tr: Translator
    names: Sequence[str]
    board: B
    seat: int


class Prompter(Addressed[B], ABC):
    @abstractmethod
    def task(self, choice: Choice) -> str:
        """What the seat must do now."""

    @abstractmethod
    def label(self, draft: Draft) -> Label:
        """A kind of move, with whatever fields are answered already."""

    @abstractmethod
    def question(self, draft: Draft) -> str:
        """Asks for the draft's next field."""

    @abstractmethod
    def item(self, draft: Draft, item: Item) -> Label:
        """One possible answer for the draft's next field."""


class Term(NamedTuple):
    """A field of a standing order.

    `condition` is added to the order's sentence unless the field has its default. `anything` is its None.
    """

    question: str
    condition: str = ""
    anything: str = ""


class OrderPrompter(Prompter[B]):
    """Words a game's standing orders from its tables. Any message may name the order's fields."""

    # Each kind's name in the menu, and its sentence.
    kinds: ClassVar[Mapping[type[Move], tuple[str, str]]] = {}
    # The kinds that have an entry in the menu for each first answer.
    unfolded: ClassVar[tuple[type[Move], ...]] = ()
    # By a field's name or, where one kind differs, by "kind.field".
    terms: ClassVar[Mapping[str, Term]] = {}
    # For the id of each `Unmet`.
    reasons: ClassVar[Mapping[str, str]] = {}

    def named(self, field: str, value: Item) -> object:
        """A field's value in the game's own words."""
        return value

    def facts(self, order: Move) -> dict[str, object]:
        return {field: self._value(type(order), field, value) for field, value in asdict(order).items()}

    def task(self, choice: Choice) -> str:
        return self.tr("leave an order")

    def label(self, draft: Draft) -> Label:
        return Label(self.tr(self.kinds[draft.kind][0], **self.facts(draft.move)))

    def question(self, draft: Draft) -> str:
        return self.tr(self._term(draft.kind, str(draft.asking)).question, **self.facts(draft.move))

    def item(self, draft: Draft, item: Item) -> Label:
        return Label(str(self._value(draft.kind, str(draft.asking), item)))

    def sentence(self, order: Move) -> str:
        kind, facts = type(order), self.facts(order)
        chosen = (each.name for each in _fields(kind) if getattr(order, each.name) != each.default)
        messages = (self.kinds[kind][1], *(self._term(kind, name).condition for name in chosen))
        return " ".join(self.tr(message, **facts) for message in messages if message)

    def _term(self, kind: type[Move], field: str) -> Term:
        if field == "times":
            return Term(N_("for how many rounds?"))
        return self.terms.get(f"{kind.kind()}.{field}") or self.terms.get(field, Term(""))

    def _value(self, kind: type[Move], field: str, value: Item) -> object:
        if value is None:
            return self.tr(self._term(kind, field).anything)
        if isinstance(value, bool):
            return self.tr("yes") if value else self.tr("no")
        return self.named(field, value)
