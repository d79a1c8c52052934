"""Takes the manual's pictures from the real app: `make pictures`."""

import asyncio
import tempfile
from pathlib import Path

from sync.home import Home
from tests.tui.driving import HUGE, LARGE, playing
from tests.tui.scenes import SCENES

HERE = Path(__file__).parent


async def take(name: str, size: tuple[int, int], path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        async with playing(home, SCENES[name].table(home), size) as keyboard:
            await keyboard.press(*SCENES[name].keys)
            # Some viewers drop leading spaces unless told not to.
            picture = keyboard.app.export_screenshot().replace("<svg ", '<svg xml:space="preserve" ', 1)
            path.write_text(picture, "utf-8")


asyncio.run(take("buying", LARGE, HERE / "doges.svg"))
asyncio.run(take("law_ruling", LARGE, HERE / "law.svg"))
asyncio.run(take("ming_orders_16", HUGE, HERE / "ming.svg"))
asyncio.run(take("imperial_rondel", HUGE, HERE / "imperial.svg"))
