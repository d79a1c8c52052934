"""Run `make snapshots` after a change to a screen, and look at each picture that changed."""

import pytest

from tests.tui.driving import HUGE, LARGE, SMALL, Keyboard, new_app
from tests.tui.scenes import RESTYLED, SCENES


def pictures():
    for name, scene in SCENES.items():
        for size in (SMALL, LARGE, HUGE) if name.startswith("imperial") else (SMALL, LARGE):
            yield pytest.param(scene, size, id="{}-{}x{}".format(name, *size))
    for name, scene in RESTYLED.items():
        yield pytest.param(scene, SMALL, id=name)


@pytest.mark.parametrize(("scene", "size"), pictures())
def test_screen(snap_compare, home, scene, size):
    async def reach(pilot):
        keyboard = Keyboard(pilot)
        await keyboard.settle()
        if not scene.recap:
            await keyboard.past_recap()
        await keyboard.press(*scene.keys)

    assert snap_compare(
        new_app(home, scene.table(home), **scene.preferences), terminal_size=size, run_before=reach
    )
