"""The effects that change gold, counters and lists.

A charter's effects stop at its clan's door here, whatever the checker made of their words when they were new.
"""

from typing import Any

from msgspec import Struct

from engine.law import books
from engine.law import events as e
from engine.law.books import Group
from engine.law.code import Provision, own
from engine.law.interpreter import facts
from engine.law.interpreter.court import Court
from engine.law.interpreter.reader import Reader, as_group, as_number
from engine.law.language import tree as t
from engine.law.state import Meaning
from engine.law.statutes import LAW


class Bookkeeper(Struct, eq=False, gc=False):
    """Keeps the books for one clause, among the things that its rule may touch."""

    _court: Court
    _reader: Reader
    _provision: Provision[Any]
    _charter: int

    def reach(self, group: Group) -> Group:
        """The members of a group that this rule may touch."""
        if not self._charter:
            return group
        clan = self._court.board.clan(self._charter)
        own_things = (books.of_clan(self._charter), books.of_rule(self._charter, self._provision.rule))
        return tuple(thing for thing in group if clan and (thing in clan.members or thing in own_things))

    def _bound(self, group: Group) -> Group:
        if self._charter:
            return self.reach(group)
        if self._provision.rule not in self._court.code.exemptions:
            return group
        exempt = self._court.exempt(self._provision)
        return tuple(thing for thing in group if thing not in exempt)

    def _is_own(self, key: str) -> bool:
        return not self._charter or key.startswith(own(self._charter, ""))

    def _unit(self, name: str) -> tuple[str, t.Counter | None]:
        """A unit's key in the books, and its declaration if it is a counter that this rule may change."""
        key, declared = ("gold", None) if name == "gold" else self._reader.declaration(name)
        return key, declared if isinstance(declared, t.Counter) and self._is_own(key) else None

    def _can_hold(self, thing: int, unit: str, counter: t.Counter | None) -> bool:
        if unit == "gold":
            return self._has_purse(thing)
        if counter is None or not facts.owns(counter, thing):
            return False
        if counter.owner == "law":
            return facts.text_of(self._court.board, thing) is not None
        return counter.owner == "pair" or self._has_purse(thing)

    def _has_purse(self, thing: int) -> bool:
        board = self._court.board
        return board.is_subject(thing) or thing == books.TABLE or bool(board.clan(books.of_clan(thing)))

    def _purse(self, thing: int, unit: str) -> int:
        """The owner whose purse is used. The treasury receives and pays for an Emperor who does not play."""
        board = self._court.board
        return books.TABLE if thing == board.emperor and unit == "gold" and not board.emperor_plays else thing

    def _pairs(self, counter: t.Counter, owners: Group, others: Group | None) -> Group:
        """The pairs of some players with others, or with everyone if no others are named."""
        board = self._court.board
        pairs = facts.pairs(board, counter, owners, self.reach(board.subjects if others is None else others))
        self._reader.spend(len(pairs))
        return pairs

    def _move(self, verb: str, owner: int, name: str, size: int | None, others: Group | None) -> None:
        court, amount = self._court, size if size and size > 0 else 0
        (unit, counter), owner = self._unit(name), self._purse(owner, name)
        if counter and counter.owner == "pair":
            for pair in self._pairs(counter, (owner,), others) if verb in ("gains", "loses") else ():
                court.change(pair, amount if verb == "gains" else -amount, unit)
            return
        if not self._can_hold(owner, unit, counter):
            return
        if verb == "pays" and others is None and self._charter and unit == "gold":
            others = (books.of_clan(self._charter),)
        if verb == "gains":
            court.change(owner, 0 if self._charter and unit == "gold" else amount, unit)
        elif others is None:
            court.change(owner, -amount, unit, paid=verb == "pays")
        reached = self._bound(others or ()) if verb == "takes" else self.reach(others or ())
        if not reached:
            return
        purses = dict.fromkeys([self._purse(each, name) for each in reached])
        partners = [each for each in purses if self._can_hold(each, unit, counter)]
        if verb == "splits":
            amount = min(amount, court.means(unit, owner)) // max(1, len(partners))
        for each in partners:
            if verb == "takes":
                self._pay(each, owner, court.holding(unit, each) if size is None else amount, unit)
            else:
                self._pay(owner, each, amount, unit)

    def _pay(self, payer: int, payee: int, amount: int, unit: str) -> None:
        if self._charter and unit == "gold":
            seat, act = (payee, "withdraw") if payer < 0 else (payer, "deposit" if payee < 0 else "give")
            if self._law_forbids(act, seat, recipient=(payee,), amount=amount):
                return
        self._court.pay(payer, payee, amount, unit)

    def _law_forbids(self, act: str, seat: int, **names: Meaning) -> bool:
        """Whether this is a charter, and the Law bars the member from what it would do on their behalf."""
        ban = self._charter and self._court.ban(act, seat, "", clan=(books.of_clan(self._charter),), **names)
        return bool(ban and ban.clan == LAW)

    def _target(self, node: t.Expression) -> tuple[str, Group]:
        """The name of a counter or a list, and whose is meant."""
        if isinstance(node, t.Of):
            return node.fact.key, self._bound(self._reader.group(node.owner))
        return node.key if isinstance(node, t.Name) else "", (books.TABLE,)

    def _toward(self, target: t.Expression) -> Group | None:
        return self._reader.group(target.toward) if isinstance(target, t.Of) and target.toward else None

    def _assign(self, node: t.Assign) -> None:
        reader, (name, owners) = self._reader, self._target(node.target)
        (unit, counter), outer, values = self._unit(name), reader.names.get("they", ()), dict[int, int]()
        for owner in () if self._charter and unit == "gold" else owners:
            if counter and counter.owner == "pair":
                reader.names["they"] = (owner,)
                pairs = self._pairs(counter, (owner,), self._toward(node.target))
                values |= dict.fromkeys(pairs, reader.number(node.value))
            elif self._can_hold(owner, unit, counter):
                reader.names["they"] = (owner,)
                values[owner] = reader.number(node.value)
        reader.names["they"] = outer
        for owner, value in values.items():
            self._court.change(owner, value - self._court.holding(unit, owner), unit)

    def _listing(self, node: t.Listing) -> None:
        court, (name, owners) = self._court, self._target(node.target)
        key, declared = self._reader.declaration(name)
        entries = self._reader.meaning(node.entries)
        if not (isinstance(declared, t.Roster) and self._is_own(key)):
            verb, others = "gains" if node.adds else "loses", self._toward(node.target)
            for owner in owners:
                self._move(verb, owner, name, as_number(entries), others)
            return
        seats = set(filter(books.is_seat, as_group(entries)))
        for owner in (each for each in owners if facts.owns(declared, each) and self._has_purse(each)):
            self._reader.spend(1 + len(seats))
            before = set(books.entries(court.board.lists, key, owner))
            if moved := seats - before if node.adds else seats & before:
                court.set(lists=books.write(court.board.lists, key, owner, *(before ^ moved)))
                court.changed.add(key)
                roster = declared.name.text
                court.tell(e.Listed(court.party(owner), roster, tuple(sorted(moved)), node.adds, court.cite))
