"""What can be done at a table beside moving: talk, orders, motions, hand-overs and the replay."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from engine.bots import DEFAULT_LEVEL
from sync.contacts import Card
from sync.home import Home
from sync.motions import Proposal
from sync.table import Table
from sync.talk import LONGEST_TALK
from tui.screens.aside import AsidePage
from tui.screens.base import Page
from tui.screens.errand import Errand, Step
from tui.screens.face import Face, Sight, Stage
from tui.screens.office import Office
from tui.screens.orders import OrdersPage
from tui.screens.questionnaire import Questionnaire
from tui.screens.replay import Replay
from tui.screens.settings import change_settings, choose_languages
from tui.screens.usher import Usher
from tui.screens.venue import Venue
from tui.text import post
from tui.text.motions import describe, gist
from tui.text.prompter import Label
from tui.text.status import blemishes
from tui.text.wording import Wording
from tui.widgets.composer import Composer
from tui.widgets.form import Entry

MOST_REWINDS_LISTED = 40


class Steward(Errand):
    """With no `home`, nothing that touches files, mail or contacts is on offer."""

    def __init__(
        self,
        page: Page[Any],
        table: Table,
        wording: Wording[Any],
        usher: Usher,
        home: Home | None,
        venue: Venue | None,
    ) -> None:
        super().__init__(page)
        self._table, self._wording, self._usher, self._venue = table, wording, usher, venue
        self.office = Office(page, home) if home else None

    async def open(self) -> None:
        tr, table, office, view = self.tr, self._table, self.office, self._table.view
        venue = self._venue
        options: list[tuple[str | Label, Step]] = venue.options(self) if venue else []
        if office and table.status.by_mail:
            options.append((tr("Send the turn file"), partial(office.send, table)))
            options.append((tr("Import a turn file"), partial(office.bring_in, at=table)))
        if any(map(table.orders.offers, self._usher.seats)):
            options.append((tr("Standing orders"), self._orders))
        may_sign = venue.may_sign if venue else bool(view.held or view.tip.joining)
        if view.others and not view.ranking and may_sign:
            options.append((Label(tr("Motions"), tr("rewind, or replace a player")), self.motions))
        if office and view.held and not view.ranking:
            options.append(
                (Label(tr("Hand a seat over"), tr("to another key")), partial(self._hand_over, office))
            )
        if office:
            options.append((tr("Seats and terms"), partial(self._terms, office.home)))
        if office and table.post.awaited():
            options.append((Label(tr("Send a reminder"), "r"), partial(office.remind, table)))
        options.append((Label(tr("Replay"), tr("with a chart of the standings")), self.replay))
        options.append((Label(tr("Settings"), tr("language, theme, pace")), partial(change_settings, self)))
        if len(people := [table.names[seat] for seat in self._usher.seats]) > 1:
            options.append((tr("A language each"), partial(choose_languages, self, people)))
        if table.notes.guided and people:
            options.append(
                (tr("Go on without the guide"), partial(self.work, tr("Saving…"), table.dismiss_guide))
            )
        about = [venue.company(), *venue.blemishes()] if venue else []
        await self.menu(table.name, [*about, *blemishes(tr, view)], options)

    async def replay(self) -> None:
        if branched := await self.show(
            Replay(self._table, self.tr, self.office.home if self.office else None)
        ):
            self.page.close(branched)

    async def talk(self) -> None:
        tr, table = self.tr, self._table
        if (seat := await self._who(tr("Talk"))) is None:
            return
        hearers = [n for n, place in enumerate(table.seats) if n != seat and place.bot is None]
        choices: list[tuple[str | Label, int]] = [(tr("To the table"), -1)]
        choices += [
            (tr("Whisper to {name}", name=self._venue.sitter(n) if self._venue else table.names[n]), n)
            for n in hearers
        ]
        # Between two people, a whisper is only talk.
        to = await self.pick(tr("Talk"), [], choices) if len(hearers) > 1 else -1
        if to is None or (to >= 0 and not await self._usher.clear(seat)):
            return
        about = tr("It travels in your next file.") if table.status.by_mail else ""
        words = Entry(about, "", LONGEST_TALK, rows=5)
        title = tr("To the table") if to < 0 else tr("Whisper to {name}", name=table.names[to])

        def say() -> None:
            table.talk.say(seat, words.text, None if to < 0 else to)

        await self.show(Questionnaire(tr, title, [(table.names[seat], words)], tr("Say it"), say))

    async def aside(self, face: Face[Any], stage: Stage) -> None:
        tr, table, (title, task) = self.tr, self._table, self._wording.aside
        seat = await self._who(tr(title), [seat for seat in self._usher.seats if table.aside_offers(seat)])
        if seat is None or (table.has_pin(seat) and not await self._usher.clear(seat)):
            return
        board = table.view.after_asides[0].board
        composer = Composer(
            self._wording, board, seat, table.aside_offers(seat), tr(task), ready=face.is_ready
        )
        page = AsidePage(
            tr,
            tr(title),
            composer,
            partial(face.exhibit, Sight(board, board, 1.0, flat=self.page.shell.look.is_flat)),
            face.composer_rows,
        )
        if not (draft := await self.show(page)):
            return
        if move := await face.desk(self, stage, board, seat, draft) if face.has_desk(draft) else draft.move:
            await self._do(partial(table.aside, seat, move))

    async def motions(self) -> None:
        """The one that is open, or else those that can be made."""
        tr, table, motions = self.tr, self._table, self._table.motions
        proposal = await self.work(tr("Reading the record…"), motions.proposal)
        fresh: list[tuple[str | Label, Step]] = [
            *[(tr("Settle the fork…"), self._settle)] * table.view.docket.halted,
            *[(tr("Go on as things stand…"), self._settle)]
            * (table.view.docket.frozen and not table.view.docket.halted),
            (tr("Replace a silent player…"), self._replace),
            (tr("Go back to an earlier move…"), self._rewind),
        ]
        about = [*blemishes(tr, table.view), tr("A motion needs the signature of every player who stays.")]
        if not proposal:
            await self.menu(tr("Motions"), about, fresh)
            return
        options: list[tuple[str | Label, Step]] = [(tr("Close"), self._nothing)]
        if table.status.wait == "motion" and not proposal.declined:
            options += [(tr("Sign it"), partial(self._do, partial(motions.agree, proposal)))] * (
                not proposal.mine
            )
            options.append(
                (tr("Withdraw it") if proposal.mine else tr("Decline it"), partial(self._do, motions.decline))
            )
        options.append((tr("Make another motion…"), partial(self.menu, tr("Motions"), about, fresh)))
        await self.menu(tr("A motion"), describe(self._wording, proposal), options)

    async def _nothing(self) -> None:
        pass

    async def _do(self, action: Callable[[], object]) -> None:
        await self.work(self.tr("Signing…"), action)

    async def _confirm(self, make: Callable[..., Proposal]) -> None:
        tr = self.tr
        proposal = await self.work(tr("Reading the record…"), partial(make, sign=False))
        text = [
            *describe(self._wording, proposal),
            "",
            tr("You play no further until it is carried or declined."),
        ]
        if await self.ask(tr("Your motion"), text, [tr("Not now"), tr("Sign it")]) == 1:
            await self._do(make)

    async def _branch(self) -> int | None:
        tr = self.tr
        branches = await self.work(tr("Reading the record…"), self._table.motions.branches)
        if len(branches) < 2:
            return 0
        told = [tr("Branch {n}: {gist}", n=n, gist=gist(self._wording, b)) for n, b in enumerate(branches, 1)]
        answers = [tr("Go on with branch {n}", n=n + 1) for n in range(len(branches))]
        return await self.ask(tr("The fork"), told, answers)

    async def _settle(self) -> None:
        if (branch := await self._branch()) is not None:
            await self._confirm(partial(self._table.motions.settle, branch))

    async def _replace(self) -> None:
        tr, table = self.tr, self._table
        awaited = table.view.awaited[1]
        seats = sorted(table.view.voices(table.view.others), key=lambda seat: seat not in awaited)
        players = [(Label(table.names[s], tr("awaited") * (s in awaited)), s) for s in seats]
        title = tr("Replace a silent player")
        text = tr("Their unopened seals count as defaults, and the result will name them.")
        if (seat := await self.pick(title, text, players)) is None:
            return
        kinds = [tr("A bot on this device"), *[tr("Another player")] * bool(self.office)]
        if (
            kind := await self.ask(title, tr("Who takes {name}'s seat?", name=table.names[seat]), kinds)
        ) is None:
            return
        by: Card | str | None = DEFAULT_LEVEL
        if kind and self.office:
            by = await self.office.choose_contact(
                title, tr("Who takes {name}'s seat?", name=table.names[seat])
            )
        if by and (branch := await self._branch()) is not None:
            await self._confirm(partial(table.motions.replace, [seat], by, branch))

    async def _rewind(self) -> None:
        tr, table = self.tr, self._table
        moves = [m for m in table.view.history if any(table.seats[seat].bot is None for seat in m.movers)]
        options = [
            (gist(self._wording, [m]), m.position.tip.step - 1)
            for m in moves[: -MOST_REWINDS_LISTED - 1 : -1]
        ]
        text = tr("Go back to just before which move?") if options else tr("Nobody has moved yet.")
        if step := await self.pick(tr("Go back"), [text], options):
            await self._confirm(partial(table.motions.rewind, step))

    async def _hand_over(self, office: Office) -> None:
        tr, table, title = self.tr, self._table, self.tr("Hand a seat over")
        seen = table.view
        table.check_hand_over()
        choices: list[tuple[str | Label, tuple[int, ...]]] = [
            (table.names[seat], (seat,)) for seat in table.held
        ]
        choices += [(tr("All of them"), table.held)] * (len(choices) > 1)
        text = tr("The new holder plays the seat from then on, and can read what it has sealed.")
        if not (seats := await self.pick(title, text, choices)):
            return
        if not (card := await office.choose_contact(title, tr("Whose key takes it?"))):
            return
        who = tr.series(table.names[seat] for seat in seats)
        text = tr("{contact} will play as {names}, and you no longer will.", contact=card.name, names=who)
        if await self.ask(title, text, [tr("Not now"), tr("Hand over")]) != 1:
            return
        for seat in seats:
            if table.has_pin(seat) and not await self._usher.clear(seat, always=True):
                return
        await self._do(partial(table.hand_over, seats, card, seen))

    async def _orders(self) -> None:
        seat = await self._who(
            self.tr("Standing orders"), [*filter(self._table.orders.offers, self._usher.seats)]
        )
        if seat is not None and await self._usher.clear(seat):
            await self.show(OrdersPage(self._wording, self._table, seat))

    async def _terms(self, home: Home) -> None:
        lines = [*post.seats(self.tr, home, self._table), "", *post.terms(self._wording, self._table)]
        await self.ask(self.tr("Seats and terms"), lines)

    async def _who(self, title: str, among: Sequence[int] | None = None) -> int | None:
        seats = self._usher.seats if among is None else among
        if len(self._usher.seats) == 1:
            return next(iter(seats), None)
        return await self.pick(
            title, self.tr("Who are you?"), [(self._table.names[seat], seat) for seat in seats]
        )
