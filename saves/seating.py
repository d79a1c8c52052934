"""The two steps that change who holds a seat: a hand-over and a motion."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine import bots
from engine.errors import BadSetup
from engine.game import AnyGame
from engine.values import Event
from saves.errors import BadRecord
from saves.events import HandedOver, MotionCarried, Replaced, SealForfeited
from saves.keys import Holder
from saves.record import MOST_HOLDERS, HandOver, Header, HolderNumber, Motion, Seat
from saves.tip import Deposit, Member, Position, Seating, Tip

# From format 2 there is room past `MOST_HOLDERS` that no one player can use up: for the keys that motions
# bring in, and for each seat's first few.
MOST_KEYS = 128
KEYS_KEPT_FOR_A_SEAT = 4


def check_holders(header: Header, tip: Tip | None, new: Sequence[Holder], reserved: bool = False) -> None:
    """Raises unless the new holders may join. Each needs a sound key, and no two may sign alike."""
    known = {member.holder for member in tip.members} if tip else set()
    distinct = known | set(new)
    if len({holder.signing for holder in distinct}) < len(distinct) or not all(
        map(Holder.is_sound, distinct - known)
    ):
        raise BadRecord("bad_holder")
    most = MOST_KEYS if reserved and header.format > 1 else MOST_HOLDERS
    if len(distinct) > max(most, len(known)):
        raise BadRecord("too_many_holders", most=most)
    is_foreseen = header.seed is not None or len(header.script or ()) > (tip.drawn if tip else 0)
    if is_foreseen and len(distinct) > 1:
        raise BadSetup("seed_needs_one_holder")


def carried_deposits(tip: Tip, seats: tuple[Seat, ...]) -> list[Deposit]:
    return [deposit for deposit in tip.deposits if deposit.seat in seats]


def check_hand_over(header: Header, tip: Tip, author: Seat, given: HandOver) -> None:
    giver = tip.holder_at(author)
    if (
        not given.seats
        or list(given.seats) != sorted(set(given.seats) & set(tip.seats_of(giver)))
        or given.taker == giver
        or len(given.carried) != len(carried_deposits(tip, given.seats))
    ):
        raise BadRecord("bad_hand_over")
    keys_used = min(len({each.place(seat).holder for each in tip.seatings}) for seat in given.seats)
    check_holders(header, tip, [given.taker], reserved=keys_used < KEYS_KEPT_FOR_A_SEAT)


def hand_over(tip: Tip, author: Seat, given: HandOver) -> tuple[Tip, tuple[Event, ...]]:
    members, taker = _enrol(tip.members, given.taker, tip.member(tip.place(author).holder).kin)
    places = (replace(p, holder=taker) if n in given.seats else p for n, p in enumerate(tip.places))
    carried = dict(zip(carried_deposits(tip, given.seats), given.carried, strict=True))
    deposits = (replace(d, holder=taker, carried=carried[d]) if d in carried else d for d in tip.deposits)
    seatings = (*tip.seatings, Seating(tip.step + 1, tuple(places), "hand_over"))
    after = replace(tip, members=members, seatings=seatings, joining=(taker,), deposits=tuple(deposits))
    return after, tuple(HandedOver(seat, given.taker.fingerprint) for seat in given.seats)


def check_motion(game: AnyGame, header: Header, tip: Tip, motion: Motion) -> None:
    stay, leave = set(motion.stay), set(tip.holders) - set(motion.stay)
    vacated = [seat for seat in tip.seats if tip.holder_at(seat) in leave]
    if (
        motion.serial <= tip.serial
        or motion.resume > tip.step
        or len(stay) < len(motion.stay)
        or not stay <= set(tip.holders)
        or [each.seat for each in motion.reseated] != vacated
        or any(each.holder in leave for each in motion.reseated)
    ):
        raise BadRecord("bad_motion")
    for each in motion.reseated:
        if each.bot is not None:
            bots.bot(game, each.bot)
            check_level(header, each.bot)
    check_holders(header, tip, [each.holder for each in motion.reseated], reserved=True)


def check_level(header: Header, level: str) -> None:
    # Whoever still runs the first release would refuse the whole file.
    if level == bots.MEDIUM and header.format == 1:
        raise BadRecord("level_too_new", level=level)


def carry(game: AnyGame, tip: Tip, motion: Motion, resumed: Position) -> tuple[Position, tuple[Event, ...]]:
    """Applies a complete motion. The engine's state goes back to `resumed`, but the chain only grows."""
    members, places = tip.members, list(tip.places)
    signers = tuple(sorted(seat for holder in motion.stay for seat in tip.voices(holder)))
    events: list[Event] = [MotionCarried(signers, motion.resume, motion.resume < tip.step)]
    for seat, holder, bot in ((each.seat, each.holder, each.bot) for each in motion.reseated):
        members, number = _enrol(members, holder, HolderNumber(len(members)))
        places[seat] = replace(places[seat], holder=number, bot=bot)
        events.append(Replaced(seat, holder.fingerprint, bot is not None))
    # A seal that has been handed over since can still be opened, by its taker.
    latest = {(deposit.head, deposit.seat): deposit for deposit in tip.deposits}
    deposits = [latest.get((deposit.head, deposit.seat), deposit) for deposit in resumed.tip.deposits]
    seating = Seating(tip.step + 1, tuple(places), "motion")
    lost = [deposit for deposit in deposits if deposit.holder != seating.place(deposit.seat).holder]
    state, following = game.forfeit_seals(resumed.state, {deposit.token for deposit in lost})
    after = replace(
        tip,
        members=members,
        seatings=(*tip.seatings, seating),
        joining=tuple(sorted({place.holder for place in places})),
        turns=tuple(turns + 1 for turns in tip.turns),
        adopted=(),
        deposits=tuple(deposit for deposit in deposits if deposit not in lost),
        roller=resumed.tip.roller,
        serial=motion.serial,
    )
    return Position(after, state), (*events, *(SealForfeited(each.seat) for each in lost), *following)


def _enrol(
    members: tuple[Member, ...], holder: Holder, kin: HolderNumber
) -> tuple[tuple[Member, ...], HolderNumber]:
    holders = [member.holder for member in members]
    if holder in holders:
        return members, HolderNumber(holders.index(holder))
    return (*members, Member(holder, kin)), HolderNumber(len(members))
