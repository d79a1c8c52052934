"""The map, numbers and options that one game is played with."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.values import Value

NATIONS = ("AH", "IT", "FR", "GB", "GE", "RU")
RONDEL = ("factory", "production1", "maneuver1", "investor", "import", "production2", "maneuver2", "taxation")
INVESTOR = RONDEL.index("investor")
FULL_POWER = 25
# With few players, the flags that are dealt together.
FLAG_GROUPS = {2: (("AH", "FR", "GE"), ("IT", "GB", "RU")), 3: (("AH", "GB"), ("IT", "RU"), ("FR", "GE"))}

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
    factories: tuple[str, ...]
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
        regions, numbers = {region.id: region for region in self.regions}, self.numbers
        for region in self.regions:
            if any(
                other not in regions or region.id not in regions[other].adjacent for other in region.adjacent
            ):
                raise ValueError("every border must run both ways")
            if region.sea and not any(regions[other].sea for other in region.adjacent):
                raise ValueError("every sea must join another")
            if region.port and not (region.port in region.adjacent and regions[region.port].sea):
                raise ValueError("a harbour must open on a sea beside it")
        ids, seconds = (tuple(getattr(each, f) for each in self.nations) for f in ("id", "second_bond"))
        if ids != NATIONS or sorted(seconds) != sorted(NATIONS):
            raise ValueError("the six nations must come in order, and each be one flag's second bond")
        for nation in self.nations:
            homes = {region.id for region in self.regions if region.home == nation.id}
            if not nation.factories or len(homes & set(nation.factories)) < len(nation.factories):
                raise ValueError("a nation must start with factories in its own provinces")
        for edition in (self.first_edition, self.later_edition):
            prices, dealt = [price for price, _ in edition.bonds], (numbers.flag_bond, numbers.second_bond)
            if prices != sorted(set(prices)) or len(set(dealt) & set(prices)) < 2 or dealt[0] < dealt[1]:
                raise ValueError("bonds must rise in price, and include those that are dealt")
            if any(
                cash < sum(dealt) * flags for cash, flags in zip(edition.cash, (3, 2, 1, 1, 1), strict=True)
            ):
                raise ValueError("players must be able to pay for the bonds that are dealt")
            richest = 2 * numbers.factory_revenue + min(edition.chips, 10) * numbers.chip_revenue
            if (
                min(numbers.advanced_cash) < prices[0]
                or min(richest, numbers.highest_tax) <= numbers.lowest_tax
            ):
                raise ValueError("somebody must be able to buy a bond, and a nation to gain power")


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
    def prices(self) -> tuple[int, ...]:
        return tuple(price for price, _ in self.edition.bonds)

    @cached_property
    def interest(self) -> dict[int, int]:
        return dict(self.edition.bonds)

    def makes(self, province: str) -> Kind:
        return "fleet" if self.region[province].port else "army"
