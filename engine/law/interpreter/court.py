"""All that can be done to a fortune, a title or the Law, whether by the procedure or by a clause."""

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law.books import Book, Group
from engine.law.code import THE_LAW, Code, code_after, own
from engine.law.interpreter.accounts import Accounts
from engine.law.language import tree as t
from engine.law.state import Board, Cite, Finding, Offence, Trial
from engine.law.statutes import LAW, Bill, Statutes


class Court(Accounts):
    """Suspends, entitles and enacts, as well as keeping the accounts."""

    __slots__ = ()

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

    def enact(self, bill: Bill, counters: Book = ()) -> None:
        """Enacts a bill. The rule keeps the `counters` that laws gave it as a Proposal."""
        board = self.board
        rule = board.statutes.rule(bill.rule, bill.clan) if bill.rule else None
        number, before = board.statutes.number_for(bill), rule.text if rule else None
        if bill.text is None and not (rule and before and not rule.procedure):
            return
        self.board = _after_bill(board, bill, number, counters)
        self.restate(board.statutes.enacting(bill, board.round))
        self.tell(e.Enacted(board.cite(bill.clan, number), bill))
        if board.clans:
            self._review_clans(bill, None if rule and before == bill.text else number)
        if (bill.clan, number) == (LAW, board.broken):
            self.set(broken=0)
        if bill.text and bill.text.clauses:
            self.happen("enacted", own(bill.clan, str(number)))
        if bill.clan != LAW:
            return
        law, author = (books.of_rule(LAW, number),), rule.author if rule else bill.seat
        authors, mover = () if author is None else (author,), () if bill.seat is None else (bill.seat,)
        if not bill.text:
            self.happen("law_repealed", law=law, author=authors)
            return
        self.happen("law_enacted", player=mover, law=law, author=authors)
        if before:
            self.happen("law_amended", player=mover, law=law, author=authors)

    def _review_clans(self, bill: Bill, number: int | None) -> None:
        """Brings each clan's findings up to date with an enacted bill. `number` is the rule that has changed.

        Any change to an article mends it, until it is challenged again.
        """
        for clan in self.board.clans:
            is_uncleared = clan.cleared and bill.clan in (LAW, clan.id)
            if not (clan.findings or is_uncleared or clan.id in self.code.clashes):
                continue
            clashes = self.code.clashes.get(clan.id, set())
            changed = number if bill.clan == clan.id else None
            findings = [
                f for f in clan.findings if (f.article in clashes if f.clash else f.article != changed)
            ]
            new = sorted(clashes - {each.article for each in findings})
            findings += [Finding(article, self.board.turns, clash=True) for article in new]
            cleared = () if bill.clan == LAW else tuple(each for each in clan.cleared if each != changed)
            if new or cleared != clan.cleared or len(findings) != len(clan.findings):
                self.board = self.board.with_clan(replace(clan, findings=tuple(findings), cleared=cleared))
            for article in new:
                self.tell(e.FoundUnlawful(Cite(article, clan.name), clash=True))

    def restate(self, statutes: Statutes) -> None:
        """Puts in force statutes that differ by one rule, or by one charter."""
        old, self.code, board = self.code, code_after(self.code, statutes), self.board
        if self.code.declared is old.declared:
            self.set(statutes=statutes)
        else:
            counters, lists = _kept(board.counters, old, self.code), _kept(board.lists, old, self.code)
            self.set(statutes=statutes, counters=counters, lists=lists)
        if not old.revised or self.code is not old:
            self.changed.add(THE_LAW)


def _after_bill(board: Board, bill: Bill, number: int, counters: Book) -> Board:
    """The board without what the changed rule had postponed, and with the rule's counters brought up to date.

    It takes those of its Proposal, and loses them all when it is repealed.
    """
    if board.waiting:
        left = (each for each in board.waiting if (each.frame.clan, each.frame.rule) != (bill.clan, number))
        board = replace(board, waiting=tuple(left))
    law = books.of_rule(bill.clan, number)
    if bill.text:
        for key, _, value in counters:
            board = replace(board, counters=books.write(board.counters, key, law, value))
    elif board.counters:
        board = replace(board, counters=tuple([row for row in board.counters if row[1] != law]))
    return board


def _kept(book: Book, old: Code, new: Code) -> Book:
    """A counter, a list or a title goes with the last rule that declared it as that same thing."""
    changed = {row[0] for row in book if old.declared.get(row[0]) is not new.declared.get(row[0])}
    if not changed:
        return book
    lost = {key for key in changed if _kind(old, key) != _kind(new, key)}
    return tuple([row for row in book if row[0] not in lost and (row[2] >= 0 or _is_signed(new, row[0]))])


def _is_signed(code: Code, key: str) -> bool:
    return getattr(code.declared[key].clause, "signed", False)


def _kind(code: Code, key: str) -> tuple[object, ...]:
    clause = code.declared[key].clause if key in code.declared else None
    traits = [getattr(clause, trait, None) for trait in ("owner", "unique", "mutual")]
    return type(clause), *traits, bool(getattr(clause, "options", ()))
