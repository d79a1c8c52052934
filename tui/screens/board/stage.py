"""Plays events as beats, one at a time, although a move and all the replies to it reach the disk at once."""

import gc
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, islice
from time import monotonic
from typing import Any

from textual.timer import Timer

from sync.device.preferences import Speed
from sync.table.view import View
from tui.games import describe
from tui.screens.board.board_view import SILENT, BoardFrame, Pace
from tui.screens.board.display import GameDisplay
from tui.screens.page import Page
from tui.text.beats import Beat, Past, RoundEnded, beats_of, round_until
from tui.text.translator import N_
from tui.widgets.panel import Panel

# Each speed's name, and its share of the time that a beat's `Pace` gives.
SPEEDS: dict[Speed, tuple[str, float]] = {
    "steady": (N_("Playback: steady"), 1.0),
    "brisk": (N_("Playback: brisk"), 0.45),
    "instant": (N_("Playback: instant"), 0.0),
}
SUMMARY = Pace(0.9, 0, holds=True)
# For how long a big moment stays if nobody is expected to press a key.
HOLD_SECONDS = 3.0
# `progress` moves in these steps, so that what is drawn from it can be cached.
_STEPS = 40
# Between two frames, so many beats of so many of the next steps are made ready, after so long.
_BEATS_AHEAD, _STEPS_AHEAD, _PREPARE_SECONDS = 2, 4, 0.012
# What a player's own move may take to play, and still be shown while the next question is asked.
_BRIEF_SECONDS = 0.55


def seconds_for(pace: Pace, game: str, seats: int) -> Pace:
    """A pace at the steady speed. Small beats are quicker at a large table, which has more of them."""
    share = 1.0 if pace.holds else min(1.0, describe(game).seats / seats)
    return Pace(pace.moves * share, pace.rests * share, pace.holds)


class Stage:
    """Plays a game's beats on a timer, which stops while the page is covered or a beat holds.

    It shows `beat`, or else the position after `step`, and calls `on_beat` whenever that changes. As a beat
    moves, it redraws the page's panel "board". Unless it `waits` for keys, a big moment ends by itself.
    """

    def __init__(
        self,
        page: Page[Any],
        display: GameDisplay,
        view: View,
        on_beat: Callable[[], None],
    ) -> None:
        self._page, self._display, self._on_beat = page, display, on_beat
        self.view, self.step = view, view.step
        self.beat: Beat[Any] | None = None
        self.pace, self.progress = SILENT, 1.0
        self.waits = False
        # The step from which this run of beats started, and those of them that have been reached.
        self.start, self.played = view.step, list[Beat[Any]]()
        self._last, self._queue = view.step, deque[Beat[Any]]()
        self._timer: Timer | None = None
        self._began = 0.0
        self._beats_of = lru_cache(maxsize=_STEPS_AHEAD + 1)(beats_of)

    @property
    def running(self) -> bool:
        return self.beat is not None

    @property
    def is_holding(self) -> bool:
        return self.running and self.pace.holds

    def is_brief_move_of(self, seats: tuple[int, ...]) -> bool:
        """Whether all that is left to play is a few small beats of these seats' own move."""
        movers = self.view.history[self.step].movers
        if not (self.beat and self.step == self._last and movers and set(movers) <= set(seats)):
            return False
        paces = [self.pace, *map(self._pace_of, self._queue)]
        return not any(each.holds for each in paces) and sum(map(sum, paces)) <= _BRIEF_SECONDS

    def frame(self) -> BoardFrame[Any]:
        if self.beat:
            return self._frame_of(self.beat, self.progress)
        board, past = self.view.history[self.step].position.state.board, Past(self.view.history, self.step)
        return BoardFrame(board, board, past=past, flat=self._page.app.look.is_flat)

    def _frame_of(self, beat: Beat[Any], progress: float) -> BoardFrame[Any]:
        past, movers = Past(self.view.history, beat.step, beat.told), self.view.history[beat.step].movers
        flat = self._page.app.look.is_flat
        return BoardFrame(beat.board, beat.before, progress, beat.event, past, movers, flat=flat)

    def follow(self, view: View) -> None:
        """Plays up to a newer view. One that does not continue this, as after an undo, is shown at once."""
        tip = self.view.history[self.step].position.tip
        continues = view.step >= self.step and view.history[self.step].position.tip == tip
        self.view, self._last = view, view.step
        if not continues or not self._speed:
            self.skip()
        elif not self.running:
            self.play(self.step, view.step)

    def play(self, after: int, last: int) -> None:
        """Plays the steps that follow one step, up to another."""
        self.start = self.step = after
        self.played, self._last = [], last
        self._queue.clear()
        self._next()

    def play_round_again(self) -> None:
        """Goes back from a round's summary to that round's first beat."""
        assert self.beat
        first = round_until(self.view, self.beat)[0]
        self.start, self.step, self.played = max(0, first.step - 1), first.step, []
        self._queue = deque(each for each in beats_of(self.view, first.step) if each.told >= first.told)
        while isinstance(self._queue[0].event, RoundEnded):
            self._queue.popleft()
        self._next()

    def go_on(self) -> None:
        """Ends a big moment's movement, or else goes on. It passes over small beats to the next big one."""
        if self.is_holding and self.progress < 1:
            self._began = monotonic() - self.pace.moves * self._speed
            self._tick()
        else:
            self._next(big_only=not self.is_holding)

    def skip(self) -> None:
        self.show(self._last)

    def show(self, step: int) -> None:
        """Stops, and shows the position after a step."""
        self.pause()
        self._queue.clear()
        self.beat, self.pace, self.progress, self.played = None, SILENT, 1.0, []
        self.start = self.step = self._last = step
        self._on_beat()

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def resume(self) -> None:
        """Goes on from the frame that was last shown."""
        if self.running and not self._timer:
            self._began = monotonic() - self.progress * self.pace.moves * self._speed
            self._tick()

    @property
    def _speed(self) -> float:
        return SPEEDS[self._page.app.speed][1]

    def _pace_of(self, beat: Beat[Any]) -> Pace:
        if isinstance(beat.event, RoundEnded):
            return SUMMARY if self._display.summary(self.view, beat) else SILENT
        game, names = self.view.ledger.chain.game, self.view.ledger.chain.names
        return seconds_for(self._display.board_view.pace(beat), game.id, len(names))

    def _next(self, big_only: bool = False) -> None:
        while self._speed and (self._queue or self.step < self._last):
            if not self._queue:
                self.step += 1
                self._queue.extend(self._beats_of(self.view, self.step))
                continue
            self.played.append(beat := self._queue.popleft())
            pace = self._pace_of(beat)
            if pace.holds or (pace != SILENT and not big_only and self._page.app.may_animate()):
                self.beat, self.pace, self._began = beat, pace, monotonic()
                self._advance()
                self._on_beat()
                self._prepare_soon()
                return
        self.skip()

    def _advance(self) -> bool:
        """Sets `progress` by the clock, which drops late frames. Returns False once the beat is over."""
        self.pause()
        app, shown = self._page.app, monotonic() - self._began
        moves = self.pace.moves * self._speed
        ends = moves + (HOLD_SECONDS if self.pace.holds else self.pace.rests) * self._speed
        # The first frame has moved already, or a quick beat would begin by repeating the last.
        reached = (shown + app.FRAME_SECONDS) / moves if moves and app.preferences.motion == "full" else 1
        was_moving, self.progress = self.progress < 1, min(_STEPS, round(reached * _STEPS)) / _STEPS
        waiting = self.pace.holds and self.waits
        if self.progress < 1 or (not waiting and (shown < ends or was_moving)):
            seconds = app.FRAME_SECONDS if self.progress < 1 else max(app.FRAME_SECONDS, ends - shown)
            if self._page.is_active:
                timer: Timer = self._page.set_timer(seconds, lambda: self._on_timer(timer))
                self._timer = timer
            return True
        return waiting

    def _on_timer(self, timer: Timer) -> None:
        # A timer that has been stopped may have left its call in the queue.
        if timer is self._timer:
            self._tick()

    def _tick(self) -> None:
        was = self.progress
        if not self._advance():
            self._next()
        elif was < self.progress < 1:
            if self._page.app.may_animate():
                self._page.query_one("#board", Panel).redraw()
        elif was < self.progress:
            self._page.redraw()
            self._prepare_soon()

    def _prepare_soon(self) -> None:
        if self.progress == 1 and self._page.is_active and self._page.app.may_animate():
            self._page.set_timer(_PREPARE_SECONDS, self._prepare)

    def _prepare(self) -> None:
        """Does the slow part of the next beats while this one rests, so that none of their frames is late."""
        steps = range(self.step + 1, min(self._last, self.step + _STEPS_AHEAD) + 1)
        coming = chain(self._queue, (beat for step in steps for beat in self._beats_of(self.view, step)))
        for beat in islice((each for each in coming if self._pace_of(each) != SILENT), _BEATS_AHEAD):
            if not isinstance(beat.event, RoundEnded):
                self._display.board_view.prepare(self._frame_of(beat, 1))
        # Left to its own time, the collector would stop a frame.
        gc.collect(1)
