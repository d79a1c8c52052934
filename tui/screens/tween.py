"""One short movement on a page, outside a game's stage."""

from time import monotonic
from typing import Any

from textual.timer import Timer

from tui.screens.page import Page

_STEPS = 40


class Tween:
    """Takes `progress` from 0 to 1, redrawing the page. With reduced animation it stays at 1."""

    def __init__(self, page: Page[Any], seconds: float) -> None:
        self._page, self._seconds = page, seconds
        self.progress = 1.0
        self._began = 0.0
        self._timer: Timer | None = None

    def start(self) -> None:
        self.finish()
        app = self._page.app
        if app.preferences.motion == "full" and app.speed != "instant" and not app.look.is_flat:
            self.progress, self._began = 0.0, monotonic()
            self._timer = self._page.set_interval(app.FRAME_SECONDS, self._tick)

    def finish(self) -> None:
        if self._timer:
            self._timer.stop()
        self.progress, self._timer = 1.0, None

    def _tick(self) -> None:
        if self._timer:
            self.progress = int(_STEPS * (monotonic() - self._began) / self._seconds) / _STEPS
        if self.progress >= 1 or not self._page.is_active:
            self.finish()
        if self.progress == 1 or self._page.app.may_animate():
            self._page.redraw()
