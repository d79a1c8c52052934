"""What a treasury, a factory and a new unit are worth to a government, and which of them it should buy."""

from engine.imperial import moves as m
from engine.imperial.medium.stakes import Stakes
from engine.imperial.outlook import is_about_to_fall
from engine.imperial.phases.industry import building_sites, full_output, import_sites, shortfall
from engine.imperial.rules import Kind

# About what share of its limit of armies, or of fleets, a nation can keep busy.
_BUSY = 0.6


class Purchases:
    """Judges for the government of the active nation. One that `is_leaving` is about to lose the flag."""

    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._board, self._nation = stakes, stakes.board, stakes.board.active
        self._numbers = stakes.board.rules.numbers
        self.is_leaving = is_about_to_fall(stakes.board, self._nation)
        provinces = stakes.board.open_provinces
        self._is_invaded = len(provinces) < len(stakes.board.rules.homes[self._nation.id])
        self._has_army_at_home = any(u.kind == "army" and u.region in provinces for u in self._nation.units)
        held = stakes.held[self._nation.id]
        # What stays in the treasury is worth only the chance that it is spent or paid out before the end.
        share = max(0.15, stakes.interest(self._nation) / max(1, sum(held)))
        is_rich = self._nation.treasury >= sum(held) + self._numbers.factory_cost
        chance = min(1, stakes.taxations / 3) * (0.3 if is_rich else 0.7)
        self.million = 0 if self.is_leaving else share * chance

    def factory(self) -> tuple[float, m.Build | None]:
        """The best factory to build and its worth after the price, or None if none is worth it."""
        board, cost = self._board, self._numbers.factory_cost
        sites, gift = building_sites(board), shortfall(board, cost)
        if not sites or gift > board.cash[self._stakes.seat]:
            return 0, None
        built, makes = [board.rules.makes(site) for site in self._nation.factories], board.rules.makes
        site = max(sites, key=lambda each: self._appetite(makes(each)) / (1 + built.count(makes(each))))
        taxes = self._numbers.factory_revenue * self._stakes.revenue(self._nation, self._stakes.taxations)
        worth = 1.2 * taxes - (cost - gift) * self.million - 1.5 * gift
        return (worth, m.Build(site, gift)) if worth > 0 else (0, None)

    def production(self) -> float:
        made = full_output(self._board)
        armies = sum([self._unit("army", number) for number in range(len(made.armies))])
        return armies + sum([self._unit("fleet", number) for number in range(len(made.fleets))])

    def imports(self) -> tuple[float, m.Import | None]:
        """The worth of a stop on Import, and the first unit to buy there, or None if none is worth it."""
        board, cost, sites = self._board, self._numbers.import_cost, import_sites(self._board)
        total, first, bought = 0.0, None, dict.fromkeys(sites, 0)
        for number in range(1, self._numbers.most_imports + 1):
            kinds = [kind for kind in sites if bought[kind] < board.room_for(self._nation, kind)]
            if not kinds or number * cost > self._nation.treasury:
                break
            worth, kind = max([(self._unit(kind, bought[kind]), kind) for kind in kinds])
            worth -= cost * self.million
            if worth <= 0:
                break
            total, first = total + worth, first or kind
            bought[kind] += 1
        return total, first and m.Import(first, self._landing(first, sites[first]))

    def _appetite(self, kind: Kind) -> float:
        charter = self._board.rules.charter[self._nation.id]
        return _BUSY * (charter.armies if kind == "army" else charter.fleets) + (1 if kind == "army" else -1)

    def _unit(self, kind: Kind, extra: int) -> float:
        """The worth of one more unit, after so many others of its kind, less its pay."""
        need = max(0, 1 - (self._nation.count(kind) + extra) / (self._appetite(kind) + 2))
        if kind == "army" and self._is_invaded:
            # The first army at home can throw the invader out.
            need += 0.3 if self._has_army_at_home or extra else 2
        pay = self._numbers.unit_pay * min(2, self._stakes.taxations) * self.million
        return (0.15 + 0.8 * need) * self._stakes.chip(self._nation) - 0.6 * pay

    def _landing(self, kind: Kind, sites: tuple[str, ...]) -> str:
        """Where to import: an army into an unguarded factory, and a fleet by a sea that is yet to be won."""
        nation, rules = self._nation, self._board.rules
        if kind == "army":
            blocked = self._board.blocked.intersection(rules.homes[nation.id])
            near = [site for site in sites if blocked.intersection(rules.land_by[site])] or list(sites)
            return max(near, key=lambda site: (not nation.at(site), site in nation.factories))
        return max(sites, key=lambda site: (not nation.at(site), rules.region[site].port not in nation.chips))
