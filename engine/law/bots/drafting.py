"""The laws that a bot thinks of, and which of them it puts forward."""

from collections.abc import Sequence
from random import Random

from engine.law import gallery, vetting
from engine.law.bots.appraisal import advantage, grounds, has_a_way_to_win, misgivings, plain_grounds
from engine.law.code.provisions import nodes_in
from engine.law.forecast.forecast import Forecast, forecast
from engine.law.forecast.routine import is_even_handed
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.state import Board
from engine.law.statutes import LAW, Bill, Text
from engine.values import Move

_DRAFTS_TRIED = 3
# How often a template that changes how the game is won or governed is thought of, against a mild one.
_BOLDNESS = 0.2
# How often it tries a bill although the Emperor will have misgivings.
_OBSTINACY = 0.4
_FIGURELESS = str.maketrans("", "", "0123456789")


def drafts(board: Board, random: Random, charter: bool = False) -> list[tuple[int, Text]]:
    """A few templates and a small change of a number, each with the rule that it amends, if any."""
    shelf = [
        each for each in gallery.shelved(board.revision) if each.charter == charter and _can_act(board, each)
    ]
    if not charter and random.random() >= _BOLDNESS:
        shelf = [each for each in shelf if each.mild]
    # By post, every roll and every ballot keeps the table waiting.
    if board.postal and not charter:
        shelf = [each for each in shelf if not _waits(each, board.revision)]
    found = [(0, each.sample(random)) for each in random.sample(shelf, _DRAFTS_TRIED)]
    figures = [each for each in gallery.figures(board) if gallery.is_tunable(each.name)]
    if figures and not charter:
        figure = random.choice(figures)
        value = figure.value + random.choice((-1, 1)) * max(1, figure.value // 5)
        found += [(figure.rule, figure.amended(value))] if value > 0 else []
    return found


def ways_to_win(board: Board, random: Random) -> list[Text]:
    """Some ways to win that a player can reach unaided, if the Law has none."""
    if has_a_way_to_win(board):
        return []
    shelf = [each for each in gallery.shelved(board.revision) if each.shelf == gallery.WAYS_TO_WIN]
    return [
        each.sample(random) for each in random.sample(shelf, len(shelf)) if not _waits(each, board.revision)
    ]


def best(board: Board, seat: int, moves: Sequence[Move], random: Random) -> Move | None:
    """Of some legal moves, the bill that serves the seat best, of those that are new and stand a chance."""
    bills = [(move, vetting.bill_of(board, seat, move)) for move in moves]
    seen = [(move, forecast(board, bill)) for move, bill in bills if bill and not _repeats(board, bill)]
    if random.random() >= _OBSTINACY:
        seen = [(move, each) for move, each in seen if not misgivings(each)]
    scored = [
        (advantage(each, seat) + random.random(), move)
        for move, each in seen
        if _stands_a_chance(each) and (each.bill.text or advantage(each, seat) > 1)
    ]
    return max(scored, key=lambda pair: pair[0])[1] if scored else None


def first_fair(board: Board, seat: int, moves: Sequence[Move]) -> Move | None:
    """The first of some legal moves whose bill would survive scrutiny."""
    bills = ((move, vetting.bill_of(board, seat, move)) for move in moves)
    return next((move for move, bill in bills if bill and not grounds(forecast(board, bill))), None)


def _waits(template: gallery.Template, revision: int) -> bool:
    """Whether a template rolls, draws or calls a ballot."""
    nodes = (node for clause in parse(template.fill().clauses, revision) for node in nodes_in(clause))
    return any(isinstance(node, t.Dice | t.Draw | t.Ballot) for node in nodes)


def _can_act(board: Board, template: gallery.Template) -> bool:
    return not template.needs or any(template.needs in each.clauses for each in board.statutes.book().sources)


def _stands_a_chance(seen: Forecast) -> bool:
    return not plain_grounds(seen) and "author" not in seen.powers and is_even_handed(seen)


def _repeats(board: Board, bill: Bill) -> bool:
    """Whether a rule in force differs from it in its figures alone, or a repeal is of a starting article."""
    rules = board.statutes.book(bill.clan).in_force
    if bill.text is None:
        return any(rule.number == bill.rule and rule.versions[0].bill.authority == "start" for rule in rules)
    return not bill.rule and not is_new(board, bill.text, bill.clan)


def is_new(board: Board, text: Text, clan: int = LAW) -> bool:
    """Whether a text differs from each rule in force, and each bill that waits, in more than its figures."""
    waiting = (vetting.bill_of(board, each.seat, each.move) for each in board.docket)
    texts = [
        *(rule.text for rule in board.statutes.book(clan).in_force),
        *(each.text for each in waiting if each),
    ]
    return text.prose.translate(_FIGURELESS) not in (
        each.prose.translate(_FIGURELESS) for each in texts if each
    )
