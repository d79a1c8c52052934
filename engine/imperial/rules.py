"""The map, numbers and options that one game is played with."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.errors import BadData, DataPath
from engine.own_data.shapes import one_of
from engine.values import Value

NATIONS = ("AH", "IT", "FR", "GB", "GE", "RU")
RONDEL = ("factory", "production1", "maneuver1", "investor", "import", "production2", "maneuver2", "taxation")
INVESTOR = RONDEL.index("investor")
FULL_POWER = 25
# With few players, the flags that are dealt together.
FLAG_GROUPS = {2: (("AH", "FR", "GE"), ("IT", "GB", "RU")), 3: (("AH", "GB"), ("IT", "RU"), ("FR", "GE"))}
# How many flags each player is dealt, from two players to six.
_FLAGS_EACH = (3, 2, 1, 1, 1)
# What some nation can be counted on to reach in any game.
_EASY_FACTORIES, _EASY_CHIPS = 3, 3

Kind: TypeAlias = Literal["army", "fleet"]
# A unit as battles tell them apart: a hostile army is not the same loss as another.
Piece: TypeAlias = Literal["army", "hostile", "fleet"]

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=200)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=50)]
Cash: TypeAlias = tuple[Amount, Amount, Amount, Amount, Amount]


class Region(Value, frozen=True):
    id: str
    adjacent: tuple[str, ...]
    sea: bool = False
    home: str | None = None
    port: str | None = None


class Charter(Value, frozen=True):
    """What a nation may field and starts with. Its flag comes with a small bond of `second_bond`."""

    id: str
    armies: Positive
    fleets: Positive
    factories: Annotated[tuple[str, ...], Meta(min_length=1)]
    second_bond: str


class Numbers(Value, frozen=True):
    advanced_cash: Cash
    flag_bond: Positive
    second_bond: Positive
    free_steps: Annotated[int, Meta(ge=2, le=7)]
    most_steps: Annotated[int, Meta(ge=2, le=7)]
    step_cost: Amount
    factory_cost: Amount
    import_cost: Amount
    most_imports: Positive
    unit_pay: Amount
    card_income: Amount
    armies_to_destroy: Positive
    factory_revenue: Positive
    chip_revenue: Positive
    lowest_tax: Amount
    highest_tax: Amount
    tax_bonus: Amount
    power_per_factor: Positive


class Edition(Value, frozen=True):
    cash: Cash
    chips: Positive
    bonds: Annotated[tuple[tuple[Positive, Amount], ...], Meta(min_length=2, max_length=9)]


class Data(Value, frozen=True):
    numbers: Numbers
    first_edition: Edition
    later_edition: Edition
    nations: tuple[Charter, ...]
    regions: tuple[Region, ...]

    def __post_init__(self) -> None:
        self._check_map()
        self._check_nations()
        self._check_edition("first_edition", self.first_edition)
        self._check_edition("later_edition", self.later_edition)

    def check_file(self) -> None:
        """Raises `BadData` unless power is within easy reach, since only power ends a game."""
        numbers, factories = self.numbers, max(len(nation.factories) for nation in self.nations)
        if numbers.factory_cost <= numbers.flag_bond + numbers.second_bond:
            factories = max(factories, _EASY_FACTORIES)
        chips = min(self.first_edition.chips, self.later_edition.chips, _EASY_CHIPS)
        if numbers.lowest_tax >= (
            limit := factories * numbers.factory_revenue + chips * numbers.chip_revenue
        ):
            raise BadData("no_power", ("numbers", "lowest_tax"), limit=limit)

    def _check_map(self) -> None:
        regions = {region.id: region for region in self.regions}
        for number, region in enumerate(self.regions):
            others = [id for id in regions if id != region.id]
            _check_among(region.adjacent, others, ("regions", number, "adjacent"))
        for number, region in enumerate(self.regions):
            at = ("regions", number)
            for other in region.adjacent:
                if region.id not in regions[other].adjacent:
                    raise BadData("one_way_border", (*at, "adjacent"), region=region.id, other=other)
            seas = [other for other in region.adjacent if regions[other].sea]
            if region.sea and not seas:
                raise BadData("lone_sea", (*at, "adjacent"))
            if region.port is not None and region.port not in seas:
                raise BadData("port_inland", (*at, "port"))

    def _check_nations(self) -> None:
        if tuple(nation.id for nation in self.nations) != NATIONS:
            raise BadData("nations_in_order", ("nations",), nations=NATIONS)
        for number, nation in enumerate(self.nations):
            at = ("nations", number)
            one_of(nation.second_bond, NATIONS, (*at, "second_bond"))
            if any(nation.second_bond == earlier.second_bond for earlier in self.nations[:number]):
                raise BadData("second_bond_twice", (*at, "second_bond"), nation=nation.second_bond)
            homes = [region.id for region in self.regions if region.home == nation.id]
            _check_among(nation.factories, homes, (*at, "factories"))

    def _check_edition(self, key: str, edition: Edition) -> None:
        numbers, prices = self.numbers, [price for price, _ in edition.bonds]
        if prices != sorted(set(prices)):
            raise BadData("bonds_out_of_order", (key, "bonds"))
        one_of(numbers.flag_bond, prices, ("numbers", "flag_bond"))
        one_of(numbers.second_bond, prices, ("numbers", "second_bond"))
        if numbers.second_bond >= numbers.flag_bond:
            raise BadData("second_bond_too_dear", ("numbers", "second_bond"), price=numbers.flag_bond)
        for number, flags in enumerate(_FLAGS_EACH):
            if edition.cash[number] < (least := flags * (numbers.flag_bond + numbers.second_bond)):
                raise BadData("too_little_cash", (key, "cash", number), least=least)
            if numbers.advanced_cash[number] < prices[0]:
                raise BadData("too_little_cash", ("numbers", "advanced_cash", number), least=prices[0])
        richest = 2 * numbers.factory_revenue + min(edition.chips, 10) * numbers.chip_revenue
        if numbers.lowest_tax >= (limit := min(richest, numbers.highest_tax)):
            raise BadData("no_power", ("numbers", "lowest_tax"), limit=limit)


def _check_among(listed: Sequence[str], allowed: Sequence[str], at: DataPath) -> None:
    for number, each in enumerate(listed):
        one_of(each, allowed, (*at, number))
        if each in listed[:number]:
            raise BadData("listed_twice", at, found=each)


class Rules(Value, frozen=True, dict=True, gc=True, cache_hash=True):
    revision: int
    numbers: Numbers
    edition: Edition
    charters: tuple[Charter, ...]
    regions: tuple[Region, ...]
    swiss_banks: bool
    investor_card: bool
    goal: int

    @cached_property
    def region(self) -> dict[str, Region]:
        return {region.id: region for region in self.regions}

    @cached_property
    def charter(self) -> dict[str, Charter]:
        return {charter.id: charter for charter in self.charters}

    @cached_property
    def neutral(self) -> tuple[str, ...]:
        """The seas and lands that take a chip."""
        return tuple(region.id for region in self.regions if not region.home)

    @cached_property
    def homes(self) -> dict[str, tuple[str, ...]]:
        return {nation: tuple(r.id for r in self.regions if r.home == nation) for nation in NATIONS}

    @cached_property
    def foreign(self) -> dict[str, frozenset[str]]:
        """The other nations' home provinces."""
        return {n: frozenset(r.id for r in self.regions if r.home not in (None, n)) for n in NATIONS}

    @cached_property
    def land_by(self) -> dict[str, tuple[str, ...]]:
        return {r.id: tuple(each for each in r.adjacent if not self.region[each].sea) for r in self.regions}

    @cached_property
    def seas_by(self) -> dict[str, tuple[str, ...]]:
        return {r.id: tuple(each for each in r.adjacent if self.region[each].sea) for r in self.regions}

    @cached_property
    def sailing(self) -> dict[str, tuple[str, ...]]:
        """Where a fleet can sail from each sea or harbour."""
        return {r.id: (r.port,) if r.port else self.seas_by[r.id] for r in self.regions}

    @cached_property
    def prices(self) -> tuple[int, ...]:
        return tuple(price for price, _ in self.edition.bonds)

    @cached_property
    def interest(self) -> dict[int, int]:
        return dict(self.edition.bonds)

    def makes(self, province: str) -> Kind:
        return "fleet" if self.region[province].port else "army"
