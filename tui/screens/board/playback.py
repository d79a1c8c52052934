"""Shows moves one at a time, although a move and all the replies to it reach the disk at once."""

from collections.abc import Callable
from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from sync.device.preferences import Speed
from sync.table.view import Moment, View
from tui.text.translator import N_

# Seconds for which a moment stays on the screen.
SPEEDS: dict[Speed, tuple[str, float]] = {
    "steady": (N_("Playback: steady"), 0.8),
    "brisk": (N_("Playback: brisk"), 0.35),
    "instant": (N_("Playback: instant"), 0.0),
}
_SLIDE_SECONDS = 0.3
_FRAME_SECONDS = 0.05


class Playback:
    """Steps through the moments of a game on a timer.

    `blend` runs from 0 to 1 as the board slides from the moment `before` to this one.
    Unless it `slides`, each moment is one frame.
    """

    def __init__(
        self, owner: MessagePump, view: View, own: tuple[int, ...], on_frame: Callable[[], None]
    ) -> None:
        self.view = view
        self.step = view.step
        self.before = self.moment
        self.blend = 1.0
        self._owner, self._own, self._on_frame = owner, own, on_frame
        self._slides = False
        self._timer: Timer | None = None
        self._seconds = self._began = 0.0

    @property
    def moment(self) -> Moment:
        return self.view.history[self.step]

    @property
    def running(self) -> bool:
        return self._timer is not None

    def follow(self, view: View, speed: Speed, slides: bool) -> None:
        """Plays up to a newer view. One that does not continue this, as after an undo, is shown at once."""
        continues = view.step > self.step and view.history[self.step].position.tip == self.moment.position.tip
        self.view, self._seconds, self._slides = view, SPEEDS[speed][1], slides
        if not (continues and self._seconds):
            self.skip()
        elif not self._timer:
            self._timer = self._owner.set_interval(
                _FRAME_SECONDS if self._slides else self._seconds / 2, self._tick
            )
            self._next()

    def skip(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer, self.step, self.blend = None, self.view.step, 1.0
        self.before = self.moment
        self._on_frame()

    def _tick(self) -> None:
        if not self._timer:
            return
        shown = monotonic() - self._began
        if self.blend < 1:
            self.blend = min(1.0, shown / _SLIDE_SECONDS)
            self._on_frame()
        elif shown >= self._seconds * (1 + len(self.moment.events)) / 2:
            self._next()

    def _next(self) -> None:
        history, last = self.view.history, self.view.step
        step = next((n for n in range(self.step + 1, last + 1) if history[n].events), None)
        # A player need not wait to be told of their own move, if nothing else has happened.
        if step is None or (step == last and len(history[step].events) == 1 and self._is_own(history[step])):
            self.skip()
            return
        self.before, self.step = self.moment, step
        self._began, self.blend = monotonic(), 0.0 if self._slides else 1.0
        self._on_frame()

    def _is_own(self, moment: Moment) -> bool:
        return any(seat in self._own for seat in moment.movers)
