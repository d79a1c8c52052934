"""What a host adds to the game screen. `tui.host` supplies it."""

from abc import ABC, abstractmethod
from typing import Any

from tui.screens.flow import Action, Flow
from tui.text.chronicle import Remark
from tui.text.prompter import Label
from tui.widgets.lines import Line


class HostControls(ABC):
    @property
    @abstractmethod
    def may_sign(self) -> bool:
        """Whether this viewer answers motions for everyone who plays here."""

    @property
    @abstractmethod
    def drafts(self) -> dict[Any, Any]:
        """Where this viewer's drafts at this table are kept, from one connection to the next."""

    @property
    @abstractmethod
    def has_clock(self) -> bool:
        """Whether the `corner` can change by itself, and so must be asked for every second."""

    @abstractmethod
    def corner(self) -> Line:
        """A few words for beside the composer, such as the time left."""

    @abstractmethod
    def company(self) -> str:
        """Who is at the table."""

    @abstractmethod
    def occupant(self, seat: int) -> str:
        """The seat's name, with its player's if that differs."""

    @abstractmethod
    def remarks(self) -> list[Remark]:
        """Comings and goings, for the chronicle."""

    @abstractmethod
    def irregularities(self) -> list[str]:
        """What a result must not leave out."""

    @abstractmethod
    def options(self, flow: Flow) -> list[tuple[str | Label, Action]]: ...

    @abstractmethod
    async def send(self, flow: Flow) -> None:
        """Gives the viewer the turn file, for those who play by mail."""

    @abstractmethod
    async def bring_in(self, flow: Flow, pasted: str) -> None: ...

    @abstractmethod
    async def rematch(self, flow: Flow) -> None: ...
