"""The More menu, which has all that can be done at a table beside moving."""

from functools import partial

from sync.home import Home
from tui.screens.flow import Action, Flow
from tui.screens.mail.turn_files import TurnFiles
from tui.screens.settings import change_settings, choose_languages
from tui.screens.table.context import TableContext
from tui.screens.table.hand_over import hand_over
from tui.screens.table.motions import open_motions
from tui.screens.table.replay import Replay
from tui.screens.table.standing_orders import edit_orders
from tui.text import turn_files
from tui.text.prompter import Label
from tui.text.status import irregularities


async def open_menu(flow: Flow, context: TableContext) -> None:
    tr, table, view = flow.tr, context.table, context.table.view
    home, controls, seats = context.home, context.controls, context.viewer.seats
    options: list[tuple[str | Label, Action]] = controls.options(flow) if controls else []
    if home and table.status.by_mail:
        options.append((tr("Send the turn file"), partial(send_file, flow, context)))
        options.append((tr("Import a turn file"), partial(import_file, flow, context)))
    if any(map(table.orders.offers, seats)):
        options.append((tr("Standing orders"), partial(edit_orders, flow, context)))
    may_sign = controls.may_sign if controls else bool(view.held or view.tip.joining)
    if view.others and not view.ranking and may_sign:
        label = Label(tr("Motions"), tr("rewind, or replace a player"))
        options.append((label, partial(open_motions, flow, context)))
    if home and view.held and not view.ranking:
        label = Label(tr("Hand a seat over"), tr("to another key"))
        options.append((label, partial(hand_over, flow, context, home)))
    if home:
        options.append((tr("Seats and terms"), partial(_show_terms, flow, context, home)))
    if home and context.own_table.exchange.awaited():
        options.append((Label(tr("Send a reminder"), "r"), partial(remind, flow, context)))
    chart = tr("with a chart of the standings") if context.wording.yardstick else ""
    options.append((Label(tr("Replay"), chart), partial(replay, flow, context)))
    options.append((Label(tr("Settings"), tr("language, theme, speed")), partial(change_settings, flow)))
    if len(seats) > 1:
        names = [table.names[seat] for seat in seats]
        options.append((tr("A language each"), partial(choose_languages, flow, names)))
    if table.is_guided and seats:
        options.append(
            (tr("Go on without the guide"), partial(flow.work, tr("Saving…"), table.dismiss_guide))
        )
    about = [controls.company(), *controls.irregularities()] if controls else []
    await flow.menu(table.name, [*about, *irregularities(tr, view)], options)


async def replay(flow: Flow, context: TableContext, step: int | None = None) -> bool:
    """Shows the replay, from a step if one is given. Returns whether a new game was started from it."""
    if branched := await flow.show(Replay(context.table, flow.tr, context.home, step)):
        flow.page.close(branched)
    return branched is not None


async def send_file(flow: Flow, context: TableContext) -> None:
    if context.controls:
        await context.controls.send(flow)
    elif context.home:
        await TurnFiles(flow, context.home).send(context.own_table)


async def import_file(flow: Flow, context: TableContext, pasted: str = "") -> None:
    if context.controls:
        await context.controls.bring_in(flow, pasted)
    elif context.home:
        await TurnFiles(flow, context.home).bring_in(pasted, context.own_table)


async def remind(flow: Flow, context: TableContext) -> None:
    if context.home:
        await TurnFiles(flow, context.home).remind(context.own_table)


async def draft(flow: Flow, context: TableContext) -> None:
    if context.home:
        await TurnFiles(flow, context.home).draft(context.own_table)


async def _show_terms(flow: Flow, context: TableContext, home: Home) -> None:
    tr, table = flow.tr, context.own_table
    lines = [*turn_files.seats(tr, home, table), "", *turn_files.terms(context.wording, table)]
    await flow.ask(tr("Seats and terms"), lines)
