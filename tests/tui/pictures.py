"""Takes the manual's pictures from the real app: `make pictures`."""

import asyncio
import sys
import tempfile
from pathlib import Path

from sync.home import Home
from tests.tui.driving import HUGE, LARGE, playing
from tests.tui.scenes import SCENES


async def take(name, size, path):
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        async with playing(home, SCENES[name].table(home), size) as keyboard:
            await keyboard.press(*SCENES[name].keys)
            # Some viewers drop leading spaces unless told not to.
            picture = keyboard.app.export_screenshot().replace("<svg ", '<svg xml:space="preserve" ', 1)
            path.write_text(picture, "utf-8")


asyncio.run(take("buying", LARGE, Path(sys.argv[1]) / "doges.svg"))
asyncio.run(take("law_ruling", LARGE, Path(sys.argv[1]) / "law.svg"))
asyncio.run(take("ming_orders_16", HUGE, Path(sys.argv[1]) / "ming.svg"))
asyncio.run(take("imperial_rondel", HUGE, Path(sys.argv[1]) / "imperial.svg"))
