"""What each game says to the seat that is choosing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from engine.drafts import Draft
from engine.offers import Item
from engine.requests import Choice
from engine.tasks import B
from tui.text.translator import Translator


class Label(NamedTuple):
    """An option in a menu, with a short note of its cost or yield."""

    text: str
    note: str = ""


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
