"""What happens, in full view of the table. `seat` is whoever chose it, or gains by it."""

from engine.imperial.rules import Kind
from engine.values import Event


class FlagsDealt(Event, frozen=True):
    seat: int
    nations: tuple[str, ...]


class BondsOffered(Event, frozen=True):
    nation: str


class RoundBegan(Event, frozen=True):
    round: int


class Advanced(Event, frozen=True):
    seat: int
    nation: str
    space: str
    cost: int


class StopForced(Event, frozen=True):
    seat: int
    nation: str


class Gave(Event, frozen=True):
    seat: int
    nation: str
    amount: int


class Built(Event, frozen=True):
    seat: int
    nation: str
    region: str
    cost: int


class BuiltNothing(Event, frozen=True):
    seat: int
    nation: str


class ImportedNothing(Event, frozen=True):
    seat: int
    nation: str


class Produced(Event, frozen=True):
    seat: int
    nation: str
    armies: tuple[str, ...]
    fleets: tuple[str, ...]


class Imported(Event, frozen=True):
    seat: int
    nation: str
    unit: Kind
    region: str


class Moved(Event, frozen=True):
    seat: int
    nation: str
    unit: Kind
    origin: str
    region: str
    seas: tuple[str, ...] = ()
    stance: bool | None = None  # whether hostile, in a foreign home province


class StanceChanged(Event, frozen=True):
    seat: int
    nation: str
    region: str
    hostile: bool


class Fought(Event, frozen=True):
    seat: int
    nation: str
    unit: Kind
    enemy: str
    target: Kind
    region: str


class HeldFire(Event, frozen=True):
    seat: int
    nation: str
    region: str


class Destroyed(Event, frozen=True):
    seat: int
    nation: str
    region: str
    armies: int


class ChipsPlaced(Event, frozen=True):
    nation: str
    regions: tuple[str, ...]


class ChipsLost(Event, frozen=True):
    nation: str
    regions: tuple[str, ...]


class InterestPaid(Event, frozen=True):
    nation: str
    paid: tuple[tuple[int, int], ...]  # seats and amounts
    from_government: int


class CardPaid(Event, frozen=True):
    seat: int
    amount: int


class Invested(Event, frozen=True):
    seat: int
    nation: str
    price: int
    trade: int


class Abstained(Event, frozen=True):
    seat: int


class FlagTaken(Event, frozen=True):
    seat: int
    nation: str


class CardPassed(Event, frozen=True):
    seat: int


class Taxed(Event, frozen=True):
    seat: int
    nation: str
    revenue: int
    pay: int
    bonus: int
    funds: int
    gained: int
    power: int


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
