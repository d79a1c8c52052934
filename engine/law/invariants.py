"""What must hold in every position, whatever has been made law."""

from engine.agenda import State
from engine.law import books, limits
from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.state import Board
from engine.law.statutes import LAW
from engine.requests import Turn


def faults(state: State[Board]) -> list[str]:
    board, code = state.board, code_of(state.board.statutes)
    declared = {key: each.clause for key, each in code.declared.items()}
    titles = {key: each for key, each in declared.items() if isinstance(each, t.Title)}
    owners = {*board.seats, books.TABLE, *(books.of_clan(clan.id) for clan in board.clans)}
    owners |= {row[1] for row in board.counters if books.rule_of(row[1]) or books.pair_of(row[1])}
    counts = [abs(n) if getattr(declared.get(key), "signed", False) else n for key, _, n in board.counters]
    at_rest = isinstance(state.request, Turn)
    holds = {
        "no holding is negative or too large": all(
            0 <= amount <= limits.LARGEST for amount in (*board.gold, *counts)
        ),
        "suspensions are in range": all(
            0 <= turns <= limits.LONGEST_SUSPENSION for turns in board.suspension
        ),
        "a seat that does not play has no purse, clan or title, and has not won": not any(
            board.gold[seat]
            or board.clans_of(seat)
            or seat in board.winners
            or any(seat in board.holders(key) for key, title in titles.items() if not title.holders)
            for seat in board.seats
            if not board.is_subject(seat)
        ),
        "everything in the books is declared, and has an owner": all(
            (name == "gold" or name in declared) and owner in owners
            for name, owner, _ in (*board.counters, *board.lists)
        ),
        "the books are in order": all(
            list(b) == sorted(set(b)) for b in (board.counters, board.lists, board.record)
        ),
        "each clan has a charter, and each charter a clan": {book.clan for book in board.statutes.books}
        == {LAW, *(clan.id for clan in board.clans)},
        "a clan's members are distinct, and its Chief is one": not at_rest
        or all(
            len(set(clan.members)) == len(clan.members) > 0 and clan.chief in (None, *clan.members)
            for clan in board.clans
        ),
        "a fixed procedure is as it began": all(
            r.is_original for r in board.statutes.book().rules if r.procedure
        ),
        "no vote is left open": not (at_rest and (board.poll or board.application)),
        "a move's steps are within their limit": board.steps <= limits.MOVE_STEPS,
        "the game ends by its last round": board.round <= board.last_round,
    }
    return [rule for rule, kept in holds.items() if not kept]
