"""Making and answering motions: to rewind, to settle a fork, or to replace a silent player."""

from collections.abc import Callable
from functools import partial

from engine.bots import DEFAULT_LEVEL
from sync.device.contacts import Card
from sync.table.motions import ID_LENGTH, Proposal
from tui.screens.flow import Action, Flow
from tui.screens.identity.contacts import choose_contact
from tui.screens.table.context import TableContext
from tui.text.motions import describe, gist
from tui.text.prompter import Label
from tui.text.status import irregularities

MOST_REWINDS_LISTED = 40


async def open_motions(flow: Flow, context: TableContext) -> None:
    """Shows the motion that is open, or else those that can be made."""
    await _MotionsMenu(flow, context).open()


class _MotionsMenu:
    def __init__(self, flow: Flow, context: TableContext) -> None:
        self._flow, self._tr = flow, flow.tr
        self._table, self._wording, self._home = context.table, context.wording, context.home

    async def open(self, id: str | None = None) -> None:
        flow, tr, motions = self._flow, self._tr, self._table.motions
        if not (proposal := await flow.work(tr("Reading the record…"), partial(motions.proposal, id))):
            await self._choose_new()
            return
        options: list[tuple[str | Label, Action]] = [(tr("Close"), self._nothing)]
        if proposal.id in motions.open_ids() and not proposal.declined:
            if not proposal.mine:
                options.append(
                    (tr("Sign it"), partial(self._sign, partial(motions.agree, proposal, proposal.id)))
                )
            label = tr("Withdraw it") if proposal.mine else tr("Decline it")
            options.append((label, partial(self._sign, partial(motions.decline, proposal.id))))
        for other in (each for each in motions.open_ids() if each != proposal.id):
            options.append((tr("See motion {id}", id=other[:ID_LENGTH]), partial(self.open, other)))
        options.append((tr("Make another motion…"), self._choose_new))
        await flow.menu(tr("A motion"), describe(self._wording, proposal), options)

    async def _choose_new(self) -> None:
        tr, view = self._tr, self._table.view
        options: list[tuple[str | Label, Action]] = []
        if view.disputes.halted:
            options.append((tr("Settle the fork…"), self._settle))
        elif view.disputes.frozen:
            options.append((tr("Go on as things stand…"), self._settle))
        options.append((tr("Replace a silent player…"), self._replace))
        options.append((tr("Go back to an earlier move…"), self._rewind))
        about = [*irregularities(tr, view), tr("A motion needs the signature of every player who stays.")]
        await self._flow.menu(tr("Motions"), about, options)

    async def _nothing(self) -> None:
        pass

    async def _sign(self, action: Callable[[], object]) -> None:
        await self._flow.work(self._tr("Signing…"), action)

    async def _confirm(self, make: Callable[..., Proposal]) -> None:
        flow, tr = self._flow, self._tr
        proposal = await flow.work(tr("Reading the record…"), partial(make, sign=False))
        text = [
            *describe(self._wording, proposal),
            "",
            tr("You play no further until it is carried or declined."),
        ]
        if await flow.ask(tr("Your motion"), text, [tr("Not now"), tr("Sign it")]) == 1:
            await self._sign(make)

    async def _choose_branch(self) -> int | None:
        flow, tr = self._flow, self._tr
        branches = await flow.work(tr("Reading the record…"), self._table.motions.branches)
        if len(branches) < 2:
            return 0
        told = [tr("Branch {n}: {gist}", n=n, gist=gist(self._wording, b)) for n, b in enumerate(branches, 1)]
        answers = [tr("Go on with branch {n}", n=n + 1) for n in range(len(branches))]
        return await flow.ask(tr("The fork"), told, answers)

    async def _settle(self) -> None:
        if (branch := await self._choose_branch()) is not None:
            await self._confirm(partial(self._table.motions.settle, branch))

    async def _replace(self) -> None:
        flow, tr, table = self._flow, self._tr, self._table
        awaited = table.view.awaited[1]
        seats = sorted(table.view.voices(table.view.others), key=lambda seat: seat not in awaited)
        players = [(Label(table.names[s], tr("awaited") if s in awaited else ""), s) for s in seats]
        title = tr("Replace a silent player")
        text = tr(
            "Any secret choice that they have not revealed counts as the default, and the result will "
            "say that they were replaced."
        )
        if (seat := await flow.pick(title, text, players)) is None:
            return
        kinds = [tr("A bot on this device")]
        if self._home:
            kinds.append(tr("Another player"))
        question = tr("Who takes {name}'s seat?", name=table.names[seat])
        if (kind := await flow.ask(title, question, kinds)) is None:
            return
        by: Card | str | None = DEFAULT_LEVEL
        if kind and self._home:
            by = await choose_contact(flow, self._home, title, question)
        if by and (branch := await self._choose_branch()) is not None:
            await self._confirm(partial(table.motions.replace, [seat], by, branch))

    async def _rewind(self) -> None:
        tr, table = self._tr, self._table
        moves = [m for m in table.view.history if any(table.seats[seat].bot is None for seat in m.movers)]
        latest = reversed(moves[-MOST_REWINDS_LISTED:])
        options = [(gist(self._wording, [m]), m.position.tip.step - 1) for m in latest]
        text = tr("Go back to just before which move?") if options else tr("Nobody has moved yet.")
        if (step := await self._flow.pick(tr("Go back"), [text], options)) is not None:
            await self._confirm(partial(table.motions.rewind, step))
