"""Everything on the table."""

from typing import Any, Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.imperial.rules import NATIONS, Kind, Piece, Rules
from engine.values import Value

Phase: TypeAlias = Literal[
    "setup", "rondel", "factory", "production", "import", "maneuver", "battle", "chips", "investor",
    "taxation", "over",
]  # fmt: skip

_NUMBER = {nation: number for number, nation in enumerate(NATIONS)}


class Unit(Value, frozen=True):
    """An army or a fleet.

    A fleet in a province is in its harbour. `moved` and `carried` last for one maneuver.
    """

    kind: Kind
    region: str
    hostile: bool = False
    moved: bool = False
    carried: bool = False

    @property
    def piece(self) -> Piece:
        return "hostile" if self.hostile else self.kind


class Bond(Value, frozen=True):
    price: int
    seat: int


class Nation(Value, frozen=True):
    id: str
    tax: int
    factories: tuple[str, ...]
    government: int | None = None
    treasury: int = 0
    power: int = 0
    rondel: int | None = None
    bonds: tuple[Bond, ...] = ()  # those that have been sold
    units: tuple[Unit, ...] = ()
    chips: tuple[str, ...] = ()

    def credit(self, seat: int | None) -> int:
        return sum([bond.price for bond in self.bonds if bond.seat == seat])

    def count(self, kind: Kind) -> int:
        return sum([unit.kind == kind for unit in self.units])

    def at(self, region: str) -> list[Unit]:
        return [unit for unit in self.units if unit.region == region]


class Board(Value, frozen=True):
    rules: Rules
    cash: tuple[int, ...]
    nations: tuple[Nation, ...]
    card: int | None = None  # who holds the Investor card
    round: int = 1
    turn: str = NATIONS[0]
    phase: Phase = "setup"
    planned: str | None = None  # the space chosen, while Swiss Banks are asked
    arrival: Unit | None = None  # in a battle: the active nation's unit that has just come
    defender: str | None = None  # and the other nation whose government is being asked
    crossing: tuple[str, str] | None = None  # an army's origin and goal, until its convoy is chosen

    def nation(self, id: str) -> Nation:
        return self.nations[_NUMBER[id]]

    @property
    def active(self) -> Nation:
        return self.nations[_NUMBER[self.turn]]

    def government(self, id: str | None = None) -> int:
        """The seat that governs the active nation, or another that has a government."""
        seat = self.nation(id or self.turn).government
        assert seat is not None
        return seat

    @property
    def blocked(self) -> set[str]:
        return {unit.region for nation in self.nations for unit in nation.units if unit.hostile}

    def working(self, nation: Nation) -> list[str]:
        """A nation's factories that are not blocked."""
        blocked = self.blocked
        return [province for province in nation.factories if province not in blocked]

    @property
    def open_provinces(self) -> tuple[str, ...]:
        """The active nation's home provinces that are not blocked."""
        blocked = self.blocked
        return tuple([province for province in self.rules.homes[self.turn] if province not in blocked])

    def room_for(self, nation: Nation, kind: Kind) -> int:
        charter = self.rules.charters[_NUMBER[nation.id]]
        return (charter.armies if kind == "army" else charter.fleets) - nation.count(kind)

    def clockwise(self, first: int) -> tuple[int, ...]:
        return (*range(first, len(self.cash)), *range(first))

    def has_flag(self, seat: int) -> bool:
        return seat in [nation.government for nation in self.nations]

    def with_nation(self, id: str, **changes: Any) -> Self:
        number, nations = _NUMBER[id], self.nations
        changed = replace(nations[number], **changes)
        return replace(self, nations=(*nations[:number], changed, *nations[number + 1 :]))

    def gain(self, seat: int, amount: int) -> Self:
        """The board with an amount added to a seat's cash. A negative gain is a payment."""
        return replace(self, cash=(*self.cash[:seat], self.cash[seat] + amount, *self.cash[seat + 1 :]))

    def fund(self, id: str, amount: int) -> Self:
        return self.with_nation(id, treasury=self.nation(id).treasury + amount)

    def swap(self, id: str, old: Unit, *new: Unit) -> Self:
        """The board with one of a nation's units replaced, or removed."""
        units = self.nation(id).units
        place = units.index(old)
        return self.with_nation(id, units=(*units[:place], *new, *units[place + 1 :]))
