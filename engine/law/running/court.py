"""All that can be done to a fortune, a title or the Law, whether by the procedure or by a clause.

Each change is told, and sets off the laws that listen for it. They wait in `pending` for the machine.
"""

from typing import Any

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.books import Book, Group
from engine.law.code import ANYTHING, THE_LAW, Code, Provision, code_of, own
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Cite, Finding, Meaning, Offence, Trial
from engine.law.statutes import LAW, Bill, Statutes
from engine.tasks import Scene


def _kind(code: Code, key: str) -> tuple[object, ...]:
    clause = code.declared[key].clause if key in code.declared else None
    return type(clause), getattr(clause, "owner", ""), getattr(clause, "unique", False)


class Court(Counsel):
    """Changes the board, and gathers the laws that each change sets off.

    `cite` is the rule at work, if any. `changed` names what standing clauses must look at again.
    """

    def __init__(self, scene: Scene[Board]) -> None:
        super().__init__(scene.board)
        self.scene, self.tell = scene, scene.tell
        self.cite: Cite | None = None
        self.pending: list[tuple[Provision[Any], dict[str, Meaning]]] = []
        self.changed: set[str] = set()

    def set(self, **fields: Any) -> None:
        self.board = replace(self.board, **fields)
        self.changed.add(ANYTHING)

    def happen(self, occasion: str, about: str = "", **names: Meaning) -> None:
        if listeners := self.code.listeners.get((occasion, about)):
            known = {key_of(name.replace("_", " ")): meaning for name, meaning in names.items()}
            known["they"] = known.get("player", ())
            for each in listeners:
                if (own_names := self.in_scope(each, occasion, known)) is not None:
                    self.pending.append((each, own_names))

    def record(self, fact: str, seat: int) -> None:
        self.set(record=books.add(self.board.record, key_of(fact), seat))

    def party(self, owner: int) -> e.Party:
        clan = self.board.clan(books.of_clan(owner)) if owner < 0 else None
        return owner if books.is_seat(owner) else clan.name if clan else ""

    # Gold and counters

    def holding(self, unit: str, owner: int) -> int:
        if unit == "gold":
            return self.board.gold_of(owner)
        counter = self.code.declared[unit].clause
        assert isinstance(counter, t.Counter)
        return books.look(self.board.counters, unit, owner, counter.start)

    def change(self, owner: int, amount: int, unit: str = "gold", paid: bool = False) -> None:
        if amount := self._adjust(owner, amount, unit):
            self.tell(e.Changed(self.party(owner), amount, self.code.name_of(unit), self.cite, paid))

    def pay(self, payer: int, payee: int, amount: int, unit: str = "gold") -> None:
        """Pays an amount, or as much as the payer has. A negative one pays nothing, so it cannot take."""
        amount = min(amount, self.holding(unit, payer), limits.LARGEST - self.holding(unit, payee))
        if amount > 0 and payer != payee:
            self.tell(
                e.Paid(self.party(payer), self.party(payee), amount, self.code.name_of(unit), self.cite)
            )
            self._adjust(payer, -amount, unit)
            self._adjust(payee, amount, unit)

    def fine(self, seat: int, amount: int) -> None:
        if amount > 0 and self.board.is_subject(seat):
            unpaid = amount + self._adjust(seat, -amount, "gold")
            self.tell(e.Fined(seat, amount, unpaid, self.cite))
            self.happen("fined", player=(seat,), amount=amount)
            if unpaid:
                self.happen("unpaid", player=(seat,), amount=unpaid)

    def _adjust(self, owner: int, amount: int, unit: str) -> int:
        """Changes a holding as far as it can, and returns the change. The Emperor has no purse."""
        board, before = self.board, self.holding(unit, owner)
        after = max(0, min(limits.LARGEST, before + amount))
        if after == before or owner == board.emperor:
            return 0
        if unit == "gold" and books.is_seat(owner):
            self.set(gold=(*board.gold[:owner], after, *board.gold[owner + 1 :]))
        else:
            self.set(counters=books.write(board.counters, unit, owner, after))
        self.changed.add(unit)
        if unit in self.code.heeded and books.is_seat(owner):
            self.happen(
                "gains" if after > before else "loses", unit, player=(owner,), amount=abs(after - before)
            )
            self.happen("changes", unit, player=(owner,), amount=after - before)
        return after - before

    # The penal code

    def suspend(self, seat: int, turns: int) -> None:
        if turns > 0 and self.board.is_subject(seat):
            self.set_suspension(seat, min(limits.LONGEST_SUSPENSION, self.board.suspension[seat] + turns))
            self.tell(e.Suspended(seat, min(turns, limits.LONGEST_SUSPENSION), self.cite))
            self.happen("suspended", player=(seat,), amount=turns)

    def pardon(self, seat: int) -> None:
        if self.board.is_subject(seat) and self.board.suspension[seat]:
            self.set_suspension(seat, 0)
            self.tell(e.Suspended(seat, 0, self.cite))

    def set_suspension(self, seat: int, turns: int) -> None:
        self.set(suspension=(*self.board.suspension[:seat], turns, *self.board.suspension[seat + 1 :]))

    def make_liable(self, seat: int, charge: str) -> None:
        board = self.board
        if board.is_subject(seat):
            others = [each for each in board.offences if (each.seat, each.charge) != (seat, charge)]
            witnesses = tuple(each for each in board.subjects if each != seat)
            self.set(
                offences=(*others, Offence(seat, charge, board.turns, witnesses))[-limits.MOST_OFFENCES :]
            )

    def summon(self, seat: int, charge: str, plaintiff: int | None) -> None:
        board = self.board
        waiting = any(each.accused == seat for each in board.summonses)
        if board.is_subject(seat) and not waiting and not (board.trial and board.trial.ordered):
            self.set(summonses=(*board.summonses, Trial(seat, plaintiff, charge, ordered=True)))

    # Titles

    def is_barred(self, seat: int, title: str, name: str) -> bool:
        if ban := self.ban("become", seat, title):
            self.tell(e.Barred(seat, name, self.board.cite(ban.clan, ban.rule)))
        return bool(ban)

    def grant(self, seat: int, title: str) -> None:
        """Gives a subject a title, unless a ban bars it. An office is taken from whoever held it."""
        declared, holders = self.code.declared[title].clause, self.board.holders(title)
        assert isinstance(declared, t.Title)
        if (
            self.board.is_subject(seat)
            and seat not in holders
            and not self.is_barred(seat, title, declared.name.text)
        ):
            self.entitle(title, (seat,) if declared.unique else (*holders, seat))

    def revoke(self, seat: int, title: str) -> None:
        self.entitle(title, tuple(each for each in self.board.holders(title) if each != seat))

    def entitle(self, title: str, holders: Group) -> None:
        """Makes these seats, and no others, the holders of a title."""
        before, name = self.board.holders(title), self.code.name_of(title)
        if set(before) == set(holders):
            return
        self.set(lists=books.write(self.board.lists, title, books.TABLE, *holders))
        self.changed.add(title)
        for seat in sorted(set(before) ^ set(holders), key=lambda seat: (seat in holders, seat)):
            self.tell(e.Titled(seat, name, seat in holders, self.cite))
            self.happen("becomes" if seat in holders else "ceases", title, player=(seat,))
            if seat in holders and not books.look(self.board.record, f"#held {title}", seat):
                self.set(record=books.add(self.board.record, f"#held {title}", seat))
                self.happen("first_becomes", title, player=(seat,))

    def win(self, seats: Group) -> None:
        bans = {seat: self.ban("win", seat) for seat in seats if self.board.is_subject(seat)}
        if winners := tuple(sorted(seat for seat, ban in bans.items() if not ban)):
            self.set(winners=winners, over=True)

    # The Law

    def enact(self, bill: Bill) -> None:
        board = self.board
        number, rule = board.statutes.number_for(bill), board.statutes.rule(bill.rule, bill.clan)
        if bill.text is None and not (rule and rule.text and not rule.procedure):
            return
        self.tell(e.Enacted(board.cite(bill.clan, number), bill))
        self.restate(board.statutes.enacting(bill, board.round))
        self._review_charters(bill, None if rule and rule.text == bill.text else number)
        self.set(broken=0 if (bill.clan, number) == (LAW, board.broken) else board.broken)
        law, author = (books.of_rule(LAW, number),), rule.author if rule else bill.seat
        known: dict[str, Meaning] = {"law": law, "author": () if author is None else (author,)}
        if bill.text:
            self.happen("enacted", own(bill.clan, str(number)))
        if bill.clan == LAW and bill.text:
            self.happen("law_enacted", "", player=() if bill.seat is None else (bill.seat,), **known)
        elif bill.clan == LAW:
            self.happen("law_repealed", "", **known)

    def restate(self, statutes: Statutes) -> None:
        """Puts these statutes in force.

        A counter, a list or a title goes with the last rule that declared it as that same thing.
        """
        old, self.code = self.code, code_of(statutes)

        def kept(book: Book) -> Book:
            names = () if old is self.code else {row[0] for row in book}
            lost = {key for key in names if _kind(old, key) != _kind(self.code, key)}
            return tuple(row for row in book if row[0] not in lost) if lost else book

        self.set(statutes=statutes, counters=kept(self.board.counters), lists=kept(self.board.lists))
        self.changed.add(THE_LAW)

    def _review_charters(self, bill: Bill, number: int | None) -> None:
        """Brings the findings on each charter up to date with a bill that has been enacted.

        Any change to an article mends it, until it is challenged again.
        """
        for clan in self.board.clans:
            clashes, changed = self.code.clashes.get(clan.id, set()), number if bill.clan == clan.id else None
            if not (clashes or clan.findings or (clan.cleared and bill.clan in (LAW, clan.id))):
                continue
            findings = [
                f for f in clan.findings if (f.article in clashes if f.clash else f.article != changed)
            ]
            for article in sorted(clashes - {each.article for each in findings}):
                findings.append(Finding(article, self.board.turns, clash=True))
                self.tell(e.FoundUnlawful(Cite(article, clan.name), clash=True))
            cleared = () if bill.clan == LAW else tuple(each for each in clan.cleared if each != changed)
            self.board = self.board.with_clan(replace(clan, findings=tuple(findings), cleared=cleared))
