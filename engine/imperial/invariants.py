"""What must be true of every position."""

from engine.imperial.rules import FULL_POWER
from engine.imperial.state import Board


def faults(board: Board) -> list[str]:
    rules, nations = board.rules, board.nations
    units = [(nation.id, unit, rules.region[unit.region]) for nation in nations for unit in nation.units]
    chips = [chip for nation in nations for chip in nation.chips]
    truths = {
        "no money is negative": min(*board.cash, *(nation.treasury for nation in nations)) >= 0,
        "units keep to their limits": all(
            min(board.room_for(n, "army"), board.room_for(n, "fleet")) >= 0 for n in nations
        ),
        "armies are on land, and fleets at sea or in a home harbour": all(
            not at.sea if unit.kind == "army" else at.sea or (at.port and at.home == id)
            for id, unit, at in units
        ),
        "only an army in a foreign province is hostile": all(
            unit.kind == "army" and at.home not in (None, id) for id, unit, at in units if unit.hostile
        ),
        "only the active nation has moved": all(
            id == board.turn for id, unit, _ in units if unit.moved or unit.carried
        ),
        "a region has one chip at most, and a province none": len(set(chips)) == len(chips)
        and not any(rules.region[chip].home for chip in chips),
        "chips keep to their supply": all(len(nation.chips) <= rules.edition.chips for nation in nations),
        "every nation has a factory that works": all(map(board.working, nations)),
        "no bond is sold twice": all(len({b.price for b in n.bonds}) == len(n.bonds) for n in nations),
        "power stays on its track": all(0 <= nation.power <= FULL_POWER for nation in nations),
        "the greatest credit governs": board.phase in ("setup", "investor")
        or all(n.credit(n.government) == max(map(n.credit, range(len(board.cash)))) for n in nations),
    }
    return [truth for truth, holds in truths.items() if not holds]
