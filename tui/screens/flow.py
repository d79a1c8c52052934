"""A task that takes several screens, written from top to bottom."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from textual.app import ComposeResult
from textual.worker import Worker

from engine.errors import Problem
from tui.screens.dialogs.message import Dialog
from tui.screens.page import Page
from tui.text.problems import explain
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, centred, pad
from tui.widgets.panel import Panel

R = TypeVar("R")

Action: TypeAlias = Callable[[], Awaitable[object]]


class Busy(Page[None]):
    """A page that shows a caption while a thread works: alone, or under the lines of a `backdrop`."""

    def __init__(self, tr: Translator, caption: str, backdrop: Sequence[Line]) -> None:
        super().__init__(tr)
        self._caption, self._backdrop = caption, backdrop

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")

    def _draw(self, width: int, height: int) -> list[Line]:
        if self._backdrop:
            return [*pad(self._backdrop, height - 1), [Span(f" {self._caption}", "gold bold")]]
        return centred([[Span(self._caption, "gold")]], width, height)


class Flow:
    def __init__(self, page: Page[Any]) -> None:
        self.page, self.tr = page, page.tr
        self._worker: Worker[None] | None = None
        self._shown: Page[Any] | None = None

    @property
    def is_working(self) -> bool:
        """Whether it is between two screens. No key is passed on meanwhile, so none can start it again."""
        if not self._worker or self._worker.is_finished or self._worker.is_cancelled:
            return False
        return self._shown is None or self._shown.is_closed

    def start(self, step: Action, then: Callable[[], object] = lambda: None) -> None:
        """Runs a step in a worker, and calls `then`. A refusal ends the flow and shows its reason."""

        async def run() -> None:
            try:
                await step()
            except Problem as problem:
                await self.complain(problem)
            then()

        self._worker = self.page.run_worker(run())
        self.page.app.input_queue.tasks.add(self)

    async def complain(self, problem: Problem) -> None:
        """Shows why something was refused and, for an illegal move, offers its rule."""
        tr, rule_finder, title = self.tr, self.page.rule_finder, self.tr("That was not done")
        if not (rule_finder and (rule := rule_finder.rule(problem))):
            await self.ask(title, rule_finder.explain(problem) if rule_finder else explain(tr, problem))
        elif await self.ask(
            title, rule_finder.explain(problem), [tr("OK"), tr("Read the rule: {title}", title=rule.title)]
        ):
            from tui.screens.help.rulebook import rulebook

            await self.show(rulebook(rule_finder.wording, rule_finder.board(), rule.id))

    async def show(self, page: Page[R]) -> R | None:
        closed = self.page.app.push_screen(page, wait_for_dismiss=True)
        self._shown = page
        # Shielded, since closing the page still sets its result if this flow has been cancelled.
        return await asyncio.shield(closed)

    async def ask(
        self, title: str, text: str | Sequence[str], answers: Sequence[str | Label] = ()
    ) -> int | None:
        return await self.show(Dialog(self.tr, title, text, answers))

    async def pick(
        self, title: str, text: str | Sequence[str], options: Sequence[tuple[str | Label, R]]
    ) -> R | None:
        number = await self.ask(title, text, [label for label, _ in options])
        return None if number is None or not options else options[number][1]

    async def menu(
        self, title: str, text: str | Sequence[str], options: Sequence[tuple[str | Label, Action]]
    ) -> bool:
        """Runs the option that the player picks. Returns False if they went back."""
        if step := await self.pick(title, text, options):
            await step()
        return step is not None

    async def work(self, caption: str, action: Callable[[], R], backdrop: Sequence[Line] = ()) -> R:
        await self.page.app.push_screen(busy := Busy(self.tr, caption, backdrop))
        try:
            return await asyncio.to_thread(action)
        finally:
            self.page.app.input_queue.forget_keys()
            busy.close()
