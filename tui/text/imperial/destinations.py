"""Where a unit can go: the nearest places first, each with what a player should know of it."""

from collections.abc import Sequence

from engine.imperial.routes import routes
from engine.imperial.rules import Rules
from engine.imperial.state import Board
from tui.text.translator import Translator


def nearest_first(board: Board, origin: str, places: Sequence[str]) -> list[str]:
    """Among places that are equally near, those abroad come first, since few moves end at home."""
    distances, homes = _distances(board.rules, origin), board.rules.homes[board.turn]
    return sorted(places, key=lambda place: (distances.get(place, len(distances)), place in homes, place))


def tags(tr: Translator, board: Board, origin: str, to: str) -> str:
    region, said = board.rules.region[to], []
    if any(nation.at(to) for nation in board.nations if nation.id != board.turn):
        said.append(tr("enemy units"))
    elif to in board.rules.foreign[board.turn]:
        said.append(tr("enemy land"))
    elif not region.home and to not in board.active.chips:
        is_held = any(to in nation.chips for nation in board.nations)
        said.append(tr("rival's chip") if is_held else tr("unclaimed"))
    if not region.sea and to not in routes(board).overland(origin):
        said.append(tr("by convoy"))
    return tr.commas(said)


def _distances(rules: Rules, origin: str) -> dict[str, int]:
    distances, waiting = {origin: 0}, [origin]
    for region in waiting:
        for neighbour in rules.region[region].adjacent:
            if neighbour not in distances:
                distances[neighbour] = distances[region] + 1
                waiting.append(neighbour)
    return distances
