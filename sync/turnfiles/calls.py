"""Starting a game with one invitation: making a call, answering it, and seating those who said yes."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Literal

from msgspec.structs import replace

from engine import offers, registry
from engine.errors import BadSetup, Problem
from saves import armour, calls, cards, dice, lookalikes, names, pins
from saves.calls import ORGANISER, Answer, Call, CallSeat
from saves.cards import Card
from saves.errors import BadFile
from saves.ledger import Ledger
from saves.notes import Notes
from saves.record import MOST_HOLDERS, HolderNumber, Place, Signed, Terms
from saves.store import Save
from sync.device.calls import Guest, KeptCall
from sync.home import Home, Player, title_of
from sync.table import Table
from sync.table.edit import now


@dataclass(frozen=True)
class Called:
    """A call has arrived."""

    kept: KeptCall
    is_news: bool
    source: str


@dataclass(frozen=True)
class Answered:
    """An answer has arrived. `table` is the game, if this answer filled its last seat."""

    kept: KeptCall
    card: Card
    outcome: Literal["accepted", "declined", "repeated", "late"]
    table: Table | None = None

    @property
    def is_news(self) -> bool:
        return self.outcome != "repeated" or self.table is not None


def read_guests(texts: Sequence[str]) -> list[Guest]:
    """Reads addresses as a To line has them: with commas between, and each bare or after a name."""
    # Slow to import, and the lobby starts without it.
    from email.utils import getaddresses

    guests: list[Guest] = []
    for text in filter(None, (each.strip(" ,;").replace("mailto:", "") for each in texts)):
        found = getaddresses([text.replace(";", ",")])
        are_addresses = all(cards.is_address(address) for _, address in found)
        # The parser would read a colon as the start of a group, and drop what it cannot place.
        if ":" in text or len(found) != text.count("@") or not are_addresses:
            raise BadSetup("bad_address", given=names.safe(text[:80]))
        guests += [Guest(address, names.tidy(name)) for name, address in found]
    addresses = [guest.address.lower() for guest in guests]
    for address in addresses:
        if addresses.count(address) > 1:
            raise BadSetup("guest_twice", address=address)
    return guests


def own_card(home: Home) -> Card:
    """This player's contact card. If it has no name, it takes the one that they last played under."""
    card = home.card()
    return replace(card, name=card.name or home.settings().get("name", ""))


def make(
    home: Home,
    game: str,
    name: str,
    players: Sequence[Player | Guest],
    options: Mapping[str, offers.Answer] | None = None,
    terms: Terms | None = None,
    data: str | None = None,
) -> KeptCall:
    """Makes a call, which is then owed to each guest. `players` has the seats in turn order."""
    identity, name = home.keyring.identity(), names.tidy(name)
    names.check(name, names.LONGEST_GAME_NAME)
    guests = tuple(each for each in players if isinstance(each, Guest))
    own = [each for each in players if isinstance(each, Player)]
    if not guests or any(each.card for each in own):
        raise BadSetup("guests_wanted")
    if not own:
        raise BadSetup("no_seat_here")
    seats = tuple(
        CallSeat(p.name, guest=True) if isinstance(p, Guest) else CallSeat(names.tidy(p.name), p.bot)
        for p in players
    )
    names.check_new_seats([seat.name for seat in seats if seat.name or not seat.guest])
    setup = registry.load(game).with_data(data).setup(len(seats), options, by_mail=True)
    nonce = secrets.token_bytes(16)
    speaker = next((each for each in own if not each.bot), own[0])
    card = replace(home.card(), name=names.tidy(speaker.name))
    commitment = dice.opening_commitment(nonce, dice.opening_value(identity, nonce))
    signed = calls.sign_call(
        identity, Call(name, game, setup, terms or Terms(), seats, card, nonce, commitment)
    )
    _check_playable(signed)
    protected = (pins.protect(p.pin) if isinstance(p, Player) and p.pin else None for p in players)
    kept = KeptCall(
        calls.call_id(signed),
        name,
        calls.compress_call(signed),
        guests,
        tuple(protected),
        unsent=tuple(guest.address for guest in guests),
    )
    with home.calls.locked():
        if home.spare_name(name) != name:
            raise BadSetup("game_exists", name=name)
        return home.calls.put(kept)


def _check_playable(signed: Signed) -> Call:
    call = calls.checked_call(signed)
    registry.load(call.game).start(replace(call.setup, names=()))
    return call


def receive(home: Home, source: str, data: bytes) -> Iterator[Called | Answered | Problem]:
    """Takes in each call and each answer in what arrived. It yields nothing if there are none."""
    try:
        called, answered = armour.blocks(data, calls.CALL), armour.blocks(data, calls.ANSWER)
    except BadFile:
        # Reading the same bytes for turn files meets this too, and reports it.
        return
    for block in answered:
        try:
            yield _take_answer(home, calls.open_answer(block, home.keyring.find()))
        except Problem as problem:
            yield problem
    # A reply may quote the call that it answers, whole or not.
    for block in () if answered else called:
        try:
            yield Called(*_take_call(home, calls.expand_call(block)), source)
        except Problem as problem:
            yield problem


def _take_call(home: Home, signed: Signed) -> tuple[KeptCall, bool]:
    """Keeps a call. Returns it, and whether it is new here."""
    call, id = _check_playable(signed), calls.call_id(signed)
    if call.organiser.holder == home.keyring.identity().holder:
        raise Problem("own_call")
    with home.calls.locked():
        if kept := home.calls.with_id(id):
            return kept, False
        name = home.spare_name(title_of(call.title, call.game))
        return home.calls.put(KeptCall(id, name, calls.compress_call(signed))), True


def reopen(home: Home, kept: KeptCall) -> KeptCall:
    """Puts a call that this guest had declined or deleted back among those that wait."""
    with home.calls.locked():
        kept = _latest(home, kept)
        if not kept.closed:
            return kept
        name = kept.name if kept.unsent else home.spare_name(kept.name)
        answers = kept.answers if kept.is_accepted else ()
        return home.calls.put(replace(kept, name=name, answers=answers, unsent=(), closed=False))


def answer(home: Home, kept: KeptCall, yes: bool) -> KeptCall:
    """Signs this device's answer, which is then owed to the organiser. A yes cannot be taken back."""
    with home.calls.locked():
        kept = _latest(home, kept)
        if kept.is_own:
            raise Problem("own_call")
        if kept.is_accepted and not yes:
            raise Problem("call_accepted", name=kept.name)
        if not kept.is_accepted:
            card = own_card(home)
            if not (name := card.name or sole_guest(kept.call)):
                raise Problem("guest_unnamed", name=kept.name)
            signed = calls.sign_answer(home.keyring.identity(), kept.id, replace(card, name=name), yes)
            kept = replace(kept, answers=(signed,), closed=not yes)
        return home.calls.put(replace(kept, unsent=(kept.call.organiser.address,)))


def sole_guest(call: Call) -> str:
    """The name that a call has for its guest, if it has only one."""
    first, *others = (seat.name for seat in call.seats if seat.guest)
    return "" if others else first


def close(home: Home, kept: KeptCall) -> None:
    """Withdraws this device's own call, or takes someone else's off the list. Nobody is told."""
    with home.calls.locked():
        home.calls.put(replace(_latest(home, kept), closed=True, unsent=()))


def owe_again(home: Home, kept: KeptCall) -> KeptCall:
    """Marks a call as owed to the guests who have not answered, or this device's answer as owed."""
    with home.calls.locked():
        kept = _latest(home, kept)
        if not (unsent := recipients(kept)):
            raise Problem("nobody_to_remind")
        return home.calls.put(replace(kept, unsent=unsent))


def recipients(kept: KeptCall) -> tuple[str, ...]:
    """The addresses that have yet to act on what this device sends."""
    if kept.is_own:
        return tuple(guest.address for guest, answer in seating(kept) if answer is None)
    if not kept.answers:
        raise Problem("not_accepted", name=kept.name)
    return (kept.call.organiser.address,)


def delivered(home: Home, sent: KeptCall, to: Sequence[str]) -> None:
    with home.calls.locked():
        kept = home.calls.with_id(sent.id)
        # A guest may have changed a no to a yes meanwhile.
        if kept and (kept.is_own or kept.answers == sent.answers):
            home.calls.put(replace(kept, unsent=tuple(each for each in kept.unsent if each not in to)))


def _latest(home: Home, kept: KeptCall) -> KeptCall:
    latest = home.calls.with_id(kept.id)
    if latest is None or latest.table is not None:
        raise Problem("call_over", name=kept.name)
    return latest


def seating(kept: KeptCall) -> list[tuple[Guest, Answer | None]]:
    """Each guest's seat with its answer: the one from that address, or in that name, or else any left over.

    It is worked out afresh as answers come, so an early answer from an unknown address displaces nobody.
    """
    left = sorted(map(calls.decode_answer, kept.answers), key=lambda each: not each.yes)
    found: dict[Guest, Answer] = {}

    def place(answer: Answer, guests: Sequence[Guest]) -> None:
        if guests:
            found[guests[0]] = answer
            left.remove(answer)

    def free() -> list[Guest]:
        return [guest for guest in kept.guests if guest not in found]

    for each in list(left):
        place(each, [guest for guest in free() if guest.address.lower() == each.card.address.lower()])
    for each in list(left):
        place(each, [guest for guest in free() if names.key(guest.name) == names.key(each.card.name)])
    for each in list(left):
        declined = [guest for guest, answer in found.items() if not answer.yes]
        place(each, free() + declined if each.yes else free())
    return [(guest, found.get(guest)) for guest in kept.guests]


def _take_answer(home: Home, signed: Signed) -> Answered:
    given = calls.checked_answer(signed)
    names.check_new(given.card.name)
    card = given.card
    with home.calls.locked():
        kept = home.calls.with_id(given.call)
        if not (kept and kept.is_own) or card.holder.signing == home.keyring.identity().holder.signing:
            raise Problem("answer_to_nothing", name=card.name)
        known = {each: calls.decode_answer(each) for each in kept.answers}
        others = [each for each, said in known.items() if said.card.holder.signing != card.holder.signing]
        # A yes may follow a no, but no answer undoes a yes, so their order of arrival does not matter.
        if any(said.yes or not given.yes for each, said in known.items() if each not in others):
            return Answered(kept, card, "repeated", _start_if_full(home, kept))
        if not kept.is_open or _is_full(kept):
            return Answered(kept, card, "late" if given.yes else "declined", _start_if_full(home, kept))
        if given.yes or len(others) < MOST_HOLDERS:
            kept = replace(kept, answers=(*others, signed))
            unsent = tuple(each for each in kept.unsent if each.lower() != card.address.lower())
            kept = home.calls.put(replace(kept, unsent=unsent))
        return Answered(kept, card, "accepted" if given.yes else "declined", _start_if_full(home, kept))


def _is_full(kept: KeptCall) -> bool:
    return all(answer and answer.yes for _, answer in seating(kept))


def _start_if_full(home: Home, kept: KeptCall) -> Table | None:
    return _start(home, kept, None, ()) if kept.is_open and _is_full(kept) else None


def start(home: Home, kept: KeptCall, level: str, bot_names: Sequence[str]) -> Table:
    """Gives up on the guests who have not accepted, and starts the game with bots in their seats."""
    with home.calls.locked():
        kept = _latest(home, kept)
        if not kept.is_own:
            raise Problem("organiser_only", name=kept.call.organiser.name)
        return _start(home, kept, level, bot_names)


def _start(home: Home, kept: KeptCall, level: str | None, bot_names: Sequence[str]) -> Table:
    call, seated = kept.call, seating(kept)
    signed = {calls.decode_answer(each): each for each in kept.answers}
    coming = [(guest, answer) for guest, answer in seated if answer and answer.yes]
    taken = [seat.name for seat in call.seats if not seat.guest]
    places = {
        guest: Place(_unlike([answer.card.name], taken), HolderNumber(number))
        for number, (guest, answer) in enumerate(coming, 1)
    }
    guests = (places.get(each) or Place(_unlike(bot_names, taken), ORGANISER, level) for each in kept.guests)
    seats = [next(guests) if seat.guest else Place(seat.name, ORGANISER, seat.bot) for seat in call.seats]
    header = calls.make_header(home.keyring.identity(), kept.signed, seats, [signed[a] for _, a in coming])
    addresses = tuple((answer.card.holder, answer.card.address or guest.address) for guest, answer in coming)
    notes = Notes(kept.name, kept.pins, call.title, now(), addresses=addresses)
    table = home.add_called(Save(Ledger.begin(header), notes))
    home.calls.put(
        KeptCall(kept.id, kept.name, guests=kept.guests, answers=kept.answers, table=table.chain.id)
    )
    return table


def _unlike(wanted: Sequence[str], taken: list[str]) -> str:
    """The first of these names that looks like none that is taken, or else one with a number. It takes it."""
    name = next(
        name
        for name in chain(wanted, (calls.numbered(wanted[0], number) for number in count(2)))
        if not any(
            names.key(name) == names.key(other) or lookalikes.look_alike(name, other) for other in taken
        )
    )
    taken.append(name)
    return name
