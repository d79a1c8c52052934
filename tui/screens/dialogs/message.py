"""A message, with a few answers to choose from."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from tui.screens.page import Command, Page
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, box, centred, indent, paragraph
from tui.widgets.menu import COPY_KEY, Choose, Menu, Press
from tui.widgets.panel import Panel

MOST_ANSWERS_SHOWN = 10


class Dialog(Page[int]):
    """A message that closes with the number of the answer, or None. A long text scrolls.

    The key for copying takes the text or, on one of the first answers, that answer's item of `copied`.
    """

    def __init__(
        self,
        tr: Translator,
        title: str,
        text: str | Sequence[str],
        answers: Sequence[str | Label] = (),
        copied: Sequence[str] = (),
    ) -> None:
        super().__init__(tr)
        self._heading, self._text = title, [text] if isinstance(text, str) else text
        self._widest = 68 if isinstance(text, str) else 78
        self._menu = Menu([Label(each) if isinstance(each, str) else each for each in answers or [tr("OK")]])
        self._top, self._copied = 0, copied

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (
            Command("enter", self.tr("Choose"), lambda: self.close(self._menu.cursor)),
            Command("escape", self.tr("Back"), self.close),
            Command(COPY_KEY, self.tr("Copy") if self._text else "", self._copy),
        )

    async def press(self, key: str, text: str | None) -> None:
        if self._menu.seek(key, text):
            return
        if (number := self._menu.numbered(key)) is not None:
            self.close(number)
        self._menu.steer(key)
        self._top += {"pagedown": 6, "space": 6, "pageup": -6, "backspace": -6}.get(key, 0)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose):
            self._menu.cursor = pick.number
            if clicked:
                self.close(pick.number)

    def scroll_by(self, notches: int) -> None:
        self._top += 3 * notches

    def _copy(self) -> None:
        at = self._menu.cursor
        self.copy(self._copied[at] if at < len(self._copied) else "\n".join(self._text))

    def _draw(self, width: int, height: int) -> list[Line]:
        inner = min(width, self._widest) - 6
        answers = self._menu.draw(inner - 1, MOST_ANSWERS_SHOWN, narrowest=inner)
        text = [line for each in self._text for line in paragraph(each, inner) or [()]]
        room = max(1, height - len(answers) - 5)
        self._top = top = max(0, min(self._top, len(text) - room))
        more = [Span(self.tr("Backspace: up") + " ", "gold", Press("pageup"))] if top > 0 else []
        if top + room < len(text):
            more.append(Span(self.tr("Space: more"), "gold", Press("pagedown")))
        body = [(), *text[top : top + room], *([more] if text else []), *answers, ()]
        title = [Span(self._heading, "gold bold")]
        return centred(box(indent(body, 2), inner + 6, title, style="gold"), width, height)


def paste_refusal(tr: Translator, most: int) -> Dialog:
    text = tr("A paste may be {most} characters at most, and that one was longer.", most=most)
    return Dialog(tr, tr("That was not done"), text)
