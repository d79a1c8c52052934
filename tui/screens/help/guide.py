"""Shows a guided game's lessons in the composer's place, and then the move that the guide suggests."""

from typing import Any

from engine.game import AnyGame
from engine.values import Decision
from sync.table.view import View
from tui.games import guide_for
from tui.text.guide import Lesson
from tui.text.rulebook import Section
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, fit, indent, pad, paint, paragraph, rule
from tui.widgets.menu import Press, button


class GuidePanel:
    """The lessons and advice of a guided game. Both follow from the record, so it resumes anywhere."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._guide = game, guide_for(game.id)
        self._taught: list[Lesson] = []
        self._due: list[Lesson] = []
        self._read: set[Lesson] = set()
        self._view: View | None = None
        self.suggestion: Decision | None = None

    @property
    def lesson(self) -> Lesson | None:
        return next((each for each in self._due if each not in self._read), None)

    def follow(self, view: View) -> None:
        if self._view and (view.head, view.waiting_for) == (self._view.head, self._view.waiting_for):
            return
        self._view, taught = view, self._guide.taught(view.history)
        self._taught, self._due = list(taught), [each for each, step in taught.items() if step == view.step]
        choice = view.choice(self._guide.seat)
        self.suggestion = self._guide.suggestion(self._game, view.history, choice) if choice else None

    def press(self, key: str) -> None:
        if key in ("enter", "space", "right") and self.lesson:
            self._read.add(self.lesson)
        elif key in ("left", "escape", "backspace"):
            self._read -= set([each for each in self._due if each in self._read][-1:])

    def so_far(self, wording: Wording[Any]) -> list[Section]:
        return [Section(wording.tr(each.title), [self._text(wording, each)]) for each in self._taught]

    def draw(self, wording: Wording[Any], width: int, height: int) -> list[Line]:
        tr, lesson = wording.tr, self.lesson
        assert lesson
        count = tr("Lesson {n} of {all}", n=self._taught.index(lesson) + 1, all=len(self._guide.lessons))
        title = [Span(f"{count} · ", "dim"), Span(tr(lesson.title), "gold bold")]
        text = pad(indent(paragraph(self._text(wording, lesson), min(width - 2, 100)), 1), height - 1)
        lines = [rule(width, title, [button(tr("Enter: go on"), "enter")], "gold"), *text]
        return [paint(fit(line, width), "on_panel") for line in lines]

    def advice(self, wording: Wording[Any], width: int) -> list[Line]:
        if not (self._view and self.suggestion and (choice := self._view.choice(self._guide.seat))):
            return []
        move = wording.suggestion(self._view.state.board, choice, self.suggestion)
        said = paragraph(wording.tr("The guide suggests: {move}", move=move), width - 2, "good bold", most=2)
        return [paint(line, "", Press("n")) for line in indent(said, 1)]

    def _text(self, wording: Wording[Any], lesson: Lesson) -> str:
        assert self._view
        facts = self._guide.facts(wording.tr, self._view.history[0].position.state.board)
        return wording.tr(lesson.text, **facts)
