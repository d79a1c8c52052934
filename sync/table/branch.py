"""A new game on this device that starts from a position of another, with the same past.

Its record is made afresh, under this device's key. The header's script repeats the old dice, and each move is
signed again. So it is checked like any other, and needs nobody's key or secrets.
"""

import secrets
from collections.abc import Iterator, Sequence
from random import Random

from engine.errors import IllegalMove, Problem
from engine.requests import Over, Seal
from saves import record
from saves.keys import Identity
from saves.ledger import Ledger
from saves.record import (
    Adopt,
    Aside,
    Entry,
    Header,
    HolderNumber,
    Motion,
    Open,
    Place,
    Play,
    Roll,
    Seat,
    Step,
)
from saves.seals import Spot
from saves.tip import Position
from sync.table import automatic, seals
from sync.table.table import Table


def branch(source: Table, step: int, bots: Sequence[str | None]) -> Ledger:
    """A new record that repeats a game up to `step`. `bots` has each seat's level, or None for a person."""
    view, identity = source.view, source.identity
    if not 0 <= step <= view.step:
        raise Problem("no_such_step", last=view.step)
    if isinstance(view.history[step].position.state.request, Over):
        raise IllegalMove("game_over")
    past = _Past(source, step)
    seats = tuple(Place(name, HolderNumber(0), bot) for name, bot in zip(source.names, bots, strict=True))
    header = Header(
        source.game.id,
        source.chain.header.setup,
        seats,
        (identity.holder,),
        secrets.token_bytes(16),
        script=past.dice(),
        format=record.FORMAT,
    )
    ledger = Ledger.begin(record.encode(header))
    for number in past.line:
        for entry in past.entries(number):
            if isinstance(entry.content, Play | Adopt):
                ledger = _caught_up(identity, ledger)
                ledger = ledger.add(past.again(identity, ledger, number, entry))[0]
    return ledger


def _caught_up(identity: Identity, ledger: Ledger) -> Ledger:
    while entry := automatic.next_entry(identity, ledger, with_bots=False):
        ledger = ledger.add(entry)[0]
    return ledger


class _Past:
    """The source game's past. `line` numbers the steps to the position, less those that a motion undid."""

    def __init__(self, source: Table, step: int) -> None:
        self._source, self._view, self._chain = source, source.view, source.chain
        self._random = Random(secrets.token_bytes(16))
        self._known: dict[int, bytes] = {}
        self.line = list(self._back_from(step))[::-1]
        for number in self.line:
            self._note_openings(number)
        # In the new game one player holds every seat, and is reminded of each seat's standing secrets.
        votes = self._secret_votes(step)
        if any(self._known.get(token) for token in votes):
            raise Problem("branch_in_a_count")
        for number in self._onward_from(step):
            self._note_openings(number)
        self._known = {
            token: secret for token, secret in self._known.items() if not (secret and token in votes)
        }

    def entries(self, number: int) -> Step:
        return self._view.ledger.record.steps[number - 1]

    def dice(self) -> tuple[int, ...]:
        rolls = (number for number in self.line if isinstance(self.entries(number)[0].content, Roll))
        later = (each for n in rolls for each in self._chain.outcomes(self._at(n - 1), self.entries(n)))
        return (*self._chain.opening_outcomes(), *later)

    def again(self, identity: Identity, ledger: Ledger, number: int, entry: Entry) -> Entry:
        chain, position, content = ledger.chain, ledger.position, entry.content
        assert isinstance(content, Play | Adopt)
        if isinstance(content, Adopt):
            seat, note = content.aside.seat, content.aside.note
            assert isinstance(note, Aside)
            content = Adopt(
                chain.sign_note(identity, seat, Aside(position.tip.turns_of(seat), note.nonce, note.move))
            )
        elif content.sealed:
            seat, move = entry.seat, chain.game.codec.decode_move(content.move)
            offers = chain.game.offer_for(position.state, seat, move).sealed
            secret = self._secret(number, Seal(-1, seat, offers))
            content = Play(
                content.move, Spot(chain.id, position.tip.head, seat).seal(identity, secret, offers)
            )
        return chain.sign(identity, position, entry.seat, content)

    def _at(self, step: int) -> Position:
        return self._view.history[step].position

    def _back_from(self, step: int) -> Iterator[int]:
        while step:
            if isinstance(motion := self.entries(step)[0].content, Motion):
                # A seal that was forfeited holds nothing, and so opens to the default here too.
                standing = {each.token for each in self._at(step).tip.deposits}
                lost = (d.token for d in self._at(motion.resume).tip.deposits if d.token not in standing)
                self._known |= dict.fromkeys(lost, b"")
                step = motion.resume
            else:
                yield step
                step -= 1

    def _onward_from(self, step: int) -> Iterator[int]:
        for number in range(step + 1, self._view.step + 1):
            if isinstance(self.entries(number)[0].content, Motion):
                return
            yield number

    def _secret_votes(self, step: int) -> set[int]:
        """The tokens of the seals standing at a step that hold votes whose voters are not to be named."""
        tokens = set()
        for number in self.line:
            before = self._at(number - 1).state
            if self._source.game.is_secret_vote(before.board):
                tokens |= {seal.token for seal in self._at(number).state.seals_since(before)}
        return tokens & {seal.token for seal in self._at(step).state.seals}

    def _note_openings(self, number: int) -> None:
        for entry in self.entries(number):
            if isinstance(opening := entry.content, Open):
                asked = self._chain.asked_of(self._at(number - 1), entry.seat)
                self._known |= {d.token: each.secret for d, each in zip(asked, opening.shown, strict=True)}

    def _secret(self, number: int, dropped: Seal) -> bytes:
        """The secret to seal again: a shown one, a lone player's own, or else a guess, to give none away."""
        source, after, seat = self._source, self._at(number), Seat(dropped.seat)
        seal = next((s for s in after.state.seals_since(self._at(number - 1).state) if s.seat == seat), None)
        if seal is None:
            return source.game.codec.encode_move(next(dropped.offers[0].examples()).move)
        if seal.token in self._known:
            return self._known[seal.token]
        if (
            source.people == (seat,)
            and not source.has_pin(seat)
            and after.tip.holder_at(seat) == self._view.me
        ):
            deposit = next(each for each in after.tip.deposits if each.token == seal.token)
            return seals.opening(source.identity, self._view.ledger, deposit).secret
        guess = source.game.strategy.suspect(after.state.board, seal, self._random)
        return source.game.codec.encode_move(guess)
