"""Keeps gold and counters, whether the procedure or a clause changes them.

Each change is told, and sets off the laws that listen for it. They wait in `pending` for the machine.
"""

from typing import Any

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.code import ANYTHING, Provision, code_of
from engine.law.code.provisions import provisions_of
from engine.law.interpreter import facts
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.program import HAPPENING
from engine.law.language import tree as t
from engine.law.language.spelling import key_of, option_number
from engine.law.state import Board, Cite, Frame, Meaning
from engine.tasks import Scene
from engine.values import Event


class Accounts(Counsel):
    """Changes the board's holdings, and gathers the laws that each change sets off.

    `cite` is the rule at work, if any. `changed` names what standing clauses must look at again.
    """

    __slots__ = ("changed", "cite", "pending", "scene")

    def __init__(self, scene: Scene[Board]) -> None:
        self.scene = scene
        self.board = board = scene.board
        self.code = board.statutes.code or code_of(board.statutes)
        self._ledger = None
        self.cite: Cite | None = None
        self.pending: list[tuple[Provision[Any], dict[str, Meaning]]] = []
        self.changed: set[str] = set()

    def tell(self, event: Event) -> None:
        """Tells an event on the board as it now stands."""
        self.scene.board = self.board
        self.scene.tell(event)

    def set(self, **fields: Any) -> None:
        self.board = replace(self.board, **fields)
        self.changed.add(ANYTHING)

    def happen(self, occasion: str, about: str = "", **names: Meaning) -> None:
        """Sets off the laws that listen for an occasion. Each name that it brings is spelt as its key."""
        if listeners := self.code.listeners.get((occasion, about)):
            names["they"] = names.get("player", ())
            if (occasion, about) in self.code.contested:
                names[HAPPENING] = len(self.pending)
            for each in listeners:
                if (own_names := self.in_scope(each, occasion, names) if each.clan else names) is not None:
                    self.pending.append((each, own_names))

    def end_round(self) -> None:
        """Sets off what laws have postponed until the end of this round, and then its listeners."""
        board = self.board
        if due := [each.frame for each in board.waiting if each.round <= board.round]:
            self.set(waiting=tuple(each for each in board.waiting if each.round > board.round))
            self.pending += [(self.provision_at(frame), dict(frame.names)) for frame in due]
        self.happen("round_ends")

    def provision_at(self, frame: Frame) -> Provision[t.Clause]:
        return provisions_of(frame.clan, frame.rule, frame.source, self.code.revision)[frame.clause]

    def record(self, fact: str, seat: int) -> None:
        board, key = self.board, key_of(fact)
        this_round = books.add(board.this_round, key, seat) if self.code.revised else board.this_round
        self.board = replace(board, record=books.add(board.record, key, seat), this_round=this_round)
        self.note(key)

    def note(self, key: str) -> None:
        """Notes that what a name stands for has changed, for the standing clauses that watch it."""
        self.changed.add(ANYTHING)
        if self.code.revised:
            self.changed.add(key)

    def party(self, owner: int) -> e.Party:
        if owner >= 0:
            return owner if owner < books.PROPOSAL else ""
        return clan.name if (clan := self.board.clan(books.of_clan(owner))) else ""

    # Gold and counters

    def holding(self, unit: str, owner: int) -> int:
        if unit == "gold":
            return self.board.gold_of(owner)
        return facts.held(self.board, unit, self._counter(unit), owner)

    def means(self, unit: str, owner: int) -> int:
        """The most that an owner can pay. A counter that may go negative can pay more than it holds."""
        is_signed = unit != "gold" and self._counter(unit).signed
        return self.holding(unit, owner) + (limits.LARGEST if is_signed else 0)

    def _counter(self, unit: str) -> t.Counter:
        counter = self.code.declared[unit].clause
        assert isinstance(counter, t.Counter)
        return counter

    def change(self, owner: int, amount: int, unit: str = "gold", paid: bool = False) -> None:
        if not (amount := self._adjust(owner, amount, unit)):
            return
        if unit == "gold" and 0 <= owner < books.PROPOSAL:
            self.tell(e.Changed(owner, amount, unit, self.cite, paid))
        elif unit != "gold" and (
            (counter := self._counter(unit)).options or counter.owner in ("law", "pair")
        ):
            self.tell(self._noted(owner, unit, counter))
        else:
            self.tell(e.Changed(self.party(owner), amount, self.code.name_of(unit), self.cite, paid))

    def _noted(self, owner: int, unit: str, counter: t.Counter) -> e.Noted:
        value: int | str = self.holding(unit, owner)
        if counter.options:
            value = next((each.text for each in counter.options if option_number(each.key) == value), "")
        name, law = counter.name.text, books.rule_of(owner)
        if pair := books.pair_of(owner):
            return e.Noted(pair[0], name, value, self.cite, pair[1], counter.mutual)
        if counter.owner == "law":
            return e.Noted(self.board.cite(*law) if law else None, name, value, self.cite)
        return e.Noted(self.party(owner), name, value, self.cite)

    def pay(self, payer: int, payee: int, amount: int, unit: str = "gold") -> None:
        """Pays an amount, or as much as the payer has. A negative one pays nothing, so it cannot take."""
        amount = min(amount, self.means(unit, payer), limits.LARGEST - self.holding(unit, payee))
        if amount > 0 and payer != payee:
            self._adjust(payer, -amount, unit)
            self._adjust(payee, amount, unit)
            self.tell(
                e.Paid(self.party(payer), self.party(payee), amount, self.code.name_of(unit), self.cite)
            )

    def fine(self, seat: int, amount: int) -> None:
        if amount > 0 and self.board.is_subject(seat):
            unpaid = amount + self._adjust(seat, -amount, "gold")
            self.tell(e.Fined(seat, amount, unpaid, self.cite))
            self.happen("fined", player=(seat,), amount=amount)
            if unpaid:
                self.happen("unpaid", player=(seat,), amount=unpaid)

    def _adjust(self, owner: int, amount: int, unit: str) -> int:
        """Changes a holding as far as it can, and returns the change. The Emperor has no purse."""
        board = self.board
        if owner == board.emperor and not board.emperor_plays:
            return 0
        is_fortune = unit == "gold" and 0 <= owner < len(board.gold)
        before = board.gold[owner] if is_fortune else self.holding(unit, owner)
        if not 0 <= (after := before + amount) <= limits.LARGEST:
            least = -limits.LARGEST if unit != "gold" and self._counter(unit).signed else 0
            after = max(least, min(limits.LARGEST, after))
        if after == before:
            return 0
        if is_fortune:
            self.board = replace(board, gold=(*board.gold[:owner], after, *board.gold[owner + 1 :]))
        elif owner == books.PROPOSAL and (proposal := board.proposal):
            self.set(proposal=replace(proposal, counters=books.write(proposal.counters, unit, owner, after)))
        else:
            self.board = replace(board, counters=books.write(board.counters, unit, owner, after))
        self.changed.add(unit)
        self.changed.add(ANYTHING)
        occasion, listeners = "gains" if after > before else "loses", self.code.listeners
        is_heard = (occasion, unit) in listeners or ("changes", unit) in listeners
        if is_heard and books.is_seat(seat := (books.pair_of(owner) or (owner,))[0]):
            self.happen(occasion, unit, player=(seat,), amount=abs(after - before))
            self.happen("changes", unit, player=(seat,), amount=after - before)
        return after - before
