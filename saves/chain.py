"""The rules of the record: who may write next, what an entry must hold, and what a step does."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, overload

from msgspec.structs import replace

from engine import bots, registry, requests
from engine.agenda import State
from engine.errors import IllegalMove, MalformedMove, Problem
from engine.requests import Chance, Input, Moves, Opening, Outcomes, Seal, Secrets, Turn, choices_of
from engine.values import Event, Move
from saves import calls, dice, names, record, seating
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
    Echo,
    Entry,
    HandOver,
    HolderNumber,
    Join,
    Motion,
    Note,
    Open,
    Play,
    Roll,
    Seat,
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
    authors: tuple[int, ...]  # holders' numbers for a join or a roll, and otherwise seats

    @property
    def seats(self) -> tuple[Seat, ...]:
        return () if self.kind in (Join, Roll) else tuple(map(Seat, self.authors))

    def holder(self, tip: Tip, author: int) -> Holder:
        number = HolderNumber(author) if self.kind in (Join, Roll) else tip.place(Seat(author)).holder
        return tip.member(number).holder


class Chain:
    def __init__(self, header: bytes) -> None:
        # What `boards` gave for some recent steps, by their heads. All who look at the game share it.
        self.kept_boards: dict[bytes, list[Any]] = {}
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
        start = self.header.start
        if bool(start) != bool(self.header.signature) or (start and self.header.format == 1):
            raise BadRecord("header_unreadable")
        self.call_id = calls.call_id(start.call) if start else None
        self._encoded = header

    def origin(self) -> Outcome:
        """Step 0. In a game that began with a call, everyone has joined and the opening roll is made."""
        position, events = self._laid_out()
        if not (self.header.start and self.call_id):
            return position, events
        commitments = (self.header.start.commitment, *(answer.commitment for answer in self._answers))
        members = tuple(
            replace(member, pledge=Pledge(commitment, self.call_id))
            for member, commitment in zip(position.tip.members, commitments, strict=True)
        )
        state, rolled = self._roll(position.state, self._opening_dice().roll)
        return Position(replace(position.tip, members=members, joining=()), state), events + rolled

    def opening_outcomes(self) -> list[int]:
        """The outcomes of chance that came before step 0."""
        if not self.header.start:
            return []
        thrown = self._opening_dice()
        self._roll(self._laid_out()[0].state, thrown.roll)
        return thrown.outcomes

    def pledged_value(self, identity: Identity, pledge: Pledge) -> bytes:
        if pledge.head == self.call_id:
            return dice.first_value(identity, pledge.head)
        return dice.value(identity, self.id, pledge.head)

    def _is_pledged(self, tip: Tip, number: HolderNumber, value: bytes) -> bool:
        member = tip.member(number)
        if not (pledge := member.pledge):
            return False
        if pledge.head == self.call_id:
            return pledge.commitment == dice.first_commitment(pledge.head, member.holder, value)
        return pledge.commitment == dice.commitment(self.id, number, value)

    @cached_property
    def _answers(self) -> list[calls.Answer]:
        assert self.header.start
        return calls.check_header(self._encoded, self.header, self.header.start)

    def _opening_dice(self) -> dice.Dice:
        assert self.header.start and self.call_id
        guests = (answer.value for answer in self._answers)
        return dice.Dice(dice.opening_seed(self.call_id, self.header.start.value, guests))

    def _laid_out(self) -> Outcome:
        header = self.header
        seating.check_holders(header, None, header.holders)
        state, events = self.game.start(replace(header.setup, names=self.names))
        members = tuple(Member(holder, HolderNumber(kin)) for kin, holder in enumerate(header.holders))
        seatings = (Seating(0, header.seats, "header"),)
        joining = tuple(map(HolderNumber, range(len(members))))
        return Position(Tip(0, self.id, members, seatings, joining, (0,) * len(header.seats)), state), events

    def due(self, position: Position) -> Due:
        request = position.state.request
        if position.tip.joining:
            return Due(Join, position.tip.joining)
        if isinstance(request, Chance):
            return Due(Roll, self._roller_and_witnesses(position))
        return Due(Open if isinstance(request, Opening) else Play, _seats_asked(position.state))

    @overload
    def sign(
        self, identity: Identity, position: Position, author: HolderNumber, content: Join | Roll
    ) -> Entry: ...
    @overload
    def sign(
        self, identity: Identity, position: Position, author: Seat, content: Play | Open | Adopt | HandOver
    ) -> Entry: ...
    def sign(self, identity: Identity, position: Position, author: int, content: Content) -> Entry:
        return self.sign_at(identity, position.tip.head, author, record.encode(content))

    def sign_at(self, identity: Identity, head: bytes, author: int, body: bytes) -> Entry:
        return Entry(author, body, identity.sign(record.signed_part(self.id, head, author, body)))

    def sign_note(self, identity: Identity, seat: Seat, note: Note) -> Entry:
        body = record.encode(note)
        return Entry(seat, body, identity.sign(record.signed_note(self.id, seat, body)))

    def signed_note(self, tip: Tip, note: Entry, step: int | None = None) -> bool:
        """Whether a note was signed by whoever holds its seat, or held it at that step."""
        message = record.signed_note(self.id, note.seat, note.body)
        return note.seat < len(self.names) and tip.holder_at(note.seat, step).signed(message, note.signature)

    def spot(self, deposit: Deposit) -> Spot:
        return Spot(self.id, deposit.head, deposit.seat)

    def asked_of(self, position: Position, seat: Seat) -> list[Deposit]:
        """The seals that a seat must open now, in order."""
        request, deposits = position.state.request, {each.token: each for each in position.tip.deposits}
        seals: tuple[Seal, ...] = request.seals if isinstance(request, Opening) else ()
        return [deposits[seal.token] for seal in seals if seal.seat == seat]

    def may_adopt(self, tip: Tip, aside: Entry) -> bool:
        """Whether an aside can be adopted now. It counts once, and only until its seat's next turn."""
        note, seat = aside.note, aside.seat
        return (
            isinstance(note, Aside)
            and seat < len(tip.turns)
            and note.turns == tip.turns_of(seat)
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
        """The signature check that an entry must pass. Raises if nobody could make this entry here."""
        message = record.signed_part(self.id, position.tip.head, entry.author, entry.body)
        return Claim(self._signer(position, due, entry), message, entry, position.tip)

    def check_rules(self, position: Position, entry: Entry) -> None:
        content, tip = entry.content, position.tip
        match content:
            case Play(move, sealed):
                offer = self.game.offer_for(position.state, entry.seat, self.game.codec.decode_move(move))
                if bool(offer.sealed) != (sealed is not None):
                    raise BadRecord("seal_misplaced")
            case Open(shown):
                asked = self.asked_of(position, entry.seat)
                if len(shown) != len(asked) or not all(
                    self.spot(d).matches(d.sealed, each) for d, each in zip(asked, shown, strict=True)
                ):
                    raise BadRecord("bad_opening")
            case Roll(value) if not self._is_pledged(tip, entry.holder_number, value):
                raise BadRecord("bad_roll")
            case Adopt(aside) if not self.may_adopt(tip, aside):
                raise BadRecord("bad_aside")
            case HandOver():
                seating.check_hand_over(self.header, tip, entry.seat, content)
            case Motion():
                seating.check_motion(self.game, self.header, tip, content)
            case Decline():
                # One spelling only, so that every device agrees on who has given a motion up.
                if entry.body != record.encode(content) or (
                    isinstance(content, Echo) and self.header.format == 1
                ):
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
        contents = _contents(step)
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
                tip = replace(tip, adopted=(*tip.adopted, (aside.seat, aside.note.nonce)))
            case HandOver() as given:
                tip, events = seating.hand_over(tip, first.seat, given)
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

    def boards(self, position: Position, step: Step) -> list[Any]:
        """The board as it stood at each event of a step. It is empty if the events are not the game's own."""
        state, contents = position.state, _contents(step)
        match step[0].content:
            case Roll():
                thrown, boards = self._dice(position.tip, step), []
                while isinstance(state.request, Chance):
                    state, more = self.game.boards(state, Outcomes(thrown.roll(state.request.sizes)))
                    boards += more
                return boards
            case Adopt(aside):
                with suppress(IllegalMove, MalformedMove):
                    return self.game.boards(state, self._aside_input(aside))[1]
            case Play() | Open():
                return self.game.boards(state, self._input(position, contents))[1]
        return []

    def _signer(self, position: Position, due: Due, entry: Entry) -> Holder:
        if isinstance(content := entry.content, (Motion, Decline)):
            motion = content if isinstance(content, Motion) else content.motion
            if entry.voter_number < len(motion.stay):
                return motion.voter(entry.voter_number)
        elif entry.author in due.authors:
            on_a_turn = due.kind is Play and isinstance(position.state.request, Turn)
            if type(content) is due.kind or (on_a_turn and isinstance(content, Adopt | HandOver)):
                return due.holder(position.tip, entry.author)
        raise BadRecord("entry_not_due")

    def _claimed(self, tip: Tip, entry: Entry) -> tuple[str, ...]:
        """The names that an entry goes under, whoever really made it."""
        try:
            match entry.content:
                case Join() | Roll():
                    seats = tip.voices(tip.member(entry.holder_number).holder)
                case (Motion() as motion) | Decline(motion=motion):
                    seats = tip.voices(motion.voter(entry.voter_number))
                case _:
                    seats = (entry.seat,)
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
                for deposit, shown in zip(self.asked_of(position, Seat(seat)), content.shown, strict=True):
                    secrets[deposit.token] = self.readable(shown.secret)
        return Moves(moves) if moves else Secrets(secrets)

    def readable(self, text: bytes) -> Move | None:
        try:
            return self.game.codec.decode_move(text)
        except MalformedMove:
            return None

    def try_aside(self, state: State[Any], aside: Entry) -> tuple[State[Any], tuple[Event, ...]]:
        """Applies an aside. An illegal one is still adopted, so that every device agrees that it lapsed."""
        try:
            return self.game.apply(state, self._aside_input(aside))
        except (IllegalMove, MalformedMove):
            return state, (AsideLapsed(aside.seat),)

    def _aside_input(self, aside: Entry) -> Input:
        note = aside.note
        assert isinstance(note, Aside)
        return requests.Aside(aside.seat, self.game.codec.decode_move(note.move))

    def outcomes(self, position: Position, step: Step) -> list[int]:
        """The outcomes of chance that a step of rolls gave."""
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
        """Resolves all the chance up to the next thing that a seat is asked, from one exchange of dice."""
        events: tuple[Event, ...] = ()
        while isinstance(state.request, Chance):
            state, more = self.game.apply(state, Outcomes(roll(state.request.sizes)))
            events += more
        return state, events

    def _roller_and_witnesses(self, position: Position) -> tuple[HolderNumber, ...]:
        """The holders who roll. The witness is by preference whoever is asked next if all outcomes are 0."""
        tip = position.tip
        if len(tip.seated) == 1 or self.header.terms.all_witness:
            return tip.seated
        state, _ = self._roll(position.state, lambda sizes: (0,) * len(sizes))
        seats = map(Seat, [*_seats_asked(state), *range(tip.roller, len(tip.places)), *range(tip.roller)])
        roller = tip.place(tip.roller).holder
        others = [holder for seat in seats if (holder := tip.place(seat).holder) != roller]
        # Or a player could hand a second seat to a second key of their own, and witness their own rolls.
        unrelated = [holder for holder in others if tip.member(holder).kin != tip.member(roller).kin]
        if unrelated:
            return roller, unrelated[0]
        return (roller, others[0]) if self.header.format == 1 else tip.seated


def _contents(step: Step) -> dict[int, Content]:
    return {entry.author: entry.content for entry in sorted(step, key=lambda entry: entry.author)}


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
        seat, play = Seat(seal.seat), contents[seal.seat]
        assert isinstance(play, Play) and play.sealed
        deposit = Deposit(seal.token, seat, tip.head, play.sealed, tip.place(seat).holder)
        tip = replace(tip, deposits=(*tip.deposits, deposit))
    if len(contents) > 1:
        return tip
    (seat,) = map(Seat, contents)
    if not isinstance(before.state.request, Turn):
        return replace(tip, roller=seat)
    turns = (*tip.turns[:seat], tip.turns_of(seat) + 1, *tip.turns[seat + 1 :])
    return replace(tip, roller=seat, turns=turns, adopted=tuple(a for a in tip.adopted if a[0] != seat))
