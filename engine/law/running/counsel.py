"""Answers the procedure's questions about the Law: what a number is, and whether someone is barred."""

from collections.abc import Callable, Iterable, Sequence
from operator import methodcaller
from typing import Any, TypeVar

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Provision, code_of, keys_read
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.running.reader import Overrun, Reader, as_group, as_number
from engine.law.state import Board, Clan, Meaning
from engine.law.statutes import LAW

T = TypeVar("T")


# A ban that reads one of these waits until the move is there to be read.
_OF_THE_MOVE = {"propose": "proposal", "give": "amount"}


class Counsel:
    """Reads the Law on one board, and changes nothing.

    A clause that cannot be read within its steps counts as saying nothing. Each rule has steps of its own,
    and each charter, so that a heavy one cannot silence the others. Only the Law's later rules share an
    allowance as well.
    """

    def __init__(self, board: Board) -> None:
        self.board, self.code = board, code_of(board.statutes)
        self._left: dict[tuple[int, int], int] = {}
        self._shared = limits.MOVE_STEPS
        self._verdicts: dict[tuple[int, int], tuple[Board | None, bool]] = {}
        self._general: dict[tuple[str, str, int], tuple[Board | None, Provision[t.Ban] | None]] = {}

    def read(
        self, clan: int, rule: int, names: dict[str, Meaning], question: Callable[[Reader], T]
    ) -> T | None:
        payer, shares = (clan, 0 if clan else rule), clan == LAW and rule not in self.code.originals
        left = self._left.get(payer, limits.RULE_STEPS)
        allowed = min(limits.READING_STEPS, left, self._shared if shares else left)
        reader = Reader(self.board, self.code, clan, rule, names, allowed)
        try:
            return question(reader)
        except Overrun:
            return None
        finally:
            spent = allowed - max(0, reader.fuel)
            self._left[payer] = left - spent
            if shares:
                self._shared -= spent

    def setting(self, name: str, seat: int | None = None, clan: int = LAW) -> Meaning | None:
        """The value of a name, or None if no rule in force gives one. A clan's own comes before the Law's."""
        key = key_of(name)
        own = self.code.scoped(key, clan) if clan else key
        found = None if own == key else self._defined(own, seat, clan)
        return self._defined(key, seat, clan) if found is None else found

    def _defined(self, key: str, seat: int | None, clan: int) -> Meaning | None:
        if not (each := self.code.declared.get(key)):
            return None
        if key in self.code.constants:
            return self.code.constants[key]
        names: dict[str, Meaning] = {"clan": (books.of_clan(clan),)} if clan else {}
        player = () if seat is None else (seat,)
        return self.read(each.clan, each.rule, names, lambda reader: reader.defined(key, player))

    def number(self, name: str, seat: int | None = None, clan: int = LAW) -> int | None:
        found = self.setting(name, seat, clan)
        return None if found is None else max(0, as_number(found))

    def subjects(self, name: str, clan: int = LAW) -> Group | None:
        found = self.setting(name, None, clan)
        return None if found is None else tuple(filter(self.board.is_subject, as_group(found)))

    def assembly(self) -> Group:
        """The members of the Assembly who may vote, if they are enough for it to sit."""
        members = self.voters(sorted(self.subjects("assembly") or ()))
        return members if len(members) >= (self.number("quorum") or 0) else ()

    def voters(self, seats: Iterable[int], clan: int = LAW) -> Group:
        """The seats that no ban stops from voting. A charter's ban counts only in its own clan's affairs."""
        return tuple(seat for seat in seats if not self.ban("vote", seat, clan=(books.of_clan(clan),)))

    def ban(self, act: str, seat: int, about: str = "", **names: Meaning) -> Provision[t.Ban] | None:
        """The first ban that bars the seat from an act, if any."""
        if (act, about) not in self.code.bans:
            return None
        if (act, about) in self.code.particular:
            return self._ban(act, seat, about, names)
        board, ban = self._general.get((act, about, seat), (None, None))
        if board is not self.board:
            ban = self._ban(act, seat, about, names)
            self._general[act, about, seat] = self.board, ban
        return ban

    def unbarred(self, act: str, seat: int, clans: Sequence[Clan]) -> Sequence[Clan]:
        """The clans, of those given, towards which the seat may do this act."""
        if (act, "") in self.code.particular:
            return [clan for clan in clans if not self.ban(act, seat, clan=(books.of_clan(clan.id),))]
        return () if clans and self.ban(act, seat) else clans

    def _ban(self, act: str, seat: int, about: str, names: dict[str, Meaning]) -> Provision[t.Ban] | None:
        for each in self.code.bans[act, about]:
            read, awaited = keys_read(each.clause), _OF_THE_MOVE.get(act, "")
            if (awaited and awaited not in names and (awaited in read or "it" in read)) or (
                act == "move" and self.code.overrides(self.code.moves[about], each)
            ):
                continue
            known = self.in_scope(each, act, {"player": (seat,), "they": (seat,), **names})
            if known is not None and self._binds(
                each, seat, known, read.isdisjoint((*names, "it", "member", "chief"))
            ):
                return each
        return None

    def _binds(self, ban: Provision[t.Ban], seat: int, names: dict[str, Meaning], of_the_seat: bool) -> bool:
        """Whether a ban binds the seat.

        One that asks only about the seat is asked once, however many gifts or complaints it might bar.
        """
        board, binds = self._verdicts.get((id(ban), seat), (None, False))
        if board is not self.board or not of_the_seat:
            holds = methodcaller("holds", ban.clause.condition)
            binds = seat not in self.exempt(ban) and bool(self.read(ban.clan, ban.rule, names, holds))
            self._verdicts[id(ban), seat] = self.board if of_the_seat else None, binds
        return binds

    def exempt(self, provision: Provision[Any]) -> Group:
        exempted: Group = ()
        for each in self.code.exemptions.get(provision.rule, ()) if provision.clan == LAW else ():
            exempted += self.read(LAW, each.rule, {}, methodcaller("group", each.clause.who)) or ()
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
