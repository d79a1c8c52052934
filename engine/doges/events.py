"""What the chronicle records, in the order of a round."""

from engine.doges.rules import What
from engine.doges.state import Phase
from engine.values import Event, Value


class RoundBegan(Event, frozen=True):
    round: int
    first: int


class IncomePaid(Event, frozen=True):
    wary: int


class DecreeWorn(Event, frozen=True):
    card: str
    lost: int
    left: int


class DecreeRenewed(Event, frozen=True):
    seat: int
    card: str
    doges: int


class DecreeLapsed(Event, frozen=True):
    card: str


class CommonGoodPaid(Event, frozen=True):
    seat: int
    card: str
    seals: int


class Passed(Event, frozen=True):
    seat: int
    phase: Phase


class Taxed(Event, frozen=True):
    seat: int
    wary: int
    unrest: int


class TroopsSent(Event, frozen=True):
    seat: int
    slots: tuple[int, ...]
    wary: int


class PenanceDone(Event, frozen=True):
    seat: int


class Studied(Event, frozen=True):
    seat: int
    wary: int


class LeftPalace(Event, frozen=True):
    seat: int


class UnrestBoiled(Event, frozen=True):
    pass


class RevoltBroke(Event, frozen=True):
    die: int
    slots: tuple[int, ...]


class Bought(Event, frozen=True):
    seat: int
    card: str
    wary: int
    doges: int
    slot: int | None = None


class FoundSoldOut(Event, frozen=True):
    """A seat's first buying turn found no card in the river, so it takes doges from the bank."""

    seat: int
    doges: int


class Proposed(Event, frozen=True):
    seat: int
    card: str
    announced: int
    one_shot: bool


class DiceCast(Event, frozen=True):
    dice: tuple[int, ...]


class Spoke(Event, frozen=True):
    seat: int
    card: str
    die: int
    oratory: int


class Staked(Event, frozen=True):
    seat: int
    card: str
    doges: int
    total: int
    backing: bool


class CardTakenBack(Event, frozen=True):
    seat: int
    card: str


class BackedTooLate(Event, frozen=True):
    """A secret stake was meant for a card that its author has taken back. The seat keeps its doges."""

    seat: int
    card: str


class Corrupted(Event, frozen=True):
    seat: int
    card: str
    doges: int
    wary: int


class FinalistNamed(Event, frozen=True):
    seat: int
    card: str
    total: int


class Defamed(Event, frozen=True):
    seat: int
    card: str
    die: int
    wary: int
    doges: int


class TieBroken(Event, frozen=True):
    seat: int
    card: str
    total: int


class DecreeHeld(Event, frozen=True):
    seat: int
    card: str
    doges: int


class DecreeFell(Event, frozen=True):
    card: str
    doges: int


class Enacted(Event, frozen=True):
    seat: int
    card: str
    seals: int
    doges: int


class StakeReturned(Event, frozen=True):
    seat: int
    doges: int


class Revealed(Event, frozen=True):
    seat: int
    card: str
    announced: int
    effect: int
    target: int | None


class BackerRewarded(Event, frozen=True):
    seat: int
    seals: int


class DefenderRewarded(Event, frozen=True):
    """A backer of the decree gains its seals, for a common good that would have fallen without backers."""

    seat: int
    card: str
    seals: int


class Obeyed(Event, frozen=True):
    seat: int


class Refused(Event, frozen=True):
    seat: int
    card: str


class WheelFull(Event, frozen=True):
    """The seat's refusal of the decree ends, for want of room for another wedge."""

    seat: int


class Overruled(Event, frozen=True):
    seat: int
    what: What


class Change(Value, frozen=True):
    seat: int
    what: What
    by: int


class TookEffect(Event, frozen=True):
    seat: int
    card: str
    changes: tuple[Change, ...]


class HeresyRecorded(Event, frozen=True):
    """The wedges for a seat's refusals have gone on its wheel, which now has `wedges`."""

    seat: int
    wedges: int


class UnrestChanged(Event, frozen=True):
    unrest: int


class DecreeChanged(Event, frozen=True):
    card: str
    doges: int


class Discarded(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


class Reshuffled(Event, frozen=True):
    pass


class Drawn(Event, frozen=True):
    card: str
    slot: int


class HeresyJudged(Event, frozen=True):
    seat: int
    seals: int


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
