"""The frame round every game's board: the chronicle, the composer, and the way to the other screens."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message

from engine.bots import DEFAULT_LEVEL
from engine.drafts import Draft
from engine.errors import Problem
from engine.values import Decision, Move
from sync.home import Home
from sync.table import Table
from sync.view import View
from tui.screens import waiting
from tui.screens.base import Command
from tui.screens.coach import Coach
from tui.screens.dialog import Dialog
from tui.screens.errand import Errand
from tui.screens.face import Sight, Stage
from tui.screens.playback import PACES, Playback
from tui.screens.porter import Porter
from tui.screens.private import Booth, PrivatePage
from tui.screens.reader import chronicle_reader, sections_reader
from tui.screens.showcase import Showcase
from tui.screens.standings import Standings
from tui.screens.usher import Usher
from tui.screens.venue import Venue
from tui.text.catalogue import BOXES
from tui.text.chronicle import beside, chronicle
from tui.text.hints import hint
from tui.text.problems import explain
from tui.viewer import Viewer
from tui.widgets.chronicle import moment_lines
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, indent, pad, rule
from tui.widgets.menu import Press
from tui.widgets.panel import Panel

# From this size up, the chronicle stands beside the board.
ROOMY = (116, 30)
POLL_SECONDS = 1.0


class TableChanged(Message):
    pass


def _is_sealing(view: View, seat: int) -> bool:
    choice = view.choice(seat)
    return choice is not None and any(offer.sealed for offer in choice.offers)


class GameFrame(Showcase[Table]):
    """Closes with a new game, if the player starts one from the replay."""

    def __init__(
        self,
        table: Table,
        viewer: Viewer,
        home: Home | None,
        recap: bool = False,
        venue: Venue | None = None,
    ) -> None:
        super().__init__(table, viewer.tr)
        self._home, self._venue = home, venue
        self._corner: Line = venue.corner() if venue else ()
        self.coach = Coach(table.game) if table.notes.guided and viewer.seats else None
        self._sit(viewer)
        self.playback = Playback(self, table.view, viewer.seats, self._on_frame)
        self.composer: Composer | None = None
        self._recap = recap
        self._notice = ""
        self._ended = self._unreadable = self._stalled = self._thinking = self._advising = self._paced = False

    def compose(self) -> ComposeResult:
        yield self.heading()
        yield Panel(lambda width, height: self.face.board(self.sight(), width, height), "board")
        yield Panel(self._draw_chronicle, "chronicle")
        yield Panel(self._draw_composer, "composer")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(lambda: self.post_message(TableChanged()))
        self.table.prompts_bots = True
        self.set_interval(POLL_SECONDS, self._poll)
        self._arrange()
        self._on_frame()
        view, seat = self.table.view, self._reader()
        wanted = self._recap and not self.coach and (self.composer or self._status.by_mail)
        since = view.recap_from(seat) if wanted and seat is not None else 0
        if self._status.yours and self._status.wait != "move":
            self._porter.motions()
        elif self._status.unread or (since and chronicle(self.wording, view, since)):
            self._read_chronicle()

    def on_unmount(self) -> None:
        self._unsubscribe()
        self.table.prompts_bots = False

    def on_resize(self, event: events.Resize) -> None:
        self._arrange()

    def on_screen_resume(self) -> None:
        # The settings may have changed.
        if self._attend(self.composer.seat if self.composer else None) and self.composer:
            self._ask(self.composer.seat)
        self._on_frame()

    def on_table_changed(self) -> None:
        view, shown = self.table.view, self.playback.view
        if view.tip.places != shown.tip.places or self.table.people != self.viewer.seats:
            self.speak(self.tr, afresh=True)
            self._sit(self.viewer.at(self.table))
        self.coach = self.coach if self.table.notes.guided else None
        self._take_stock()
        # Talk, or another seat's part of this step, may arrive while a move is half composed.
        seat = self.composer.seat if self.composer else None
        moved = view.head != shown.head or set(view.waiting_for) - set(shown.waiting_for)
        if moved or (seat is not None and (seat not in view.waiting_for or seat not in self.viewer.seats)):
            self.composer, self._notice = None, ""
        if self.app.screen_stack and isinstance(page := self.app.screen, PrivatePage):
            page.follow(view)
        if view is not shown:
            self._play_back(view)
        self.redraw()

    def _sit(self, viewer: Viewer) -> None:
        self.viewer = viewer = replace(viewer, tr=self.tr)
        self._stage = Stage(self, self.table, viewer.seats, self._home, lambda: self.table.view)
        self._usher = Usher(self, self.table, viewer, self.wording)
        follow = partial(self.call_later, self._poll)
        self._porter = Porter(self, self.table, self.wording, self._usher, self._home, self._venue, follow)
        self._take_stock()

    def _attend(self, seat: int | None) -> bool:
        """Changes to the language of whoever is asked. False if it is in that one already."""
        name = self.table.names[seat] if seat is not None and self.viewer.shares_keyboard else ""
        if (tr := self.shell.tr_for(name)).language == self.tr.language:
            return False
        self.speak(tr)
        self._sit(self.viewer)
        return True

    def _play_back(self, view: View) -> None:
        # On a host, the frames of every slide at every table would cost more than all else together.
        slides = self._venue is None and self.shell.preferences.motion == "full"
        self.playback.follow(view, self.shell.pace, slides)

    def _take_stock(self) -> None:
        """Works out once what every frame would otherwise ask again."""
        alone = self.viewer.seats[0] if len(self.viewer.seats) == 1 else None
        self._status, self._beside = self.table.status, beside(self.wording, self.table, alone)
        if self._venue:
            self._corner, self._beside = self._venue.corner(), [*self._beside, *self._venue.remarks()]
        self._has_secrets = self._usher.has_secrets()
        self._has_asides = any(map(self.table.aside_offers, self.viewer.seats))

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
        if self.playback.running:
            self.playback.skip()
        elif self.coach and self.coach.lesson:
            self.coach.press(key)
            self._on_frame()
        elif not self.composer:
            if key == "enter":
                self._go_on()
            elif key == "space":
                self._stalled = False
                self._on_frame()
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

    def _due(self) -> list[int]:
        return [seat for seat in self.playback.view.waiting_for if seat in self.viewer.seats]

    def _reader(self) -> int | None:
        """The seat that the recap is for."""
        if self.composer:
            return self.composer.seat
        return None if self.viewer.shares_keyboard else next(iter(self.viewer.seats), None)

    def _on_frame(self) -> None:
        # Bots that play alone keep to the pace of the one who watches.
        watched = self.table.bots_alone and (self.playback.running or not self.is_active)
        if not (self._thinking or self._stalled or watched) and self.table.deliberating:
            self._thinking = True
            self.run_worker(self._let_bots_think())
        if self.coach and not self.playback.running:
            self.coach.follow(self.playback.view)
        if not self.playback.running and not self.composer:
            if due := self._due():
                self._ask(next((seat for seat in due if seat == self._usher.admitted), due[0]))
            elif self.is_active and not self.playback.view.ranking and self.table.bots_alone:
                self.call_later(self._let_bots_play)
            elif self.is_active and self.playback.view.ranking and not (self._ended or self._is_teaching):
                self._show_standings()
        self.redraw()

    def _ask(self, seat: int) -> None:
        state, choice = self.playback.view.state, self.playback.view.choice(seat)
        assert choice
        self._attend(seat)

        def preview(move: Move) -> str:
            foreseen = self.table.game.preview(state, seat, move)
            return self.wording.event(state.board, foreseen[0]) if foreseen else ""

        task = self.wording.task(state.board, choice)
        self.composer = Composer(
            self.wording, state.board, seat, choice.offers, task, preview, self.face.is_ready
        )
        self._ended = False
        self._usher.now_asking(seat)

    # Making moves.

    async def _take(self, draft: Draft | None) -> None:
        if draft is None or self.composer is None:
            return
        seat, view = self.composer.seat, self.playback.view
        if self.face.has_desk(draft):
            errand = Errand(self)

            async def finish() -> None:
                if move := await self.face.desk(errand, self._stage, view.state.board, seat, draft):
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
            )
            self.app.push_screen(self.face.private_page(booth), seal)

        await self._usher.admit(seat, enter_booth)

    async def _change(self, action: Callable[..., object], *arguments: object) -> bool:
        """Keys wait in the queue while the disk is written, and the other players' screens do not."""
        try:
            await asyncio.to_thread(action, *arguments)
        except Problem as problem:
            errand = Errand(self)
            errand.start(partial(errand.complain, problem))
            return False
        finally:
            self.on_table_changed()
        return True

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
            if self.coach and self.coach.suggestion:
                await self._change(self.table.submit, seat, self.coach.suggestion, view)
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

    async def _let_bots_play(self) -> None:
        if self.is_active and not (
            self.playback.running or self._stalled or self._thinking or self.table.deliberating
        ):
            self._stalled = not await self._change(self.table.auto, DEFAULT_LEVEL)

    async def _let_bots_think(self) -> None:
        """Keys are answered meanwhile. If the player leaves, the thread still sees the bots' turns out."""
        self._stalled = not await self._change(self.table.deliberate)
        self._thinking = False
        self._on_frame()

    async def _poll(self) -> None:
        """Follows moves made by another copy of the program, or else a live table's clock."""
        if self._venue:
            if self._corner != (corner := self._venue.corner()):
                self._corner = corner
                self.redraw()
            return
        try:
            moved = await asyncio.to_thread(self.table.refresh)
        except Problem as problem:
            if self.is_active and not self._unreadable:
                self._unreadable = True
                self.app.push_screen(
                    Dialog(self.tr, self.tr("This game cannot be read"), explain(self.tr, problem))
                )
            return
        self._unreadable = False
        if moved:
            self._usher.now_asking(None)

    def _change_pace(self) -> None:
        paces = list(PACES)
        self.shell.prefer(pace=paces[(paces.index(self.shell.pace) + 1) % len(paces)])
        self._notice = self.tr(PACES[self.shell.pace][0])
        self._play_back(self.playback.view)
        self._paced = True

    async def _leave(self) -> None:
        if self._paced:
            with suppress(Problem):
                await asyncio.to_thread(self.shell.keep_preferences)
        self.close()

    # The other screens.

    def _aside(self) -> None:
        self._porter.aside(self.face, self._stage)

    def _go_on(self) -> None:
        match waiting.next_task(self._status):
            case "standings":
                self._show_standings()
            case "motion" | "appeal":
                self._porter.motions()
            case "send":
                self._porter.send()
            case "import":
                self._porter.bring_in()

    def _read_lessons(self) -> None:
        assert self.coach
        self.app.push_screen(
            sections_reader(self.tr, self.tr("The lessons so far"), self.coach.so_far(self.wording))
        )

    def _read_chronicle(self) -> None:
        self.app.push_screen(chronicle_reader(self.wording, self.playback.view, self._reader(), self._beside))
        with suppress(Problem):
            self.table.talk.mark_read()

    def _show_standings(self) -> None:
        self._ended = True
        title, venue = self.tr(BOXES[self.table.game.id].title), self._venue

        def chosen(choice: str | None) -> None:
            if choice == "rematch" and venue:
                errand = Errand(self)
                errand.start(partial(venue.rematch, errand))
            elif choice == "replay":
                self._porter.replay()
            elif choice:
                self.call_later(self._leave)

        self.app.push_screen(
            Standings(title, self.wording, self.playback.view, self._status.file_for, venue), chosen
        )

    # Drawing.

    def _arrange(self) -> None:
        width, height = self.app.size
        roomy = self.face.chronicle_beside and width >= ROOMY[0] and height >= ROOMY[1]
        self.set_class(roomy, "roomy")
        self.query_one("#composer").styles.height = 7 if roomy else self.face.composer_rows
        self.query_one("#chronicle").styles.height = "1fr" if roomy else self.face.chronicle_rows(height)

    def sight(self) -> Sight[Any]:
        playback, question = self.playback, self.composer.question if self.composer else None
        return Sight(
            playback.moment.position.state.board,
            playback.before.position.state.board,
            playback.blend,
            due=playback.moment.movers if playback.running else playback.view.waiting_for,
            asked=self.composer.seat if self.composer else None,
            candidates=frozenset(question.candidates() if question else ()),
            focus=frozenset(question.focus() if question else ()),
            own=self.viewer.seats,
            files=self.viewer.may_touch_files,
            flat=self.shell.look.is_flat,
        )

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        view, seat = self.playback.view, self._reader()
        since = view.recap_from(seat) if seat is not None and not self.playback.running else 0
        top: list[Line] = []
        if height > 4:
            top = [rule(width - 1, [Span(self.tr("The chronicle"), "gold bold", Press("c"))])]
        # A moment that is being played back is told below, where the composer will be.
        history = view.history[: self.playback.step + (not self.playback.running)]
        advice = (
            self.coach.advice(self.wording, width)
            if self.coach and self.composer and not self._is_teaching
            else []
        )
        told = self.tail.draw(history, since, width - 2, height - len(top) - len(advice), self._beside)
        return [*pad(indent([*top, *told], 1), height - len(advice)), *advice]

    def _draw_composer(self, width: int, height: int) -> list[Line]:
        tr, names = self.tr, self.table.names
        if self.coach and self._is_teaching:
            return self.coach.draw(self.wording, width, height)
        if self.composer:
            others = [names[seat] for seat in self._due() if seat != self.composer.seat]
            corner = (
                [Span(tr("Tab: {names}", names=tr.commas(others[:2])), "gold", Press("tab"))]
                if others
                else []
            )
            corner = (
                corner
                or list(self._corner)
                or [Span(tr("n: lessons"), "gold", Press("n"))] * bool(self.coach)
            )
            if self._status.wait == "motion":
                corner = [Span(tr("m: a motion waits"), "bad bold", Press("m"))]
            return self.composer.draw(width, height, [Span(self._notice, "good")] if self._notice else corner)
        if self.playback.running:
            said = moment_lines(self.wording, self.playback.moment, width - 2)
            skip = [Span(self._notice or tr("Space: skip ahead"), "gold", Press("space"))]
            return [rule(width, [Span(tr("Meanwhile…"), "bold")], skip), *indent(said[1 - height :], 1)]
        corner = [Span(tr("Space: try again"), "gold", Press("space"))] * self._stalled
        corner = corner or [Span(tr("thinking…"), "dim")] * self._thinking
        company = self._venue.company() if self._venue else None
        return waiting.draw(tr, self._status, corner or self._corner, width, company)
