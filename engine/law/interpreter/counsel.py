"""Answers the procedure's questions about the Law: what a number is, and whether someone is barred."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import attrgetter, methodcaller
from typing import Any, TypeVar

from msgspec import Struct

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Code, Provision, code_of, keys_read
from engine.law.code.addressees import CHIEF, SUSPENDED, Addressee
from engine.law.code.glossary import EMPEROR
from engine.law.interpreter.reader import Overrun, Reader, as_group, as_number
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.spelling import key_of
from engine.law.state import Board, Meaning
from engine.law.statutes import LAW

T = TypeVar("T")


# A ban that reads one of these waits until the move is there to be read.
_OF_THE_MOVE = {"propose": "proposal", "give": "amount"}
_KEYS = {name: key_of(name) for name in (*v.SETTINGS, *v.CLAN_SETTINGS, *v.REVISED_SETTINGS)}
_ANSWERS_KEPT = 256
_NAME = attrgetter("name")


@lru_cache(maxsize=1024)
def _awaits_the_move(ban: t.Ban, act: str) -> bool:
    return act in _OF_THE_MOVE and not keys_read(ban).isdisjoint((_OF_THE_MOVE[act], "it"))


def _number_in(provision: Provision[t.Declaration]) -> int:
    assert isinstance(provision.clause, t.Definition) and isinstance(provision.clause.value, t.Number)
    return provision.clause.value.value


class _Ledger(Struct):
    """The steps that readings have left, and what they have found of bans on the board that they read."""

    left: dict[tuple[int, int], int] = {}
    shared: int = limits.MOVE_STEPS
    verdicts: dict[tuple[int, int], tuple[Board | None, bool]] = {}
    general: dict[tuple[str, str, int], tuple[Board | None, Provision[t.Ban] | None]] = {}


class Counsel:
    """Reads the Law on one board, and changes nothing.

    A clause that cannot be read within its steps counts as saying nothing. Each rule has steps of its own,
    and each charter, so that a heavy one cannot silence the others. Only the Law's later rules share an
    allowance as well. A steady question, which reads only titles, suspensions, seats and names, has fresh
    allowances, and so its answer holds for every board that is alike in those.
    """

    __slots__ = ("_ledger", "board", "code")

    def __init__(self, board: Board) -> None:
        self.board = board
        self.code: Code = board.statutes.code or code_of(board.statutes)
        # Most questions need none, so it is made when first wanted.
        self._ledger: _Ledger | None = None

    def _opened_ledger(self) -> _Ledger:
        if self._ledger is None:
            self._ledger = _Ledger()
        return self._ledger

    def standing(self) -> tuple[object, ...]:
        """All that a steady question may read, but the names of clans."""
        board = self.board
        return (
            board.lists,
            board.suspension,
            board.emperor,
            board.scribe,
            board.emperor_plays,
            board.out,
            board.names,
        )

    def _recall(self, answers: dict[object, Any], seat: int | None, ask: Callable[["Counsel"], T]) -> T:
        """The answer to a steady question, which is read only if no board with this standing has had it."""
        position = seat, self.standing(), *map(_NAME, self.board.clans)
        found: tuple[T] | None = answers.get(position)
        if found is None:
            if len(answers) >= _ANSWERS_KEPT:
                answers.clear()
            found = answers[position] = (ask(Counsel(self.board)),)
        return found[0]

    def read(
        self, clan: int, rule: int, names: dict[str, Meaning], question: Callable[[Reader], T]
    ) -> T | None:
        payer, shares = (clan, 0 if clan else rule), clan == LAW and rule not in self.code.originals
        ledger = self._ledger or self._opened_ledger()
        left = ledger.left.get(payer, limits.RULE_STEPS)
        allowed = left if left < limits.READING_STEPS else limits.READING_STEPS
        if shares and ledger.shared < allowed:
            allowed = ledger.shared
        reader = Reader(self.board, self.code, clan, rule, names, allowed)
        try:
            return question(reader)
        except Overrun:
            return None
        finally:
            spent = allowed - reader.fuel if reader.fuel > 0 else allowed
            ledger.left[payer] = left - spent
            if shares:
                ledger.shared -= spent

    def setting(self, name: str, seat: int | None = None, clan: int = LAW) -> Meaning | None:
        """The value of a name, or None if no rule in force gives one. A clan's own comes before the Law's."""
        if (key := _KEYS.get(name) or key_of(name)) not in self.code.names:
            return None
        own = self.code.scoped(key, clan) if clan else key
        if own != key and (found := self._value(own, seat, clan)) is not None:
            return found
        return self._value(key, seat, clan) if key in self.code.declared else None

    def _value(self, key: str, seat: int | None, clan: int) -> Meaning | None:
        if (found := self.code.constants.get(key)) is not None:
            return found
        if (given := self._given_to(seat, key)) is not None:
            return _number_in(self.code.prevailing(given)) if given else None
        if (answers := self.code.steady[key]) is None:
            return self._defined(key, seat, clan)
        return self._recall(answers, seat, lambda afresh: afresh._defined(key, seat, LAW))

    def _given_to(self, seat: int | None, key: str) -> list[Provision[t.Declaration]] | None:
        """The clauses that give a seat a value, if each that could is a plain number for a plain group."""
        given = []
        for each in self.code.declarations[key]:
            if not ((addressee := self.code.addressees.get(each)) and addressee.suffices):
                return None
            if seat is not None and self._is_addressed(seat, addressee):
                given.append(each)
        return None if key in self.code.adjustments else given

    def _defined(self, key: str, seat: int | None, clan: int) -> Meaning | None:
        each = self.code.declared[key]
        names: dict[str, Meaning] = {"clan": (books.of_clan(clan),)} if clan else {}
        player = () if seat is None else (seat,)
        return self.read(each.clan, each.rule, names, lambda reader: reader.defined(key, player))

    def number(self, name: str, seat: int | None = None, clan: int = LAW) -> int | None:
        if (key := _KEYS.get(name) or key_of(name)) not in self.code.names:
            return None
        if not clan and (constant := self.code.constants.get(key)) is not None:
            return constant if constant > 0 else 0
        found = self.setting(name, seat, clan)
        return None if found is None else max(0, as_number(found))

    def subjects(self, name: str, clan: int = LAW) -> Group | None:
        found = self.setting(name, None, clan)
        if not found:
            return None if found is None else ()
        subjects = self.board.subjects
        return tuple([seat for seat in as_group(found) if seat in subjects])

    def assembly(self) -> Group:
        """The members of the Assembly who may vote, if they are enough for it to sit."""
        if not (named := self.subjects("assembly")):
            return ()
        members = self.voters(sorted(named))
        return members if len(members) >= (self.number("quorum") or 0) else ()

    def voters(self, seats: Iterable[int], clan: int = LAW) -> Group:
        """The seats that no ban stops from voting. A charter's ban counts only in its own clan's affairs."""
        if ("vote", "") not in self.code.bans:
            return tuple(seats)
        whose = (books.of_clan(clan),)
        return tuple([seat for seat in seats if not self.ban("vote", seat, clan=whose)])

    def ban(self, act: str, seat: int, about: str = "", **names: Meaning) -> Provision[t.Ban] | None:
        """The first ban that bars the seat from an act, if any."""
        code, barred = self.code, (act, about)
        for each in code.bans.get(barred, ()):
            if not (addressee := code.addressees.get(each)):
                if _awaits_the_move(each.clause, act) and _OF_THE_MOVE[act] not in names:
                    continue
                break
            if self._is_addressed(seat, addressee):
                if addressee.suffices and act != "move":
                    return each
                break
        else:
            return None
        if (answers := code.steady[barred]) is not None:
            return self._recall(answers, seat, lambda afresh: afresh._ban(act, seat, about, {}))
        if barred in code.particular:
            return self._ban(act, seat, about, names)
        general = self._opened_ledger().general
        board, ban = general.get((act, about, seat), (None, None))
        if board is not self.board:
            ban = self._ban(act, seat, about, names)
            general[act, about, seat] = self.board, ban
        return ban

    def passes_over(self, provision: Provision[t.Ban | t.Permission], seat: int) -> bool:
        """Whether a ban or a move is plainly for others: for a title that the seat lacks, say."""
        addressee = self.code.addressees.get(provision)
        return addressee is not None and not self._is_addressed(seat, addressee)

    def _is_addressed(self, seat: int, addressee: Addressee) -> bool:
        board, noun = self.board, addressee.noun
        if addressee.is_a_name:
            return 0 <= seat < len(board.names) and key_of(board.names[seat]) == noun
        if noun == CHIEF:
            return any(clan.chief == seat and clan.formed for clan in board.clans)
        if noun == SUSPENDED:
            return 0 <= seat < len(board.suspension) and board.suspension[seat] > 0
        return seat == board.emperor if noun == EMPEROR else (noun, books.TABLE, seat) in board.lists

    def unbarred(self, act: str, seat: int, clans: Sequence[int]) -> Group:
        """The numbers of the clans, of those given, towards which the seat may do this act."""
        if not clans or (act, "") not in self.code.bans:
            return tuple(clans)
        if (act, "") in self.code.particular:
            return tuple([id for id in clans if not self.ban(act, seat, clan=(books.of_clan(id),))])
        return () if self.ban(act, seat) else tuple(clans)

    def _ban(self, act: str, seat: int, about: str, names: dict[str, Meaning]) -> Provision[t.Ban] | None:
        for each in self.code.bans[act, about]:
            if _awaits_the_move(each.clause, act) and _OF_THE_MOVE[act] not in names:
                continue
            if act == "move" and self.code.overrides(self.code.moves[about], each):
                continue
            if self.passes_over(each, seat):
                continue
            known = self.in_scope(each, act, {"player": (seat,), "they": (seat,), **names})
            if known is not None and self._binds(
                each, seat, known, keys_read(each.clause).isdisjoint((*names, "it", "member", "chief"))
            ):
                return each
        return None

    def _binds(self, ban: Provision[t.Ban], seat: int, names: dict[str, Meaning], of_the_seat: bool) -> bool:
        """Whether a ban binds the seat.

        One that asks only about the seat is asked once, however many gifts or complaints it might bar.
        """
        verdicts = self._opened_ledger().verdicts
        board, binds = verdicts.get((id(ban), seat), (None, False))
        if board is not self.board or not of_the_seat:
            holds = methodcaller("holds", ban.clause.condition)
            is_exempt = ban.rule in self.code.exemptions and seat in self.exempt(ban)
            binds = not is_exempt and bool(self.read(ban.clan, ban.rule, names, holds))
            verdicts[id(ban), seat] = self.board if of_the_seat else None, binds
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
