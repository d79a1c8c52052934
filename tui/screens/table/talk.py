"""Saying something to the table, or whispering to one seat."""

from functools import partial

from sync.table.talk import LONGEST_TALK
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.screens.table.context import TableContext
from tui.text.prompter import Label
from tui.widgets.fields import TextField

_EVERYONE = -1


async def talk(flow: Flow, context: TableContext) -> None:
    tr, table = flow.tr, context.table
    # Between two people, a whisper is only talk.
    may_whisper = sum(place.bot is None for place in table.seats) > 2
    if may_whisper and context.viewer.shares_keyboard:
        aloud = partial(_talk_openly, flow, context, may_whisper=False)
        whisper = partial(_whisper_behind_curtain, flow, context)
        await flow.menu(tr("Talk"), [], [(tr("To the table"), aloud), (tr("A whisper"), whisper)])
    else:
        await _talk_openly(flow, context, may_whisper)


async def read_whispers(flow: Flow, context: TableContext) -> None:
    await context.guard.hand_round(flow)
    context.update()
    context.page.redraw()


async def _talk_openly(flow: Flow, context: TableContext, may_whisper: bool) -> None:
    tr = flow.tr
    if (seat := await context.ask_who(flow, tr("Talk"))) is None:
        return
    choices = [(tr("To the table"), _EVERYONE), *_hearers(flow, context, seat)]
    to = await flow.pick(tr("Talk"), [], choices) if may_whisper else _EVERYONE
    if to is not None:
        await _write(flow, context, seat, to)


async def _whisper_behind_curtain(flow: Flow, context: TableContext) -> None:
    title, why = flow.tr("A whisper"), flow.tr("Everyone else, please look away.")
    if (seat := await context.guard.identify(flow, title, why)) is None:
        return
    if (to := await flow.pick(title, [], _hearers(flow, context, seat))) is not None:
        await _write(flow, context, seat, to)


def _hearers(flow: Flow, context: TableContext, seat: int) -> list[tuple[str | Label, int]]:
    table, controls = context.table, context.controls
    return [
        (flow.tr("Whisper to {name}", name=controls.occupant(n) if controls else table.names[n]), n)
        for n, place in enumerate(table.seats)
        if n != seat and place.bot is None
    ]


async def _write(flow: Flow, context: TableContext, seat: int, to: int) -> None:
    tr, table = flow.tr, context.table
    about = tr("It travels in your next turn file.") if table.status.by_mail else ""
    words = TextField(about, context.unsent.pop((seat, to), ""), LONGEST_TALK, rows=5)
    title = tr("To the table") if to == _EVERYONE else tr("Whisper to {name}", name=table.names[to])

    def say() -> bool:
        table.talk.say(seat, words.text, None if to == _EVERYONE else to)
        return True

    if not await flow.show(Form(tr, title, [(table.names[seat], words)], tr("Say it"), say)):
        context.unsent[seat, to] = words.text
