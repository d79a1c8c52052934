"""How a bot weighs a position and a bill. It cannot read prose, so it goes by what the clauses do."""

from statistics import mean
from typing import get_args

from engine.law import events as e
from engine.law import gallery
from engine.law.forecast.forecast import Forecast
from engine.law.forecast.playing.gains import milked
from engine.law.forecast.powers import powers
from engine.law.forecast.reading.spans import FAR
from engine.law.forecast.routine import is_routine
from engine.law.forecast.scrutiny import findings
from engine.law.forecast.worth import rank, worth
from engine.law.interpreter.ladder import CHANCELLOR, ladder_of
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.moves import Detail, Grounds
from engine.law.state import Board

__all__ = [
    "Grounds",
    "advantage",
    "detail",
    "grounds",
    "has_a_way_to_win",
    "is_safe_to_join",
    "misgivings",
    "plain_grounds",
    "rank",
    "worth",
]

# The lead at which a ruler grudges a player a law that serves them better than the rest, and by how much.
_CLEAR_LEAD, _CLEAR_ADVANTAGE = 5, 2
# The gold for each subject, in a round in which nobody acts, beyond which he grants no more.
_AMPLE_INCOME = 6


def advantage(seen: Forecast, seat: int) -> float:
    """What a bill is worth to a seat over a few rounds, against what it is worth to the others."""
    if seen.ending:
        return worth(seen.ending, seat) - worth(seen.board, seat)
    gains = {
        s: mean(worth(each.board, s) for each in seen.at_once)
        - worth(seen.board, s)
        + 4 * mean(seen.income[s])
        for s in seen.board.subjects
    }
    return gains.get(seat, 0) - mean(gains.values()) / 2


def grounds(seen: Forecast) -> Grounds | None:
    """Why a fair Emperor would refuse a bill, if he would."""
    bill = seen.bill
    if not bill.text and not bill.clan and bill.rule in (seen.board.broken, milked(seen.board)):
        return None
    if (plain := plain_grounds(seen)) in ("broken", "wins", "ends"):
        return plain
    return min((each.grounds for each in findings(seen)), key=get_args(Grounds).index, default=plain)


def detail(seen: Forecast, reason: Grounds) -> Detail | None:
    """What scrutiny found on some grounds, if it has more to tell than they do."""
    # What shows at once has had no scrutiny.
    if seen.overruns or seen.ending:
        return None
    found = next((each for each in findings(seen) if each.grounds == reason), None)
    if not found:
        return None
    has_size = reason in ("milked", "ruins", "drastic") and abs(found.size) < FAR
    name = "" if reason == "drastic" and not has_size else found.name
    told = Detail(found.rule, found.clause, found.round, found.size if has_size else 0, name)
    return None if told == Detail() else told


def plain_grounds(seen: Forecast) -> Grounds | None:
    """The grounds that show as soon as a bill is tried, with no thought of what could be made of it."""
    if seen.overruns:
        return "broken"
    if seen.ending:
        return "wins" if seen.ending.winners else "ends"
    if seen.orphans:
        return "orphans"
    in_force = {rule.text for rule in seen.board.statutes.book(seen.bill.clan).in_force}
    return "needless" if seen.bill.text in in_force or any(each.loses for each in seen.conflicts) else None


def misgivings(seen: Forecast) -> Grounds | None:
    """Why a ruler would refuse a routine bill, fair as it is, given how the game stands."""
    board, author = seen.board, seen.bill.seat
    rivals = [each for each in board.subjects if each != author]
    if author is None or not board.is_subject(author) or not rivals or not is_routine(seen):
        return None
    is_ahead = all(worth(board, author) >= worth(board, each) + _CLEAR_LEAD for each in rivals)
    if (
        is_ahead
        and advantage(seen, author) - mean(advantage(seen, each) for each in rivals) > _CLEAR_ADVANTAGE
    ):
        return "leader"
    income = mean(end.board.gold[s] - board.gold[s] for end in seen.next_round for s in board.subjects)
    told = (event for each in (*seen.at_once, *seen.next_round) for event in each.events)
    pays = any(isinstance(each, e.Changed) and each.cite == seen.cite for each in told)
    adds_to_it = pays and sum(mean(each) for each in seen.income.values()) + sum(seen.after.gold) > sum(
        board.gold
    )
    return "lavish" if adds_to_it and income > _AMPLE_INCOME else None


def has_a_way_to_win(board: Board) -> bool:
    ladder = ladder_of(board)
    return bool(ladder.victory) or any(rung.key == CHANCELLOR and rung.ways for rung in ladder.rungs)


def is_safe_to_join(board: Board, clan: int) -> bool:
    """Whether a clan's charter holds only templates, and texts with no levy or ban.

    A charter could rob or gag a member in ways that no rehearsal of joining shows.
    """

    def is_harmless(clauses: str) -> bool:
        bans = any(isinstance(each, t.Ban) for each in parse(clauses, board.statutes.revision))
        return not bans and "levies" not in powers(board, clauses)

    texts = (rule.text.clauses for rule in board.statutes.book(clan).rules if rule.text)
    return all(gallery.template_of(each) or is_harmless(each) for each in texts)
