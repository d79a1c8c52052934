"""The strong bot's advice in words: the move, and why it prefers it to the next best."""

from collections.abc import Iterator
from typing import Any

from engine.requests import Choice
from engine.search import Advice, Finding
from tui.text.wording import Wording

_MOST_REASONS = 3


def hint(wording: Wording[Any], board: object, choice: Choice, advice: Advice) -> list[str]:
    tr, best, rival = wording.tr, advice.best, advice.rival
    move, *does = wording.decision(board, choice, best.decision)
    asked = tr.labelled(wording.names[choice.seat], wording.task(board, choice))
    said = [asked, f"→ {move}", *filter(None, does), ""]
    if rival is None:
        return [*said, tr("That is by rule of thumb: the bot found no other move to compare it with.")]
    other = wording.decision(board, choice, rival.decision)[0].removesuffix(".")
    if (points := round(100 * (best.prospects - rival.prospects))) > 0:
        verdict = tr(
            "Your chance of winning looks about {n} in 100 better than after “{move}”.", n=points, move=other
        )
    else:
        verdict = tr("Your chance of winning looks much the same as after “{move}”.", move=other)
    basis = tr.plural(
        "The bot tried {tried} moves. Its figures are from {n} imagined game.",
        "The bot tried {tried} moves. Its figures are averages over {n} imagined games.",
        advice.worlds,
        tried=advice.tried,
    )
    return [*said, verdict, *list(_reasons(wording, best, rival))[:_MOST_REASONS], basis]


def _reasons(wording: Wording[Any], best: Finding, rival: Finding) -> Iterator[str]:
    """Each measure by which the best move does better, on average."""
    for name, figure in best.measures.items():
        measure, other = wording.measure(name), rival.measures[name]
        shown = [wording.tr.decimal(each, measure.places) for each in (figure, other)]
        if shown[0] != shown[1] and (figure > other) == measure.more_is_better:
            yield wording.tr(
                "• {measure}: {best}, against {rival}.",
                measure=wording.tr(measure.name),
                best=shown[0],
                rival=shown[1],
            )
