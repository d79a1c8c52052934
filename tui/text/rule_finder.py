"""Says why a move was refused, and finds the rule that it broke."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.errors import IllegalMove, Problem
from tui.text.problems import explain
from tui.text.rulebook import Section
from tui.text.wording import Wording

# These are about how a move is sent, and no rule of any game.
_NO_RULE = ("secret_missing", "secret_unwanted")


class RuleFinder(NamedTuple):
    wording: Wording[Any]
    board: Callable[[], Any]

    def explain(self, problem: Problem) -> str:
        return explain(self.wording.tr, problem, self.wording.objections)

    def rule(self, problem: Problem) -> Section | None:
        """The section that an illegal move breaks. If none is cited, it is that of the current phase."""
        if not isinstance(problem, IllegalMove) or problem.id in _NO_RULE:
            return None
        board, wording = self.board(), self.wording
        cited = (section for section, ids in wording.rules_broken.items() if problem.id in ids.split())
        wanted = next(cited, wording.section_now(board))
        return next(section for section in wording.rulebook(board) if section.id == wanted)
