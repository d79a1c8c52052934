"""Who belongs to each clan and who leads it, and who is Emperor and who Scribe."""

from typing import Literal

from msgspec.structs import replace

from engine.law import books
from engine.law import events as e
from engine.law.code import THE_LAW, own
from engine.law.interpreter.court import Court
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.state import Clan

_LEAD = ("lead", "")


def amend(court: Court, clan: Clan, **fields: object) -> Clan:
    clan = replace(clan, **fields)
    court.set(clans=court.board.with_clan(clan).clans)
    return clan


def announce(court: Court, occasion: str, clan: Clan) -> None:
    court.happen(occasion, player=(clan.founder,), founder=(clan.founder,), clan=(books.of_clan(clan.id),))


def admit(court: Court, seat: int, clan: Clan) -> None:
    if court.board.is_subject(seat) and seat not in clan.members:
        clan = amend(court, clan, members=(*clan.members, seat))
        court.record("clans joined", seat)
        court.tell(e.Applied(seat, clan.name, admitted=True))
        _form(court, clan)
        court.happen("joins", player=(seat,), clan=(books.of_clan(clan.id),))


def release(court: Court, seat: int, clan: Clan) -> None:
    if seat in clan.members:
        for title in _titles(court, clan.id):
            court.revoke(seat, title)
        amend(court, clan, members=tuple(each for each in clan.members if each != seat))
        court.tell(e.Left(seat, clan.name))
        court.happen("leaves", player=(seat,), clan=(books.of_clan(clan.id),))


def dissolve(court: Court, clan: Clan, why: Literal["too_few", "failed", "outlawed", "law"]) -> None:
    """Ends a clan and its charter. The bank is shared out, with any odd coins for the longest-standing."""
    bank, cite = books.of_clan(clan.id), court.cite
    court.tell(e.Dissolved(clan.name, why))
    court.cite = None
    share, odd = divmod(court.board.gold_of(bank), max(1, len(clan.members)))
    for place, member in enumerate(clan.members):
        court.pay(bank, member, share + 1 if place < odd else share)
    court.cite, board = cite, court.board
    court.set(
        clans=tuple(each for each in board.clans if each.id != clan.id),
        counters=tuple(row for row in board.counters if row[1] != bank),
        lists=tuple(row for row in board.lists if row[1] != bank),
    )
    court.restate(board.statutes.without_charter(clan.id))
    court.note(key_of(clan.name))
    if why in ("failed", "outlawed"):
        court.record("failed clans", clan.founder)
        announce(court, why, clan)
    announce(court, "dissolved", clan)


def may_lead(court: Court, seat: int, clan: Clan) -> bool:
    """Whether a seat may be a clan's Chief.

    It is judged as if in office, or a ban on Chiefs would pass the office from hand to hand for ever.
    """
    board = court.board
    court.board = board if seat == clan.chief else board.with_clan(replace(clan, chief=seat))
    may = seat in clan.members and not court.ban("lead", seat, clan=(books.of_clan(clan.id),))
    court.board = board
    return may


def make_chief(court: Court, seat: int | None, clan: Clan) -> None:
    if seat != clan.chief:
        amend(court, clan, chief=seat)
        court.tell(e.Succeeded(seat, clan.name))


def keep_clans(court: Court, settled: set[int]) -> None:
    """Forms, dissolves or finds a Chief for each clan that needs it.

    One that is `settled` keeps the Chief that it has just found.
    """
    if are_in_order(court):
        return
    for clan in court.board.clans:
        if not clan.formed and clan.founder not in clan.members:
            dissolve(court, clan, "failed")
        elif clan.formed and len(clan.members) < _minimum(court):
            dissolve(court, clan, "too_few")
        elif _form(court, clan) or (clan.id in settled and clan.chief in (None, *clan.members)):
            continue
        elif clan.chief is None or not may_lead(court, clan.chief, clan):
            settled.add(clan.id)
            line = (*(court.subjects("heir", clan.id) or ()), *clan.members)
            make_chief(court, next((seat for seat in line if may_lead(court, seat, clan)), None), clan)


def are_in_order(court: Court) -> bool:
    """Whether no clan needs anything, as after most moves. This costs far less than a look at each."""
    if not (clans := court.board.clans):
        return True
    steady, position = court.code.steady, (clans, court.standing())
    if steady.orderly == position:
        return True
    if steady[_LEAD] is None or steady["clan minimum"] is None:
        return _LEAD not in court.code.particular and _need_nothing(court, clans, may_lack_chiefs=False)
    if not _need_nothing(court, clans, may_lack_chiefs="heir" not in court.code.names):
        return False
    steady.orderly = position
    return True


def _need_nothing(court: Court, clans: tuple[Clan, ...], may_lack_chiefs: bool) -> bool:
    minimum, chiefs = _minimum(court), set()
    passed_over: set[int] = set()
    for clan in clans:
        chief, members = clan.chief, clan.members
        if clan.formed != (len(members) >= minimum) or not (clan.formed or clan.founder in members):
            return False
        if chief is None and may_lack_chiefs:
            passed_over.update(members)
        elif chief is None or chief not in members:
            return False
        else:
            chiefs.add(chief)
    if _LEAD not in court.code.bans:
        return not passed_over
    for seat in sorted(chiefs | passed_over):
        if seat in (chiefs if court.ban("lead", seat) else passed_over):
            return False
    return True


def enthrone(court: Court, seat: int) -> None:
    """Makes a subject Emperor, who gives up purse, clans and titles. The old one arrives as a newcomer."""
    old, plays = court.board.emperor, court.board.emperor_plays
    if not court.board.is_subject(seat) or court.is_barred(seat, "emperor", "Emperor"):
        return
    if plays and seat == old:
        return
    if not plays:
        dispossess(court, seat)
    court.set(emperor=seat, scribe=seat if court.board.scribe == old else court.board.scribe)
    court.tell(e.Titled(seat, "Emperor", True, court.cite))
    court.changed.add(THE_LAW)
    court.happen("becomes", "emperor", player=(seat,))
    court.happen("ceases", "emperor", player=(old,))
    if not plays and old not in court.board.out:
        court.happen("arrives", player=(old,))


def dispossess(court: Court, seat: int) -> None:
    """Takes the clans, titles and purse of a seat that is to play no more."""
    for clan in court.board.clans_of(seat):
        release(court, seat, clan)
    for title in _titles(court, None):
        court.revoke(seat, title)
    court.change(seat, -court.board.gold[seat])
    court.set_suspension(seat, 0)


def make_scribe(court: Court, seat: int) -> None:
    if seat != court.board.scribe and not court.is_barred(seat, "scribe", "Scribe"):
        court.set(scribe=seat)
        court.tell(e.Titled(seat, "Scribe", True, court.cite))
        court.happen("becomes", "scribe", player=(seat,))


def _minimum(court: Court) -> int:
    return court.number("clan minimum") or 1


def _form(court: Court, clan: Clan) -> bool:
    """Forms a clan that has enough members, and returns whether it did. Its charter takes effect only now."""
    if clan.formed or len(clan.members) < _minimum(court):
        return False
    clan = amend(court, clan, formed=True)
    court.tell(e.Formed(clan.name))
    announce(court, "formed", clan)
    court.happen("enacted", own(clan.id, "1"))
    return True


def _titles(court: Court, clan: int | None) -> list[str]:
    declared = court.code.declared.items()
    return [key for key, each in declared if isinstance(each.clause, t.Title) and clan in (None, each.clan)]
