"""Where a rule in force comes from, and so how far it can be trusted."""

from engine.law import gallery
from engine.law.forecast.powers import powers
from engine.law.interpreter.ladder import CHANCELLOR
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.state import Board


def is_from_the_start(board: Board, number: int) -> bool:
    """Whether a rule is of the starting Law, amended or not."""
    rule = board.statutes.rule(number)
    return rule is not None and rule.versions[0].bill.authority == "start"


def has_its_first_wording(board: Board, number: int) -> bool:
    """Whether a rule is of the starting Law, and has had nothing but its figures changed."""
    rule, revision = board.statutes.rule(number), board.statutes.revision
    if not (
        rule and rule.text and is_from_the_start(board, number) and (first := rule.versions[0].bill.text)
    ):
        return False
    return without_figures(first.clauses, revision) == without_figures(rule.text.clauses, revision)


def without_figures(clauses: str, revision: int) -> list[str]:
    """The words of some clauses, less the numbers that they give names to."""
    for each in reversed(parse(clauses, revision)):
        if isinstance(each, t.Definition) and isinstance(each.value, t.Number):
            clauses = clauses[: each.value.place.start] + clauses[each.value.place.end :]
    return clauses.split()


def is_safeguard(board: Board, number: int) -> bool:
    """Whether a starting article says who may play or win, or how the game ends."""
    rule = board.statutes.rule(number)
    if not (rule and rule.text and is_from_the_start(board, number)):
        return False
    clauses = parse(rule.text.clauses, board.statutes.revision)
    barred = [each for clause in clauses if isinstance(clause, t.Ban) for each in clause.acts]
    return bool({"wins", "ends"} & set(powers(board, rule.text.clauses))) or any(
        each.act in ("win", "play") or (each.name and each.name.key == CHANCELLOR) for each in barred
    )


def written_laws(board: Board) -> dict[int, str]:
    """The clauses of each law that a player has worded: neither the starting Law's, nor the gallery's."""
    return {
        rule: clauses
        for rule, clauses, is_original in board.statutes.book().sources
        if not (is_original or gallery.template_of(clauses) or has_its_first_wording(board, rule))
    }
