"""Takes the manual's pictures from the real app: `make pictures`."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from textual.strip import Strip

from docs.pictures.svg import svg
from sync.home import Home
from tests.tui.driving import HUGE, LARGE, SMALL, Keyboard, playing
from tests.tui.scenes import SCENES, is_bluff
from tui.text.beats import Beat, beats_of

HERE = Path(__file__).parent
STILLS = {
    "lobby": ("lobby", SMALL),
    "doges": ("contest", LARGE),
    "imperial": ("imperial_rondel", HUGE),
    "law": ("law_ruling", LARGE),
    "ming": ("ming_task", LARGE),
    "summary": ("ming_summary", SMALL),
    "ending": ("standings", LARGE),
}
FRAMES_A_SECOND, HOLD_SECONDS = 12, 3.0


@asynccontextmanager
async def showing(scene: str, size: tuple[int, int]) -> AsyncIterator[Keyboard]:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        async with playing(home, SCENES[scene].table(home), size) as keyboard:
            await keyboard.reach(SCENES[scene])
            yield keyboard


async def screen(keyboard: Keyboard) -> list[Strip]:
    keyboard.app.screen.redraw()
    await keyboard.settle()
    return keyboard.app.screen._compositor.render_strips()


async def take_still(name: str, scene: str, size: tuple[int, int]) -> None:
    async with showing(scene, size) as keyboard:
        (HERE / f"{name}.svg").write_text(svg([(await screen(keyboard), 1)]), "utf-8")


async def take_contest(name: str, scene: str, ends: Callable[[Beat[Any]], bool]) -> None:
    """Films a contest of Palace of the Doges, from its bidding to the beat that `ends` it."""
    async with showing(scene, LARGE) as keyboard:
        stage, frames = keyboard.app.screen.stage, []
        history = stage.view.history
        last = max(step for step in range(len(history)) if any(map(ends, beats_of(stage.view, step))))
        first = max(step for step in range(last) if history[step].position.state.board.phase == "proposals")
        for beat in keyboard.beats(first, last):
            count = max(1, round(stage.pace.moves * FRAMES_A_SECOND))
            for number in range(1, count + 1):
                stage.progress = number / count
                rest = HOLD_SECONDS if stage.pace.holds else stage.pace.rests
                frames.append(
                    (await screen(keyboard), 1 / FRAMES_A_SECOND + (rest if number == count else 0))
                )
            if ends(beat):
                break
        # The last frame comes first, for a viewer that shows only one.
        (HERE / f"{name}.svg").write_text(svg([frames[-1], *frames[:-1]]), "utf-8")


for picture, (scene_name, screen_size) in STILLS.items():
    asyncio.run(take_still(picture, scene_name, screen_size))
asyncio.run(take_contest("bluff", "buying", is_bluff))
