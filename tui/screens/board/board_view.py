"""What a game must draw for the game screen and the replay."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, NamedTuple

from engine.drafts import Draft
from engine.tasks import B
from engine.values import Event, Move
from sync.any_table import AnyTable
from sync.home import Home
from sync.table.view import View
from tui.games import describe
from tui.screens.board import roll_rows
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.screens.secrets.ballot import Ballot
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.beats import Beat, Past
from tui.text.wording import Wording
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, pad
from tui.widgets.questions import Mark


class Pace(NamedTuple):
    """The seconds for which a beat `moves` and then `rests`. One that `holds` waits for a key."""

    moves: float
    rests: float
    holds: bool = False


# A silent event is told in words, and the board changes with the next beat.
SILENT, QUICK, SLOW, BIG = Pace(0, 0), Pace(0.2, 0.05), Pace(0.55, 0.3), Pace(1.2, 0, holds=True)


def no_chronicle(width: int, height: int) -> Sequence[Line]:
    return ()


@dataclass(frozen=True)
class BoardFrame(Generic[B]):
    """All that a board is drawn from. None of it is secret.

    During a beat, `event` has changed the board from `before`, and `progress` runs from 0 to 1. Between beats
    there is no `event`. The seat `asked` may pick any of the `candidates`. Its cursor is on `focus`, and on
    the move `pondered`. The viewer's seats are its `own`, and it may touch `files` or not. A `flat` terminal
    shows no pictures, shades or half blocks. `chronicle` draws the chronicle in a given width and height.
    During a roll call, `answers` has each seat's choice so far, and `asked` is the seat under the cursor.
    """

    board: B
    before: B
    progress: float = 1.0
    event: Event | None = None
    past: Past = field(default_factory=Past, compare=False)
    due: tuple[int, ...] = ()
    asked: int | None = None
    candidates: frozenset[Mark] = frozenset()
    focus: frozenset[Mark] = frozenset()
    pondered: Move | None = None
    own: tuple[int, ...] = ()
    files: bool = True
    flat: bool = False
    answers: Mapping[int, roll_rows.Answer] = field(default_factory=dict, compare=False)
    chronicle: Callable[[int, int], Sequence[Line]] = field(default=no_chronicle, compare=False)


@dataclass(frozen=True)
class BoardContext:
    """What a game's own screens may use. With no `home`, they touch no files."""

    page: Page[Any]
    table: AnyTable
    seats: tuple[int, ...]
    home: Home | None
    view: Callable[[], View]  # in a replay, an earlier one
    suggested: Move | None = None  # by the guide
    # What the player has written and not sent. On a host it outlasts a dropped connection.
    drafts: dict[Any, Any] = field(default_factory=dict)


class BoardView(ABC, Generic[B]):
    # How each kind of the game's events is played. A test requires that none is left out.
    paces: ClassVar[Mapping[type[Event], Pace]] = {}
    # On a screen of fewer than 30 rows.
    composer_rows = 6

    def __init__(self, wording: Wording[B], title: str, bots: Sequence[bool]) -> None:
        self.wording, self.tr = wording, wording.tr
        self.names = tuple(wording.names)
        self.title, self.bots = title, bots

    def pace(self, beat: Beat[B]) -> Pace:
        """How a beat is played. A game overrides this where only some events of a kind are big moments."""
        return self.paces.get(type(beat.event), SLOW)

    def prepare(self, frame: BoardFrame[B]) -> None:
        """Fills whatever caches a coming beat's first frame would be slow without."""

    def commands(self, context: BoardContext) -> Sequence[Command]:
        """The game's own keys, none of which makes a move."""
        return ()

    def point(self, pick: Hashable) -> None:
        """Called when the mouse comes to something on the board."""

    @abstractmethod
    def heading(self, frame: BoardFrame[B], width: int) -> Line: ...

    @abstractmethod
    def board(self, frame: BoardFrame[B], width: int, height: int) -> Sequence[Line]:
        """All that lies between the heading and the question. Between beats, it has the chronicle in it."""

    @abstractmethod
    def exhibit(self, frame: BoardFrame[B], width: int, height: int) -> Sequence[Line]:
        """The part of the board that a seat needs while it makes a secret choice."""

    def roll_call(self, frame: BoardFrame[B], width: int, height: int) -> Sequence[Line]:
        """The board during a roll call. By default, the seats' rows lie under the `exhibit`."""
        rows = roll_rows.rows_for(len(frame.answers), width, height // 3)
        above = pad(self.exhibit(frame, width, height - rows), height - rows)
        return [*above, *roll_rows.draw(self.names, frame.answers, frame.asked, width, rows)]

    def roll_order(self, board: B, seats: Sequence[int]) -> Sequence[int]:
        """The seats of a roll call in the order of their rows, which the cursor follows."""
        return seats

    def draw_ending(self, canvas: Canvas, board: B, winners: Sequence[int], progress: float) -> None:
        """Paints the scene that ends a game, on a canvas of 4 to 15 rows. It is not shown on a flat terminal.

        The winner's name is then written over the upper half of its left two thirds, which should be sky.
        """

    def is_ready(self, draft: Draft) -> bool:
        """Whether the composer is done with a draft. A private page may ask for what is left."""
        return draft.asking is None or self.has_desk(draft)

    def has_desk(self, draft: Draft) -> bool:
        """Whether the rest of this move is made on screens of the game's own, by `desk`."""
        return False

    async def desk(self, flow: Flow, context: BoardContext, board: B, seat: int, draft: Draft) -> Move | None:
        """Finishes a move on the game's own screens. Returns None if the player goes back."""
        return draft.move

    def goes_on(self, board: B, seat: int, move: Move) -> bool:
        """Whether more moves may be sent together with this one, by `go_on`."""
        return False

    async def go_on(self, flow: Flow, context: BoardContext, board: B, seat: int, move: Move) -> Move | None:
        """Asks for the moves that follow, and returns them all as one. None if the player goes back."""
        return move

    def private_page(self, private: PrivateChoice) -> PrivatePage:
        return Ballot(private)


def board_view_for(wording: Wording[Any], table: AnyTable) -> BoardView[Any]:
    descriptor, bots = describe(table.game.id), [seat.bot is not None for seat in table.seats]
    board_view: BoardView[Any] = resolve_name(descriptor.board)(wording, wording.tr(descriptor.title), bots)
    return board_view
