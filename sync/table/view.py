"""A game at one instant, as anyone may see it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Literal, TypeAlias

from engine.agenda import State
from engine.offers import Offer
from engine.requests import Choice, Over, Turn, choices_of
from engine.values import Event, Move
from saves.events import Omitted
from saves.keys import Holder
from saves.ledger import Ledger, Moment
from saves.record import Join, Open, Play, Record, Roll, Seat
from saves.tip import Tip
from sync.merging.disputes import Disputes
from sync.table.abridging import abridged

__all__ = ["Moment", "Omitted", "Seat", "View", "Wait"]

Wait: TypeAlias = Literal[
    "move", "join", "resume", "roll", "opening", "motion", "withdrawal", "fork", "others", "over"
]


# Enough for a round, whose summary looks at each of them again.
_STEPS_KEPT = 100
# Enough for a move, with the rolls and the openings that follow it.
_STEPS_READY = 8


class View:
    """A game at one instant as holder `me` sees it. A motion that it has signed stops play for it alone."""

    def __init__(
        self, ledger: Ledger, me: Holder | None = None, history: tuple[Moment, ...] | None = None
    ) -> None:
        self.ledger = ledger
        self.me = me
        self._history = history
        self._asides: dict[int, tuple[Offer, ...]] = {}

    @cached_property
    def disputes(self) -> Disputes:
        return Disputes(self.ledger, self.me)

    @property
    def docket(self) -> Disputes:
        """An earlier name of `disputes`, which programs may still use."""
        return self.disputes

    @property
    def is_stopped(self) -> bool:
        return self.disputes.halted or self.disputes.frozen or self.is_ousted

    @property
    def is_ousted(self) -> bool:
        """Whether others have all signed to go on without this holder, which can then only make a motion."""
        against = self.disputes.against_me
        return against is not None and not against.lacking and not self.ranking

    @property
    def tip(self) -> Tip:
        return self.ledger.tip

    @cached_property
    def held(self) -> tuple[Seat, ...]:
        return self.tip.seats_of(self.me) if self.me else ()

    @cached_property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.held if self.tip.place(seat).bot is None)

    @property
    def others(self) -> tuple[Holder, ...]:
        return tuple(holder for holder in self.tip.holders if holder != self.me)

    def voices(self, holders: Iterable[Holder]) -> tuple[Seat, ...]:
        return tuple(sorted({seat for holder in holders for seat in self.tip.voices(holder)}))

    @cached_property
    def awaited(self) -> tuple[Wait, tuple[Seat, ...]]:
        """What the game waits for, and from whom. The list, the board and the mails all ask here."""
        due = self.ledger.due
        votes, against = self.disputes.open, self.disputes.against_me
        # A motion among those who were dropped keeps their game alive.
        if (
            self.is_ousted
            and against
            and not (votes and set(votes.motion.stay).isdisjoint(against.motion.stay))
        ):
            return "others", ()
        if votes:
            return "withdrawal" if votes.nays else "motion", self.voices(votes.lacking)
        if self.disputes.halted:
            return "fork", self.voices(self.tip.holders)
        if due.kind in (Join, Roll):
            holders = (due.holder(self.tip, author) for author in due.authors)
            return "roll" if due.kind is Roll else "resume" if self.step else "join", self.voices(holders)
        return "opening" if due.kind is Open else "move" if due.authors else "over", due.seats

    @property
    def state(self) -> State[Any]:
        return self.ledger.position.state

    @property
    def step(self) -> int:
        return self.ledger.position.tip.step

    @property
    def head(self) -> bytes:
        return self.ledger.position.tip.head

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        """The seats that must still choose."""
        return self.ledger.due.seats if self.ledger.due.kind is Play and not self.is_stopped else ()

    @property
    def already_chose(self) -> tuple[Seat, ...]:
        """The seats that have chosen in a step that still waits for others."""
        return tuple(entry.seat for entry in self.ledger.record.pending if self.ledger.due.kind is Play)

    @property
    def open_choices(self) -> list[tuple[Choice, Move]]:
        """The public part of each of those choices."""
        choices = {choice.seat: choice for choice in choices_of(self.state.request)}
        decode = self.ledger.chain.game.codec.decode_move
        made = ((entry.seat, entry.content) for entry in self.ledger.record.pending)
        return [(choices[seat], decode(play.move)) for seat, play in made if isinstance(play, Play)]

    @property
    def sealers(self) -> set[int]:
        """The seats that have a secret standing."""
        pending = (entry for entry in self.ledger.record.pending if getattr(entry.content, "sealed", None))
        return {seal.seat for seal in self.state.seals if not seal.blank} | {entry.seat for entry in pending}

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...] | None:
        request = self.state.request
        return request.ranking if isinstance(request, Over) else None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[0] if self.ranking else ()

    @cached_property
    def after_asides(self) -> tuple[State[Any], tuple[Event, ...]]:
        """Where the asides that wait would lead if they were adopted now, and what they would do."""
        state, events = self.state, tuple[Event, ...]()
        for aside in self.ledger.record.asides if isinstance(state.request, Turn) else ():
            state, more = self.ledger.chain.try_aside(state, aside)
            events += more
        return state, events

    def aside_offers(self, seat: int) -> tuple[Offer, ...]:
        """The asides that a seat may make once the waiting ones have counted, so nothing is given twice."""
        if self.ranking or self.is_stopped:
            return ()
        if seat not in self._asides:
            self._asides[seat] = self.ledger.chain.game.aside_offers(self.after_asides[0].board, seat)
        return self._asides[seat]

    def choice(self, seat: int) -> Choice | None:
        due = (choice for choice in choices_of(self.state.request) if choice.seat in self.waiting_for)
        return next((choice for choice in due if choice.seat == seat), None)

    @property
    def history(self) -> tuple[Moment, ...]:
        """The game's moments, indexed by step. They are replayed only when first needed."""
        if self._history is None:
            self._history = tuple(self.ledger.history())
        return self._history

    def boards_in(self, step: int) -> list[Any]:
        """The board as it stood at each of a step's events, found by running the step again."""
        moment, kept = self.history[step], self.ledger.chain.kept_boards
        if moment.boards is not None:
            return list(moment.boards)
        boards = kept.get(moment.position.tip.head)
        if boards is None and step and moment.events:
            before, entries = self.history[step - 1].position, self.ledger.record.steps[step - 1]
            boards = kept[moment.position.tip.head] = self.ledger.chain.boards(before, entries)
            for oldest in list(kept)[:-_STEPS_KEPT]:
                kept.pop(oldest, None)
        return boards or [moment.position.state.board] * len(moment.events)

    def prepare(self, seats: Iterable[int]) -> None:
        """Works out what the screens of these seats will ask for, so that they need only draw it.

        Where players write the rules, any step may be slow to run again, and any list of offers to make.
        """
        history, game = self.history, self.ledger.chain.game
        if not game.reads_text:
            for step in range(max(1, self.step - _STEPS_READY), self.step + 1):
                self.boards_in(step)
            return
        self._history = tuple(
            moment if moment.boards is not None else abridged(moment, self.boards_in(step))
            for step, moment in enumerate(history)
        )
        self.ledger.chain.kept_boards.clear()
        for seat in seats:
            self.aside_offers(seat)
            game.order_offers(self.state.board, seat)
            if choice := self.choice(seat):
                len(choice.offers)

    def recap_from(self, seat: int) -> int:
        """The first step after the seat's last move, or that move's own if others chose in it too."""
        for step in range(self.step, 0, -1):
            if seat in (movers := self.history[step].movers):
                return step + 1 if len(movers) == 1 else step
        return 0

    def at(self, step: int) -> "View":
        """The game as it stood then."""
        record = Record(self.ledger.record.header, self.ledger.record.steps[:step])
        return View(
            Ledger(self.ledger.chain, record, self.history[step].position), None, self.history[: step + 1]
        )

    def extended(self, ledger: Ledger, moments: Sequence[Moment] = (), root: int | None = None) -> "View":
        """The view of a later ledger. Its `moments` follow step `root`, which is by default the last."""
        earlier = self._history[: None if root is None else root + 1] if self._history else None
        if earlier is None and root == 0:
            earlier = (Moment.first(ledger.chain),)
        return View(ledger, self.me, earlier and (*earlier, *moments))
