"""Shows a game's ending, and does what the player chooses there."""

import re
from functools import partial

from tui.games import describe
from tui.screens.dialogs.pager import sections_pager
from tui.screens.ending.standings import Standings
from tui.screens.flow import Flow
from tui.screens.table import more_menu
from tui.screens.table.context import TableContext
from tui.text import review


async def show_ending(flow: Flow, context: TableContext) -> bool:
    """Returns whether the player wants to go back to the lobby."""
    while True:
        page = Standings(
            context.display,
            context.table.view,
            _rematch_in_words(context),
            partial(_notes, context),
            context.controls is not None,
            may_review=bool(context.viewer.seats),
        )
        chosen = await flow.show(page)
        if chosen == "review":
            await _review(flow, context)
        elif not isinstance(chosen, int):
            break
        elif await more_menu.replay(flow, context, chosen):
            return False
    if chosen == "rematch":
        await _rematch(flow, context)
    return chosen == "leave"


async def _review(flow: Flow, context: TableContext) -> None:
    tr, table = flow.tr, context.table
    if (seat := await context.ask_who(flow, tr("Review"))) is None:
        return
    waiting = tr("The strong bot is going over your moves. That may take half a minute…")
    said = await flow.work(
        waiting, lambda: review.sections(context.wording, table.view, seat, table.review(seat))
    )
    await flow.show(sections_pager(tr, tr.labelled(tr("Review"), table.names[seat]), said))


def _notes(context: TableContext) -> list[str]:
    tr, notes = context.page.tr, context.controls.irregularities() if context.controls else []
    if owed := context.status.file_for:
        return [
            tr("Your last turn file must still go to {names}: Esc, then Enter.", names=tr.series(owed)),
            *notes,
        ]
    return notes


def _first_seat(context: TableContext) -> int:
    """Another seat opens the rematch, unless the first is a throne."""
    return 0 if describe(context.table.game.id).throne else 1


def _rematch_in_words(context: TableContext) -> str:
    tr, table = context.page.tr, context.table
    if context.controls:
        return tr("The same players and options, at a new table.")
    if not (context.home and table.view.held):
        return ""
    if table.view.others:
        return tr("The same players and options. You then send them the invitation.")
    return tr(
        "The same players and options. {name} takes the first seat.", name=table.names[_first_seat(context)]
    )


async def _rematch(flow: Flow, context: TableContext) -> None:
    if context.controls:
        await context.controls.rematch(flow)
    elif home := context.home:
        table = context.own_table
        name = home.free_name(re.sub(r"(?<=.)-\d+$", "", table.name))
        start = partial(home.rematch, table, name, _first_seat(context))
        flow.page.call_later(flow.page.close, await flow.work(flow.tr("Saving…"), start))
