"""The table: all that a screen or a command may do to one game, whichever way it is played."""

import secrets
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine import search
from engine.errors import IllegalMove, Problem
from engine.offers import Offer
from engine.requests import Choice, Turn
from engine.review import Made, Mistake, review
from engine.search import Advice
from engine.values import Decision, Move
from saves import names, pins, seating
from saves.cards import Card
from saves.chain import MOST_ASIDES_A_TURN
from saves.errors import BadRecord
from saves.keys import Holder
from saves.ledger import Ledger
from saves.record import Adopt, Aside, Entry, HandOver, Open, Place, Play, Roll, Seat
from saves.store import GameFile
from sync.merging.merge import mark, merge
from sync.table import seals, signing
from sync.table.exchange import Exchange
from sync.table.motions import Motions
from sync.table.orders import Orders
from sync.table.past_moves import past_moves
from sync.table.presence import with_address
from sync.table.status import Status, status_of
from sync.table.talk import Talk
from sync.table.view import View
from sync.table.writer import Writer

LONGEST_PIN = pins.LONGEST_PIN


def seat_named(seats: Sequence[str], name: str) -> int:
    keys = [names.key(each) for each in seats]
    if names.key(name) not in keys:
        raise Problem("no_such_seat", name=name, known=tuple(seats))
    return keys.index(names.key(name))


class Table(Writer):
    def __init__(self, file: GameFile, bots_reply: bool = True) -> None:
        super().__init__(file, bots_reply)
        self.talk, self.orders, self.motions = Talk(self), Orders(self), Motions(self)
        self.exchange = Exchange(self, self.talk)

    @property
    def post(self) -> Exchange:
        """An earlier name of `exchange`, which programs may still use."""
        return self.exchange

    @property
    def name(self) -> str:
        return self.notes.name

    @property
    def seats(self) -> tuple[Place, ...]:
        return self.view.tip.places

    @property
    def held(self) -> tuple[Seat, ...]:
        return self.view.held

    @property
    def people(self) -> tuple[Seat, ...]:
        return self.view.people

    @property
    def status(self) -> Status:
        return status_of(self.view, self.notes, self.undoable() is not None)

    @property
    def is_guided(self) -> bool:
        return self.notes.guided

    def seat_named(self, name: str) -> int:
        return seat_named(self.names, name)

    def name_of(self, holder: Holder) -> str:
        """The name that a holder goes by: that of its first person, or else of its first bot."""
        return self.names[self.view.tip.voices(holder)[0]]

    def submit(self, seat: int, decision: Decision, seen: View) -> None:
        with self.editing(seen) as edit:
            self.check_person(seat)
            self.check_running()
            if seat not in self.view.waiting_for:
                raise IllegalMove("game_over" if self.view.ranking else "not_your_turn")
            edit.add(signing.sign_move(self.identity, edit.ledger, Seat(seat), decision))
            edit.settle()

    def submit_together(self, moves: Mapping[int, Move], seen: View) -> None:
        """Makes the open moves of several seats that choose in one step: all of them, or none."""
        with self.editing(seen) as edit:
            self.check_running()
            for seat, move in moves.items():
                self.check_person(seat)
                if seat not in self.view.waiting_for:
                    raise IllegalMove("game_over" if self.view.ranking else "not_your_turn")
                edit.add(signing.sign_move(self.identity, edit.ledger, Seat(seat), Decision(move)))
            edit.settle()

    def auto(self, level: str, seat: int | None = None, seen: View | None = None) -> bool:
        """A bot makes one move: for this seat, or any held here that is due. False if none is."""
        with self.editing(seen) as edit:
            for due in self.view.waiting_for if self.notes.accepted else ():
                if due in self.held and seat in (None, due):
                    level = self.view.tip.place(due).bot or level
                    edit.add(signing.sign_bot_move(self.identity, edit.ledger, due, level))
                    edit.settle()
                    return True
            return False

    def advise(self, seat: int, seen: View) -> tuple[Choice, Advice]:
        """What the strong bot would do in a person's seat. It sees no more than that person does."""
        self.check_person(seat)
        if not (choice := seen.choice(seat)):
            raise IllegalMove("game_over" if seen.ranking else "not_your_turn")
        return choice, search.advise(self.game, *signing.bot_inputs(self.identity, seen.ledger, Seat(seat)))

    def past_moves(self, seat: int) -> list[Made]:
        """A person's decisions in a game that is over."""
        self.check_person(seat)
        if not self.view.ranking:
            raise Problem("review_too_early")
        return past_moves(self.identity, self.view, Seat(seat))

    def review(self, seat: int) -> list[Mistake]:
        return review(self.game, self.past_moves(seat))

    def aside_offers(self, seat: int) -> tuple[Offer, ...]:
        return self.view.aside_offers(seat)

    def aside(self, seat: int, move: Move) -> None:
        """Makes a move out of turn. It waits beside the chain until the seat that is due adopts it."""
        with self.editing() as edit:
            self.check_person(seat)
            self.check_running()
            tip, waiting, seat = self.view.tip, edit.ledger.record.asides, Seat(seat)
            self.game.judge(self.aside_offers(seat), self.view.after_asides[0].board, seat, move)
            made = [each for each, _ in tip.adopted] + [each.seat for each in waiting]
            if made.count(seat) >= MOST_ASIDES_A_TURN:
                raise Problem("too_many_asides", most=MOST_ASIDES_A_TURN)
            note = Aside(tip.turns_of(seat), secrets.token_bytes(16), self.game.codec.encode_move(move))
            entry = self.chain.sign_note(self.identity, seat, note)
            edit.replace_floating(asides=(*waiting, entry))
            edit.settle()
            if entry in edit.ledger.record.asides:
                edit.owe_file(self.view.others)

    def check_hand_over(self) -> None:
        self.check_running()
        if not isinstance(self.view.state.request, Turn) or set(self.held).isdisjoint(self.view.waiting_for):
            raise Problem("hand_over_on_turn")

    def hand_over(self, seats: Sequence[int], card: Card, seen: View) -> None:
        """Gives seats to another key, with their seals. Play goes on once that key has joined."""
        with self.editing(seen) as edit:
            self.check_hand_over()
            if card.holder == self.identity.holder:
                raise Problem("own_key")
            for seat in set(seats) - set(self.held):
                raise Problem("seat_not_held", name=self.names[seat])
            ledger, given = edit.ledger, tuple(sorted(set(map(Seat, seats))))
            carried = tuple(
                self.chain.spot(d).carry(seals.opening(self.identity, ledger, d), d.sealed, card.holder)
                for d in seating.carried_deposits(ledger.tip, given)
            )
            content = HandOver(given, card.holder, carried)
            edit.add(self.chain.sign(self.identity, ledger.position, self.view.waiting_for[0], content))
            edit.note(addresses=with_address(edit.notes.addresses, card))
            edit.settle()

    def undoable(self) -> int | None:
        """The seat whose move `undo` would take back, if any."""
        found = self._last_own_move()
        return found[2] if found else None

    def undo(self, seen: View, seats: Sequence[int] | None = None) -> None:
        """Takes back the last move made by a person here, and all that this device made in reply.

        With `seats`, it is refused unless that move was one of theirs.
        """
        with self.editing() as edit:
            if not self._only_bots_moved_since(seen):
                raise Problem("game_moved_on")
            if not (found := self._last_own_move()) or (seats is not None and found[2] not in seats):
                raise Problem("nothing_to_undo")
            step, earlier, _ = found
            record, history = edit.ledger.record, self.view.history[: step + 1]
            undone = {
                mark(e) for each in (*record.steps[step:], record.pending) for e in each if e not in earlier
            }
            record = replace(record, steps=record.steps[:step], pending=earlier)
            edit.view = View(Ledger(self.chain, record, history[-1].position), self.view.me, history)
            kept = (
                # An order that has expired does not come back, so its player must still be told.
                replace(r, step=min(r.step, step))
                for r in edit.notes.reports
                if r.step < step or r.outcome == "expired" or (r.step == step and r.outcome == "unmet")
            )
            edit.note(
                unsent=tuple(each for each in edit.notes.unsent if each not in undone), reports=tuple(kept)
            )

    def secrets(self, seat: int) -> list[Move]:
        """What a seat has sealed and not yet shown, oldest first."""
        self.check_person(seat)
        ledger, seat = self.view.ledger, Seat(seat)
        standing = seals.secrets(self.identity, ledger, seat).values()
        return [*standing, *seals.pending_secrets(self.identity, ledger, seat)]

    def dismiss_guide(self) -> None:
        with self.editing() as edit:
            edit.note(guided=False)

    def has_pin(self, seat: int) -> bool:
        return self.notes.pins[seat] is not None

    def check_pin(self, seat: int, pin: str | None) -> None:
        if (protected := self.notes.pins[seat]) is None:
            return
        if pin is None:
            raise Problem("pin_needed", name=self.names[seat])
        if not pins.matches(pin, protected):
            raise Problem("wrong_pin", name=self.names[seat])

    def verify(self) -> None:
        """Takes the record in afresh with every check, and compares the outcome with the state on file."""
        ledger = self.view.ledger
        fresh = merge(Ledger.begin(ledger.record.header), ledger.record, self.identity.holder, rejoin=True)
        if fresh.ledger.position != ledger.position:
            raise BadRecord("cache_differs")
        self.talk.verify()

    def _only_bots_moved_since(self, seen: View) -> bool:
        """Whether only bots have moved since `seen`, as one may while the player reaches for the key."""
        then, now = seen.ledger.record, self.view.ledger.record
        since = [entry for step in (*now.steps[len(then.steps) :], now.pending) for entry in step]
        new = (entry for entry in since if entry not in then.pending)
        return (
            now.steps[: len(then.steps)] == then.steps
            and set(then.pending) <= set(since)
            and all(isinstance(entry.content, Play) and self.view.tip.place(entry.seat).bot for entry in new)
        )

    def _last_own_move(self) -> tuple[int, tuple[Entry, ...], Seat] | None:
        """The move to undo, as its step, the entries before it there and its seat. It must be unsent."""
        if self.view.is_stopped:
            return None
        record, notes = self.view.ledger.record, self.notes
        steps = (*record.steps, record.pending)
        for number in reversed(range(len(steps))):
            for place, entry in reversed(list(enumerate(steps[number]))):
                if mark(entry) not in reversed(notes.unsent):
                    return None
                ordered = (r.seat for r in notes.reports if r.step == number and r.outcome == "fired")
                match entry.content:
                    case Play() if entry.seat in self.view.people and entry.seat not in ordered:
                        return number, steps[number][:place], entry.seat
                    case Adopt(aside) if aside.seat in self.view.people and not self.view.others:
                        return number, (), aside.seat
                    case HandOver():
                        return number, (), entry.seat
                    case Play():
                        continue
                    case Roll() | Open() if number == len(record.steps):
                        # Our own half of a roll or of an opening has shown us nothing.
                        continue
                return None
        return None
