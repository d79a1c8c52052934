"""Answers the procedure's questions about the Law: what a number is, and whether someone is barred."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Provision, code_of, keys_read
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.running.reader import Overrun, Reader, as_group, as_number
from engine.law.state import Board, Meaning
from engine.law.statutes import LAW

T = TypeVar("T")


class Counsel:
    """A clause that cannot be read within its steps counts as saying nothing."""

    def __init__(self, board: Board) -> None:
        self.board, self.code = board, code_of(board.statutes)
        self._fuel = limits.MOVE_STEPS

    def read(
        self, clan: int, rule: int, names: dict[str, Meaning], question: Callable[[Reader], T]
    ) -> T | None:
        allowed = min(limits.READING_STEPS, self._fuel)
        reader = Reader(self.board, self.code, clan, rule, names, allowed)
        try:
            return question(reader)
        except Overrun:
            return None
        finally:
            self._fuel -= allowed - max(0, reader.fuel)

    def setting(self, name: str, seat: int | None = None, clan: int = LAW) -> Meaning | None:
        """None if no rule in force gives one. A clan's own comes before the Law's."""
        names: dict[str, Meaning] = {"clan": (books.of_clan(clan),)} if clan else {}
        player = () if seat is None else (seat,)
        for key in dict.fromkeys((self.code.scoped(key_of(name), clan), key_of(name))):
            if key in self.code.declared:
                found = self.read(LAW, 0, names, lambda reader: reader.defined(key, player))  # noqa: B023
                if found is not None:
                    return found
        return None

    def number(self, name: str, seat: int | None = None, clan: int = LAW) -> int | None:
        found = self.setting(name, seat, clan)
        return None if found is None else max(0, as_number(found))

    def subjects(self, name: str, clan: int = LAW) -> Group | None:
        found = self.setting(name, None, clan)
        return None if found is None else tuple(filter(self.board.is_subject, as_group(found)))

    def assembly(self) -> Group:
        """Its members, if it sits."""
        members = self.subjects("assembly") or ()
        return tuple(sorted(members)) if len(members) >= (self.number("quorum") or 0) else ()

    def voters(self, seats: Iterable[int]) -> Group:
        return tuple(seat for seat in seats if not self.ban("vote", seat))

    def ban(self, act: str, seat: int, about: str = "", **names: Meaning) -> Provision[t.Ban] | None:
        """The first that bars the seat. One that reads the Proposal waits until there is one to read."""
        for each in self.code.bans.get((act, about), ()):
            if "proposal" in keys_read(each.clause) and act == "propose" and "proposal" not in names:
                continue
            if act == "move" and self.code.overrides(self.code.moves[about], each):
                continue
            known = self.in_scope(each, act, {"player": (seat,), "they": (seat,), **names})
            if known is None or seat in self.exempt(each):
                continue
            if self.read(each.clan, each.rule, known, lambda reader: reader.holds(each.clause.condition)):  # noqa: B023
                return each
        return None

    def exempt(self, provision: Provision[Any]) -> Group:
        exempted: Group = ()
        for each in self.code.exemptions.get(provision.rule, ()) if provision.clan == LAW else ():
            exempted += self.read(LAW, each.rule, {}, lambda reader: reader.group(each.clause.who)) or ()  # noqa: B023
        return exempted

    def in_scope(
        self, provision: Provision[Any], about: str, names: dict[str, Meaning]
    ) -> dict[str, Meaning] | None:
        """The names that a clause would have.

        None if it is a charter's, and this is not that clan's affair.
        """
        if provision.clan == LAW:
            return names
        clan, own = self.board.clan(provision.clan), (books.of_clan(provision.clan),)
        at_the_door = about in ("join", "applies")
        if not clan or not (clan.formed or at_the_door) or about == "leave" or names.get("clan", own) != own:
            return None
        outsiders = set(as_group(names.get("player", ()))) - set(clan.members)
        return None if outsiders and not (at_the_door or about == "leaves") else {**names, "clan": own}
