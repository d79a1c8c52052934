"""Asks the people at this keyboard for their moves, and makes, suggests or undoes them."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from engine.bots import DEFAULT_LEVEL
from engine.drafts import Draft
from engine.offers import Item
from engine.requests import choices_of
from engine.values import Decision, Move
from sync.table import View
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.roll_rows import Answer
from tui.screens.board.stage import Stage
from tui.screens.flow import Flow
from tui.screens.help.guide import GuidePanel
from tui.screens.hint import offer_hint
from tui.screens.secrets.private_page import PrivateChoice
from tui.screens.table.context import TableContext
from tui.screens.table.obvious_moves import ObviousMoves
from tui.text.beats import Past
from tui.text.wording import Wording
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Press
from tui.widgets.roll_call import RollCall


def _has_secret_choice(view: View, seat: int) -> bool:
    choice = view.choice(seat)
    return choice is not None and any(offer.sealed for offer in choice.offers)


def _is_all_open(view: View) -> bool:
    return not any(offer.sealed for choice in choices_of(view.state.request) for offer in choice.offers)


def _in_words(wording: Wording[Any], view: View, seat: int, move: Move) -> str:
    choice = view.choice(seat)
    return wording.suggestion(view.state.board, choice, Decision(move)) if choice else ""


class MoveEntry:
    """The question that is on the screen. There is a `composer` while a seat here is asked."""

    def __init__(self, context: TableContext, stage: Stage) -> None:
        self._context, self._page, self._table, self._stage = (
            context,
            context.page,
            context.table,
            stage,
        )
        self.composer: Composer | None = None
        self.roll_call: RollCall | None = None
        self._obvious = ObviousMoves(context, lambda: stage.follow(self._table.view))
        self._habits: dict[int, dict[str, Item]] = {}
        self._in_words = lru_cache(maxsize=32)(_in_words)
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
        return bool(self.guide and self.guide.lesson) and not self._stage.running

    def follow(self, view: View, shown: View) -> None:
        """Drops the question if a change to the game has made it stale."""
        if not self._table.is_guided:
            self.guide = None
        # Talk, or another seat's part of this step, may arrive while a move is half composed.
        moved = view.head != shown.head or set(view.waiting_for) - set(shown.waiting_for)
        still_due = self.seat in view.waiting_for and self.seat in self._context.viewer.seats
        left = [seat for seat in self.roll_call.moves if seat in view.waiting_for] if self.roll_call else []
        if self.roll_call and left and not moved:
            self.roll_call.keep(left)
            self.composer = self.roll_call.composer
        elif moved or (self.composer and not still_due):
            self.composer, self.roll_call, self._context.notice = None, None, ""

    def ask_whoever_is_due(self) -> bool:
        """Returns whether anyone here is now being asked or taught."""
        if self.guide:
            self.guide.follow(self._stage.view)
        if not self.composer and self._obvious.make_one(self._stage.view, self._due()):
            return True
        if not self.composer and (defaults := self._open_defaults()):
            self.roll_call = RollCall(defaults, partial(self._composer_for, as_list=True))
            self.composer = self.roll_call.composer
        if not self.composer and (due := self._due()):
            admitted = self._context.guard.admitted
            self.ask(admitted if admitted is not None and admitted in due else due[0])
        return self.composer is not None or self.is_teaching

    def _open_defaults(self) -> dict[int, Move]:
        """Each seat's default, if several people here choose at once and none of them can do so in secret."""
        view = self._stage.view
        due = self._context.display.board_view.roll_order(view.state.board, self._due())
        choices = [choice for choice in map(view.choice, due) if choice]
        has_desk = self._context.display.board_view.has_desk
        if len(due) < 2 or not self._context.home or any(_has_secret_choice(view, seat) for seat in due):
            return {}
        if any(has_desk(kind) for choice in choices for kind in Draft.each_kind(choice.offers)):
            return {}
        return {choice.seat: choice.default for choice in choices}

    def answers(self) -> dict[int, Answer]:
        """The rows of the roll call, if there is one."""
        if not (roll_call := self.roll_call):
            return {}
        view = self._stage.view
        return {
            seat: Answer(
                move, self._in_words(self._context.wording, view, seat, move), seat in roll_call.answered
            )
            for seat, move in roll_call.moves.items()
        }

    def ask(self, seat: int) -> None:
        if self.roll_call and seat in self.roll_call.moves:
            self.roll_call.go_to(seat)
            self.composer = self.roll_call.composer
        else:
            self.composer = self._composer_for(seat, self._suggested_move())

    def _composer_for(self, seat: int, suggested: Move | None, as_list: bool = False) -> Composer:
        state, choice = self._stage.view.state, self._stage.view.choice(seat)
        assert choice
        self._context.speak_to(seat)
        wording, is_ready = self._context.wording, self._context.display.board_view.is_ready

        def preview(move: Move) -> str:
            foreseen = self._table.game.preview(state, seat, move)
            return wording.event(state.board, foreseen[0]) if foreseen else ""

        self._context.guard.now_asking(seat)
        task = wording.task(state.board, choice)
        # A guide teaches one unit at a time.
        habits = None if as_list or self.guide else self._habits.setdefault(seat, {})
        return Composer(
            wording, state.board, seat, choice.offers, task, preview, is_ready, suggested, as_list, habits
        )

    async def press(self, key: str, text: str | None) -> None:
        assert self.composer
        if self.roll_call:
            is_done, self.composer = self.roll_call.press(key, text), self.roll_call.composer
            if is_done:
                await self._context.change(
                    self._context.own_table.submit_together, self.roll_call.moves, self._stage.view
                )
        elif key == "escape" and self._may_step_back():
            await self.undo()
        elif key == "tab":
            due = self._due()
            self.ask(due[(due.index(self.composer.seat) + 1) % len(due)])
        else:
            await self._finish(self.composer.press(key, text))

    def _may_step_back(self) -> bool:
        """Whether Esc would take back the move that this question completes."""
        composer = self.composer
        if not composer or composer.can_go_back or composer.typed:
            return False
        choice = self._stage.view.choice(composer.seat)
        is_part = choice is not None and self._context.wording.completes_a_move(choice)
        return is_part and self._table.undoable() == composer.seat

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if self.roll_call:
            self.roll_call.point(pick, clicked)
            self.composer = self.roll_call.composer
        elif self.composer and not self.is_teaching:
            await self._finish(self.composer.point(pick, clicked))

    async def _finish(self, draft: Draft | None) -> None:
        """Makes the move that the composer is done with, after any screen that it still needs."""
        if draft is None or self.composer is None:
            return
        context, seat, view = self._context, self.composer.seat, self._stage.view
        board_view = context.display.board_view
        if board_view.has_desk(draft) or board_view.goes_on(view.state.board, seat, draft.move):
            flow = Flow(self._page)
            flow.start(partial(self._finish_at_desk, flow, seat, view, draft))
        elif draft.offers[0].sealed:
            await context.guard.admit(seat, partial(self._ask_in_private, seat, view, draft))
        else:
            if self.composer.times > 1:
                self._obvious.repeat(seat, draft.move, self.composer.times - 1)
            if not await context.change(self._table.submit, seat, Decision(draft.move), view):
                self._obvious.repeat(seat, draft.move, 0)

    async def undo(self) -> None:
        context, seat, view = self._context, self._table.undoable(), self._stage.view
        if seat is None:
            return

        async def undo() -> None:
            context.guard.now_asking(None)
            if await context.change(self._take_back, view):
                if seat in self._due() and self.seat != seat:
                    self.ask(seat)
                context.notice = self._page.tr("Undone")
                self._page.redraw()

        why = self._page.tr("Only you may take back your move.")
        await context.guard.confirm(seat, why, seat in view.sealers, undo)

    def _take_back(self, view: View) -> None:
        """Undoes the last choice made here: a move with the obvious ones after it, or a roll call."""
        table = self._table
        while (seat := table.undoable()) is not None:
            table.undo(view)
            view, earlier = table.view, table.undoable()
            self._obvious.leave_to_player(view, seat)
            was_unasked = self._obvious.was_unasked(view, seat)
            if earlier is None or (earlier != seat and table.has_pin(earlier)):
                return
            was_called = earlier in view.already_chose and _is_all_open(view)
            if not (was_unasked or was_called):
                return

    async def auto(self) -> None:
        assert self.composer
        seat, view = self.composer.seat, self._stage.view

        async def auto() -> None:
            if suggestion := self._suggestion():
                await self._submit(seat, suggestion, view)
                return
            if self._table.game.reads_text:
                # Even an easy bot may take a second over a player's text.
                self._context.notice = self._page.tr("thinking…")
                await self._page.redraw_now()
                self._context.notice = ""
            await self._context.change(self._table.auto, DEFAULT_LEVEL, seat, view)

        why = self._page.tr("Only you may let a bot move for you.")
        await self._context.guard.confirm(seat, why, _has_secret_choice(view, seat), auto)

    async def hint(self) -> None:
        if not self.composer:
            return
        tr, seat, view, flow = self._page.tr, self.composer.seat, self._stage.view, Flow(self._page)

        async def advise() -> None:
            if decision := await self._offer_hint(seat, view, flow):
                await self._submit(seat, decision, view)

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
        if self.roll_call:
            enter = tr("Enter: all done") if self.roll_call.is_at_rest else tr("Enter: go on")
            return [Span(tr("↑↓ seat  ←→ choice") + "  ", "dim"), Span(enter, "gold bold", Press("enter"))]
        if self._may_step_back():
            return [Span(tr("Esc: back"), "gold", Press("escape"))]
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
        return [seat for seat in self._stage.view.waiting_for if seat in self._context.viewer.seats]

    def _suggestion(self) -> Decision | None:
        if not self.guide:
            return None
        self.guide.follow(self._stage.view)
        return self.guide.suggestion

    def _suggested_move(self) -> Move | None:
        suggestion = self._suggestion()
        return suggestion.move if suggestion else None

    async def _offer_hint(self, seat: int, view: View, flow: Flow) -> Decision | None:
        def aim(decision: Decision) -> None:
            if flow.page is self._page and self.seat == seat and not (self.roll_call or decision.secret):
                self.composer = self._composer_for(seat, decision.move)

        advise = partial(self._table.advise, seat, view)
        return await offer_hint(
            flow, self._context.wording, view.state.board, advise, self._suggestion(), aim
        )

    async def _submit(self, seat: int, decision: Decision, view: View) -> None:
        await self._context.change(self._table.submit, seat, decision, view)

    async def _finish_at_desk(self, flow: Flow, seat: int, view: View, draft: Draft) -> None:
        board_context = replace(self._context.board_context(), suggested=self._suggested_move())
        board_view, board = self._context.display.board_view, view.state.board
        move: Move | None = draft.move
        if board_view.has_desk(draft):
            move = await board_view.desk(flow, board_context, board, seat, draft)
        if move and board_view.goes_on(board, seat, move):
            move = await board_view.go_on(flow, board_context, board, seat, move)
        if move:
            await self._submit(seat, Decision(move), view)

    async def _call_next_voter(self, voted_in: View) -> None:
        """Goes straight to the next person's curtain, while the same secret choice is still being made."""
        view, due = self._stage.view, self._due()
        if not (
            due
            and view.head == voted_in.head
            and view.waiting_for != voted_in.waiting_for
            and self._page.is_active
        ):
            return
        choice = view.choice(due[0])
        secret = [each for each in Draft.each_kind(choice.offers) if each.offers[0].sealed] if choice else []
        if (
            len(secret) == 1
            and secret[0].settled().asking is None
            and not self._obvious.move_for(view, due[0])
        ):
            self.ask(due[0])
            await self._finish(secret[0].settled())

    async def _ask_in_private(self, seat: int, view: View, draft: Draft) -> None:
        async def answered(decision: Decision | None) -> None:
            if decision is None:
                self._context.guard.now_asking(None)
            else:
                await self._submit(seat, decision, view)
                await self._call_next_voter(view)

        page, board_view, board = self._page, self._context.display.board_view, view.state.board
        frame = BoardFrame(
            board, board, past=Past(view.history, view.step), due=(seat,), flat=page.app.look.is_flat
        )
        exhibit = partial(board_view.exhibit, frame)
        ask_for_hint = partial(self._offer_hint, seat, view)
        private = PrivateChoice(self._context.wording, view, seat, draft, exhibit, ask_for_hint, self.guide)
        page.app.push_screen(board_view.private_page(private), answered)
