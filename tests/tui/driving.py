"""Drives the real app as a player does: by keys, clicks and what is on the screen."""

import asyncio
import re
from contextlib import asynccontextmanager

from msgspec.structs import replace
from rich.cells import cell_len
from textual.strip import Strip

from tui.app import Regalia
from tui.screens.secrets.curtain import REPEAT_SECONDS
from tui.terminal import Terminal
from tui.text.beats import beats_of
from tui.text.translator import Translator, translator_for
from tui.viewer import Viewer

SMALL, LARGE, HUGE = (80, 24), (120, 40), (160, 50)


class Watched(Regalia):
    """Keeps every frame that it paints."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.frames = []

    def _display(self, screen, renderable):
        if renderable is not None and screen is self.screen:
            self.frames.append(text_of(self))
        super()._display(screen, renderable)


def text_of(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


def new_app(home, table=None, catalogue=None, pace="instant", kind=Regalia, **preferences):
    home.prefer(replace(home.preferences(), pace=pace, **preferences))
    language = Terminal().language_for(home.preferences())
    tr = Translator(catalogue) if catalogue else translator_for(language)
    return kind(home, Viewer(tr), table and (lambda lobby: lobby.play(table, recap=True)))


class Keyboard:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return text_of(self.app)

    @property
    def untyped(self):
        """The screen without its text fields and the letters typed in a menu, which are the player's own."""
        strips = self.app.screen._compositor.render_strips()
        for editor in self.app.screen.query("LineEditor, BoxEditor"):
            x, y, width, height = editor.region if editor.text else (0, 0, 0, 0)
            for row in range(y, y + height):
                strips[row] = Strip.join(
                    [strips[row].crop(0, x), Strip.blank(width), strips[row].crop(x + width)]
                )
        text = "\n".join(strip.text for strip in strips).replace("^O", "")
        return re.sub(r"[^─\n]+_  ─$", "", text, flags=re.MULTILINE)

    @property
    def page(self):
        return type(self.app.screen).__name__

    async def press(self, *keys):
        for key in keys:
            if key == "enter" and self.page == "Curtain":
                await asyncio.sleep(REPEAT_SECONDS)
            await self.pilot.press(key)
            await self.settle()

    async def settle(self):
        """A key may close one screen, save a move in a thread and open another."""
        seen = None
        while seen != (seen := self.app.screen) or not self.app.input_queue.is_idle:
            await self.pilot.pause(0)
            await self.pilot.pause(0)

    def find(self, words):
        """The cell at which the words last appear."""
        y, line = [(y, line) for y, line in enumerate(self.text.splitlines()) if words in line][-1]
        return cell_len(line[: line.index(words)]), y

    async def click(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.settle()

    async def choose(self, words):
        """Walks a menu's cursor to the entry that starts with the words, and takes it."""
        for _ in range(40):
            if re.search(rf"▸\d? *{re.escape(words)}", self.text):
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"{words} is not on the menu:\n{self.text}")

    def beats(self, after, last):
        """Takes the game screen's stage through the beats of some steps, by hand and not by the clock."""
        screen = self.app.screen
        self.app.prefer(pace="steady", motion="reduced")
        screen.moves.composer = screen.moves.roll_call = None
        screen.stage.play(after, last)
        while screen.stage.beat:
            screen.stage.pause()
            yield screen.stage.beat
            screen.stage._next()

    async def hold_on(self, wanted):
        """Shows the last frame of the latest beat that passes a test."""
        view = self.app.screen.stage.view
        step = next(n for n in range(view.step, 0, -1) if any(map(wanted, beats_of(view, n))))
        next(filter(wanted, self.beats(step - 1, step)))
        await self.settle()

    async def reach(self, scene):
        await self.settle()
        if not scene.recap:
            await self.past_recap()
        await self.press(*scene.keys)
        if scene.beat:
            await self.hold_on(scene.beat)

    async def past_recap(self):
        if self.page == "Pager":
            await self.press("enter")


@asynccontextmanager
async def playing(home, table=None, size=SMALL, recap=False, **more):
    async with new_app(home, table, **more).run_test(size=size) as pilot:
        keyboard = Keyboard(pilot)
        await keyboard.settle()
        if not recap:
            await keyboard.past_recap()
        yield keyboard
