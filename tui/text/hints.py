"""The strong bot's advice in words: the move, and why it prefers it to the next best."""

from collections.abc import Iterator
from typing import Any

from engine.requests import Choice
from engine.search import Advice, Finding
from tui.text.wording import Wording

_MOST_REASONS = 3


def hint(wording: Wording[Any], board: object, choice: Choice, advice: Advice) -> list[str]:
    tr, best = wording.tr, advice.best
    move, *does = wording.decision(board, choice, best.decision)
    asked = tr.labelled(wording.names[choice.seat], wording.task(board, choice))
    reason = wording.reason(board, choice.seat, best.decision.move)
    said = [asked, f"→ {move}", *filter(None, (reason, *does)), ""]
    if advice.rival is None and reason:
        return [*said, tr("That is part of its plan for the whole turn.")]
    if advice.rival is None:
        return [*said, tr("That is by rule of thumb: the bot did not compare it with any other move.")]
    basis = tr.plural(
        "The bot tried {tried} moves. Its figures are from {n} imagined game.",
        "The bot tried {tried} moves. Its figures are averages over {n} imagined games.",
        advice.worlds,
        tried=advice.tried,
    )
    return [*said, *comparison(wording, board, choice, advice), basis]


def comparison(wording: Wording[Any], board: object, choice: Choice, advice: Advice) -> list[str]:
    """How much better the best move looks than its rival, and in what respects."""
    tr, best, rival = wording.tr, advice.best, advice.rival
    assert rival
    other = wording.decision(board, choice, rival.decision)[0].removesuffix(".")
    if (points := round(100 * (best.prospects - rival.prospects))) > 0:
        verdict = tr(
            "Your chance of winning looks about {n} in 100 better than after “{move}”.", n=points, move=other
        )
    else:
        verdict = tr("Your chance of winning looks much the same as after “{move}”.", move=other)
    return [verdict, *list(_reasons(wording, best, rival))[:_MOST_REASONS]]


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
