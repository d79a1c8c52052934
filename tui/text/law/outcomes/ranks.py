"""The ladder of rank in words: a rung, the way up to it, and what a subject still lacks."""

from collections.abc import Sequence

from engine.law.interpreter.ladder import Rung, Way, ladder_of
from engine.law.state import Board, Cite
from tui.text.law.stock import term
from tui.text.translator import Translator


def title(tr: Translator, rung: Rung) -> str:
    return term(tr, rung.name) if rung.key else tr("No title")


def title_of(tr: Translator, board: Board, seat: int) -> str:
    ladder = ladder_of(board)
    return title(tr, ladder.rungs[ladder.place_of(board, seat)])


def terms(tr: Translator, rung: Rung, in_full: bool = False) -> str:
    """The first way up to a rung. Any others go by their rules' numbers."""
    if not rung.ways:
        return tr("no law gives it") if rung.key else ""
    first, *others = rung.ways
    return "; ".join((_way(tr, first, in_full), *dict.fromkeys(str(Cite(each.rule)) for each in others)))


def _way(tr: Translator, way: Way, in_full: bool) -> str:
    if way.kind == "clan":
        return tr("found a clan")
    if way.kind == "poverty":
        return tr("under {n} gold", n=way.fortune)
    if way.kind == "other":
        return tr("see {rule}", rule=Cite(way.rule))
    if way.price:
        return tr("hold {fortune}, pay {price}", fortune=way.fortune, price=way.price)
    held = tr("hold {fortune}", fortune=way.fortune)
    return tr.commas((held, term(tr, way.move))) if in_full else held


def fortune_needed(board: Board, seat: int) -> int:
    """The gold that a seat must hold to take its next step. It is 0 if that step does not turn on gold."""
    ladder = ladder_of(board)
    here, above = ladder.rungs[ladder.place_of(board, seat)], ladder.next_for(board, seat)
    if here.ways and here.ways[0].kind == "poverty":
        return here.ways[0].fortune
    return above.ways[0].fortune if above and above.ways else 0


def next_step(tr: Translator, names: Sequence[str], board: Board, seat: int) -> str:
    above = ladder_of(board).next_for(board, seat)
    if not above:
        return ""
    short = (needed := fortune_needed(board, seat)) - board.gold[seat]
    if not above.key:
        return (
            tr("{name} needs {n} gold to leave the lowest rung.", name=names[seat], n=needed)
            if needed
            else ""
        )
    said = tr("The next rung is {title}: {terms}.", title=title(tr, above), terms=terms(tr, above, True))
    if short > 0:
        return f"{said} {tr('{name} is {n} gold short.', name=names[seat], n=short)}"
    return f"{said} {tr('{name} has the gold.', name=names[seat])}" if needed else said


def other_victories(tr: Translator, board: Board) -> str:
    rules = [str(Cite(rule)) for rule in ladder_of(board).victory]
    return tr("or win by {rules}", rules=tr.commas(rules)) if rules else ""
