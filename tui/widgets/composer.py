"""The composer: it asks for a move field by field, and can only ever build a legal one."""

from collections.abc import Callable, Hashable
from typing import Any

from engine.drafts import Draft
from engine.offers import Offer, OneOf, Range, SomeOf
from engine.values import Move
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, indent, pad, paragraph, rule, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import ChecklistQuestion, DialQuestion, ListQuestion, Mark, Question, TextQuestion

# A first field with no more items than this is listed in the opening menu, which saves a question.
MOST_LISTED = 8


def _whole(draft: Draft) -> bool:
    return draft.asking is None


def _can_list(draft: Draft) -> bool:
    return isinstance(draft.domain, OneOf) and len(draft.domain.items) <= MOST_LISTED


class Composer:
    """Builds a move from a seat's offers, one question at a time.

    `press` and `point` return a draft once it is `ready`: by default, once it is a whole move.
    Each question opens on the answer that leads to the `suggested` move.
    With `as_list`, the first question is a list even if it has only one entry.
    """

    def __init__(
        self,
        wording: Wording[Any],
        board: object,
        seat: int,
        offers: tuple[Offer, ...],
        task: str,
        preview: Callable[[Move], str] = lambda move: "",
        ready: Callable[[Draft], bool] = _whole,
        suggested: Move | None = None,
        as_list: bool = False,
    ) -> None:
        self.seat, self._suggested, self._page = seat, suggested, 0
        self._wording, self._board, self._preview, self._ready = wording, board, preview, ready
        kinds = wording.arranged(Draft.each_kind(offers))
        only = kinds[0].settled()
        self._asked: list[tuple[str, Question]] = []
        if len(kinds) == 1 and not as_list and not ready(only) and not _can_list(only):
            self._put(*self._ask(only))
        else:
            self._put(task, self._opening(kinds))

    @property
    def question(self) -> Question:
        return self._asked[-1][1]

    @property
    def typing(self) -> bool:
        """Whether the question takes text, so that letters are not commands."""
        return isinstance(self.question, TextQuestion)

    @property
    def can_go_back(self) -> bool:
        return len(self._asked) > 1

    def press(self, key: str, text: str | None = None) -> Draft | None:
        self._page = self._page + 1 if key == "space" else 0
        if key == "escape":
            del self._asked[max(1, len(self._asked) - 1) :]
            return None
        return self._advance(self.question.press(key, text))

    def point(self, pick: Hashable, clicked: bool) -> Draft | None:
        return self._advance(self.question.point(pick, clicked))

    def draw(self, width: int, height: int, corner: Line = ()) -> list[Line]:
        tr, name = self._wording.tr, self._wording.names[self.seat]
        title = [
            Span(name, f"{seat_colour(self.seat)} bold"),
            Span(tr(": {task}", task=self._asked[-1][0]), "bold"),
        ]
        back = [Span(tr("Esc: back"), "gold", Press("escape"))] if self.can_go_back else corner
        options = self.question.draw(tr, width, height - 3)
        draft = self.question.pondered
        hint = self._wording.advice(self._board, self.seat, draft) or self._preview(draft.move)
        said = indent(self._hint_page(hint, width - 2, max(1, height - 1 - len(options))), 1)
        return [rule(width, title, back, "gold"), *pad(options, height - 1 - max(2, len(said))), *said]

    def _hint_page(self, hint: str, width: int, rows: int) -> list[Line]:
        """Draws the hint or, if it is too long, the page of it that Space has turned to."""
        if len(whole := paragraph(hint, width, "dim")) <= rows or not self._turns_pages:
            return paragraph(hint, width, "dim", most=rows)
        more = [Span(" " + self._wording.tr("Space: more"), "gold", Press("space"))]
        whole = paragraph(hint, width - width_of(more), "dim")
        start = self._page % -(-len(whole) // rows) * rows
        *first, last = pad(whole[start:], rows)
        return [*first, spread(last, more, width)]

    @property
    def _turns_pages(self) -> bool:
        return isinstance(self.question, ListQuestion | DialQuestion)

    def _advance(self, draft: Draft | None) -> Draft | None:
        if draft is None or self._ready(draft := self._wording.settled(self._board, self.seat, draft)):
            return draft
        self._put(*self._ask(draft))
        return None

    def _put(self, words: str, question: Question) -> None:
        if self._suggested is not None:
            question.aim(self._suggested)
        self._asked.append((words, question))

    def _opening(self, kinds: list[Draft]) -> Question:
        drafts: list[Draft] = []
        marks: list[Mark | None] = []
        for kind in kinds:
            if kind.asking and self._wording.unfolds(kind.kind) and _can_list(kind):
                first = kind.domain
                assert isinstance(first, OneOf)
                drafts += [kind.answer(item).settled() for item in first.items]
                marks += [Mark(kind.asking, item) for item in first.items]
            else:
                drafts.append(kind if kind.kind in self._wording.confirmed else kind.settled())
                marks.append(None)
        labels = [
            self._wording.label(self._board, self.seat, each)._replace(
                passes=each.kind in self._wording.passes
            )
            for each in drafts
        ]
        return ListQuestion(drafts, labels, marks)

    def _ask(self, draft: Draft) -> tuple[str, Question]:
        domain, words = draft.domain, self._wording.question(self._board, self.seat, draft)
        if isinstance(domain, Range):
            return words, DialQuestion(draft, domain)
        if not isinstance(domain, OneOf | SomeOf):
            return words, TextQuestion(draft, domain)
        labels = [self._wording.item(self._board, self.seat, draft, item) for item in domain.items]
        if isinstance(domain, SomeOf) and not domain.fewest == domain.most == 1:
            return words, ChecklistQuestion(draft, domain, labels, self._wording.tr)
        drafts = [draft.answer((item,) if isinstance(domain, SomeOf) else item) for item in domain.items]
        return words, ListQuestion(drafts, labels, [Mark(str(draft.asking), item) for item in domain.items])
