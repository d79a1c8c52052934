"""Run `make snapshots` after a change to a screen, and look at each picture that changed."""

import pytest

from tests.tui.driving import HUGE, LARGE, SMALL, Keyboard, new_app
from tests.tui.scenes import SCENES

CHINESE, FRENCH, LIGHT = {"language": "zh_CN"}, {"language": "fr"}, {"theme": "light"}
SIXTEEN, PLAIN, COLOUR_BLIND = (
    {"colours": "16"},
    {"colours": "none", "symbols": "ascii"},
    {"theme": "colour-blind"},
)

# Few, so that each one that changes gets looked at.
PICTURES = [
    ("lobby", SMALL, {}),
    ("new_game", SMALL, {}),
    ("buying", SMALL, FRENCH),
    ("contest", LARGE, {}),
    ("reveal", SMALL, {}),
    ("six_seats", SMALL, PLAIN),
    ("bluff", SMALL, LIGHT),
    ("hint", SMALL, {}),
    ("standings", LARGE, {}),
    ("imperial_rondel", HUGE, {}),
    ("imperial_march", SMALL, SIXTEEN),
    ("imperial_invest", SMALL, CHINESE),
    ("imperial_battle", LARGE, COLOUR_BLIND),
    ("law_ruling", LARGE, {}),
    ("law_tie", SMALL, {}),
    ("law_twelve", SMALL, CHINESE),
    ("law_desk", SMALL, {}),
    ("ming_task", LARGE, {}),
    ("ming_summary", SMALL, {}),
    ("ming_audience_16", SMALL, SIXTEEN),
    ("ming_roll_call_16", SMALL, {}),
    ("ming_ballot_8", SMALL, LIGHT),
    ("ming_standings", SMALL, {}),
    ("lesson_doges", SMALL, {}),
    ("replay_ming", SMALL, {}),
    ("rules", SMALL, {}),
    ("invitation", SMALL, {}),
    ("to_send", SMALL, {}),
]


def _name(scene, size, preferences):
    return "-".join((scene, "{}x{}".format(*size), *preferences.values()))


@pytest.mark.parametrize(("name", "size", "preferences"), PICTURES, ids=[_name(*each) for each in PICTURES])
def test_screen(snap_compare, home, name, size, preferences):
    scene = SCENES[name]
    app = new_app(home, scene.table(home), **preferences)
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: Keyboard(pilot).reach(scene))
