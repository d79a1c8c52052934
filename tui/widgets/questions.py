"""One way of asking for each kind of field: a list, a checklist, a dial or a line of text."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.drafts import Draft
from engine.offers import Item, Range, SomeOf, Text
from engine.values import Move
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, indent, width_of
from tui.widgets.menu import Choose, Menu, Press, button


class Mark(NamedTuple):
    """A pick on a board: a value of a move's field, such as ("slot", 2)."""

    field: str
    value: Item


def leads_to(draft: Draft, move: Move) -> bool:
    return draft.kind is type(move) and all(getattr(move, f) == value for f, value in draft.answers.items())


class Question(ABC):
    """Asks for one field of a move. `press` and `point` return the draft once it is answered."""

    # Its options, if it has a list of them.
    menu: Menu | None = None

    @property
    @abstractmethod
    def draft(self) -> Draft:
        """The draft as it would be if the player answered now."""

    @property
    def pondered(self) -> Draft:
        """The draft that the hint is about."""
        return self.draft

    @abstractmethod
    def press(self, key: str, text: str | None) -> Draft | None: ...

    @abstractmethod
    def draw(self, tr: Translator, width: int, rows: int) -> list[Line]: ...

    def point(self, pick: Hashable, clicked: bool) -> Draft | None:
        return None

    @abstractmethod
    def aim(self, move: Move) -> None:
        """Readies the answer that leads to a legal move, if one does."""

    def candidates(self) -> Sequence[Mark]:
        return ()

    def focus(self) -> Sequence[Mark]:
        return [
            Mark(field, value) for field, value in self.draft.answers.items() if not isinstance(value, tuple)
        ]


class ListQuestion(Question):
    """Asks for one of a list. `marks` has, for each draft, its place on the board, if it has one."""

    def __init__(
        self, drafts: Sequence[Draft], labels: Sequence[Label], marks: Sequence[Mark | None]
    ) -> None:
        self._drafts = drafts
        self._marks = marks
        self.menu = self._menu = Menu(labels)

    @property
    def draft(self) -> Draft:
        return self._drafts[self._menu.cursor]

    def press(self, key: str, text: str | None) -> Draft | None:
        if (number := self._menu.numbered(key)) is not None:
            return self.point(Choose(number), clicked=True)
        self._menu.steer(key)
        # Not Space: it skips a playback, and pressed a moment late it must not make a move.
        return self.draft if key == "enter" else None

    def point(self, pick: Hashable, clicked: bool) -> Draft | None:
        if isinstance(pick, Mark) and pick in self._marks:
            pick = Choose(self._marks.index(pick))
        if not isinstance(pick, Choose) or pick.number >= len(self._drafts):
            return None
        self._menu.cursor = pick.number
        return self.draft if clicked else None

    def aim(self, move: Move) -> None:
        self._menu.cursor = next((n for n, each in enumerate(self._drafts) if leads_to(each, move)), 0)

    def candidates(self) -> Sequence[Mark]:
        return [mark for mark in self._marks if mark]

    def draw(self, tr: Translator, width: int, rows: int) -> list[Line]:
        return self._menu.draw(width, rows)


class CountQuestion(ListQuestion):
    """Asks how many times to make a whole move. Each count is its own digit, and the most is readied."""

    def __init__(self, draft: Draft, most: int, tr: Translator) -> None:
        labels = [Label(tr("All {n}" if n == most else "Only {n}", n=n)) for n in range(1, most + 1)]
        super().__init__([draft] * most, labels, [None] * most)
        self._menu.cursor = most - 1

    @property
    def count(self) -> int:
        return self._menu.cursor + 1


class ChecklistQuestion(Question):
    """Asks for several of a list. Enter ticks an item and moves on, so Enter alone reaches an answer."""

    def __init__(self, draft: Draft, domain: SomeOf, labels: Sequence[Label], tr: Translator) -> None:
        self._draft = draft
        self._domain = domain
        self._labels = labels
        self._ticked: list[int] = []
        self.menu = self._menu = Menu([*labels, Label(tr("Confirm"), passes=True)])
        self._relabel()

    @property
    def draft(self) -> Draft:
        """The draft with the ticked items. Until there are enough, those from the cursor on stand in."""
        count = len(self._labels)
        others = [(self._menu.cursor + n) % count for n in range(count)]
        enough = list(dict.fromkeys([*self._ticked, *others]))[: max(len(self._ticked), self._domain.fewest)]
        return self._draft.answer(tuple(self._domain.items[number] for number in sorted(enough)))

    @property
    def pondered(self) -> Draft:
        """The draft for the hint: where nothing need be ticked, that of the item under the cursor."""
        item = self._domain.items[self._menu.cursor :][:1]
        return self._draft.answer(item) if item and not self._domain.fewest else self.draft

    def press(self, key: str, text: str | None) -> Draft | None:
        number = self._menu.cursor if key in ("enter", "space") else self._menu.numbered(key)
        if number is None:
            self._menu.steer(key)
            return None
        return self.point(Choose(number), clicked=True)

    def point(self, pick: Hashable, clicked: bool) -> Draft | None:
        if isinstance(pick, Mark) and pick in self.candidates():
            pick = Choose(self.candidates().index(pick))
        if not isinstance(pick, Choose) or pick.number > len(self._labels):
            return None
        self._menu.cursor = pick.number
        if clicked and pick.number < len(self._labels):
            self._toggle(pick.number)
        elif clicked and len(self._ticked) >= self._domain.fewest:
            return self.draft
        elif clicked:
            self._menu.cursor = self._first_unticked()
        return None

    def aim(self, move: Move) -> None:
        if leads_to(self._draft, move):
            wanted = getattr(move, str(self._draft.asking))
            self._ticked = [n for n, item in enumerate(self._domain.items) if item in wanted]
            self._menu.cursor = len(self._labels)
            self._relabel()

    def candidates(self) -> Sequence[Mark]:
        return [Mark(str(self._draft.asking), item) for item in self._domain.items]

    def focus(self) -> Sequence[Mark]:
        return [mark for n, mark in enumerate(self.candidates()) if n in (*self._ticked, self._menu.cursor)]

    def draw(self, tr: Translator, width: int, rows: int) -> list[Line]:
        return self._menu.draw(width, rows)

    def _toggle(self, number: int) -> None:
        if number in self._ticked:
            self._ticked.remove(number)
        else:
            # One too many drops the oldest tick.
            self._ticked = [*self._ticked, number][-self._domain.most :]
            enough = len(self._ticked) >= (self._domain.fewest or self._domain.most)
            after = self._first_unticked() if self._domain.fewest and not enough else number + 1
            self._menu.cursor = len(self._labels) if enough else after
        self._relabel()

    def _first_unticked(self) -> int:
        return next(number for number in range(len(self._labels)) if number not in self._ticked)

    def _relabel(self) -> None:
        boxes = (
            Label(f"[{'x' if n in self._ticked else ' '}] {t}", note)
            for n, (t, note, _) in enumerate(self._labels)
        )
        self._menu.labels = [*boxes, self._menu.labels[-1]]


class DialQuestion(Question):
    def __init__(self, draft: Draft, domain: Range) -> None:
        self._draft = draft
        self._numbers = domain.numbers
        self._place = 0
        self._typed = self._refused = ""

    @property
    def draft(self) -> Draft:
        return self._draft.answer(self._numbers[self._place])

    def press(self, key: str, text: str | None) -> Draft | None:
        self._refused = ""
        if key in [*"0123456789", "backspace"]:
            self._type(self._typed[:-1] if key == "backspace" else self._typed + key)
            return None
        if key == "enter":
            # A typed number that is not on offer is first shown as the nearest that is.
            exact = not self._typed or int(self._typed) in self._numbers
            self._refused, self._typed = "" if exact else self._typed, ""
            return self.draft if exact else None
        count = len(self._numbers)
        step = {
            "left": -1,
            "down": -1,
            "minus": -1,
            "right": 1,
            "up": 1,
            "plus": 1,
            "home": -count,
            "end": count,
        }
        self._place, self._typed = max(0, min(count - 1, self._place + step.get(key, 0))), ""
        return None

    def point(self, pick: Hashable, clicked: bool) -> Draft | None:
        if clicked and isinstance(pick, Choose) and pick.number < len(self._numbers):
            self._place, self._typed, self._refused = pick.number, "", ""
        return None

    def aim(self, move: Move) -> None:
        if leads_to(self._draft, move):
            self._place = self._numbers.index(getattr(move, str(self._draft.asking)))

    def draw(self, tr: Translator, width: int, rows: int) -> list[Line]:
        last = len(self._numbers) - 1
        figure = f"{self._typed}_" if self._typed else tr.number(self._numbers[self._place])
        before = [
            Span(" ◂ ", "gold bold on_raised", Press("left")),
            Span(f"{figure:^7}", "bold on_raised"),
            Span(" ▸ ", "gold bold on_raised", Press("right")),
            Span(f"  {tr.number(self._numbers[0])} ", "dim"),
        ]
        after = [Span(f" {tr.number(self._numbers[-1])}  ", "dim"), button(tr("Enter: confirm"), "enter")]
        cells = max(2, min(width - width_of([*before, *after]) - 1, 4 * last + 1))
        knob = round(self._place * (cells - 1) / max(1, last))
        track = [
            Span(
                "●" if x == knob else "━",
                "gold" if x <= knob else "line",
                Choose(round(x * last / (cells - 1))),
            )
            for x in range(cells)
        ]
        how = tr("Use ← and →, or type a number. It goes in steps of {step}.", step=self._numbers.step)
        said = Span(how if last else tr("No other amount is possible."), "dim")
        if self._refused:
            said = Span(
                tr("{typed} is not possible. This is the nearest that is.", typed=self._refused), "bad"
            )
        return [[Span(" "), *before, *track, *after], [Span(" "), said]]

    def _type(self, digits: str) -> None:
        self._typed = digits[:9]
        nearest = round((int(self._typed or 0) - self._numbers.start) / self._numbers.step)
        self._place = max(0, min(len(self._numbers) - 1, nearest))


class TextQuestion(Question):
    def __init__(self, draft: Draft, domain: Text) -> None:
        self._draft = draft
        self._domain = domain
        self._field = TextField("", "", domain.longest, rows=2)

    @property
    def draft(self) -> Draft:
        text = self._field.text
        return self._draft.answer(text if self._domain.admits(text) else self._domain.example)

    def press(self, key: str, text: str | None) -> Draft | None:
        if key == "enter":
            return self.draft if self._domain.admits(self._field.text) else None
        self._field.press(key, text)
        return None

    def aim(self, move: Move) -> None:
        if leads_to(self._draft, move):
            self._field.text = getattr(move, str(self._draft.asking))

    def draw(self, tr: Translator, width: int, rows: int) -> list[Line]:
        self._field.rows = max(1, rows - 1)
        lines = indent(self._field.lines(width - 2, focused=True), 1)
        return [*lines, [Span(" "), button(tr("Enter: confirm"), "enter")]]
