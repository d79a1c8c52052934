"""The rules of the record: who may write next, what an entry must hold, and what a step does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine import bots, registry, requests
from engine.agenda import State
from engine.errors import IllegalMove, MalformedMove, Problem
from engine.requests import Chance, Input, Moves, Opening, Outcomes, Seal, Secrets, Turn, choices_of
from engine.values import Event, Move
from saves import dice, names, record, seating
from saves.claims import Claim
from saves.errors import BadRecord
from saves.events import AsideLapsed
from saves.hashing import digest
from saves.keys import Holder, Identity
from saves.record import (
    Adopt,
    Aside,
    Content,
    Decline,
    Entry,
    HandOver,
    Join,
    Motion,
    Note,
    Open,
    Play,
    Roll,
    Step,
)
from saves.seals import Spot
from saves.tip import Deposit, Member, Pledge, Position, Seating, Tip

MOST_ASIDES_A_TURN = 32

Outcome: TypeAlias = tuple[Position, tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Due:
    """The entries that make up the next step. No authors are due once the game is over."""

    kind: type[Join | Play | Open | Roll]
    authors: tuple[int, ...]

    def holder(self, tip: Tip, author: int) -> Holder:
        return tip.members[author if self.kind in (Join, Roll) else tip.places[author].holder].holder


class Chain:
    def __init__(self, header: bytes) -> None:
        self.id = record.table_id(header)
        self.header = record.decode_header(header)
        self.game = registry.load(self.header.game)
        seats, holders = self.header.seats, self.header.holders
        self.names = tuple(seat.name for seat in seats)
        names.check_seats(self.names)
        for seat in seats:
            if seat.bot is not None:
                bots.bot(self.game, seat.bot)
        seated = {seat.holder for seat in seats} == set(range(len(holders)))
        if not seated or len(set(holders)) < len(holders) or len(seats) != self.header.setup.seats:
            raise BadRecord("header_unreadable")

    def origin(self) -> Outcome:
        header = self.header
        seating.check_holders(header, None, header.holders)
        state, events = self.game.start(replace(header.setup, names=self.names))
        members = tuple(Member(holder, kin) for kin, holder in enumerate(header.holders))
        seatings, joining = (Seating(0, header.seats, "header"),), tuple(range(len(members)))
        return Position(Tip(0, self.id, members, seatings, joining, (0,) * len(header.seats)), state), events

    def due(self, position: Position) -> Due:
        request = position.state.request
        if position.tip.joining:
            return Due(Join, position.tip.joining)
        if isinstance(request, Chance):
            return Due(Roll, self._roller_and_witnesses(position))
        return Due(Open if isinstance(request, Opening) else Play, _seats_asked(position.state))

    def sign(self, identity: Identity, position: Position, author: int, content: Content) -> Entry:
        return self.sign_at(identity, position.tip.head, author, record.encode(content))

    def sign_at(self, identity: Identity, head: bytes, author: int, body: bytes) -> Entry:
        return Entry(author, body, identity.sign(record.signed_part(self.id, head, author, body)))

    def sign_note(self, identity: Identity, seat: int, note: Note) -> Entry:
        body = record.encode(note)
        return Entry(seat, body, identity.sign(record.signed_note(self.id, seat, body)))

    def signed_note(self, tip: Tip, note: Entry, step: int | None = None) -> bool:
        """Whether it was signed by whoever holds its seat, or held it at that step."""
        message = record.signed_note(self.id, note.author, note.body)
        return note.author < len(self.names) and tip.holder_at(note.author, step).signed(
            message, note.signature
        )

    def spot(self, deposit: Deposit) -> Spot:
        return Spot(self.id, deposit.head, deposit.seat)

    def asked_of(self, position: Position, seat: int) -> list[Deposit]:
        """The seals that a seat must open now, in order."""
        request, deposits = position.state.request, {each.token: each for each in position.tip.deposits}
        seals: tuple[Seal, ...] = request.seals if isinstance(request, Opening) else ()
        return [deposits[seal.token] for seal in seals if seal.seat == seat]

    def may_adopt(self, tip: Tip, aside: Entry) -> bool:
        """An aside counts once, and only until its seat's next turn."""
        note, seat = aside.note, aside.author
        return (
            isinstance(note, Aside)
            and seat < len(tip.turns)
            and note.turns == tip.turns[seat]
            and (seat, note.nonce) not in tip.adopted
            and sum(each == seat for each, _ in tip.adopted) < MOST_ASIDES_A_TURN
            and self.signed_note(tip, aside)
        )

    def check(self, position: Position, due: Due, entry: Entry) -> None:
        """Raises unless the entry is signed by someone who is due, and is legal."""
        if not self.claim(position, due, entry).holds():
            raise BadRecord("bad_signature")
        self.check_rules(position, entry)

    def claim(self, position: Position, due: Due, entry: Entry) -> Claim:
        """Raises if nobody could make this entry here."""
        message = record.signed_part(self.id, position.tip.head, entry.author, entry.body)
        return Claim(self._signer(position, due, entry.author, entry.content), message, entry, position.tip)

    def check_rules(self, position: Position, entry: Entry) -> None:
        content, author, tip = entry.content, entry.author, position.tip
        match content:
            case Play(move, sealed):
                offer = self.game.offer_for(position.state, author, self.game.codec.decode_move(move))
                if bool(offer.sealed) != (sealed is not None):
                    raise BadRecord("seal_misplaced")
            case Open(shown):
                asked = self.asked_of(position, author)
                if len(shown) != len(asked) or not all(
                    self.spot(d).matches(d.sealed, each) for d, each in zip(asked, shown, strict=True)
                ):
                    raise BadRecord("bad_opening")
            case Roll(value):
                pledge = tip.members[author].pledge
                if not pledge or dice.commitment(self.id, author, value) != pledge.commitment:
                    raise BadRecord("bad_roll")
            case Adopt(aside) if not self.may_adopt(tip, aside):
                raise BadRecord("bad_aside")
            case HandOver():
                seating.check_hand_over(self.header, tip, author, content)
            case Motion():
                seating.check_motion(self.game, self.header, tip, content)
            case Decline():
                # One spelling only, so that every device agrees on who has given a motion up.
                if entry.body != record.encode(content):
                    raise BadRecord("entry_unreadable")
                seating.check_motion(self.game, self.header, tip, content.motion)

    def blame(self, tip: Tip, entry: Entry, cause: Problem) -> BadRecord:
        """The refusal of an entry from elsewhere: at which step, and in whose name."""
        if names := self._claimed(tip, entry):
            cause = BadRecord("bad_entry", names=names, cause=cause)
        return BadRecord("bad_step", step=tip.step + 1, cause=cause)

    def completes(self, due: Due, step: Step) -> bool:
        """Whether entries that have passed `check` make a whole step."""
        authors, votes = sorted([entry.author for entry in step]), [entry for entry in step if entry.is_vote]
        if votes and isinstance(motion := votes[0].content, Motion):
            return authors == list(range(len(motion.stay))) and len({entry.body for entry in step}) == 1
        return bool(step) and not votes and authors == sorted(due.authors)

    def advance(self, position: Position, step: Step, past: Callable[[int], Position]) -> Outcome:
        """Applies a whole step. `past` gives the position at an earlier step of the same line."""
        tip, state, first = position.tip, position.state, step[0]
        contents = {entry.author: entry.content for entry in sorted(step, key=lambda entry: entry.author)}
        events: tuple[Event, ...] = ()
        match contents[first.author]:
            case Join():
                tip = replace(_pledged(tip, contents), joining=())
            case Roll():
                thrown = self._dice(tip, step)
                state, events = self._roll(state, thrown.roll)
                drawn = min(tip.drawn + len(thrown.outcomes), len(self.header.script or ()))
                tip = replace(_pledged(tip, contents), rolls=tip.rolls + 1, drawn=drawn)
            case Adopt(aside):
                state, events = self.try_aside(state, aside)
                tip = replace(tip, adopted=(*tip.adopted, (aside.author, aside.note.nonce)))
            case HandOver() as given:
                tip, events = seating.hand_over(tip, first.author, given)
            case Motion() as motion:
                resumed = position if motion.resume == tip.step else past(motion.resume)
                carried, events = seating.carry(self.game, tip, motion, resumed)
                tip, state = carried.tip, carried.state
            case _:
                state, events = self.game.apply(state, self._input(position, contents))
                tip = _acted(position, state, contents)
        deposits = tip.deposits
        if state.seals is not position.state.seals:
            standing = {seal.token for seal in state.seals}
            deposits = tuple(deposit for deposit in deposits if deposit.token in standing)
        tip = replace(tip, step=tip.step + 1, head=record.step_hash(tip.head, step), deposits=deposits)
        return Position(tip, state), events

    def _signer(self, position: Position, due: Due, author: int, content: Content) -> Holder:
        if isinstance(content, (Motion, Decline)):
            stay = (content if isinstance(content, Motion) else content.motion).stay
            if author < len(stay):
                return stay[author]
        elif author in due.authors:
            on_a_turn = due.kind is Play and isinstance(position.state.request, Turn)
            if type(content) is due.kind or (on_a_turn and isinstance(content, Adopt | HandOver)):
                return due.holder(position.tip, author)
        raise BadRecord("entry_not_due")

    def _claimed(self, tip: Tip, entry: Entry) -> tuple[str, ...]:
        """The names that an entry goes under, whoever really made it."""
        try:
            match entry.content:
                case Join() | Roll():
                    seats = tip.voices(tip.members[entry.author].holder)
                case Motion(stay=stay) | Decline(motion=Motion(stay=stay)):
                    seats = tip.voices(stay[entry.author])
                case _:
                    seats = (entry.author,)
            return tuple(self.names[seat] for seat in seats)
        except (BadRecord, IndexError):
            return ()

    def _input(self, position: Position, contents: dict[int, Content]) -> Input:
        moves: dict[int, Move | None] = {}
        secrets: dict[int, Move | None] = {}
        for seat, content in contents.items():
            if isinstance(content, Play):
                moves[seat] = self.game.codec.decode_move(content.move)
            elif isinstance(content, Open):
                for deposit, shown in zip(self.asked_of(position, seat), content.shown, strict=True):
                    secrets[deposit.token] = self.readable(shown.secret)
        return Moves(moves) if moves else Secrets(secrets)

    def readable(self, text: bytes) -> Move | None:
        try:
            return self.game.codec.decode_move(text)
        except MalformedMove:
            return None

    def try_aside(self, state: State[Any], aside: Entry) -> tuple[State[Any], tuple[Event, ...]]:
        """One that has become illegal is adopted all the same, so that every device agrees that it lapsed."""
        note = aside.note
        assert isinstance(note, Aside)
        try:
            return self.game.apply(
                state, requests.Aside(aside.author, self.game.codec.decode_move(note.move))
            )
        except (IllegalMove, MalformedMove):
            return state, (AsideLapsed(aside.author),)

    def outcomes(self, position: Position, step: Step) -> list[int]:
        """All that a step of rolls gave."""
        thrown = self._dice(position.tip, step)
        self._roll(position.state, thrown.roll)
        return thrown.outcomes

    def _dice(self, tip: Tip, step: Step) -> dice.Dice:
        contents = (entry.content for entry in sorted(step, key=lambda entry: entry.author))
        if self.header.seed is None:
            seed = dice.roll_seed(self.id, (each.value for each in contents if isinstance(each, Roll)))
        else:
            seed = digest("seeded roll", self.header.seed, tip.rolls)
        return dice.Dice(seed, (self.header.script or ())[tip.drawn :])

    def _roll(
        self, state: State[Any], roll: Callable[[tuple[int, ...]], tuple[int, ...]]
    ) -> tuple[State[Any], tuple[Event, ...]]:
        """One exchange serves all the chance up to the next thing that a seat is asked."""
        events: tuple[Event, ...] = ()
        while isinstance(state.request, Chance):
            state, more = self.game.apply(state, Outcomes(roll(state.request.sizes)))
            events += more
        return state, events

    def _roller_and_witnesses(self, position: Position) -> tuple[int, ...]:
        """The witness is by preference whoever would be asked next, judged on zero outcomes."""
        tip = position.tip
        if len(tip.seated) == 1 or self.header.terms.all_witness:
            return tip.seated
        state, _ = self._roll(position.state, lambda sizes: (0,) * len(sizes))
        seats = [*_seats_asked(state), *range(tip.roller, len(tip.places)), *range(tip.roller)]
        roller = tip.places[tip.roller].holder
        others = [holder for seat in seats if (holder := tip.places[seat].holder) != roller]
        # Or a player could hand a second seat to a second key of their own, and witness their own rolls.
        return roller, min(others, key=lambda holder: tip.members[holder].kin == tip.members[roller].kin)


def _seats_asked(state: State[Any]) -> tuple[int, ...]:
    if isinstance(state.request, Opening):
        return tuple(dict.fromkeys(seal.seat for seal in state.request.seals))
    return tuple(choice.seat for choice in choices_of(state.request))


def _pledged(tip: Tip, contents: dict[int, Content]) -> Tip:
    members = list(tip.members)
    for holder, content in contents.items():
        assert isinstance(content, Join | Roll)
        members[holder] = replace(members[holder], pledge=Pledge(content.commitment, tip.head))
    return replace(tip, members=tuple(members))


def _acted(before: Position, state: State[Any], contents: dict[int, Content]) -> Tip:
    """The tip after seats have moved or opened."""
    tip = before.tip
    for seal in state.seals_since(before.state):
        play = contents[seal.seat]
        assert isinstance(play, Play) and play.sealed
        deposit = Deposit(seal.token, seal.seat, tip.head, play.sealed, tip.places[seal.seat].holder)
        tip = replace(tip, deposits=(*tip.deposits, deposit))
    if len(contents) > 1:
        return tip
    (seat,) = contents
    if not isinstance(before.state.request, Turn):
        return replace(tip, roller=seat)
    turns = (*tip.turns[:seat], tip.turns[seat] + 1, *tip.turns[seat + 1 :])
    return replace(tip, roller=seat, turns=turns, adopted=tuple(a for a in tip.adopted if a[0] != seat))
