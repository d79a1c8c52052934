"""Giving seats of a game on this device to another player's key."""

from functools import partial

from sync.home import Home
from tui.screens.flow import Flow
from tui.screens.identity.contacts import choose_contact
from tui.screens.table.context import TableContext
from tui.text.prompter import Label


async def hand_over(flow: Flow, context: TableContext, home: Home) -> None:
    tr, table, title = flow.tr, context.own_table, flow.tr("Hand a seat over")
    seen = table.view
    table.check_hand_over()
    choices: list[tuple[str | Label, tuple[int, ...]]] = [(table.names[seat], (seat,)) for seat in table.held]
    if len(choices) > 1:
        choices.append((tr("All of them"), table.held))
    text = tr("The new holder plays the seat from then on, and can read its secret choices.")
    if not (seats := await flow.pick(title, text, choices)):
        return
    if not (card := await choose_contact(flow, home, title, tr("Whose key takes it?"))):
        return
    who = tr.series(table.names[seat] for seat in seats)
    text = tr("{contact} will play as {names}, and you no longer will.", contact=card.name, names=who)
    if await flow.ask(title, text, [tr("Not now"), tr("Hand over")]) != 1:
        return
    for seat in seats:
        if table.has_pin(seat) and not await context.guard.clear(flow, seat, always=True):
            return
    await flow.work(tr("Signing…"), partial(table.hand_over, seats, card, seen))
