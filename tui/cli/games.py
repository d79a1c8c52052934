"""Commands that start a game or look at one."""

from typing import Any

import click
import msgspec
from rich.cells import cell_len

from engine import registry
from engine.errors import BadSetup
from sync.table import Table
from tui.cli.context import Context, echo_json, json_option, names_of, pin_option
from tui.cli.setup import read_options, read_players
from tui.text.catalogue import BOXES
from tui.text.chronicle import Remark, chronicle, standing, verified
from tui.text.wording import Wording

SEED = click.IntRange(-(2**63), 2**63 - 1)


def status(table: Table, wording: Wording[Any]) -> str:
    view = table.view
    return standing(wording.tr, names_of(table, view.waiting_for), names_of(table, view.winners))


def echo_remarks(remarks: list[Remark]) -> None:
    for remark in remarks:
        click.echo(f"── {remark.text} ──" if remark.heading else remark.text)


@click.command()
@click.argument("game")
@click.argument("name")
@click.option("--seat", "seats", multiple=True, metavar="NAME[=bot[:LEVEL]]", help="A seat, in turn order.")
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option of the game.")
@click.option("--pin", "pins", multiple=True, metavar="SEAT=PIN", help="Protects a seat with a PIN.")
@click.option("--seed", type=SEED, metavar="N", help="Makes the dice and the bots repeatable.")
@click.pass_obj
def new(
    context: Context,
    game: str,
    name: str,
    seats: tuple[str, ...],
    settings: tuple[str, ...],
    pins: tuple[str, ...],
    seed: int | None,
) -> None:
    """Start a game of GAME (doges), saved as NAME."""
    players = read_players(seats, pins)
    if len(players) not in (counts := registry.load(game).seat_counts):
        raise BadSetup("seats_wanted", fewest=counts[0], most=counts[-1])
    options = read_options(registry.load(game), [player.name for player in players], settings)
    table = context.home.create(game, name, players, options, seed)
    wording = context.wording(table)
    click.echo(context.tr("Started “{name}”. {status}.", name=table.name, status=status(table, wording)))
    if not table.people:
        click.echo(context.tr("Only bots sit here: `regalia auto` or `regalia play` makes them play."))


@click.command("list")
@json_option
@click.pass_obj
def list_games(context: Context, as_json: bool) -> None:
    """List the games, and who is due in each."""
    tr, listing = context.tr, context.home.listing()
    for each in listing.unreadable:
        click.echo(f"{each.name}: " * bool(each.name) + context.explain(each.problem), err=True)
    if as_json:
        fields = ("name", "game", "seats", "step", "waiting_for", "winners")
        echo_json(
            [{f: getattr(game, f) for f in fields} | {"over": bool(game.winners)} for game in listing.games]
        )
        return
    width = max((cell_len(game.name) for game in listing.games), default=0)
    for game in listing.games:
        name = game.name + " " * (width - cell_len(game.name))
        click.echo(f"{name}  {tr(BOXES[game.game].title)}  {standing(tr, game.waiting_for, game.winners)}")
    if not listing.games and not listing.unreadable:
        click.echo(tr("No games yet. Start one with `regalia` or `regalia new`."))


@click.command()
@click.argument("name")
@click.option("--as", "seat_name", metavar="SEAT", help="Adds what this seat has sealed, and its recap.")
@pin_option
@json_option
@click.pass_obj
def show(context: Context, name: str, seat_name: str | None, pin: str | None, as_json: bool) -> None:
    """Print the position."""
    tr, (table, wording) = context.tr, context.open(name)
    view, board = table.view, table.view.state.board
    seat = None if seat_name is None else context.sit(table, seat_name, pin)
    secrets = table.secrets(seat) if seat is not None and seat in table.people else []
    if as_json:
        position = {
            "name": table.name,
            "game": table.game.id,
            "seats": table.names,
            "step": view.step,
            "head": view.head.hex(),
            "waiting_for": names_of(table, view.waiting_for),
            "over": view.ranking is not None,
            "winners": names_of(table, view.winners),
            "board": board,
        }
        echo_json(msgspec.to_builtins(position | ({} if seat is None else {"secrets": secrets})))
        return
    click.echo("\n".join([f"{table.name} · {tr(BOXES[table.game.id].title)}", *wording.position(board), ""]))
    if seat is not None:
        if recap := chronicle(wording, view, view.recap_from(seat)):
            click.echo(tr("Since {name} last moved", name=table.names[seat]))
            echo_remarks(recap)
            click.echo()
        for secret in secrets:
            click.echo(tr("Sealed: {secret}", secret=wording.secret(board, seat, secret)))
    click.echo(f"{status(table, wording)}.")
    for choice in filter(None, map(view.choice, view.waiting_for)):
        click.echo(f"  {table.names[choice.seat]}: {wording.task(board, choice)}")


@click.command()
@click.argument("name")
@click.option("--as", "seat_name", metavar="SEAT", help="Marks what is new since this seat last moved.")
@pin_option
@click.pass_obj
def log(context: Context, name: str, seat_name: str | None, pin: str | None) -> None:
    """Print the chronicle."""
    table, wording = context.open(name)
    seat = None if seat_name is None else context.sit(table, seat_name, pin)
    remarks = chronicle(wording, table.view)
    since = table.view.step + 1 if seat is None else table.view.recap_from(seat)
    echo_remarks([remark for remark in remarks if remark.step < since])
    if seat is not None and (recap := [remark for remark in remarks if remark.step >= since]):
        click.echo("\n" + context.tr("Since {name} last moved", name=table.names[seat]))
        echo_remarks(recap)


@click.command()
@click.argument("name")
@click.pass_obj
def verify(context: Context, name: str) -> None:
    """Check every signature, seal, roll and move from the start."""
    table, _ = context.open(name)
    table.verify()
    click.echo(verified(context.tr, table.name, table.view))
