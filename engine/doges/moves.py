"""What a seat can choose. `Pass` and `Cast` are shared with the other games."""

from engine.values import Move


class Renew(Move, frozen=True):
    """Puts back the doges that upkeep took from one's decree."""


class Tax(Move, frozen=True):
    pass


class SendTroops(Move, frozen=True):
    slots: tuple[int, ...]


class DoPenance(Move, frozen=True):
    pass


class Study(Move, frozen=True):
    pass


class Buy(Move, frozen=True):
    slot: int
    done: bool


class Propose(Move, frozen=True):
    """Puts a card forward and announces one of its effects. It comes with a sealed `Intend`."""

    card: str
    announce: int


class Intend(Move, frozen=True):
    effect: int
    target: int | None = None


class Stake(Move, frozen=True):
    doges: int


class Back(Move, frozen=True):
    card: str
    doges: int


class BackInstead(Back, frozen=True):
    """Takes one's own proposal back, and stakes behind `card`."""


class Corrupt(Move, frozen=True):
    card: str
    doges: int


class Defame(Move, frozen=True):
    pass


class Obey(Move, frozen=True):
    pass


class Refuse(Move, frozen=True):
    cards: tuple[str, ...]


class Discard(Move, frozen=True):
    cards: tuple[str, ...]
