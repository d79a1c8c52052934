"""Carries out one effect of a clause.

A charter's effects stop at its clan's door here, whatever the checker made of their words when they were new.
"""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.law import books
from engine.law import events as e
from engine.law.books import Group
from engine.law.code import Provision, own
from engine.law.language import tree as t
from engine.law.language.vocabulary import CHARTER_VERBS
from engine.law.running import houses
from engine.law.running.court import Court
from engine.law.running.reader import Reader, as_group, as_number, owns
from engine.law.state import Clan, Meaning
from engine.law.statutes import LAW, Bill


class Bailiff:
    def __init__(self, court: Court, reader: Reader, provision: Provision[Any]) -> None:
        self._court, self._reader, self._provision = court, reader, provision
        self._charter = provision.clan

    def perform(self, effect: t.Node) -> None:
        _EFFECTS[type(effect)](self, effect)

    def reach(self, group: Group) -> Group:
        """The members of a group that this rule may touch."""
        if not self._charter:
            return group
        clan = self._court.board.clan(self._charter)
        own_things = (books.of_clan(self._charter), books.of_rule(self._charter, self._provision.rule))
        return tuple(thing for thing in group if clan and (thing in clan.members or thing in own_things))

    def _bound(self, group: Group) -> Group:
        exempt = self._court.exempt(self._provision)
        return self.reach(tuple(thing for thing in group if thing not in exempt) if exempt else group)

    def _is_own(self, key: str) -> bool:
        return not self._charter or key.startswith(own(self._charter, ""))

    def _unit(self, name: str) -> tuple[str, Callable[[int], bool]]:
        """A unit's key in the books, and a test of who can hold it."""
        key, declared = ("gold", None) if name == "gold" else self._reader.declaration(name)
        if key == "gold":
            return key, self._has_purse
        if isinstance(declared, t.Counter) and self._is_own(key):
            return key, lambda thing: owns(declared, thing) and self._has_purse(thing)
        return key, lambda thing: False

    def _has_purse(self, thing: int) -> bool:
        board = self._court.board
        return board.is_subject(thing) or thing == books.TABLE or bool(board.clan(books.of_clan(thing)))

    def _clans(self, group: Group) -> list[Clan]:
        return [clan for clan in self._court.board.clans if books.of_clan(clan.id) in self.reach(group)]

    def _deeds(self, node: t.Deeds) -> None:
        reader = self._reader
        who, outer = self._bound(reader.group(node.who)), reader.names.get("they", ())
        for deed in node.deeds:
            if self._charter and deed.verb not in CHARTER_VERBS:
                continue
            if deed.verb == "wins":
                members = (seat for clan in self._clans(who) for seat in clan.members)
                self._court.win((*who, *members))
            elif deed.verb == "becomes":
                self._become(who, deed.names[0])
            else:
                # Every amount is read before any is paid, so the order of seats favours nobody.
                reader.board, reader.code, read = self._court.board, self._court.code, []
                for thing in who:
                    reader.names["they"] = (thing,)
                    name, size = reader.amount(deed.amount) if deed.amount else ("", 0)
                    if size is None and deed.verb != "takes":
                        size = as_number(reader.fact(name, self._purse(thing, name)))
                    read.append((thing, (name, size), reader.group(deed.other) if deed.other else None))
                reader.names["they"] = outer
                for thing, (name, size), others in read:
                    reader.spend(2 + len(others or ()))
                    if deed.verb in ("gains", "loses", "pays", "takes", "splits"):
                        self._move(deed.verb, thing, name, size, others)
                    else:
                        self._undergo(deed, thing, size or 0, others or ())

    def _purse(self, thing: int, unit: str) -> int:
        """The owner whose purse is used. The Emperor has none, so the treasury receives and pays his gold."""
        return books.TABLE if thing == self._court.board.emperor and unit == "gold" else thing

    def _move(self, verb: str, owner: int, name: str, size: int | None, others: Group | None) -> None:
        court, (unit, can_hold), owner = self._court, self._unit(name), self._purse(owner, name)
        if not can_hold(owner):
            return
        if verb == "pays" and others is None and self._charter and unit == "gold":
            others = (books.of_clan(self._charter),)
        reached = (self._bound if verb == "takes" else self.reach)(others or ())
        partners = [
            each for each in dict.fromkeys(self._purse(each, name) for each in reached) if can_hold(each)
        ]
        amount = max(0, size or 0)
        if verb == "gains":
            court.change(owner, 0 if self._charter and unit == "gold" else amount, unit)
        elif others is None:
            court.change(owner, -amount, unit, paid=verb == "pays")
        share = (
            min(amount, court.holding(unit, owner)) // max(1, len(partners)) if verb == "splits" else amount
        )
        for each in partners:
            if verb == "takes":
                self._pay(each, owner, court.holding(unit, each) if size is None else share, unit)
            else:
                self._pay(owner, each, share, unit)

    def _pay(self, payer: int, payee: int, amount: int, unit: str) -> None:
        seat, act = (payee, "withdraw") if payer < 0 else (payer, "deposit" if payee < 0 else "give")
        if not (unit == "gold" and self._law_forbids(act, seat, recipient=(payee,), amount=amount)):
            self._court.pay(payer, payee, amount, unit)

    def _law_forbids(self, act: str, seat: int, **names: Meaning) -> bool:
        """Whether this is a charter, and the Law bars the member from what it would do on their behalf."""
        ban = self._charter and self._court.ban(act, seat, "", clan=(books.of_clan(self._charter),), **names)
        return bool(ban and ban.clan == LAW)

    def _undergo(self, deed: t.Deed, thing: int, size: int, others: Group) -> None:
        court, board = self._court, self._court.board
        match deed.verb:
            case "is_fined" if self._charter:
                court.pay(thing, books.of_clan(self._charter), size)
            case "is_fined":
                court.fine(thing, size)
            case "is_suspended":
                court.suspend(thing, size)
            case "is_pardoned":
                court.pardon(thing)
            case "is_liable":
                court.make_liable(thing, deed.names[0].text)
            case "is_tried":
                wronged = [each for each in as_group(self._reader.names.get("accused", ())) if each != thing]
                court.summon(thing, deed.names[0].text, next(filter(board.is_subject, wronged), None))
            case "ceases":
                for name in deed.names:
                    if title := self._title(name):
                        court.revoke(thing, title)
            case "joins" | "leaves" if not self._law_forbids("leave", thing):
                for clan in self._clans(others):
                    (houses.admit if deed.verb == "joins" else houses.release)(court, thing, clan)
            case "is_dissolved":
                for clan in self._clans((thing,)):
                    houses.dissolve(court, clan, "law")
            case "is_repealed" if where := books.rule_of(thing):
                self._reader.spend(len(board.statutes.book().rules))
                court.enact(Bill("law", None, None, where[1], where[0]))

    def _title(self, name: t.Name) -> str | None:
        """The key of a title, if it is this rule's to give."""
        key, declared = self._reader.declaration(name.key)
        return key if isinstance(declared, t.Title) and not declared.holders and self._is_own(key) else None

    def _become(self, who: Group, name: t.Name) -> None:
        court, seats = self._court, [each for each in who if books.is_seat(each)]
        self._reader.spend(5 * len(seats))
        if title := self._title(name):
            unique = getattr(court.code.declared[title].clause, "unique", False)
            for seat in seats[:1] if unique else seats:
                court.grant(seat, title)
        elif seats and name.key == "chief":
            for clan in self._clans(as_group(self._reader.names.get("clan", ()))):
                if houses.may_lead(court, seats[0], clan):
                    houses.make_chief(court, seats[0], clan)
        elif seats and name.key == "emperor" and not self._charter:
            houses.enthrone(court, seats[0])
        elif seats and name.key == "scribe" and not self._charter:
            houses.make_scribe(court, seats[0])

    def _target(self, node: t.Expression) -> tuple[str, Group]:
        """The name of a counter or a list, and whose is meant."""
        if isinstance(node, t.Of):
            return node.fact.key, self._bound(self._reader.group(node.owner))
        return node.key if isinstance(node, t.Name) else "", (books.TABLE,)

    def _assign(self, node: t.Assign) -> None:
        reader, (name, owners) = self._reader, self._target(node.target)
        (unit, can_hold), outer, values = self._unit(name), reader.names.get("they", ()), {}
        for owner in filter(can_hold, owners) if not (self._charter and unit == "gold") else ():
            reader.names["they"] = (owner,)
            values[owner] = reader.number(node.value)
        reader.names["they"] = outer
        for owner, value in values.items():
            self._court.change(owner, value - self._court.holding(unit, owner), unit)

    def _listing(self, node: t.Listing) -> None:
        court, (name, owners) = self._court, self._target(node.target)
        key, declared = self._reader.declaration(name)
        entries = self._reader.meaning(node.entries)
        seats = set(filter(books.is_seat, as_group(entries)))
        if not (isinstance(declared, t.Roster) and self._is_own(key)):
            for owner in owners:
                self._move("gains" if node.adds else "loses", owner, name, as_number(entries), None)
            return
        for owner in (each for each in owners if owns(declared, each) and self._has_purse(each)):
            self._reader.spend(1 + len(seats))
            before = set(books.entries(court.board.lists, key, owner))
            if moved := seats - before if node.adds else seats & before:
                court.set(lists=books.write(court.board.lists, key, owner, *(before ^ moved)))
                court.changed.add(key)
                court.tell(
                    e.Listed(
                        court.party(owner), declared.name.text, tuple(sorted(moved)), node.adds, court.cite
                    )
                )

    def _let(self, node: t.Let) -> None:
        self._reader.names[node.name.key] = self._reader.meaning(node.value)

    def _announce(self, node: t.Announce) -> None:
        self._reader.spend(10)
        self._court.tell(e.Announced(node.text, self._court.cite))

    def _command(self, node: t.Command) -> None:
        court, proposal, application = self._court, self._court.board.proposal, self._court.board.application
        if node.verb == "turn_away" and application:
            court.set(application=replace(application, refused=True))
        elif self._charter:
            return
        elif node.verb == "game_ends":
            court.set(over=True)
        # No law can refuse a repeal, so none can put itself beyond the Emperor's hearing.
        elif proposal and (node.verb == "accept" or (node.verb == "refuse" and proposal.bill.text)):
            court.set(proposal=replace(proposal, fate="accepted" if node.verb == "accept" else "refused"))
            court.tell(e.Overruled(node.verb == "accept", court.cite))

    def _derive(self, node: t.Title) -> None:
        assert node.holders
        key, declared = self._reader.declaration(node.name.key)
        holders = tuple(filter(self._court.board.is_subject, self._bound(self._reader.group(node.holders))))
        if declared is node:
            held = self._court.board.holders(key)
            holders = tuple(
                each for each in holders if each in held or not self._court.ban("become", each, key)
            )
            self._court.entitle(key, holders[:1] if node.unique else holders)


_EFFECTS: dict[type[t.Node], Callable[[Bailiff, Any], None]] = {
    t.Deeds: Bailiff._deeds,
    t.Assign: Bailiff._assign,
    t.Listing: Bailiff._listing,
    t.Let: Bailiff._let,
    t.Announce: Bailiff._announce,
    t.Command: Bailiff._command,
    t.Title: Bailiff._derive,
}
