"""Asks the people at this keyboard for their moves, and makes, suggests or undoes them."""

from dataclasses import replace
from functools import partial

from engine.bots import DEFAULT_LEVEL
from engine.drafts import Draft
from engine.values import Decision, Move
from sync.table import View
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.playback import Playback
from tui.screens.flow import Flow
from tui.screens.help.guide import GuidePanel
from tui.screens.secrets.private_page import PrivateChoice
from tui.screens.table.context import TableContext
from tui.text.hints import hint
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Press


def _has_secret_choice(view: View, seat: int) -> bool:
    choice = view.choice(seat)
    return choice is not None and any(offer.sealed for offer in choice.offers)


class MoveEntry:
    """The question that is on the screen. There is a `composer` while a seat here is asked."""

    def __init__(self, context: TableContext, playback: Playback) -> None:
        self._context, self._page, self._table, self._playback = (
            context,
            context.page,
            context.table,
            playback,
        )
        self.composer: Composer | None = None
        self.guide = GuidePanel(self._table.game) if self._table.is_guided and context.viewer.seats else None

    @property
    def seat(self) -> int | None:
        return self.composer.seat if self.composer else None

    @property
    def is_typing(self) -> bool:
        return self.composer is not None and self.composer.typing

    @property
    def is_teaching(self) -> bool:
        """Whether a lesson stands in the composer's place."""
        return bool(self.guide and self.guide.lesson) and not self._playback.running

    def follow(self, view: View, shown: View) -> None:
        """Drops the question if a change to the game has made it stale."""
        if not self._table.is_guided:
            self.guide = None
        # Talk, or another seat's part of this step, may arrive while a move is half composed.
        moved = view.head != shown.head or set(view.waiting_for) - set(shown.waiting_for)
        still_due = self.seat in view.waiting_for and self.seat in self._context.viewer.seats
        if moved or (self.composer and not still_due):
            self.composer, self._context.notice = None, ""

    def ask_whoever_is_due(self) -> bool:
        """Returns whether anyone here is now being asked or taught."""
        if self.guide:
            self.guide.follow(self._playback.view)
        if not self.composer and (due := self._due()):
            admitted = self._context.guard.admitted
            self.ask(admitted if admitted is not None and admitted in due else due[0])
        return self.composer is not None or self.is_teaching

    def ask(self, seat: int) -> None:
        state, choice = self._playback.view.state, self._playback.view.choice(seat)
        assert choice
        self._context.speak_to(seat)
        wording, is_ready = self._context.wording, self._context.display.board_view.is_ready

        def preview(move: Move) -> str:
            foreseen = self._table.game.preview(state, seat, move)
            return wording.event(state.board, foreseen[0]) if foreseen else ""

        task, suggested = wording.task(state.board, choice), self._suggested_move()
        self.composer = Composer(
            wording, state.board, seat, choice.offers, task, preview, is_ready, suggested
        )
        self._context.guard.now_asking(seat)

    async def press(self, key: str, text: str | None) -> None:
        assert self.composer
        if key == "tab":
            due = self._due()
            self.ask(due[(due.index(self.composer.seat) + 1) % len(due)])
        else:
            await self.finish(self.composer.press(key, text))

    async def finish(self, draft: Draft | None) -> None:
        """Makes the move that the composer is done with, after any screen that it still needs."""
        if draft is None or self.composer is None:
            return
        context, seat, view = self._context, self.composer.seat, self._playback.view
        if context.display.board_view.has_desk(draft):
            flow = Flow(self._page)
            flow.start(partial(self._finish_at_desk, flow, seat, view, draft))
        elif draft.offers[0].sealed:
            await context.guard.admit(seat, partial(self._ask_in_private, seat, view, draft))
        else:
            await self._submit(seat, Decision(draft.move), view)

    async def undo(self) -> None:
        context, seat, view = self._context, self._table.undoable(), self._playback.view
        if seat is None:
            return

        async def undo() -> None:
            context.guard.now_asking(None)
            if await context.change(self._table.undo, view):
                if seat in self._due() and self.seat != seat:
                    self.ask(seat)
                context.notice = self._page.tr("Undone")
                self._page.redraw()

        why = self._page.tr("Only you may take back your move.")
        await context.guard.confirm(seat, why, seat in view.sealers, undo)

    async def auto(self) -> None:
        assert self.composer
        seat, view = self.composer.seat, self._playback.view

        async def auto() -> None:
            if suggestion := self._suggestion():
                await self._submit(seat, suggestion, view)
            else:
                await self._context.change(self._table.auto, DEFAULT_LEVEL, seat, view)

        why = self._page.tr("Only you may let a bot move for you.")
        await self._context.guard.confirm(seat, why, _has_secret_choice(view, seat), auto)

    async def hint(self) -> None:
        if not self.composer:
            return
        tr, seat, view, flow = self._page.tr, self.composer.seat, self._playback.view, Flow(self._page)

        async def advise() -> None:
            thought = partial(self._table.advise, seat, view)
            choice, advice = await flow.work(tr("The strong bot is thinking…"), thought)
            said = hint(self._context.wording, view.state.board, choice, advice)
            if self._suggestion() not in (None, advice.best.decision):
                said.append(tr("The guide suggests another move, since it plays to teach and not to win."))
            if await flow.ask(tr("A hint"), said, [tr("Make this move"), tr("Back to the board")]) == 0:
                await self._submit(seat, advice.best.decision, view)

        async def start() -> None:
            flow.start(advise)

        # The bot reasons from the seat's secrets, so even a hint for an open move could give them away.
        touches_secret = _has_secret_choice(view, seat) or seat in view.sealers
        await self._context.guard.confirm(seat, tr("Everyone else, please look away."), touches_secret, start)

    def draw(self, width: int, height: int) -> list[Line] | None:
        """Draws the lesson or the question. Returns None if there is neither."""
        if self.guide and self.is_teaching:
            return self.guide.draw(self._context.wording, width, height)
        return self.composer.draw(width, height, self._corner()) if self.composer else None

    def _corner(self) -> Line:
        """The most pressing thing to say beside the question."""
        tr, context = self._page.tr, self._context
        if context.notice:
            return [Span(context.notice, "good")]
        if context.status.wait == "motion":
            return [Span(tr("m: a motion waits"), "bad bold", Press("m"))]
        if context.whisper_notice:
            return context.whisper_notice
        if others := [self._table.names[each] for each in self._due() if each != self.seat]:
            return [Span(tr("Tab: {names}", names=tr.commas(others[:2])), "gold", Press("tab"))]
        if self.guide and not context.corner:
            return [Span(tr("n: lessons"), "gold", Press("n"))]
        return context.corner

    def _due(self) -> list[int]:
        return [seat for seat in self._playback.view.waiting_for if seat in self._context.viewer.seats]

    def _suggestion(self) -> Decision | None:
        if not self.guide:
            return None
        self.guide.follow(self._playback.view)
        return self.guide.suggestion

    def _suggested_move(self) -> Move | None:
        suggestion = self._suggestion()
        return suggestion.move if suggestion else None

    async def _submit(self, seat: int, decision: Decision, view: View) -> None:
        await self._context.change(self._table.submit, seat, decision, view)

    async def _finish_at_desk(self, flow: Flow, seat: int, view: View, draft: Draft) -> None:
        board_context = replace(self._context.board_context(), suggested=self._suggested_move())
        if move := await self._context.display.board_view.desk(
            flow, board_context, view.state.board, seat, draft
        ):
            await self._submit(seat, Decision(move), view)

    async def _ask_in_private(self, seat: int, view: View, draft: Draft) -> None:
        async def answered(decision: Decision | None) -> None:
            if decision is None:
                self._context.guard.now_asking(None)
            else:
                await self._submit(seat, decision, view)

        page, board_view, board = self._page, self._context.display.board_view, view.state.board
        exhibit = partial(
            board_view.exhibit, BoardFrame(board, board, 1.0, (seat,), flat=page.app.look.is_flat)
        )
        ask_for_hint = partial(page.call_later, self.hint)
        private = PrivateChoice(self._context.wording, view, seat, draft, exhibit, ask_for_hint, self.guide)
        page.app.push_screen(board_view.private_page(private), answered)
