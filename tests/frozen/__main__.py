"""Freezes a half-played and a finished game: `python -m tests.frozen GAME FOLDER`."""

import json
import sys
from pathlib import Path

from engine.offers import examples
from sync.home import Home, Player
from tests.engine.playthrough import WITHOUT_SECRETS
from tests.frozen.facts import PIN, facts
from tests.support import play_until, players

OPTIONS = {"doges": {"open_table": False}, "law": {"rounds": 8}, "ming": {"open_table": False}}
LATE_ENOUGH = {"imperial": 150}


def sealing(view):
    return (view.choice(seat).offers[0].sealed for seat in view.waiting_for)


game, folder = sys.argv[1], Path(sys.argv[2])
home = Home(folder)
seats = [Player("Zoë", pin=PIN), Player("李雷"), *players("Bo*"), Player("Cy", "random")]
if game in ("law", "ming"):
    # An Emperor seals nothing.
    seats.insert(0, Player("Emperor", "easy"))

# Left in mid-ballot, late enough to have a history, with one person's seal made and the other's to come.
half = home.create(game, "half-played", seats, OPTIONS.get(game, {}))
if game in WITHOUT_SECRETS:
    play_until(half, lambda view: view.step > LATE_ENOUGH.get(game, 3) and view.waiting_for == (0,))
else:
    play_until(half, lambda view: view.step > 60 and len(view.waiting_for) > 1 and all(sealing(view)))
first = half.view.waiting_for[0]
half.submit(first, list(examples(half.view.choice(first).offers))[-1], half.view)
play_until(home.create(game, "finished", seats, OPTIONS.get(game, {})), lambda view: view.ranking)
home.remember(name="Zoë")

expected = {each.name: facts(home.open(each.name)) for each in home.listing().games}
(folder / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", "utf-8")
for lock in folder.rglob("*.lock"):
    lock.unlink()
