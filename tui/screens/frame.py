"""The frame round every game's board, for those who play: it asks for their moves, and makes them."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.bots import DEFAULT_LEVEL
from engine.drafts import Draft
from engine.values import Decision, Move
from sync.home import Home
from sync.table import Table
from sync.view import View
from tui.screens.base import Command
from tui.screens.coach import Coach
from tui.screens.errand import Errand
from tui.screens.face import Sight
from tui.screens.private import Booth, PrivatePage
from tui.screens.reader import sections_reader
from tui.screens.venue import Venue
from tui.screens.watching import Watching
from tui.text.chronicle import chronicle
from tui.text.hints import hint
from tui.viewer import Viewer
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, pad
from tui.widgets.menu import Press


def _is_sealing(view: View, seat: int) -> bool:
    choice = view.choice(seat)
    return choice is not None and any(offer.sealed for offer in choice.offers)


class GameFrame(Watching):
    def __init__(
        self, table: Table, viewer: Viewer, home: Home | None, recap: bool = False, venue: Venue | None = None
    ) -> None:
        super().__init__(table, viewer, home, venue)
        self.coach = Coach(table.game) if table.notes.guided and viewer.seats else None
        self.composer: Composer | None = None
        self._recap, self._advising = recap, False

    def on_mount(self) -> None:
        self.begin()
        view, seat = self.table.view, self._reader()
        wanted = self._recap and not self.coach and (self.composer or self._status.by_mail)
        since = view.recap_from(seat) if wanted and seat is not None else 0
        if self._status.yours and self._status.wait != "move":
            self._porter.motions()
        elif self._status.unread or (since and chronicle(self.wording, view, since)):
            self._read_chronicle()

    def on_screen_resume(self) -> None:
        # The settings may have changed.
        if self._attend(self.composer.seat if self.composer else None) and self.composer:
            self._ask(self.composer.seat)
        self._on_frame()

    def commands(self) -> Sequence[Command]:
        tr, composer = self.tr, self.composer
        if self._advising or (composer and composer.typing):
            return ()
        company = bool(self.viewer.seats) and sum(place.bot is None for place in self.table.seats) > 1
        view = self.playback.view
        news = (
            sum(len(each.events) for each in view.history[view.recap_from(composer.seat) :])
            if composer
            else 0
        )
        chronicle_label = tr("Recap ({n})", n=news) if news > 1 else tr("Chronicle")
        commands = [
            (True, Command("question_mark", tr("Help"), self.read_rules)),
            (True, Command("c", chronicle_label, self._read_chronicle)),
            (True, Command("i", tr("Inspect"), self.inspect)),
            (self.table.undoable() is not None, Command("u", tr("Undo"), self._undo)),
            (self.coach is not None, Command("n", "", self._read_lessons)),
            (self._has_secrets, Command("s", tr("Secrets"), self._usher.remind)),
            (composer is not None, Command("b", tr("Hint"), self._hint, minor=True)),
            (composer is not None, Command("a", tr("Auto"), self._auto, minor=True)),
            (
                self._has_asides,
                Command("g", tr(self.wording.aside[0]) if self._has_asides else "", self._aside),
            ),
            (company, Command("t", tr("Talk"), self._porter.talk)),
            (self._status.by_mail, Command("r", "", self._porter.remind)),
            (True, Command("p", "", self._change_pace)),
            (True, Command("m", tr("More"), self._porter.more)),
            (True, Command("q", tr("Lobby"), self._leave)),
        ]
        return [*(command for offered, command in commands if offered), *self.face.commands(self._stage)]

    async def press(self, key: str, text: str | None) -> None:
        self._notice = self.tr("Too late to undo") if key == "u" else ""
        if self._advising:
            return
        if self.coach and self._is_teaching:
            self.coach.press(key)
            self._on_frame()
        elif self.playback.running or not self.composer:
            await super().press(key, text)
        elif key == "tab":
            due = self._due()
            self._ask(due[(due.index(self.composer.seat) + 1) % len(due)])
        else:
            await self._take(self.composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self._notice = ""
        self.face.point(pick)
        if self.composer and not self._is_teaching:
            await self._take(self.composer.point(pick, clicked))

    async def paste(self, text: str) -> None:
        if self._status.by_mail and not (self.composer and self.composer.typing):
            self._porter.bring_in(text)
        else:
            await super().paste(text)

    # Whose turn it is.

    @property
    def _is_teaching(self) -> bool:
        return bool(self.coach and self.coach.lesson) and not self.playback.running

    @property
    def _suggestion(self) -> Decision | None:
        if not self.coach:
            return None
        self.coach.follow(self.playback.view)
        return self.coach.suggestion

    @property
    def _suggested_move(self) -> Move | None:
        return self._suggestion.move if self._suggestion else None

    def _due(self) -> list[int]:
        return [seat for seat in self.playback.view.waiting_for if seat in self.viewer.seats]

    def _reader(self) -> int | None:
        return self.composer.seat if self.composer else super()._reader()

    def _follow(self, view: View, shown: View) -> None:
        self.coach = self.coach if self.table.notes.guided else None
        # Talk, or another seat's part of this step, may arrive while a move is half composed.
        seat = self.composer.seat if self.composer else None
        moved = view.head != shown.head or set(view.waiting_for) - set(shown.waiting_for)
        if moved or (seat is not None and (seat not in view.waiting_for or seat not in self.viewer.seats)):
            self.composer, self._notice = None, ""
        if self.app.screen_stack and isinstance(page := self.app.screen, PrivatePage):
            page.follow(view)

    def _address_player(self) -> bool:
        if self.coach:
            self.coach.follow(self.playback.view)
        if not self.composer and (due := self._due()):
            self._ask(next((seat for seat in due if seat == self._usher.admitted), due[0]))
        return self.composer is not None or self._is_teaching

    def _attend(self, seat: int | None) -> bool:
        """Changes to the language of whoever is asked. False if it is in that one already."""
        name = self.table.names[seat] if seat is not None and self.viewer.shares_keyboard else ""
        if (tr := self.shell.tr_for(name)).language == self.tr.language:
            return False
        self.speak(tr)
        self._sit(self.viewer)
        return True

    def _ask(self, seat: int) -> None:
        state, choice = self.playback.view.state, self.playback.view.choice(seat)
        assert choice
        self._attend(seat)

        def preview(move: Move) -> str:
            foreseen = self.table.game.preview(state, seat, move)
            return self.wording.event(state.board, foreseen[0]) if foreseen else ""

        task = self.wording.task(state.board, choice)
        self.composer = Composer(
            self.wording,
            state.board,
            seat,
            choice.offers,
            task,
            preview,
            self.face.is_ready,
            self._suggested_move,
        )
        self._ended = False
        self._usher.now_asking(seat)

    # Making moves.

    async def _take(self, draft: Draft | None) -> None:
        if draft is None or self.composer is None:
            return
        seat, view = self.composer.seat, self.playback.view
        if self.face.has_desk(draft):
            errand, stage = Errand(self), replace(self._stage, suggested=self._suggested_move)

            async def finish() -> None:
                if move := await self.face.desk(errand, stage, view.state.board, seat, draft):
                    await self._change(self.table.submit, seat, Decision(move), view)

            errand.start(finish)
            return
        if not draft.offers[0].sealed:
            await self._change(self.table.submit, seat, Decision(draft.move), view)
            return

        async def seal(decision: Decision | None) -> None:
            if decision is None:
                self._usher.now_asking(None)
            else:
                await self._change(self.table.submit, seat, decision, view)

        async def enter_booth() -> None:
            sight = Sight(view.state.board, view.state.board, 1.0, due=(seat,), flat=self.shell.look.is_flat)
            booth = Booth(
                self.wording,
                view,
                seat,
                draft,
                partial(self.face.exhibit, sight),
                partial(self.call_later, self._hint),
                self.coach,
            )
            self.app.push_screen(self.face.private_page(booth), seal)

        await self._usher.admit(seat, enter_booth)

    async def _undo(self) -> None:
        seat, view = self.table.undoable(), self.playback.view
        if seat is None:
            return

        async def undo() -> None:
            self._usher.now_asking(None)
            if await self._change(self.table.undo, view):
                if seat in self._due() and not (self.composer and self.composer.seat == seat):
                    self._ask(seat)
                self._notice = self.tr("Undone")
                self.redraw()

        await self._usher.guard(
            seat, self.tr("Only you may take back your move."), seat in view.sealers, undo
        )

    async def _auto(self) -> None:
        assert self.composer
        seat, view = self.composer.seat, self.playback.view

        async def auto() -> None:
            if self._suggestion:
                await self._change(self.table.submit, seat, self._suggestion, view)
            else:
                await self._change(self.table.auto, DEFAULT_LEVEL, seat, view)

        why = self.tr("Only you may let a bot move for you.")
        await self._usher.guard(seat, why, _is_sealing(view, seat), auto)

    async def _hint(self) -> None:
        if not self.composer:
            return
        tr, seat, view = self.tr, self.composer.seat, self.playback.view
        errand = Errand(self)

        async def advise() -> None:
            thought = partial(self.table.advise, seat, view)
            choice, advice = await errand.work(tr("The strong bot is thinking…"), thought)
            said = hint(self.wording, view.state.board, choice, advice)
            if self._suggestion not in (None, advice.best.decision):
                said.append(tr("The guide suggests another move, since it plays to teach and not to win."))
            if await errand.ask(tr("A hint"), said, [tr("Make this move"), tr("Back to the board")]) == 0:
                await self._change(self.table.submit, seat, advice.best.decision, view)

        def done() -> None:
            self._advising = False
            self.redraw()

        async def start() -> None:
            # A key that is already on its way must not move the game from under the hint.
            self._advising = True
            errand.start(advise, done)

        # The bot reasons from what the seat has sealed, so even a hint for an open move could give it away.
        private = _is_sealing(view, seat) or seat in view.sealers
        await self._usher.guard(seat, tr("Everyone else, please look away."), private, start)

    def _aside(self) -> None:
        self._porter.aside(self.face, self._stage)

    def _read_lessons(self) -> None:
        assert self.coach
        self.app.push_screen(
            sections_reader(self.tr, self.tr("The lessons so far"), self.coach.so_far(self.wording))
        )

    # Drawing.

    def sight(self) -> Sight[Any]:
        if not self.composer:
            return super().sight()
        question = self.composer.question
        candidates, focus = frozenset(question.candidates()), frozenset(question.focus())
        return replace(super().sight(), asked=self.composer.seat, candidates=candidates, focus=focus)

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        if not (self.coach and self.composer) or self._is_teaching:
            return super()._draw_chronicle(width, height)
        advice = self.coach.advice(self.wording, width)
        rows = height - len(advice)
        return [*pad(super()._draw_chronicle(width, rows), rows), *advice]

    def _draw_composer(self, width: int, height: int) -> list[Line]:
        if self.coach and self._is_teaching:
            return self.coach.draw(self.wording, width, height)
        if not self.composer:
            return super()._draw_composer(width, height)
        return self.composer.draw(width, height, self._beside_task(self.composer.seat))

    def _beside_task(self, seat: int) -> Line:
        """The one most pressing thing."""
        tr, others = self.tr, [self.table.names[each] for each in self._due() if each != seat]
        if self._notice:
            return [Span(self._notice, "good")]
        if self._status.wait == "motion":
            return [Span(tr("m: a motion waits"), "bad bold", Press("m"))]
        if others:
            return [Span(tr("Tab: {names}", names=tr.commas(others[:2])), "gold", Press("tab"))]
        return self._corner or [Span(tr("n: lessons"), "gold", Press("n"))] * bool(self.coach)
