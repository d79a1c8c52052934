"""The open choices of several people at one keyboard, gathered on one screen and then made together."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from engine.drafts import Draft
from engine.values import Move
from tui.widgets.composer import Composer
from tui.widgets.questions import leads_to


class Row(NamedTuple):
    """A pick on a seat's row of the roll call."""

    seat: int


class RollCall:
    """Holds a move for each seat, at first its default.

    `composer_for` gives a seat's question, open on a move. `composer` is that of the seat under the cursor.
    """

    def __init__(self, defaults: Mapping[int, Move], composer_for: Callable[[int, Move], Composer]) -> None:
        self.moves, self._composer_for = dict(defaults), composer_for
        # The seats that have answered, even if with the default.
        self.answered: set[int] = set()
        self.go_to(next(iter(defaults)))

    def go_to(self, seat: int) -> None:
        self.composer = self._composer_for(seat, self.moves[seat])

    def keep(self, seats: list[int]) -> None:
        """Drops the seats that have moved in some other way."""
        self.moves = {seat: self.moves[seat] for seat in seats}
        if self.composer.seat not in seats:
            self.go_to(seats[0])

    def press(self, key: str, text: str | None) -> bool:
        """Returns True once everyone is done."""
        composer = self.composer
        if composer.can_go_back:
            self._take(composer.press(key, text))
        elif key in ("up", "down", "tab", "shift+tab"):
            self._step(1 if key in ("down", "tab") else -1)
        elif key in ("left", "right", "home", "end"):
            composer.press({"left": "up", "right": "down"}.get(key, key))
            if self._is_whole:
                self._set(composer.question.draft)
        elif key == "enter" and self._shows_its_move:
            return True
        else:
            self._take(composer.press(key, text))
        return False

    def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Row):
            if clicked and pick.seat in self.moves:
                self.go_to(pick.seat)
        # The cursor must not wander under the mouse, or Enter would no longer mean that all are done.
        elif clicked or self.composer.can_go_back:
            self._take(self.composer.point(pick, clicked))

    @property
    def is_at_rest(self) -> bool:
        """Whether Enter would make everyone's move, and not go on with this seat's."""
        return not self.composer.can_go_back and self._shows_its_move

    @property
    def _is_whole(self) -> bool:
        return self.composer.question.draft.asking is None

    @property
    def _shows_its_move(self) -> bool:
        return leads_to(self.composer.question.draft, self.moves[self.composer.seat])

    def _set(self, draft: Draft) -> None:
        self.moves[self.composer.seat] = draft.move
        self.answered.add(self.composer.seat)

    def _take(self, draft: Draft | None) -> None:
        """Notes a finished move, and goes down to the next seat."""
        if draft:
            self._set(draft)
            seats = list(self.moves)
            self.go_to(seats[min(seats.index(self.composer.seat) + 1, len(seats) - 1)])

    def _step(self, by: int) -> None:
        seats = list(self.moves)
        self.go_to(seats[(seats.index(self.composer.seat) + by) % len(seats)])
