"""What an office is made of: bans, and powers that answer to named moments of the round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Literal, TypeAlias

from engine.ming.rules import POSTS, Post
from engine.ming.state import Board, Effect, Running
from engine.offers import Offer, OneOf, offer
from engine.tasks import Scene, Task
from engine.values import Move, Value

Tasks: TypeAlias = Sequence[Task[Board]]

# When a power may be chosen, in the order of the round.
Opportunity: TypeAlias = Literal[
    "any_time",  # before the Garden
    "issuing",
    "audience",
    "order_done",  # asked of the seat that had the task
    "privilege",  # a Cabinet member has announced one
    "memorials_in",
    "declaring",  # the Emperor is choosing his ability
    "garden_called",
    "ability_declared",
    "ability_allowed",
    "garden",
    "contest_won",
]
# What a power may act on unasked.
News: TypeAlias = Literal["strike", "success", "ability_used", "beheading", "crisis", "dusk", "round_end"]


class Hindrance(Value, frozen=True):
    """Why a power is not ready."""

    id: str
    number: int = 0


class Power:
    id: ClassVar[str]
    move: ClassVar[type[Move] | None] = None
    asked_at: ClassVar[tuple[Opportunity, ...]] = ()
    hears: ClassVar[tuple[News, ...]] = ()
    # The effect that it leaves, if that does something at the end of each round that it runs.
    leaves: ClassVar[Running | None] = None
    # Whether it is the Emperor who chooses to use it.
    the_emperors: ClassVar[bool] = False
    copyable: ClassVar[bool] = True
    # Whether using it ends the audience of a seat that can ask for no task.
    is_strike: ClassVar[bool] = False
    # Whether it is a gain that costs nothing, and so is taken without asking.
    is_free: ClassVar[bool] = False
    # Whether it belongs to the Crown Prince's Order, which another minister holds if there is no Tutor.
    is_the_crowns: ClassVar[bool] = False

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return None

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        assert self.move
        return (offer(self.move),)

    def use(self, scene: Scene[Board], seat: int, move: Any) -> Tasks:
        raise NotImplementedError

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        raise NotImplementedError

    def run_on(self, scene: Scene[Board], effect: Effect) -> Tasks:
        raise NotImplementedError

    def at(self, seats: Sequence[int]) -> tuple[Offer, ...]:
        """The offer of this power's move, aimed at any one of these seats."""
        assert self.move
        return (offer(self.move, seat=OneOf(tuple(seats))),) if seats else ()


@dataclass(frozen=True)
class Office:
    """An office's powers and bans. A dealt court has it only with the offices that it `needs`."""

    powers: tuple[Power, ...]
    needs: tuple[Post, ...] = ()
    takes_orders: bool = True
    submits_memorials: bool = True


@cache
def offices() -> dict[Post, Office]:
    """Every office, by its post. Their modules are found by name, since they import the moments."""
    return {post: import_module(f"engine.ming.offices.{post}").OFFICE for post in POSTS}


def powers_of(board: Board, seat: int) -> Iterator[Power]:
    if own := board.seats[seat].office:
        yield from offices()[own].powers
    if seat == board.crown:
        yield from (power for power in offices()["tutor"].powers if power.is_the_crowns)
    for copy in board.running("copy"):
        if copy.seat == seat and copy.office:
            yield from (power for power in offices()[copy.office].powers if power.copyable)


@cache
def _answering(moment: Opportunity | News) -> dict[Post | None, list[Power]]:
    found: dict[Post | None, list[Power]] = {}
    for post, office in offices().items():
        if powers := [power for power in office.powers if moment in (*power.asked_at, *power.hears)]:
            found[post] = powers
    return found


def answering(board: Board, moment: Opportunity | News) -> list[tuple[Power, int]]:
    """The powers at court that answer to a moment, each with its minister, in the order of the seats."""
    by_post, seats = _answering(moment), enumerate(board.seats)
    found = [
        (power, seat) for seat, each in seats if each.office in by_post for power in by_post[each.office]
    ]
    for copy in board.running("copy"):
        found += [(power, copy.seat) for power in by_post.get(copy.office, ()) if power.copyable]
        found.sort(key=lambda each: each[1])
    if board.crown:
        found += [(power, board.crown) for power in by_post.get("tutor", ()) if power.is_the_crowns]
    return found


def takes_orders(board: Board, seat: int) -> bool:
    office = board.seats[seat].office
    return office is not None and offices()[office].takes_orders


def submits_memorials(board: Board, seat: int) -> bool:
    office = board.seats[seat].office
    allowed = office is not None and (offices()[office].submits_memorials or board.under("voice", seat))
    return allowed and not board.under("cabinet", seat)


def within_reach(board: Board, seat: int) -> tuple[int, ...]:
    """The other ministers whose prestige a minister's power can touch."""
    return board.others(seat, *board.wielding("empress"))


def note_use(scene: Scene[Board], seat: int, power: str) -> None:
    used = dict(scene.board.seats[seat].used) | {power: scene.board.round}
    scene.board = scene.board.with_seat(seat, used=tuple(used.items()))


def resting(board: Board, seat: int, power: str, every: int = 1) -> Hindrance | None:
    """The hindrance, if any, to a power that can be used once in so many rounds."""
    last = dict(board.seats[seat].used).get(power)
    return Hindrance("resting", last + every) if last is not None and board.round < last + every else None


def short_of(board: Board, seat: int, cost: int) -> Hindrance | None:
    return Hindrance("too_poor", cost) if board.seats[seat].prestige < cost else None
