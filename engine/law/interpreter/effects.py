"""Carries out one effect of a clause."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.books import Group
from engine.law.interpreter import houses, seating
from engine.law.interpreter.bookkeeping import Bookkeeper
from engine.law.interpreter.phrases.compiler import Reading
from engine.law.interpreter.program import HAPPENING, POSTPONED, Amount, Derive, Do
from engine.law.interpreter.reader import Overrun, as_group, as_number
from engine.law.language import tree as t
from engine.law.language.vocabulary import CHARTER_VERBS
from engine.law.state import Clan, Frame, Meaning, Waiting
from engine.law.statutes import Bill

_MOVING = frozenset(("gains", "loses", "pays", "takes", "splits"))


class Bailiff(Bookkeeper):
    def perform(self, effect: t.Node) -> None:
        _EFFECTS[type(effect)](self, effect)

    def _clans(self, group: Group) -> list[Clan]:
        return [clan for clan in self._court.board.clans if books.of_clan(clan.id) in self.reach(group)]

    def do(self, step: Do) -> None:
        reader = self._reader
        who, outer = step.who(reader), reader.names.get("they", ())
        if self._charter or reader.code.exemptions:
            who = self._bound(who)
        for deed, amount_of, others_of in step.deeds:
            if self._charter and deed.verb not in CHARTER_VERBS:
                continue
            if deed.verb == "wins":
                if who:
                    self._court.win((*who, *[seat for clan in self._clans(who) for seat in clan.members]))
            elif deed.verb == "becomes":
                self._become(who, deed.names[0])
            else:
                self._do(deed, who, outer, amount_of, others_of)

    def _do(
        self,
        deed: t.Deed,
        who: Group,
        they: Meaning,
        amount_of: Amount | None,
        others_of: Reading[Group] | None,
    ) -> None:
        """Every amount is read before any is paid, so the order of seats favours nobody."""
        court, reader, verb, read = self._court, self._reader, deed.verb, []
        reader.board, reader.code = court.board, court.code
        for thing in who:
            reader.names["they"] = (thing,)
            name, size = amount_of(reader) if amount_of else ("", 0)
            if size is None and verb != "takes":
                size = as_number(reader.fact(name, self._purse(thing, name)))
            read.append((thing, name, size, others_of(reader) if others_of else None))
        reader.names["they"] = they
        for thing, name, size, others in read:
            reader.spend(2 + len(others) if others else 2)
            if verb not in _MOVING:
                self._undergo(deed, thing, size or 0, others or ())
            elif name == "gold" and others is None and not self._charter and court.board.is_subject(thing):
                # Most deeds are only this: the Law adds to one fortune, or takes from it.
                if size and size > 0:
                    court.change(thing, size if verb == "gains" else -size, paid=verb == "pays")
            else:
                self._move(verb, thing, name, size, others)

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
                for key in (key for name in deed.names for key in court.code.titles_meant(name.key)):
                    if title := self._title(key):
                        court.revoke(thing, title)
            case "extra_turn":
                seating.give_turns(court, thing, size if deed.amount else 1)
            case "misses":
                seating.take_turns(court, thing, size if deed.amount else 1)
            case "is_eliminated":
                seating.put_out(court, thing)
            case "is_sentenced":
                seating.sentence(court, thing, size)
            case "joins" | "leaves" if not self._law_forbids("leave", thing):
                for clan in self._clans(others):
                    (houses.admit if deed.verb == "joins" else houses.release)(court, thing, clan)
            case "is_dissolved":
                for clan in self._clans((thing,)):
                    houses.dissolve(court, clan, "law")
            case "is_repealed" if where := books.rule_of(thing):
                self._reader.spend(len(board.statutes.book().rules))
                court.enact(Bill("law", None, None, where[1], where[0]))

    def _title(self, name: str) -> str | None:
        """The key of a title, if it is this rule's to give."""
        key, declared = self._reader.declaration(name)
        return key if isinstance(declared, t.Title) and not declared.holders and self._is_own(key) else None

    def _become(self, who: Group, name: t.Name) -> None:
        court, seats = self._court, [each for each in who if books.is_seat(each)]
        self._reader.spend(5 * len(seats))
        if title := self._title(name.key):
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

    def _let(self, node: t.Let) -> None:
        self._reader.names[node.name.key] = self._reader.meaning(node.value)

    def _postpone(self, node: t.Later) -> None:
        court, reader = self._court, self._reader
        due, rule = court.board.round + max(0, reader.number(node.rounds)), self._provision[:2]
        reader.spend(len(waiting := court.board.waiting) + len(reader.names))
        if sum(1 for each in waiting if (each.frame.clan, each.frame.rule) == rule) >= limits.MOST_WAITING:
            raise Overrun
        # The Proposal will be long gone, and another may be in its place.
        names = {
            name: meaning for name, meaning in reader.names.items() if name not in (HAPPENING, "proposal")
        }
        names[POSTPONED] = node.place.start
        frame = Frame(*self._provision[:4], tuple(names.items()), at=0, depth=0, watchful=False)
        court.set(waiting=(*waiting, Waiting(due, frame)))
        court.tell(e.Postponed(due, court.cite))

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
        elif node.verb == "reverse":
            seating.reverse_order(court)
        elif node.verb == "shuffle":
            seating.shuffle_order(court)
        elif node.verb == "acquit" and court.board.trial:
            seating.sentence(court, court.board.trial.accused, 0)
        # No law can refuse a repeal, so none can put itself beyond the Emperor's hearing.
        elif proposal and (node.verb == "accept" or (node.verb == "refuse" and proposal.bill.text)):
            court.set(proposal=replace(proposal, fate="accepted" if node.verb == "accept" else "refused"))
            court.tell(e.Overruled(node.verb == "accept", court.cite))

    def derive(self, step: Derive) -> None:
        court, node = self._court, step.title
        key, declared = self._reader.declaration(node.name.key)
        entitled, held = step.holders(self._reader), court.board.holders(key)
        if self._charter or court.code.exemptions:
            entitled = self._bound(entitled)
        if declared is not node or entitled == held == ():
            return
        holders = [
            each
            for each in entitled
            if court.board.is_subject(each) and (each in held or not court.ban("become", each, key))
        ]
        if (now := tuple(holders[:1] if node.unique else holders)) != held:
            court.entitle(key, now)


_EFFECTS: dict[type[t.Node], Callable[[Bailiff, Any], None]] = {
    t.Assign: Bailiff._assign,
    t.Listing: Bailiff._listing,
    t.Later: Bailiff._postpone,
    t.Let: Bailiff._let,
    t.Announce: Bailiff._announce,
    t.Command: Bailiff._command,
}
