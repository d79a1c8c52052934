"""The strong bot's advice in words: the move, and why it prefers it to the next best."""

from collections.abc import Iterator
from typing import Any

from engine.requests import Choice
from engine.search import Advice, Finding
from tui.text.wording import Wording

_MOST_REASONS = 3


def hint(wording: Wording[Any], board: object, choice: Choice, advice: Advice) -> list[str]:
    tr, best, rival = wording.tr, advice.best, advice.rival
    said = [*filter(None, wording.decision(board, choice, best.decision)), ""]
    if rival is None:
        return [*said, tr("That is by rule of thumb: the bot saw nothing here to weigh it against.")]
    facts = {
        "worlds": advice.worlds,
        "best": f"{best.prospects:.0%}",
        "rival": f"{rival.prospects:.0%}",
        "move": wording.decision(board, choice, rival.decision)[0].removesuffix("."),
    }
    said.append(
        tr.plural(
            "The bot tried {tried} moves, and compared two in {n} imagined game.",
            "The bot tried {tried} moves, and compared two in {n} imagined games.",
            advice.worlds,
            tried=advice.tried,
        )
    )
    if round(100 * best.prospects) <= round(100 * rival.prospects):
        said.append(tr("It rates your prospects at {best}, and about the same after “{move}”.", **facts))
    else:
        said.append(tr("It rates your prospects at {best}, against {rival} after “{move}”.", **facts))
    return [*said, *list(_reasons(wording, best, rival))[:_MOST_REASONS]]


def _reasons(wording: Wording[Any], best: Finding, rival: Finding) -> Iterator[str]:
    """Each measure by which the best move does better, on average."""
    for name, figure in best.measures.items():
        measure, other = wording.measures[name], rival.measures[name]
        shown = [wording.tr.decimal(each, measure.places) for each in (figure, other)]
        if shown[0] != shown[1] and (figure > other) == measure.more_is_better:
            yield wording.tr(
                "• {measure}: {best}, against {rival}.",
                measure=wording.tr(measure.name),
                best=shown[0],
                rival=shown[1],
            )
