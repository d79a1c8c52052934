"""What a live table adds to the game's frame."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from tui.text.chronicle import Remark
from tui.text.prompter import Label
from tui.widgets.lines import Line

if TYPE_CHECKING:
    from tui.screens.errand import Errand, Step


class Venue(ABC):
    @property
    @abstractmethod
    def may_sign(self) -> bool:
        """Whether this viewer answers motions for everyone who plays here."""

    @abstractmethod
    def corner(self) -> Line:
        """A few words for beside the composer, such as the time left. Asked every second."""

    @abstractmethod
    def company(self) -> str:
        """Who is at the table."""

    @abstractmethod
    def sitter(self, seat: int) -> str:
        """The seat's name, with its player's if that differs."""

    @abstractmethod
    def remarks(self) -> list[Remark]:
        """Comings and goings, for the chronicle."""

    @abstractmethod
    def blemishes(self) -> list[str]:
        """What a result must not leave out."""

    @abstractmethod
    def options(self, errand: "Errand") -> "list[tuple[str | Label, Step]]": ...

    @abstractmethod
    async def send(self, errand: "Errand") -> None:
        """Gives the viewer the turn file, for those who play by mail."""

    @abstractmethod
    async def bring_in(self, errand: "Errand", pasted: str) -> None: ...

    @abstractmethod
    async def rematch(self, errand: "Errand") -> None: ...
