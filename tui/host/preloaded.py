"""Importing this loads what would make the first player of each game wait, and the others with them."""

import gc
from pkgutil import resolve_name

from engine import registry
from tui.games import describe

for _game in map(registry.load, registry.GAMES):
    _game.start(_game.setup(_game.seat_counts[0]))
    resolve_name(describe(_game.id).board)
    resolve_name(describe(_game.id).wording)
# Workers then share these pages, since the collector does not write to them.
gc.freeze()
