"""The rules of the record: who may write next, what an entry must hold, and what a step does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine import bots, registry
from engine.agenda import State
from engine.errors import BadSetup, MalformedMove
from engine.requests import Chance, Input, Moves, Opening, Outcomes, Seal, Secrets, Turn, choices_of
from engine.values import Event, Move, Value
from saves import dice, names, record
from saves.errors import BadRecord
from saves.hashing import digest
from saves.keys import Identity
from saves.record import Content, Entry, Join, Open, Play, Roll, Sealed, Step
from saves.seals import Spot


class Pledge(Value, frozen=True):
    """A holder's commitment to a dice value, and the head at which it was made."""

    commitment: bytes
    head: bytes


class Deposit(Value, frozen=True):
    """What stands on the record for one of the engine's seal tokens."""

    token: int
    seat: int
    head: bytes
    sealed: Sealed


class Tip(Value, frozen=True):
    """What the chain needs to know of its past, beside the engine's state."""

    step: int
    head: bytes
    pledges: tuple[Pledge, ...] = ()
    deposits: tuple[Deposit, ...] = ()
    roller: int = 0  # the seat that took the last turn
    rolls: int = 0


@dataclass(frozen=True, slots=True)
class Position:
    tip: Tip
    state: State[Any]


@dataclass(frozen=True, slots=True)
class Due:
    """The entries that make up the next step. No authors are due once the game is over."""

    kind: type[Content]
    authors: tuple[int, ...]


class Chain:
    def __init__(self, header: bytes) -> None:
        self.id = record.table_id(header)
        self.header = record.decode_header(header)
        self.game = registry.load(self.header.game)
        seats, holders = self.header.seats, self.header.holders
        names.check_seats(seat.name for seat in seats)
        for seat in seats:
            if seat.bot is not None:
                bots.bot(self.game, seat.bot)
        if self.header.seed is not None and len(holders) > 1:
            raise BadSetup("seed_needs_one_holder")
        seated = {seat.holder for seat in seats} == set(range(len(holders)))
        if not seated or len(set(holders)) < len(holders) or len(seats) != self.header.setup.seats:
            raise BadRecord("header_unreadable")

    def origin(self) -> tuple[Position, tuple[Event, ...]]:
        state, events = self.game.start(self.header.setup)
        return Position(Tip(0, self.id), state), events

    def due(self, position: Position) -> Due:
        request = position.state.request
        if position.tip.step == 0:
            return Due(Join, tuple(range(len(self.header.holders))))
        if isinstance(request, Chance):
            return Due(Roll, self._roller_and_witness(position))
        if isinstance(request, Opening):
            return Due(Open, tuple(dict.fromkeys(seal.seat for seal in request.seals)))
        return Due(Play, tuple(choice.seat for choice in choices_of(request)))

    def holder_of(self, kind: type[Content], author: int) -> int:
        return author if kind in (Join, Roll) else self.header.seats[author].holder

    def sign(self, identity: Identity, position: Position, author: int, content: Content) -> Entry:
        body = record.encode(content)
        return Entry(
            author, body, identity.sign(record.signed_part(self.id, position.tip.head, author, body))
        )

    def deposit(self, position: Position, token: int) -> tuple[Spot, Sealed]:
        found = next(deposit for deposit in position.tip.deposits if deposit.token == token)
        return Spot(self.id, found.head, found.seat), found.sealed

    def asked_of(self, position: Position, seat: int) -> list[Seal]:
        request = position.state.request
        return [seal for seal in request.seals if seal.seat == seat] if isinstance(request, Opening) else []

    def check(self, position: Position, due: Due, entry: Entry) -> None:
        """Raises unless the entry is signed by someone who is due, and is legal."""
        content, author = entry.content, entry.author
        if type(content) is not due.kind or author not in due.authors:
            raise BadRecord("entry_not_due")
        holder = self.header.holders[self.holder_of(due.kind, author)]
        if not holder.signed(
            record.signed_part(self.id, position.tip.head, author, entry.body), entry.signature
        ):
            raise BadRecord("bad_signature")
        match content:
            case Play(move, sealed):
                offer = self.game.offer_for(position.state, author, self.game.codec.decode_move(move))
                if bool(offer.sealed) != (sealed is not None):
                    raise BadRecord("seal_misplaced")
            case Open(shown):
                deposits = [self.deposit(position, seal.token) for seal in self.asked_of(position, author)]
                if len(shown) != len(deposits) or not all(
                    spot.matches(sealed, each) for (spot, sealed), each in zip(deposits, shown, strict=True)
                ):
                    raise BadRecord("bad_opening")
            case Roll(value):
                if dice.commitment(self.id, author, value) != position.tip.pledges[author].commitment:
                    raise BadRecord("bad_roll")

    def advance(self, position: Position, step: Step) -> tuple[Position, tuple[Event, ...]]:
        """Applies a complete step whose entries have passed `check`."""
        tip, state = position.tip, position.state
        contents = {entry.author: entry.content for entry in sorted(step, key=lambda entry: entry.author)}
        pledges = dict(enumerate(tip.pledges)) | {
            author: Pledge(content.commitment, tip.head)
            for author, content in contents.items()
            if isinstance(content, Join | Roll)
        }
        values = [content.value for content in contents.values() if isinstance(content, Roll)]
        events: tuple[Event, ...] = ()
        if values:
            state, events = self._roll(state, dice.Dice(self._seed(tip, values)).roll)
        elif tip.step:
            state, events = self.game.apply(state, self._input(position, contents))
        standing = {seal.token for seal in state.seals}
        deposits = [deposit for deposit in tip.deposits if deposit.token in standing]
        for seal in state.seals_since(position.state):
            play = contents[seal.seat]
            assert isinstance(play, Play) and play.sealed
            deposits.append(Deposit(seal.token, seal.seat, tip.head, play.sealed))
        request = position.state.request
        after = Tip(
            step=tip.step + 1,
            head=record.step_hash(tip.head, step),
            pledges=tuple(pledges.values()),
            deposits=tuple(deposits),
            roller=request.choice.seat if tip.step and isinstance(request, Turn) else tip.roller,
            rolls=tip.rolls + bool(values),
        )
        return Position(after, state), events

    def _input(self, position: Position, contents: dict[int, Content]) -> Input:
        moves: dict[int, Move | None] = {}
        secrets: dict[int, Move | None] = {}
        for seat, content in contents.items():
            if isinstance(content, Play):
                moves[seat] = self.game.codec.decode_move(content.move)
            elif isinstance(content, Open):
                for seal, shown in zip(self.asked_of(position, seat), content.shown, strict=True):
                    secrets[seal.token] = self._secret(shown.secret)
        return Moves(moves) if moves else Secrets(secrets)

    def _secret(self, text: bytes) -> Move | None:
        try:
            return self.game.codec.decode_move(text)
        except MalformedMove:
            return None

    def _seed(self, tip: Tip, values: Iterable[bytes]) -> bytes:
        if self.header.seed is None:
            return dice.roll_seed(self.id, values)
        return digest("seeded roll", self.header.seed, tip.rolls)

    def _roll(
        self, state: State[Any], roll: Callable[[tuple[int, ...]], tuple[int, ...]]
    ) -> tuple[State[Any], tuple[Event, ...]]:
        """One exchange serves all the chance up to the next thing that a seat is asked."""
        events: tuple[Event, ...] = ()
        while isinstance(state.request, Chance):
            state, more = self.game.apply(state, Outcomes(roll(state.request.sizes)))
            events += more
        return state, events

    def _roller_and_witness(self, position: Position) -> tuple[int, ...]:
        """The witness is by preference whoever would move next, judged before the roll on zero outcomes."""
        seats, roller = self.header.seats, position.tip.roller
        holder = seats[roller].holder
        if len(self.header.holders) == 1:
            return (holder,)
        state, _ = self._roll(position.state, lambda sizes: (0,) * len(sizes))
        candidates = [
            *(choice.seat for choice in choices_of(state.request)),
            *range(roller, len(seats)),
            *range(roller),
        ]
        return holder, next(seats[seat].holder for seat in candidates if seats[seat].holder != holder)
