"""Run `make snapshots` after a change to a screen, and look at each picture that changed."""

import pytest

from sync.hosting import club
from sync.hosting.host import Host
from tests.tui.driving import SMALL, Keyboard
from tests.tui.host.clients import IDS, finished, seated
from tui.host.app import MemberApp
from tui.host.jobs import Jobs
from tui.terminal import Terminal

SCENES = {
    "welcome": ("Stranger", ()),
    "lobby": ("Ann", ()),
    "new_table": ("Ann", ("left", "n", "up", "up", "up", "up", "up", "right", "right")),
    "waiting_room": ("Cy", ("enter", "down")),
    "bring": ("Ann", ("home", "down", "enter")),
    "club": ("Ann", ("c",)),
    "waiting": ("Bo", ("enter",)),
    "creator": ("Ann", ("enter", "m")),
}


def scene(home, name):
    host = Host(home.folder)
    seated(host, "Ann", "Bo", "Di", timer=86_400).update(name="Venice on Sunday")
    seated(host, "Bo", "Di", game="law").update(name="The senate", paused=True)
    court = seated(host, "Di", "Cy", game="ming", bots=14, start=False)
    court.update(name="Full court", creator=IDS["Cy"])
    court.say(IDS["Di"], "Shall we give the others ten more minutes?")
    if name == "club":
        host.club.record(finished(host, "Ann", "Bo", "Cy"))
    for other in ("Ann", "Bo", "Di"):
        host.arrive(IDS[other], lambda hosted: None)
    return MemberApp(None, host, Jobs(host.bot_pool), IDS[SCENES[name][0]], Terminal())


@pytest.mark.parametrize("name", SCENES)
def test_screen(snap_compare, home, name, monkeypatch):
    monkeypatch.setattr(club, "now", lambda: 1_800_014_400)

    async def reach(pilot):
        keyboard = Keyboard(pilot)
        await keyboard.settle()
        await keyboard.press(*SCENES[name][1])

    app = scene(home, name)
    try:
        assert snap_compare(app, terminal_size=SMALL, run_before=reach)
    finally:
        app.host.close()
