"""Run `make snapshots` after a change to a screen, and look at each picture that changed."""

import pytest

from sync.hall.hall import Hall
from tests.tui.driving import LARGE, SMALL, Keyboard
from tests.tui.host.callers import IDS, seated
from tui.host.guest import Guest
from tui.terminal import Terminal

SCENES = {
    "welcome": ("Stranger", ()),
    "lobby": ("Ann", ()),
    "new_table": ("Ann", ("left", "n", "up", "up", "up", "up", "up", "right", "right")),
    "antechamber": ("Cy", ("enter", "down")),
    "bring": ("Ann", ("home", "down", "enter")),
    "waiting": ("Bo", ("enter",)),
    "creator": ("Ann", ("enter", "m")),
}


def scene(home, name):
    hall = Hall(home.folder)
    seated(hall, "Ann", "Bo", "Di", timer=86_400).amend(name="Venice on Sunday")
    seated(hall, "Bo", "Di", game="law").amend(name="The senate", paused=True)
    seated(hall, "Di", "Cy", game="ming", bots=14, start=False).amend(name="Full court", creator=IDS["Cy"])
    for other in ("Ann", "Bo", "Di"):
        hall.arrive(IDS[other], lambda room: None)
    return Guest(None, hall, IDS[SCENES[name][0]], Terminal())


@pytest.mark.parametrize("size", [SMALL, LARGE], ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", SCENES)
def test_screen(snap_compare, home, name, size):
    async def reach(pilot):
        keyboard = Keyboard(pilot)
        await keyboard.settle()
        await keyboard.press(*SCENES[name][1])

    app = scene(home, name)
    try:
        assert snap_compare(app, terminal_size=size, run_before=reach)
    finally:
        app.hall.close()
