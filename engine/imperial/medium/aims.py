"""What a maneuver could achieve in each region, and with how many units."""

from typing import Literal, NamedTuple, TypeAlias

from engine.imperial.medium.stakes import Stakes
from engine.imperial.phases.maneuver import last_factories
from engine.imperial.state import Board, Nation, Unit

Purpose: TypeAlias = Literal["claim", "hold", "free", "block", "destroy"]
Foreigners: TypeAlias = dict[str, list[tuple[Nation, Unit]]]

# As shares of a chip's worth: a unit that is lost in battle, and a unit that guards a chip.
_UNIT, _GUARD = 0.3, 0.25


class Aim(NamedTuple):
    """It takes so many `units` in the region, of which some fight the `enemies` there."""

    worth: float
    purpose: Purpose
    region: str
    units: int = 1
    enemies: tuple[str, ...] = ()


def foreigners(board: Board) -> Foreigners:
    """The other nations' units, by region."""
    found: Foreigners = {}
    for nation in board.nations:
        if nation.id != board.turn:
            for unit in nation.units:
                found.setdefault(unit.region, []).append((nation, unit))
    return found


def aims(stakes: Stakes, others: Foreigners) -> list[Aim]:
    found = _for_chips(stakes, others) + _at_home(stakes, others)
    if stakes.board.active.count("army"):
        found += _against_factories(stakes, others)
    return [aim for aim in found if aim.worth > 0]


def _for_chips(stakes: Stakes, others: Foreigners) -> list[Aim]:
    board, nation = stakes.board, stakes.board.active
    chip, found = stakes.chip(nation), []
    gain = chip if len(nation.chips) < board.rules.edition.chips else 0
    holders = {region: each for each in board.nations for region in each.chips}
    for region in board.rules.neutral:
        holder, there = holders.get(region), others.get(region)
        if holder is nation:
            found.append(Aim(chip * (0.9 if there else _GUARD), "hold", region))
            continue
        worth = gain - stakes.chip(holder) if holder else gain
        if not there:
            found.append(Aim(worth, "claim", region))
            continue
        losses = sum([_UNIT * (chip + stakes.chip(enemy)) for enemy, _ in there])
        enemies = tuple([enemy.id for enemy, _ in there])
        found.append(Aim(worth - losses, "claim", region, len(there) + 1, enemies))
    return found


def _at_home(stakes: Stakes, others: Foreigners) -> list[Aim]:
    nation, found = stakes.board.active, []
    for province in stakes.board.rules.homes[nation.id]:
        if invaders := tuple([enemy.id for enemy, unit in others.get(province, ()) if unit.hostile]):
            # Even a province with no factory carries the railway.
            chips = (3.5 if province in nation.factories else 1.2) - _UNIT * len(invaders)
            found.append(Aim(chips * stakes.chip(nation), "free", province, len(invaders), invaders))
    return found


def _against_factories(stakes: Stakes, others: Foreigners) -> list[Aim]:
    board, nation, numbers = stakes.board, stakes.board.active, stakes.board.rules.numbers
    unit, spared, found = _UNIT * stakes.chip(nation), last_factories(board), []
    for owner in board.nations:
        if owner is nation or (harm := -numbers.factory_revenue * stakes.chip(owner)) <= 0:
            continue
        ruin = -numbers.factory_revenue * stakes.revenue(owner, stakes.taxations) + 0.3 * harm
        for province in owner.factories:
            if province in spared:
                continue
            there = others.get(province, ())
            guards = tuple([each.id for each, _ in there if each is owner])
            if not any(each.hostile for _, each in there):
                worth = 0.6 * harm - unit * (len(guards) + 0.5)
                found.append(Aim(worth, "block", province, len(guards) + 1, guards))
            armies = len(guards) + numbers.armies_to_destroy
            found.append(Aim(ruin - unit * armies, "destroy", province, armies, guards))
    return found
