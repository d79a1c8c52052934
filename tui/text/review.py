"""The review of a finished game, in words."""

from collections.abc import Sequence
from typing import Any

from engine.review import Mistake, choice_of
from sync.table.view import View
from tui.text.hints import comparison
from tui.text.rulebook import Section
from tui.text.wording import Wording


def sections(wording: Wording[Any], view: View, seat: int, mistakes: Sequence[Mistake]) -> list[Section]:
    """A section for each mistake, or one to say that the bot found none."""
    tr = wording.tr
    if not mistakes:
        return [Section(tr("Well played"), [tr("The strong bot found no move that it would change.")])]
    return [_section(wording, view, seat, number, each) for number, each in enumerate(mistakes, 1)]


def _section(wording: Wording[Any], view: View, seat: int, number: int, mistake: Mistake) -> Section:
    tr, state, (best, made, *_) = wording.tr, view.history[mistake.step].position.state, mistake.advice
    assert made
    board, choice = state.board, choice_of(state, seat)
    yours, better = (wording.decision(board, choice, each.decision) for each in (made, best))
    title = tr(
        "{number}. Round {n}: {task}",
        number=number,
        n=view.ledger.chain.game.census.rounds(board),
        task=wording.task(board, choice),
    )
    instead = tr("The strong bot would choose “{move}”.", move=better[0].removesuffix("."))
    said = [
        tr("You chose “{move}”.", move=yours[0].removesuffix(".")),
        f"{instead} {better[1]}".strip(),
        wording.reason(board, seat, best.decision.move),
        *comparison(wording, board, choice, mistake.advice),
    ]
    return Section(title, [each for each in said if each])
