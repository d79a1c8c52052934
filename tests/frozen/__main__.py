"""Freezes a half-played and a finished game: `python -m tests.frozen GAME FOLDER`."""

import json
import sys
from pathlib import Path

from engine.offers import examples
from sync.home import Home, Player
from tests.engine.playthrough import WITHOUT_SECRETS
from tests.frozen.facts import PIN, facts
from tests.support import play_until, players

game, folder = sys.argv[1], Path(sys.argv[2])
home = Home(folder)
seats = [Player("Zoë", pin=PIN), Player("李雷"), *players("Bo*"), Player("Cy", "random")]

# Left in mid-ballot, late enough to have a history, with one person's seal made and the other's to come.
half = home.create(game, "half-played", seats, {"open_table": False} if game == "doges" else {})
if game in WITHOUT_SECRETS:
    play_until(half, lambda view: view.step > 150 and view.waiting_for == (0,))
else:
    play_until(half, lambda v: v.step > 60 and {0, 1} <= set(v.waiting_for) and v.choice(0).offers[0].sealed)
half.submit(0, list(examples(half.view.choice(0).offers))[-1], half.view)
play_until(home.create(game, "finished", seats), lambda view: view.ranking)
home.remember(name="Zoë")

expected = {each.name: facts(home.open(each.name)) for each in home.listing().games}
(folder / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", "utf-8")
for lock in folder.rglob("*.lock"):
    lock.unlink()
