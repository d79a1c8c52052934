"""Run `make snapshots` after a change to a screen, and look at each picture that changed."""

import pytest

from tests.tui.driving import LARGE, SMALL, Keyboard, new_app
from tests.tui.scenes import SCENES


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x40"])
@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_screen(snap_compare, home, scene, size):
    async def reach(pilot):
        keyboard = Keyboard(pilot)
        await keyboard.settle()
        if not scene.recap:
            await keyboard.past_recap()
        await keyboard.press(*scene.keys)

    assert snap_compare(new_app(home, scene.table(home)), terminal_size=size, run_before=reach)
