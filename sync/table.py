"""The table: the one writer of a game. Nothing is shown as made until it is on disk."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from engine.errors import IllegalMove, Problem
from engine.values import Decision, Move
from saves import names, pins
from saves.errors import BadRecord
from saves.keys import Identity
from saves.ledger import Ledger, Moment
from saves.record import Entry, Play, Record
from saves.store import GameFile, Save
from sync import duties
from sync.view import View

LONGEST_PIN = pins.LONGEST_PIN


def seat_named(seats: Sequence[str], name: str) -> int:
    keys = [names.key(each) for each in seats]
    if names.key(name) not in keys:
        raise Problem("no_such_seat", name=name, known=tuple(seats))
    return keys.index(names.key(name))


def with_duties(
    identity: Identity, ledger: Ledger, entry: Entry | None = None
) -> tuple[Ledger, list[Moment]]:
    """Adds the entry, then all that this device owes. A table of bots alone moves only when told to."""
    with_bots = any(seat.bot is None for seat in ledger.chain.header.seats)
    moments = []
    while entry := entry or duties.next_duty(identity, ledger, with_bots=with_bots):
        (ledger, moment), entry = ledger.add(entry), None
        if moment:
            moments.append(moment)
    return ledger, moments


class Table:
    """Safe to share between threads, and between programs through its file.

    A change takes the `View` that its maker was looking at, and is refused if the game has moved on since.
    """

    def __init__(self, file: GameFile) -> None:
        self._file = file
        self._identity = file.identity
        self._mutex = threading.RLock()
        self._listeners: list[Callable[[], object]] = []
        self._save = file.read()
        self.view = View(self._save.ledger)
        chain = self._save.ledger.chain
        self.game = chain.game
        self.seats = chain.header.seats
        self.names = tuple(seat.name for seat in self.seats)
        self.held = tuple(
            n for n in range(len(self.seats)) if duties.holds(self._identity, self.view.ledger, Play, n)
        )
        self.people = tuple(seat for seat in self.held if self.seats[seat].bot is None)

    @property
    def name(self) -> str:
        return self._save.notes.name

    def seat_named(self, name: str) -> int:
        return seat_named(self.names, name)

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change, on whichever thread made it. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def refresh(self) -> bool:
        """Takes in what another copy of the program has written. False if there was nothing."""
        with self._mutex:
            before = self.view
            self._adopt(self._file.read())
            return self.view is not before

    def submit(self, seat: int, decision: Decision, seen: View) -> None:
        with self._editing(seen) as ledger:
            self._check_person(seat)
            if seat not in self.view.waiting_for:
                raise IllegalMove("game_over" if self.view.ranking else "not_your_turn")
            self._add(duties.play(self._identity, ledger, seat, decision))

    def auto(self, level: str, seat: int | None = None, seen: View | None = None) -> bool:
        """A bot makes one move: for this seat, or any held here that is due. False if none is."""
        with self._editing(seen) as ledger:
            for due in self.view.waiting_for:
                if due in self.held and seat in (None, due):
                    self._add(duties.bot_play(self._identity, ledger, due, self.seats[due].bot or level))
                    return True
            return False

    def undoable(self) -> int | None:
        """The seat whose move `undo` would take back, if any."""
        found = self._last_own_move()
        return found[2].author if found else None

    def undo(self, seen: View) -> None:
        """Takes back the last move made by a person here, and the bots' replies to it."""
        with self._editing(seen) as ledger:
            if ledger.record.pending != seen.ledger.record.pending:
                raise Problem("game_moved_on")
            if not (found := self._last_own_move()):
                raise Problem("nothing_to_undo")
            step, earlier, _ = found
            history = self.view.history[: step + 1]
            record = Record(ledger.record.header, ledger.record.steps[:step], earlier)
            self._commit(View(Ledger(ledger.chain, record, history[-1].position), history))

    def secrets(self, seat: int) -> list[Move]:
        """What a seat has sealed and not yet shown, oldest first."""
        self._check_person(seat)
        ledger = self.view.ledger
        standing = duties.secrets(self._identity, ledger, seat).values()
        return [*standing, *duties.pending_secrets(self._identity, ledger, seat)]

    def has_pin(self, seat: int) -> bool:
        return self._save.notes.pins[seat] is not None

    def check_pin(self, seat: int, pin: str | None) -> None:
        if (protected := self._save.notes.pins[seat]) is None:
            return
        if pin is None:
            raise Problem("pin_needed", name=self.names[seat])
        if not pins.matches(pin, protected):
            raise Problem("wrong_pin", name=self.names[seat])

    def verify(self) -> None:
        """Replays the record with every check, and compares the outcome with the state on file."""
        ledger = self.view.ledger
        if Ledger.verified(ledger.record).position != ledger.position:
            raise BadRecord("cache_differs")

    def _check_person(self, seat: int) -> None:
        if seat not in self.people:
            raise Problem("seat_is_bot" if seat in self.held else "seat_not_held", name=self.names[seat])

    def _last_own_move(self) -> tuple[int, tuple[Entry, ...], Entry] | None:
        """Its step, the entries before it in that step, and the entry. Only bots' moves may follow it."""
        record = self.view.ledger.record
        steps = (*record.steps, record.pending)
        for number in reversed(range(len(steps))):
            for place, entry in reversed(list(enumerate(steps[number]))):
                if not isinstance(entry.content, Play) or entry.author not in self.held:
                    return None
                if entry.author in self.people:
                    return number, steps[number][:place], entry
        return None

    @contextmanager
    def _editing(self, seen: View | None = None) -> Iterator[Ledger]:
        with self._mutex, self._file.editing() as save:
            self._adopt(save)
            if seen and seen.head != self.view.head:
                raise Problem("game_moved_on")
            yield save.ledger

    def _add(self, entry: Entry) -> None:
        self._commit(self.view.extended(*with_duties(self._identity, self.view.ledger, entry)))

    def _commit(self, view: View) -> None:
        save = Save(view.ledger, self._save.notes)
        self._file.write(save)
        self._show(save, view)

    def _adopt(self, save: Save) -> None:
        if save is not self._save:
            self._show(save, View(save.ledger))

    def _show(self, save: Save, view: View) -> None:
        self._save, self.view = save, view
        for listener in tuple(self._listeners):
            listener()
