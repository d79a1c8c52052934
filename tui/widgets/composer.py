"""The composer: it asks for a move field by field, and can only ever build a legal one."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from engine.drafts import Draft
from engine.offers import Answer, Item, Offer, OneOf, Range, SomeOf
from engine.values import Move
from tui.text.background import Unready, worked_out
from tui.text.search import folded
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, indent, pad, paragraph, rule, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour
from tui.widgets.questions import (
    ChecklistQuestion,
    CountQuestion,
    DialQuestion,
    ListQuestion,
    Mark,
    Question,
    TextQuestion,
)

# A first field with no more items than this is listed in the opening menu, which saves a question.
MOST_LISTED = 8
_FEWEST_NAMES, _OFFERS_ADVISED = 3, 100


def _whole(draft: Draft) -> bool:
    return draft.asking is None


def _takes_one_of_some(draft: Draft) -> bool:
    return isinstance(domain := draft.domain, SomeOf) and domain.fewest == domain.most == 1


def _can_list(draft: Draft) -> bool:
    return isinstance(draft.domain, OneOf) and len(draft.domain.items) <= MOST_LISTED


def _advice(
    wording: Wording[Any],
    board: object,
    seat: int,
    offers: tuple[Offer, ...],
    answers: Iterable[tuple[str, Answer]],
) -> str:
    return wording.advice(board, seat, Draft(offers, dict(answers)))


class Composer:
    """Builds a move from a seat's offers, one question at a time.

    `press` and `point` return a draft once it is `ready`: by default, once it is a whole move.
    Each question opens on the answer that leads to the `suggested` move.
    With `as_list`, the first question is a list even if it has only one entry.
    Given the seat's `habits`, it keeps its remembered answers there, and asks how many `times` to move.
    """

    def __init__(
        self,
        wording: Wording[Any],
        board: object,
        seat: int,
        offers: Sequence[Offer],
        task: str,
        preview: Callable[[Move], str] = lambda move: "",
        ready: Callable[[Draft], bool] = _whole,
        suggested: Move | None = None,
        as_list: bool = False,
        habits: dict[str, Item] | None = None,
    ) -> None:
        self._habits, self._as_list = habits, as_list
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

    @property
    def times(self) -> int:
        return self.question.count if isinstance(self.question, CountQuestion) else 1

    @property
    def typed(self) -> str:
        return self.question.menu.typed if self.question.menu else ""

    def claims(self, text: str | None) -> bool:
        """Whether a character is to find an option, even if it is also the key of a command.

        It takes a capital to begin, except in a later question's list of names, whose initials do.
        """
        if not (text and (menu := self.question.menu)):
            return False
        if menu.typed or text.isupper():
            return not (text.isdigit() or text == "?")
        initials = {folded(label.text[:1]) for label in menu.labels}
        return self.can_go_back and len(menu.labels) >= _FEWEST_NAMES and text in initials

    def press(self, key: str, text: str | None = None) -> Draft | None:
        any_letter = self.can_go_back or (text or "").isupper()
        if self.question.menu and self.question.menu.seek(key, text, any_letter):
            self._page = 0
            return None
        self._page = self._page + 1 if key == self._paging_key else 0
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
        if (menu := self.question.menu) and menu.typed:
            back = [Span(f" {menu.typed}_ ", "ink bold on_bad" if menu.is_lost else "bold on_raised")]
        options = self.question.draw(tr, width, height - 3)
        draft = self.question.pondered
        hint = self._hint(draft)
        said = indent(self._hint_page(hint, width - 2, max(1, height - 1 - len(options))), 1)
        return [rule(width, title, back, "gold"), *pad(options, height - 1 - max(2, len(said))), *said]

    def _hint(self, draft: Draft) -> str:
        wording, board = self._wording, self._board
        if not wording.has_slow_previews:
            return wording.advice(board, self.seat, draft) or self._preview(draft.move)
        # Advice looks only at the first move, and at whether there is a choice.
        offers = (*draft.offers[:_OFFERS_ADVISED], *draft.offers[_OFFERS_ADVISED:][-1:])
        found = worked_out(_advice, wording, board, self.seat, offers, tuple(draft.answers.items()))
        return "" if isinstance(found, Unready) else found

    def _hint_page(self, hint: str, width: int, rows: int) -> list[Line]:
        """Draws the hint or, if it is too long, the page of it that the player has turned to."""
        if len(whole := paragraph(hint, width, "dim")) <= rows or self.typing:
            return paragraph(hint, width, "dim", most=rows)
        label = self._wording.tr("Space: more" if self._paging_key == "space" else "PgDn: more")
        more = [Span(f" {label}", "gold", Press(self._paging_key))]
        whole = paragraph(hint, width - width_of(more), "dim")
        start = self._page % -(-len(whole) // rows) * rows
        *first, last = pad(whole[start:], rows)
        return [*first, spread(last, more, width)]

    @property
    def _paging_key(self) -> str:
        return "pagedown" if isinstance(self.question, ChecklistQuestion) else "space"

    def _advance(self, draft: Draft | None) -> Draft | None:
        if draft is None or isinstance(self.question, CountQuestion):
            return draft
        wording, board = self._wording, self._board
        if self._habits is not None and draft.answers:
            field, answer = next(reversed(draft.answers.items()))
            if self.can_go_back and field in wording.remembered and not isinstance(answer, tuple):
                self._habits[field] = answer
        if not self._ready(draft := wording.settled(board, self.seat, draft)):
            self._put(*self._ask(draft))
            return None
        if self._habits is None or draft.asking or (most := wording.most_times(board, draft.move)) < 2:
            return draft
        self._asked.append((wording.how_many(board, draft.move), CountQuestion(draft, most, wording.tr)))
        return None

    def _put(self, words: str, question: Question) -> None:
        if self._suggested is not None:
            question.aim(self._suggested)
        self._asked.append((words, question))

    def _opening(self, kinds: list[Draft]) -> Question:
        drafts: list[Draft] = []
        marks: list[Mark | None] = []
        # A roll call steps through this list, which must then hold the choices themselves.
        if self._as_list and len(kinds) == 1 and kinds[0].asking and _takes_one_of_some(kinds[0]):
            return self._ask(kinds[0])[1]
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
        field, items = str(draft.asking), domain.items
        if isinstance(domain, OneOf):
            items = tuple(self._wording.listed(self._board, self.seat, draft, items))
        labels = [self._wording.item(self._board, self.seat, draft, item) for item in items]
        if isinstance(domain, SomeOf) and not _takes_one_of_some(draft):
            return words, ChecklistQuestion(draft, domain, labels, self._wording.tr)
        drafts = [draft.answer((item,) if isinstance(domain, SomeOf) else item) for item in items]
        question = ListQuestion(drafts, labels, [Mark(field, item) for item in items])
        if self._habits and field in self._habits:
            question.point(Mark(field, self._habits[field]), clicked=False)
        return words, question
