"""Commands that start a game or look at one."""

import shlex
from contextlib import suppress

import click
import msgspec
from rich.cells import cell_len, set_cell_size

from engine import registry
from engine.errors import BadSetup, Problem
from sync.device.calls import KeptCall
from sync.home import LONGEST_PACE_DAYS, Terms
from sync.table.edit import now
from sync.table.status import Status
from sync.turnfiles import calls, invitation
from tui.cli.context import (
    Context,
    echo_json,
    echo_lines,
    game_argument,
    json_option,
    name_argument,
    pin_option,
)
from tui.cli.setup import data_option, read_game, read_options, read_players
from tui.game_names import check_new_game
from tui.games import describe
from tui.text import calls as call_text
from tui.text import own_data
from tui.text.chronicle import Remark, awaiting, beside, chosen, chronicle, plain
from tui.text.status import irregularities, standing, to_do, unread, verified, waited

SEED = click.IntRange(-(2**63), 2**63 - 1)
pace_option = click.option(
    "--pace",
    type=click.IntRange(1, LONGEST_PACE_DAYS),
    metavar="DAYS",
    help="The days allowed for a reply by mail.",
)


def echo_remarks(remarks: list[Remark]) -> None:
    echo_lines(map(plain, remarks))


def status_json(status: Status) -> dict[str, object]:
    return {
        "waiting_for": status.waiting_for,
        "over": status.wait == "over",
        "winners": status.winners,
        "wait": status.wait,
        "since": status.since,
        "invited": status.invited,
        "restored": status.restored,
        "file_for": status.file_for,
        "undelivered": status.undelivered,
        "known": dict(status.known),
    }


@click.command(epilog="GAME: " + " | ".join(registry.GAMES))
@game_argument
@click.argument("name")
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="NAME[=WHO]",
    help="A seat, in turn order. WHO is bot, bot:LEVEL, a contact card or a contact's name.",
)
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option of the game.")
@data_option
@click.option("--pin", "pins", multiple=True, metavar="SEAT=PIN", help="Protects a seat with a PIN.")
@click.option("--seed", type=SEED, metavar="N", help="Makes the dice and the bots repeatable.")
@pace_option
@click.option("--all-witness", is_flag=True, help="Every player takes part in every roll: safer, and slower.")
@click.option("--bare-mail", is_flag=True, help="Mails say who is due, and show nothing of the game.")
@click.pass_obj
def new(
    context: Context,
    game: str,
    name: str,
    seats: tuple[str, ...],
    settings: tuple[str, ...],
    data_file: str | None,
    pins: tuple[str, ...],
    seed: int | None,
    pace: int | None,
    all_witness: bool,
    bare_mail: bool,
) -> None:
    """Start a game of GAME, saved as NAME. In a game that has an Emperor, the first seat is his."""
    check_new_game(name)
    rules, players = read_game(context, game, data_file), read_players(context.home, seats, pins)
    if len(players) not in (counts := rules.seat_counts):
        raise BadSetup("seats_wanted", fewest=counts[0], most=counts[-1])
    options = read_options(rules, [player.name for player in players], settings)
    terms = Terms(pace, all_witness, bare_mail or msgspec.UNSET)
    table = context.home.create(game, name, players, options, seed, terms, data=rules.own_data)
    if data_file is not None:
        echo_lines(own_data.differences(context.tr, invitation.differences(table)))
    if not table.bots_alone:
        table.deliberate()
    click.echo(context.tr("Started “{name}”. {status}", name=table.name, status=context.status(table)))
    if table.bots_alone:
        click.echo(context.tr("Only bots sit here: `regalia auto` or `regalia play` makes them play."))


def _call_json(kept: KeptCall) -> dict[str, object]:
    guests = [
        {
            "address": guest.address,
            "name": answer.card.name if answer else guest.name,
            "accepted": answer.yes if answer else None,
            "fingerprint": answer.card.holder.fingerprint if answer else None,
        }
        for guest, answer in calls.seating(kept)
    ]
    return {
        "name": kept.name,
        "game": kept.call.game,
        "organiser": kept.call.organiser.name,
        "own": kept.is_own,
        "accepted": kept.answer.yes if kept.answer else None,
        "unsent": kept.unsent,
        "guests": guests,
    }


def _call_line(context: Context, kept: KeptCall) -> str:
    command = ""
    if call_text.to_do(context.tr, kept):
        verb = "send" if kept.unsent else "start" if kept.is_own else "accept"
        command = f"regalia {verb} {shlex.quote(kept.name)}"
    return " · ".join(filter(None, [call_text.standing(context.tr, kept), command]))


@click.command("list")
@click.option("--invitations", is_flag=True, help="Lists only the invitations whose games have not begun.")
@json_option
@click.pass_obj
def list_games(context: Context, invitations: bool, as_json: bool) -> None:
    """List the games, and whose turn it is in each."""
    tr, listing = context.tr, context.home.listing()
    for each in listing.unreadable:
        click.echo((f"{each.name}: " if each.name else "") + context.explain(each.problem), err=True)
    games, waiting = [] if invitations else listing.games, context.home.calls.listed()
    if as_json and invitations:
        echo_json(list(map(_call_json, waiting)))
        return
    if as_json:
        fields = ("name", "game", "seats", "step")
        echo_json(
            [{f: getattr(game, f) for f in fields} | status_json(game.status) for game in listing.games]
        )
        return
    rows = [(each.name, tr(describe(each.call.game).title), _call_line(context, each)) for each in waiting]
    for game in games:
        status = game.status
        gone = tr("Goes on without you") if status.left_out and status.wait != "others" else ""
        said = [standing(tr, status), waited(tr, status, now()), gone, to_do(tr, status), unread(tr, status)]
        rows.append((game.name, tr(describe(game.game).title), " · ".join(filter(None, said))))
    names, titles = (max((cell_len(row[column]) for row in rows), default=0) for column in (0, 1))
    for name, title, line in rows:
        click.echo(f"{set_cell_size(name, names)}  {set_cell_size(title, titles)}  {line}")
    if not (rows or listing.unreadable or invitations):
        click.echo(tr("No games yet. Start one with `regalia` or `regalia new`."))


@click.command()
@name_argument
@click.option(
    "--as",
    "seat_name",
    metavar="SEAT",
    help="Adds this seat's secret choices, and what has happened since its last move.",
)
@pin_option
@json_option
@click.pass_obj
def show(context: Context, name: str, seat_name: str | None, pin: str | None, as_json: bool) -> None:
    """Print the position."""
    tr, (table, wording) = context.tr, context.open(name)
    view, board = table.view, table.view.state.board
    seat = None if seat_name is None else context.sit(table, seat_name, pin)
    secrets = (
        table.secrets(seat) if seat in table.people and seat is not None and not table.status.invited else []
    )
    if as_json:
        position = {
            "name": table.name,
            "game": table.game.id,
            "seats": table.names,
            "step": view.step,
            "head": view.head.hex(),
            **status_json(table.status),
            "board": board,
        }
        echo_json(msgspec.to_builtins(position | ({} if seat is None else {"secrets": secrets})))
        return
    click.echo(
        "\n".join([f"{table.name} · {tr(describe(table.game.id).title)}", *wording.position(board), ""])
    )
    if seat is not None:
        if recap := chronicle(wording, view, view.recap_from(seat), beside(wording, table, seat)):
            click.echo(tr("Since {name} last moved", name=table.names[seat]))
            echo_remarks(recap)
            click.echo()
        for secret in secrets:
            click.echo(tr("Secret choice: {secret}", secret=wording.secret(board, seat, secret)))
    echo_remarks([*chosen(wording, view), *awaiting(wording, view)] if seat is None else [])
    echo_lines([*irregularities(tr, view), context.status(table)])
    for choice in filter(None, map(view.choice, view.waiting_for)):
        click.echo(f"  {table.names[choice.seat]}: {wording.task(board, choice)}")


@click.command()
@name_argument
@click.option(
    "--as", "seat_name", metavar="SEAT", help="Adds this seat's whispers, and marks what is new to it."
)
@click.option("--steps", "numbered", is_flag=True, help="Numbers the steps, for a motion to rewind.")
@pin_option
@click.pass_obj
def log(context: Context, name: str, seat_name: str | None, numbered: bool, pin: str | None) -> None:
    """Print the chronicle, with the talk."""
    table, wording = context.open(name)
    seat = None if seat_name is None else context.sit(table, seat_name, pin)
    remarks = chronicle(wording, table.view, beside=beside(wording, table, seat))
    if numbered:
        remarks = [each._replace(text=f"{each.step:4}  {plain(each)}", heading=False) for each in remarks]
    recap: list[Remark] = []
    if seat is not None:
        since = table.view.recap_from(seat)
        recap = [remark for remark in remarks if remark.is_since(since)]
        remarks = [remark for remark in remarks if not remark.is_since(since)]
    echo_remarks(remarks)
    if seat is not None and recap:
        click.echo("\n" + context.tr("Since {name} last moved", name=table.names[seat]))
        echo_remarks(recap)
    echo_lines(irregularities(context.tr, table.view))
    if seat in table.people:
        with suppress(Problem):
            table.talk.mark_read()


@click.command()
@name_argument
@click.pass_obj
def verify(context: Context, name: str) -> None:
    """Check every signature, secret choice, roll and move."""
    table, _ = context.open(name)
    table.verify()
    click.echo(verified(context.tr, table))
