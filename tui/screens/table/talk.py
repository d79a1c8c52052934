"""Saying something to the table, or whispering to one seat."""

from sync.table.talk import LONGEST_TALK
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.screens.table.context import TableContext
from tui.text.prompter import Label
from tui.widgets.fields import TextField

_EVERYONE = -1


async def talk(flow: Flow, context: TableContext) -> None:
    tr, table, controls = flow.tr, context.table, context.controls
    if (seat := await context.ask_who(flow, tr("Talk"))) is None:
        return
    hearers = [n for n, place in enumerate(table.seats) if n != seat and place.bot is None]
    choices: list[tuple[str | Label, int]] = [(tr("To the table"), _EVERYONE)]
    choices += [
        (tr("Whisper to {name}", name=controls.occupant(n) if controls else table.names[n]), n)
        for n in hearers
    ]
    # Between two people, a whisper is only talk.
    to = await flow.pick(tr("Talk"), [], choices) if len(hearers) > 1 else _EVERYONE
    if to is None or (to != _EVERYONE and not await context.guard.clear(flow, seat)):
        return
    about = tr("It travels in your next turn file.") if table.status.by_mail else ""
    words = TextField(about, "", LONGEST_TALK, rows=5)
    title = tr("To the table") if to == _EVERYONE else tr("Whisper to {name}", name=table.names[to])

    def say() -> None:
        table.talk.say(seat, words.text, None if to == _EVERYONE else to)

    await flow.show(Form(tr, title, [(table.names[seat], words)], tr("Say it"), say))
