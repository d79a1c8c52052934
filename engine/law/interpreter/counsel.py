"""Answers the procedure's questions about the Law: what a number is, and whether someone is barred."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import methodcaller
from typing import Any, TypeVar

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Code, Provision, code_of, keys_read
from engine.law.code.inputs import noun_of
from engine.law.interpreter.reader import Overrun, Reader, as_group, as_number
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.state import Board, Meaning
from engine.law.statutes import LAW

T = TypeVar("T")


# A ban that reads one of these waits until the move is there to be read.
_OF_THE_MOVE = {"propose": "proposal", "give": "amount"}


@lru_cache(maxsize=512)
def _answers(code: Code, *standing: object) -> dict[object, Any]:
    return {}


class _Ledger:
    """The steps that readings have left, and what they have found of bans on the board that they read."""

    def __init__(self) -> None:
        self.left: dict[tuple[int, int], int] = {}
        self.shared = limits.MOVE_STEPS
        self.verdicts: dict[tuple[int, int], tuple[Board | None, bool]] = {}
        self.general: dict[tuple[str, str, int], tuple[Board | None, Provision[t.Ban] | None]] = {}


class Counsel:
    """Reads the Law on one board, and changes nothing.

    A clause that cannot be read within its steps counts as saying nothing. Each rule has steps of its own,
    and each charter, so that a heavy one cannot silence the others. Only the Law's later rules share an
    allowance as well. A steady question, which reads only titles, suspensions and seating, has fresh
    allowances, and so its answer holds for every board that is alike in those.
    """

    # Most questions need neither, so these are made when first wanted.
    _answered: Board | None = None
    _ledger: _Ledger | None = None

    def __init__(self, board: Board) -> None:
        self.board, self.code = board, code_of(board.statutes)

    def _opened_ledger(self) -> _Ledger:
        if self._ledger is None:
            self._ledger = _Ledger()
        return self._ledger

    def answers(self) -> dict[object, Any]:
        """The steady answers found so far under this Law, with these titles, suspensions and seating."""
        if (board := self.board) is not self._answered:
            seating = board.emperor, board.scribe, board.emperor_plays, board.out
            self._answered, self._answers = board, _answers(self.code, board.lists, board.suspension, seating)
        return self._answers

    def read(
        self, clan: int, rule: int, names: dict[str, Meaning], question: Callable[[Reader], T]
    ) -> T | None:
        payer, shares = (clan, 0 if clan else rule), clan == LAW and rule not in self.code.originals
        ledger = self._ledger or self._opened_ledger()
        left = ledger.left.get(payer, limits.RULE_STEPS)
        allowed = min(limits.READING_STEPS, left, ledger.shared if shares else left)
        reader = Reader(self.board, self.code, clan, rule, names, allowed)
        try:
            return question(reader)
        except Overrun:
            return None
        finally:
            spent = allowed - max(0, reader.fuel)
            ledger.left[payer] = left - spent
            if shares:
                ledger.shared -= spent

    def setting(self, name: str, seat: int | None = None, clan: int = LAW) -> Meaning | None:
        """The value of a name, or None if no rule in force gives one. A clan's own comes before the Law's."""
        if (key := key_of(name)) not in self.code.names:
            return None
        own = self.code.scoped(key, clan) if clan else key
        if own != key and (found := self._value(own, seat, clan)) is not None:
            return found
        return self._value(key, seat, clan) if key in self.code.declared else None

    def _value(self, key: str, seat: int | None, clan: int) -> Meaning | None:
        if (found := self.code.constants.get(key)) is not None:
            return found
        if not self.code.steady[key]:
            return self._defined(key, seat, clan)
        answers: dict[object, Meaning | None] = self.answers()
        if (key, seat) not in answers:
            answers[key, seat] = Counsel(self.board)._defined(key, seat, LAW)
        return answers[key, seat]

    def _defined(self, key: str, seat: int | None, clan: int) -> Meaning | None:
        each = self.code.declared[key]
        names: dict[str, Meaning] = {"clan": (books.of_clan(clan),)} if clan else {}
        player = () if seat is None else (seat,)
        return self.read(each.clan, each.rule, names, lambda reader: reader.defined(key, player))

    def number(self, name: str, seat: int | None = None, clan: int = LAW) -> int | None:
        if not clan and (constant := self.code.constants.get(key_of(name))) is not None:
            return max(0, constant)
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
        whose = (books.of_clan(clan),)
        return tuple([seat for seat in seats if not self.ban("vote", seat, clan=whose)])

    def ban(self, act: str, seat: int, about: str = "", **names: Meaning) -> Provision[t.Ban] | None:
        """The first ban that bars the seat from an act, if any."""
        code, barred = self.code, (act, about)
        if barred not in code.bans:
            return None
        for each in code.bans[barred]:
            if not self.passes_over(each, seat):
                break
        else:
            return None
        if code.steady[barred]:
            answers: dict[object, Provision[t.Ban] | None] = self.answers()
            if (question := (act, about, seat)) not in answers:
                answers[question] = Counsel(self.board)._ban(act, seat, about, {})
            return answers[question]
        if barred in code.particular:
            return self._ban(act, seat, about, names)
        general = self._opened_ledger().general
        board, ban = general.get((act, about, seat), (None, None))
        if board is not self.board:
            ban = self._ban(act, seat, about, names)
            general[act, about, seat] = self.board, ban
        return ban

    def passes_over(self, provision: Provision[t.Ban | t.Permission], seat: int) -> bool:
        """Whether a ban or a move is plainly for others: for a title that the seat lacks, say.

        It then need not be read. Games of the first revisions charge for every reading, and so make them all.
        """
        if provision.clan or not self.code.revised:
            return False
        noun, board = noun_of(provision.clause), self.board
        if declared := self.code.declared.get(noun):
            return type(declared.clause) is t.Title and (noun, books.TABLE, seat) not in board.lists
        if noun in ("suspended", "suspended player"):
            return books.is_seat(seat) and not board.suspension[seat]
        return noun == "emperor" and seat != board.emperor

    def unbarred(self, act: str, seat: int, clans: Sequence[int]) -> Group:
        """The numbers of the clans, of those given, towards which the seat may do this act."""
        if not clans or (act, "") not in self.code.bans:
            return tuple(clans)
        if (act, "") in self.code.particular:
            return tuple([id for id in clans if not self.ban(act, seat, clan=(books.of_clan(id),))])
        return () if self.ban(act, seat) else tuple(clans)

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
        verdicts = self._opened_ledger().verdicts
        board, binds = verdicts.get((id(ban), seat), (None, False))
        if board is not self.board or not of_the_seat:
            holds = methodcaller("holds", ban.clause.condition)
            binds = seat not in self.exempt(ban) and bool(self.read(ban.clan, ban.rule, names, holds))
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
