"""What a game must draw for the game screen and the replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Generic

from engine.drafts import Draft
from engine.tasks import B
from engine.values import Move
from sync.any_table import AnyTable
from sync.home import Home
from sync.table.view import View
from tui.games import describe
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.screens.secrets.ballot import Ballot
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.wording import Wording
from tui.widgets.lines import Line
from tui.widgets.questions import Mark


@dataclass(frozen=True)
class BoardFrame(Generic[B]):
    """All that a board is drawn from. None of it is secret.

    The board is `blend` of the way from `before`. The seat `asked` may pick any of the `candidates`,
    and its cursor is on `focus`. The viewer's seats are its `own`, and it may touch `files` or not.
    A `flat` terminal shows no shades or half blocks.
    """

    board: B
    before: B
    blend: float
    due: tuple[int, ...] = ()
    asked: int | None = None
    candidates: frozenset[Mark] = frozenset()
    focus: frozenset[Mark] = frozenset()
    own: tuple[int, ...] = ()
    files: bool = True
    flat: bool = False


@dataclass(frozen=True)
class BoardContext:
    """What a game's own screens may use. With no `home`, they touch no files."""

    page: Page[Any]
    table: AnyTable
    seats: tuple[int, ...]
    home: Home | None
    view: Callable[[], View]  # in a replay, an earlier one
    suggested: Move | None = None  # by the guide


class BoardView(ABC, Generic[B]):
    # Whether a large screen has room for the chronicle beside the board.
    chronicle_beside = True
    composer_rows = 6

    def __init__(self, wording: Wording[B], title: str, bots: Sequence[bool]) -> None:
        self.wording, self.tr = wording, wording.tr
        self.names = tuple(wording.names)
        self.title, self.bots = title, bots

    @property
    @abstractmethod
    def least_height(self) -> int:
        """The rows that the board needs on the smallest screen."""

    def chronicle_rows(self, height: int) -> int:
        """The rows that the chronicle gets when it stands under the board."""
        spare = height - 2 - self.composer_rows - self.least_height
        return max(2, min(spare, 3 + spare // 3))

    def commands(self, context: BoardContext) -> Sequence[Command]:
        """The game's own keys, none of which makes a move."""
        return ()

    def point(self, pick: Hashable) -> None:
        """Called when the mouse comes to something on the board."""

    @abstractmethod
    def heading(self, frame: BoardFrame[B], width: int) -> Line: ...

    @abstractmethod
    def board(self, frame: BoardFrame[B], width: int, height: int) -> Sequence[Line]: ...

    @abstractmethod
    def exhibit(self, frame: BoardFrame[B], width: int, height: int) -> Sequence[Line]:
        """The part of the board that a seat needs while it makes a secret choice."""

    def is_ready(self, draft: Draft) -> bool:
        """Whether the composer is done with a draft. A private page may ask for what is left."""
        return draft.asking is None or self.has_desk(draft)

    def has_desk(self, draft: Draft) -> bool:
        """Whether the rest of this move is made on screens of the game's own, by `desk`."""
        return False

    async def desk(self, flow: Flow, context: BoardContext, board: B, seat: int, draft: Draft) -> Move | None:
        """Finishes a move on the game's own screens. Returns None if the player goes back."""
        return draft.move

    def private_page(self, private: PrivateChoice) -> PrivatePage:
        return Ballot(private)


def board_view_for(wording: Wording[Any], table: AnyTable) -> BoardView[Any]:
    descriptor, bots = describe(table.game.id), [seat.bot is not None for seat in table.seats]
    board_view: BoardView[Any] = resolve_name(descriptor.board)(wording, wording.tr(descriptor.title), bots)
    return board_view
