"""The one way that a game changes. Nothing is shown as made until it is on disk."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from engine.bots import searches
from engine.errors import Problem
from saves.notes import Notes
from saves.record import Seat
from saves.store import GameFile, Save
from sync.table import signing
from sync.table.edit import Edit
from sync.table.view import View


class Writer:
    """Reads and writes one game. It is safe to share between threads, and between programs through its file.

    Unless `bots_reply`, bots do not move in the same write as the change that makes them due. One that
    searches never does: it thinks once that is written and the lock is free. `editing` waits for that,
    unless the table's user `prompts_bots` by calling `deliberate`.
    """

    prompts_bots = False

    def __init__(self, file: GameFile, bots_reply: bool = True) -> None:
        self._file, self._bots_reply = file, bots_reply
        self._mutex = threading.RLock()
        self._listeners: list[Callable[[], object]] = []
        self._prepare: Callable[[View], None] = lambda view: None
        self._save = file.read()
        self.identity = file.identity
        self._view = View(self._save.ledger, self.identity.holder)
        self.chain = self._save.ledger.chain
        self.game = self.chain.game
        self.names = self.chain.names

    @property
    def view(self) -> View:
        return self._view

    @property
    def notes(self) -> Notes:
        return self._save.notes

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Calls the listener after each change, on whichever thread made it. Returns the way to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def prepare_views(self, prepare: Callable[[View], None]) -> None:
        """Calls a function with each new view before anyone else can see it, and now with this one."""
        with self._mutex:
            self._prepare = prepare
            prepare(self._view)

    def refresh(self) -> bool:
        """Takes in what another copy of the program has written. False if there was nothing."""
        with self._mutex:
            before = self._save
            self._adopt(self._file.read())
            return self._save is not before

    def rest(self) -> None:
        """Lets go of the history, which is most of a game's memory, until it is next needed."""
        with self._mutex:
            self.chain.kept_boards.clear()
            # Someone may have come back meanwhile.
            self._prepare(view := View(self._view.ledger, self.identity.holder))
            self._view = view

    @property
    def bots_alone(self) -> bool:
        return not (self.view.people or self.view.others)

    @property
    def deliberating(self) -> list[Seat]:
        """The seats here whose bots are due, and search."""
        view = self.view
        due = view.waiting_for if self._bots_reply and self.notes.accepted and not view.is_stopped else ()
        return [seat for seat in due if seat in view.held and searches(self.game, view.tip.place(seat).bot)]

    def deliberate(self) -> None:
        """Bots that search move until none is due. Bots that are alone on one device make one move."""
        while True:
            with self._mutex:
                view, seats = self.view, self.deliberating
            if not seats:
                return
            level = str(view.tip.place(seats[0]).bot)
            entry = signing.sign_bot_move(self.identity, view.ledger, seats[0], level)
            with self.writing() as edit:
                # Meanwhile a player may have undone a move or made an aside.
                if edit.view.head == view.head and seats[0] in self.deliberating:
                    edit.add(entry)
                    edit.settle()
            if self.bots_alone:
                return

    @contextmanager
    def editing(self, seen: View | None = None) -> Iterator[Edit]:
        with self.writing(seen) as edit:
            yield edit
        if self.deliberating and not (self.prompts_bots or self.bots_alone):
            # The change itself is safe, and must not be reported as failed. The bot simply stays due.
            with suppress(Problem):
                self.deliberate()

    @contextmanager
    def writing(self, seen: View | None = None) -> Iterator[Edit]:
        """Yields an edit, and then saves it. It is refused if the game has moved on since `seen`."""
        with self._mutex, self._file.editing() as save:
            self._adopt(save)
            if seen and seen.head != self.view.head:
                raise Problem("game_moved_on")
            edit = Edit(self.identity, self.view, save.notes, self._bots_reply)
            yield edit
            if edit.view is not self.view or edit.notes != save.notes:
                save = Save(edit.ledger, edit.notes)
                self._file.write(save)
                self._show(save, edit.view)

    def check_person(self, seat: int) -> None:
        self.check_accepted()
        if seat not in self.view.people:
            raise Problem("seat_is_bot" if seat in self.view.held else "seat_not_held", name=self.names[seat])

    def check_accepted(self) -> None:
        if not self.notes.accepted:
            raise Problem("not_confirmed" if self.notes.restored else "not_accepted", name=self.notes.name)

    def check_running(self) -> None:
        self.check_accepted()
        if self.view.is_ousted:
            raise Problem("left_out")
        if self.view.is_stopped:
            raise Problem("motion_open" if self.view.disputes.frozen else "fork_open")

    def _adopt(self, save: Save) -> None:
        if save is not self._save:
            same = save.ledger.record == self.view.ledger.record
            self._show(save, self.view if same else View(save.ledger, self.identity.holder))

    def _show(self, save: Save, view: View) -> None:
        self._prepare(view)
        self._save, self._view = save, view
        for listener in tuple(self._listeners):
            listener()
