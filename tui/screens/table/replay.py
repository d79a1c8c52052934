"""Any game on its board, a step at a time, with a chart of the standings."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from engine.bots import MEDIUM
from sync.any_table import AnyTable
from sync.home import LONGEST_GAME_NAME, Home
from sync.table import Table
from sync.table.view import View
from sync.turnfiles import outgoing
from tui.game_names import check_new_game
from tui.screens.board.board_view import BoardContext, BoardFrame
from tui.screens.board.display import GameDisplay
from tui.screens.board.stage import Stage
from tui.screens.board.stage_view import StageView
from tui.screens.dialogs.form import Form
from tui.screens.dialogs.pager import chronicle_pager
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.screens.saving import ask_where
from tui.text.bots import LEVELS
from tui.text.markdown import chronicle_markdown
from tui.text.translator import Translator
from tui.widgets.chart import chart
from tui.widgets.chronicle import moment_lines
from tui.widgets.fields import Field, Switch, TextField
from tui.widgets.lines import Line, Span, indent, rule, width_of
from tui.widgets.menu import Choose, Press
from tui.widgets.panel import Panel

_INSTANT_SECONDS = 0.15


class Replay(Page[Table]):
    """Steps through a game, and closes with any new one started from it. With no `home`, it saves nothing."""

    def __init__(self, table: AnyTable, tr: Translator, home: Home | None, step: int | None = None) -> None:
        super().__init__(tr)
        self.table, self.game_display = table, GameDisplay(self, table, self.frame)
        self.wording, self.board_view = self.game_display.wording, self.game_display.board_view
        self._home, self._view = home, table.view
        # The steps in which something happened.
        self._stops = [step for step, moment in enumerate(self._view.history) if moment.events or not step]
        self._stage = Stage(self, self.game_display, self._view, self._on_beat)
        self._stage_view = StageView(self, self.game_display, self._stage)
        self._opens_at = step
        self._shows_chart = self._dragging = self._playing = False
        charted = self._points[-1]
        self._has_chart = bool(charted)
        self._focus = next((seat for seat in table.people if seat in charted), min(charted, default=0))
        self._chart = lru_cache(maxsize=1)(partial(chart, self.tr, table.names, self._points))
        # With instant playback, it goes through the positions without their beats.
        self._timer: Timer | None = None

    def on_mount(self) -> None:
        if self._opens_at:
            self._play_step(self._opens_at)
        else:
            self._go(0 if self._view.ranking else len(self._stops) - 1)

    @property
    def _at(self) -> int:
        """The stop that is shown, or being played."""
        return bisect_right(self._stops, self._stage.step) - 1

    def compose(self) -> ComposeResult:
        yield self.game_display.heading()
        yield Panel(self._draw_board, "board")
        yield Panel(self._draw_step, "composer")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr, home, view = self.tr, self._home, self._then()
        commands = [Command("space", tr("Pause") if self._playing else tr("Play"), self._play)]
        if self._has_chart:
            commands.append(Command("s", tr("Board") if self._shows_chart else tr("Chart"), self._flip))
        commands += [
            Command("c", tr("Chronicle"), self._read_chronicle, minor=1),
            Command("question_mark", "", self.game_display.read_rules),
            Command("i", "", self.game_display.inspect),
        ]
        if home:
            if not view.ranking:
                commands.append(Command("n", tr("Play from here"), partial(self._branch, home)))
            commands.append(Command("e", tr("Export"), partial(self._export, home)))
        own = self.board_view.commands(BoardContext(self, self.table, (), None, self._then))
        return [*commands, Command("escape", tr("Back"), self._back), Command("q", "", self.close), *own]

    async def press(self, key: str, text: str | None) -> None:
        at, last, rounds = self._at, len(self._stops) - 1, self._rounds
        places = {
            "left": at - 1,
            "up": max((each for each in rounds if each < at), default=0),
            "down": min((each for each in rounds if each > at), default=last),
            "home": 0,
            "end": last,
            **{tenth: round(last * n / 9) for n, tenth in enumerate("1234567890")},
        }
        if key == "enter" and self._stage.running:
            self._stage.go_on()
        elif key == "right" and at < last:
            self._play_step(self._stops[at + 1])
        elif key in places:
            self._go(places[key])
        elif key == "tab" and self._has_chart:
            seats = sorted(self._points[at])
            self._focus = seats[bisect_right(seats, self._focus) % len(seats)]

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self.board_view.point(pick)
        if isinstance(pick, Choose) and (clicked or self._dragging):
            self._go(pick.number)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._dragging = True

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self._dragging = False

    def scroll_by(self, notches: int) -> None:
        self._go(self._at + notches)

    def on_screen_suspend(self) -> None:
        self._go(self._at)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._stage.resume()

    def frame(self) -> BoardFrame[Any]:
        movers = self._view.history[self._stage.step].movers
        return replace(self._stage.frame(), due=movers, files=False, chronicle=self._draw_chronicle)

    def _board(self, at: int) -> Any:
        return self._view.history[self._stops[at]].position.state.board

    def _then(self) -> View:
        return self._view.at(self._stops[self._at])

    @cached_property
    def _points(self) -> list[dict[int, int]]:
        return [dict(self.wording.fortunes(self._board(at))) for at in range(len(self._stops))]

    @cached_property
    def _rounds(self) -> list[int]:
        """The first stop of each round."""
        rounds = [self.table.game.census.rounds(self._board(at)) for at in range(len(self._stops))]
        return [at for at in range(1, len(rounds)) if rounds[at] != rounds[at - 1]]

    def _go(self, at: int) -> None:
        """Stops, and shows a position."""
        if self._timer:
            self._timer.stop()
        self._timer, self._playing = None, False
        self._stage.show(self._stops[max(0, min(len(self._stops) - 1, at))])

    def _play_step(self, step: int) -> None:
        """Plays one step, whose big moments wait for a key."""
        self._go(self._at)
        self._stage.waits = True
        self._stage.play(step - 1, step)

    def _play(self) -> None:
        was_playing, at = self._playing, self._at
        self._go(at if was_playing else at % max(1, len(self._stops) - 1))
        if was_playing:
            return
        if self.app.speed == "instant":
            self._timer = self.set_interval(_INSTANT_SECONDS, self._tick)
        else:
            self._stage.waits = False
            self._stage.play(self._stage.step, self._view.step)
        self._playing = bool(self._timer) or self._stage.running

    def _tick(self) -> None:
        if self._at >= len(self._stops) - 2:
            self._go(self._at + 1)
        elif self._timer:
            self._stage.show(self._stops[self._at + 1])

    def _on_beat(self) -> None:
        self._playing &= bool(self._timer) or self._stage.running
        self.redraw()

    def _flip(self) -> None:
        self._shows_chart = not self._shows_chart

    def _back(self) -> None:
        self._flip() if self._shows_chart else self.close()

    def _read_chronicle(self) -> None:
        self.app.push_screen(chronicle_pager(self.wording, self._then(), None))

    def _branch(self, home: Home) -> None:
        tr, table, step = self.tr, self.table, self._stops[self._at]
        name = TextField(tr("What the lobby calls it."), home.free_name(table.name), LONGEST_GAME_NAME)
        about = tr(
            "The new game is played at this keyboard, with new dice. Secret choices that were never "
            "revealed are made up afresh. If you were the only person at this keyboard, yours are kept."
        )
        you = Switch[int | None](about, [(None, tr("all the people")), *enumerate(table.names)], None)
        if len(table.people) == 1:
            you.value = table.people[0]
        levels = [(level, tr(called)) for level, called in LEVELS.items()]
        usual = next(filter(None, (place.bot for place in table.seats)), MEDIUM)
        level = Switch(tr("It plays the other seats."), levels, usual if usual in LEVELS else MEDIUM)

        def start() -> Table:
            assert isinstance(table, Table)
            check_new_game(name.text)
            yours = (
                place.bot is None if you.value is None else n == you.value
                for n, place in enumerate(table.seats)
            )
            return home.branch(table, step, name.text, [None if each else level.value for each in yours])

        rows: list[tuple[str, Field]] = [(tr("Name"), name), (tr("You play"), you), (tr("Against"), level)]
        form = Form(tr, tr("Play from here"), rows, tr("Start"), start)
        self.app.push_screen(form, lambda made: self.close(made) if made else None)

    def _export(self, home: Home) -> None:
        tr, flow = self.tr, Flow(self)

        async def export() -> None:
            write = partial(
                outgoing.write_markdown, self.table, "chronicle", chronicle_markdown(self.wording, self.table)
            )
            if path := await ask_where(flow, home, tr("Export the chronicle"), write):
                await flow.ask(tr("Saved"), tr("The chronicle is in {path}, as Markdown.", path=path))

        flow.start(export)

    def _draw_board(self, width: int, height: int) -> Sequence[Line]:
        if not self._shows_chart:
            return self._stage_view.draw_board(self.frame(), width, height)
        title, key = Span(self.tr(self.wording.yardstick), "gold bold"), self.tr("Tab: follow another")
        heading = rule(width, [title], [Span(key, "gold", Press("tab"))])
        return [heading, *self._chart(self._at, self._focus, (width, height - 1))]

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        """The steps before the one that is told under the board."""
        title = (
            [rule(width - 1, [Span(self.tr("The chronicle"), "gold bold", Press("c"))])] if height > 4 else []
        )
        earlier = self._view.history[: self._stage.start + 1 if self._stage.running else self._stage.step]
        lines = self.game_display.tail.draw(earlier, self._stage.step, width - 2, height - len(title))
        return indent([*title, *lines], 1)

    def _draw_step(self, width: int, height: int) -> list[Line]:
        tr, step = self.tr, self._stops[self._at]
        title = [
            Span(tr("Replay"), "gold bold"),
            Span(f" · {tr('step {n} of {last}', n=step, last=self._view.step)}"),
        ]
        keys = [Span(tr("←→ step  ↑↓ round  1–0 jump"), "dim")]
        if self._stage.running:
            caption = self._stage_view.draw_caption(width, height - 1, with_keys=False)
            return [
                caption[0] if self._stage.is_holding else rule(width, title, keys, "gold"),
                self._timeline(width),
                *caption[1:],
            ]
        said = moment_lines(self.wording, self._view.history[step], width - 2)
        if len(said) > height - 2:
            said[height - 3 :] = [[Span(tr("… and more, under c"), "gold", Press("c"))]]
        return [rule(width, title, keys, "gold"), self._timeline(width), *indent(said, 1)]

    def _timeline(self, width: int) -> Line:
        ends = [Span(" ◂ ", "gold bold", Press("left")), Span(" ▸ ", "gold bold", Press("right"))]
        cells, last = width - width_of(ends), max(1, len(self._stops) - 1)
        knob, *ticks = (round(at * (cells - 1) / last) for at in (self._at, *self._rounds))
        track = (
            Span(
                "●" if x == knob else "┿" if x in ticks else "━",
                "gold" if x <= knob else "line",
                Choose(round(x * last / (cells - 1))),
            )
            for x in range(cells)
        )
        return [ends[0], *track, ends[1]]
