"""Chips: at the end of a maneuver, a sea or neutral land goes to the nation that stands there alone."""

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.state import Board, Unit
from engine.offers import SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move


def sole_holders(board: Board) -> dict[str, str]:
    holders: dict[str, str] = {}
    for nation in board.nations:
        for unit in nation.units:
            holders[unit.region] = nation.id if holders.get(unit.region, nation.id) == nation.id else ""
    return {region: id for region, id in holders.items() if id and not board.rules.region[region].home}


class Chips(Act[Board], frozen=True):
    """Ends a maneuver by taking off the chips that are lost, and then claiming new ones.

    Chips come off first, so that a nation can use those that it has just got back.
    """

    def run(self, scene: Scene) -> Tasks:
        board, holders = scene.board, sole_holders(scene.board)
        rested = tuple([Unit(unit.kind, unit.region, unit.hostile) for unit in board.active.units])
        scene.board, claims = replace(board.with_nation(board.turn, units=rested), phase="chips"), []
        for nation in board.nations:
            if lost := tuple([chip for chip in nation.chips if holders.get(chip, nation.id) != nation.id]):
                kept = tuple(chip for chip in nation.chips if chip not in lost)
                scene.board = scene.board.with_nation(nation.id, chips=kept)
                scene.tell(e.ChipsLost(nation.id, lost))
            if new := [
                region for region, id in holders.items() if id == nation.id and region not in nation.chips
            ]:
                claims.append(Claim(nation.id, tuple(sorted(new))))
        return claims


class Claim(AskSeat[Board], frozen=True):
    """Places a nation's new chips. Its government has a choice only if too few are left."""

    nation: str
    regions: tuple[str, ...]

    def count(self, board: Board) -> int:
        return min(len(self.regions), board.rules.edition.chips - len(board.nation(self.nation).chips))

    def choice(self, board: Board) -> Choice:
        count = self.count(board)
        place = offer(m.PlaceChips, regions=SomeOf(self.regions, count, count))
        return Choice(board.government(self.nation), (place,), m.PlaceChips(self.regions[:count]))

    def answer(self, scene: Scene, move: Move) -> Tasks:
        assert isinstance(move, m.PlaceChips)
        if regions := tuple(sorted(move.regions)):
            scene.board = scene.board.with_nation(
                self.nation, chips=scene.board.nation(self.nation).chips + regions
            )
            scene.tell(e.ChipsPlaced(self.nation, regions))
        return ()
