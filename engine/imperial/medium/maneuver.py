"""Plans a whole maneuver: the best aims get their units first, and an army's convoy gets its fleets."""

from collections.abc import Iterator, Sequence

from engine.imperial import moves as m
from engine.imperial.medium.aims import Aim, aims, foreigners
from engine.imperial.medium.stakes import Stakes
from engine.imperial.routes import overland_routes
from engine.imperial.state import Unit
from engine.offers import Offer, admitting, examples
from engine.values import Move, Pass

_LONGEST_CONVOY = 3
# A convoy over several seas ties up so many fleets that it waits for aims of this share of its worth.
_LONG_CONVOY_SHARE = 0.6


class Plan:
    """Where the active nation's units are to go, given those that have moved already.

    `adopted` are the aims that it meets, and `gain` is the worth of those that it does not meet as it stands.
    """

    def __init__(self, stakes: Stakes, may_sail: bool = True) -> None:
        self._stakes, self._rules, self._nation = stakes, stakes.board.rules, stakes.board.active
        self._others, self._routes = foreigners(stakes.board), overland_routes(stakes.board)
        self._free: list[Unit] = []
        self._orders: list[tuple[Unit, str]] = []
        # By region, the units that will stand there, and the fleets among them that can still carry an army.
        self._posted: dict[str, int] = {}
        self._ferries: dict[str, int] = {}
        self.adopted: dict[str, Aim] = {}
        self.gain = 0.0
        for unit in self._nation.units:
            if unit.moved or (unit.kind == "fleet" and not may_sail):
                self._post(unit, unit.region)
            else:
                self._free.append(unit)
        # Units at home can go to the most places, and so are spent last.
        self._free.sort(key=lambda unit: unit.region in self._rules.homes[self._nation.id])
        self._put_to_sea(self._adopt(aims(stakes, self._others)))

    def next_move(self, offers: Sequence[Offer]) -> Move:
        return next((move for move in self._moves(offers) if admitting(offers, move)), Pass())

    def attacks(self, offers: Sequence[Offer]) -> Iterator[m.Attack]:
        for each in examples([offer for offer in offers if offer.move is m.Attack]):
            move = each.move
            assert isinstance(move, m.Attack)
            aim = self.adopted.get(move.region)
            if aim and move.nation in aim.enemies:
                yield move

    def _moves(self, offers: Sequence[Offer]) -> Iterator[Move]:
        going = [(unit, to) for unit, to in self._orders if unit.region != to]
        yield from (m.Sail(unit.region, to) for unit, to in going if unit.kind == "fleet")
        yield from self.attacks(offers)
        for unit, to in self._orders:
            is_invasion = to in self._rules.foreign[self._nation.id]
            if unit.kind == "army" and unit.region != to:
                yield m.March(unit.region, to, is_invasion, unit.hostile)
            elif is_invasion and not unit.hostile:
                yield m.ChangeStance(to, True)
        yield from (m.Destroy(aim.region) for aim in self.adopted.values() if aim.purpose == "destroy")
        for unit in self._free:
            owner = self._rules.region[unit.region].home
            if unit.hostile and owner and self._stakes.chip(self._stakes.board.nation(owner)) > 0:
                yield m.ChangeStance(unit.region, False)

    def _adopt(self, wanted: list[Aim]) -> list[Aim]:
        """Gives units to each aim that can be met, the most rewarding first. Returns the others."""
        queue = sorted(self._ranked(wanted), reverse=True)
        room, unmet = self._rules.edition.chips - len(self._nation.chips), []
        for _, seas, aim in queue:
            earlier = self.adopted.get(aim.region)
            if earlier and earlier.units >= aim.units:
                continue
            if aim.purpose == "claim" and room <= 0 and aim.worth <= self._stakes.chip(self._nation):
                continue
            if not self._staff(aim, seas):
                unmet.append(aim)
                continue
            self.adopted[aim.region] = aim
            room -= aim.purpose == "claim"
            is_kept = aim.purpose == "hold" or (aim.purpose == "block" and self._is_occupied(aim.region))
            self.gain += 0 if is_kept else aim.worth - (earlier.worth if earlier else 0)
        return unmet

    def _ranked(self, wanted: list[Aim]) -> Iterator[tuple[float, int, Aim]]:
        """Each aim that is not plainly out of reach, with its worth a unit and its longest convoy."""
        armies = [unit.region for unit in self._free if unit.kind == "army"]
        overland = set[str]().union(*map(self._routes.overland, armies))
        fleets = self._nation.count("fleet")
        for aim in wanted:
            missing = aim.units - self._posted.get(aim.region, 0)
            if missing <= 0:
                yield aim.worth, 0, aim
            elif self._rules.region[aim.region].sea:
                # Of two equal aims the one on land goes first, since its ferry may claim the sea too.
                yield 0.99 * aim.worth / missing, 0, aim
            elif missing <= len(armies):
                may_ship = missing <= fleets and self._rules.seas_by[aim.region]
                if may_ship or aim.region in overland:
                    yield aim.worth / missing, 1, aim
                if may_ship and fleets > 1:
                    yield _LONG_CONVOY_SHARE * aim.worth / missing, _LONGEST_CONVOY, aim

    def _is_occupied(self, province: str) -> bool:
        return any(unit.hostile for unit in self._nation.at(province))

    def _staff(self, aim: Aim, most_seas: int) -> bool:
        """Orders enough units to an aim's region or, if there are too few, none."""
        missing = aim.units - self._posted.get(aim.region, 0)
        if missing <= 0 or missing > len(self._free):
            return missing <= 0
        if missing == 1:
            return self._send(aim.region, most_seas)
        before = self._free[:], self._orders[:], dict(self._posted), dict(self._ferries)
        if all(self._send(aim.region, most_seas) for _ in range(missing)):
            return True
        self._free, self._orders, self._posted, self._ferries = before
        return False

    def _send(self, region: str, most_seas: int) -> bool:
        if self._rules.region[region].sea:
            fleet = self._fleet_for(region)
            if fleet:
                self._order(fleet, region)
            return bool(fleet)
        if not (armies := [unit for unit in self._free if unit.kind == "army"]):
            return False
        near = [army for army in armies if region in self._routes.overland(army.region)]
        if near:
            self._order(next((army for army in near if army.region == region), near[0]), region)
            return True
        return self._ship(armies, region, most_seas)

    def _ship(self, armies: list[Unit], region: str, most_seas: int) -> bool:
        """Sends an army by the shortest convoy for which fleets can be found, working back from the coast."""
        chains: list[tuple[str, ...]] = [
            (sea,) for sea in self._rules.seas_by[region] if self._has_ferry(sea)
        ]
        seen = set(self._rules.seas_by[region])
        for chain in chains:
            army = next((each for each in armies if chain[-1] in self._routes.coasts(each.region)), None)
            if army and self._line_up(chain):
                self._order(army, region)
                return True
            if len(chain) < most_seas:
                onward = [sea for sea in self._rules.seas_by[chain[-1]] if sea not in seen]
                seen.update(onward)
                chains += [(*chain, sea) for sea in onward if self._has_ferry(sea)]
        return False

    def _has_ferry(self, sea: str) -> bool:
        if self._ferries.get(sea):
            return True
        fleet = self._fleet_for(sea)
        # One that sailed in among foreign fleets might be sunk first.
        return fleet is not None and (fleet.region == sea or sea not in self._others)

    def _line_up(self, seas: tuple[str, ...]) -> bool:
        """Reserves a ferry in each sea, unless two of them would need the same fleet."""
        lacking = [sea for sea in seas if not self._ferries.get(sea)]
        fleets = [self._fleet_for(sea) for sea in lacking]
        if len(set(map(id, fleets))) < len(fleets):
            return False
        for fleet, sea in zip(fleets, lacking, strict=True):
            assert fleet
            self._order(fleet, sea)
        for sea in seas:
            self._ferries[sea] -= 1
        return True

    def _fleet_for(self, sea: str) -> Unit | None:
        """A free fleet that can be in a sea. One in harbour comes first, since it can go nowhere else."""
        best = None
        for unit in self._free:
            if unit.kind == "fleet":
                if self._rules.region[unit.region].port == sea:
                    return unit
                if unit.region == sea or (best is None and sea in self._rules.sailing[unit.region]):
                    best = unit
        return best

    def _put_to_sea(self, unmet: list[Aim]) -> None:
        """Sends the spare fleets out of harbour, or one sea nearer to an aim that was out of reach."""
        goals = [aim.region for aim in unmet if self._rules.region[aim.region].sea]
        for fleet in [unit for unit in self._free if unit.kind == "fleet"]:
            seas = self._rules.sailing[fleet.region]
            if self._rules.region[fleet.region].port:
                self._order(fleet, seas[0])
                self.gain += 0.3 * self._stakes.chip(self._nation)
            elif goals and goals[0] not in seas:
                calm = [sea for sea in seas if sea in self._nation.chips and sea not in self._others]
                if nearer := [sea for sea in calm if goals[0] in self._rules.sailing[sea]]:
                    self._order(fleet, nearer[0])

    def _order(self, unit: Unit, region: str) -> None:
        self._free.remove(unit)
        self._orders.append((unit, region))
        self._post(unit, region)

    def _post(self, unit: Unit, region: str) -> None:
        self._posted[region] = self._posted.get(region, 0) + 1
        if unit.kind == "fleet" and not unit.carried:
            self._ferries[region] = self._ferries.get(region, 0) + 1
