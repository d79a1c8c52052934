"""What a seat can choose. `Pass` is shared with the other games."""

from engine.imperial.rules import Kind, Piece
from engine.values import Move


class Advance(Move, frozen=True):
    space: str


class ForceStop(Move, frozen=True, omit_defaults=True):
    """A Swiss Bank makes the nation stop on Investor, after a `gift` of what its treasury lacks."""

    gift: int = 0


class Gift(Move, frozen=True):
    """Gives a seat's cash to a nation's treasury. It is an aside."""

    nation: str
    amount: int


class Build(Move, frozen=True):
    """Builds a factory. `gift` is what the government gives to make up the price."""

    province: str
    gift: int = 0


class Produce(Move, frozen=True):
    """Produces a unit at every factory that works."""


class ProduceAt(Move, frozen=True):
    armies: tuple[str, ...]
    fleets: tuple[str, ...]


class Import(Move, frozen=True):
    unit: Kind
    province: str
    gift: int = 0


class Sail(Move, frozen=True):
    origin: str
    to: str


class March(Move, frozen=True):
    """Moves an army.

    `hostile` is its stance on arriving, and `was_hostile` tells it from others in its stack.
    """

    origin: str
    to: str
    hostile: bool = False
    was_hostile: bool = False


class Convoy(Move, frozen=True):
    """Chooses the seas that an army crosses, in order and joined by `+`. Asked only where it matters."""

    seas: str


class ChangeStance(Move, frozen=True):
    province: str
    hostile: bool


class Attack(Move, frozen=True):
    region: str
    nation: str
    target: Kind
    own: Piece


class Fight(Move, frozen=True):
    """An inactive nation attacks the unit that has just arrived."""

    own: Piece


class Lose(Move, frozen=True):
    own: Piece


class Destroy(Move, frozen=True):
    province: str


class PlaceChips(Move, frozen=True):
    regions: tuple[str, ...]


class Invest(Move, frozen=True):
    """Buys a bond. `trade` is the price of the bond given back in an upgrade."""

    nation: str
    price: int
    trade: int = 0
