"""Commands that change who plays, or where play goes on from."""

import click

from sync.table.motions import ID_LENGTH
from tui.cli.context import Context, echo_lines, name_argument, pins_option
from tui.cli.games import echo_remarks
from tui.cli.identity import read_card_text
from tui.cli.setup import bot_level
from tui.text.chronicle import chronicle
from tui.text.motions import describe, gist
from tui.text.status import irregularities


@click.command()
@name_argument
@click.option("--rewind", type=int, metavar="STEP", help="Proposes going back to just after this step.")
@click.option("--replace", "replaced", multiple=True, metavar="SEAT", help="Proposes replacing this player.")
@click.option(
    "--by",
    default="bot",
    metavar="WHO",
    help="bot (the default), bot:LEVEL, a contact card or a contact's name.",
)
@click.option(
    "--settle",
    "branch",
    type=int,
    metavar="N",
    help="Proposes going on with this branch of a fork. Give 1 to get past a motion that is stuck.",
)
@click.option("--agree", is_flag=True, help="Signs the motion that waits for you.")
@click.option("--decline", is_flag=True, help="Declines it, or withdraws your own.")
@click.option("--id", "motion_id", metavar="ID", help="The motion to show or answer, if several wait.")
@click.pass_obj
def motion(
    context: Context,
    name: str,
    rewind: int | None,
    replaced: tuple[str, ...],
    by: str,
    branch: int | None,
    agree: bool,
    decline: bool,
    motion_id: str | None,
) -> None:
    """Show, make or answer a motion. Everyone who stays must sign it."""
    answers = agree or decline
    if sum([rewind is not None, bool(replaced) or branch is not None, agree, decline]) > 1:
        raise click.UsageError(
            context.tr("Give one of --rewind, --replace, --settle, --agree and --decline.")
        )
    if motion_id and (rewind is not None or replaced or branch is not None):
        raise click.UsageError(context.tr("--id names a motion that has been made, so it cannot make one."))
    tr, (table, wording) = context.tr, context.open(name)
    motions, seen = table.motions, table.view
    if rewind is not None:
        motions.rewind(rewind)
    elif replaced:
        taker = bot_level(by) or context.home.contacts.find(read_card_text(context, by))
        motions.replace(
            [table.seat_named(seat) for seat in replaced], taker, 0 if branch is None else branch - 1
        )
    elif branch is not None:
        motions.settle(branch - 1)
    elif agree:
        motion_id = motions.agree(id=motion_id or motions.shown())
        click.echo(tr("You have signed motion {id}.", id=motion_id[:ID_LENGTH]))
    elif decline:
        motion_id = motions.decline(motion_id)
        click.echo(tr("You have declined motion {id}.", id=motion_id[:ID_LENGTH]))
    if table.view.tip.serial != seen.tip.serial:
        echo_remarks(chronicle(wording, table.view, table.view.tip.seatings[-1].step))
    echo_lines(irregularities(tr, table.view))
    is_settled = answers and motion_id not in motions.open_ids()
    if proposal := None if is_settled else motions.proposal(motion_id):
        click.echo(tr("Motion {id}", id=proposal.id[:ID_LENGTH]))
        echo_lines(describe(wording, proposal))
        motion_id = proposal.id
    elif table.view is seen and not seen.disputes.halted:
        click.echo(tr("No motion is open."))
    if others := [each for each in motions.open_ids() if each != motion_id]:
        ids = tr.commas(each[:ID_LENGTH] for each in others)
        click.echo(tr("Other motions wait too. See each with --id: {ids}", ids=ids))
    if motion_id and motions.waiting():
        motions.mark_shown([motion_id, *others])
    if table.status.wait == "fork":
        for number, moments in enumerate(motions.branches() or [()], 1):
            told = gist(wording, moments) if moments else tr("The step is made again.")
            click.echo(tr("Branch {n}: {gist}", n=number, gist=told))
        click.echo(tr("Choose one with --settle."))
    elif motion_id in motions.waiting():
        click.echo(tr("Answer with --agree or --decline."))
    else:
        click.echo(context.status(table))


@click.command()
@name_argument
@click.option("--to", "taker", required=True, metavar="CARD", help="A contact card or a contact's name.")
@click.option(
    "--seat", "seat_names", multiple=True, metavar="SEAT", help="All of this device's unless given."
)
@pins_option
@click.pass_obj
def handover(
    context: Context, name: str, taker: str, seat_names: tuple[str, ...], pins: tuple[str, ...]
) -> None:
    """Hand seats over to another player or device, on one of your turns."""
    table, wording = context.open(name)
    seats, seen = [table.seat_named(each) for each in seat_names] or table.held, table.view
    context.sit_in_all(table, seats, pins)
    table.hand_over(seats, context.home.contacts.find(read_card_text(context, taker)), seen)
    echo_remarks(chronicle(wording, table.view, seen.step + 1))
    click.echo(context.status(table))
