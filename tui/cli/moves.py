"""Commands that make moves."""

import os

import click

from engine import bots
from engine.offers import examples
from tui.cli.context import Context, echo_json, json_option, pair, pin_option
from tui.cli.games import echo_remarks, status
from tui.text.chronicle import chronicle

seat_option = click.option("--as", "seat_name", metavar="SEAT", required=True, help="The seat's name.")


@click.command()
@click.argument("name")
@seat_option
@pin_option
@json_option
@click.pass_obj
def moves(context: Context, name: str, seat_name: str, pin: str | None, as_json: bool) -> None:
    """List a seat's legal moves, each fit to pass to `move`."""
    table, _ = context.open(name)
    choice = table.view.choice(context.sit(table, seat_name, pin))
    listed = [table.game.codec.plain(decision) for decision in examples(choice.offers if choice else ())]
    for line in [listed] if as_json else listed:
        echo_json(line)


@click.command()
@click.argument("name")
@click.argument("text", metavar="JSON")
@seat_option
@pin_option
@click.pass_obj
def move(context: Context, name: str, text: str, seat_name: str, pin: str | None) -> None:
    """Make a move, and print what follows from it."""
    table, wording = context.open(name)
    seat, seen = context.sit(table, seat_name, pin), table.view
    table.submit(seat, table.game.codec.decode_decision(os.fsencode(text)), seen)
    echo_remarks(chronicle(wording, table.view, seen.step + 1))
    click.echo(f"{status(table, wording)}.")


@click.command()
@click.argument("name")
@click.option("--moves", "most", type=click.IntRange(0), metavar="N", help="Stop after this many moves.")
@click.option(
    "--bot", "level", default=bots.DEFAULT_LEVEL, metavar="LEVEL", help="random or easy (the default)."
)
@click.option("--pin", "pins", multiple=True, metavar="SEAT=PIN", help="The PIN of each seat that has one.")
@click.pass_obj
def auto(context: Context, name: str, most: int | None, level: str, pins: tuple[str, ...]) -> None:
    """Let a bot play this device's seats, to the end of the game."""
    table, wording = context.open(name)
    bots.bot(table.game, level)
    protected = [seat for seat in table.people if table.has_pin(seat)]
    given = {}
    for text in pins:
        if "=" not in text and len(protected) == 1:
            given[protected[0]] = text
        else:
            seat_name, pin = pair(text, "SEAT=PIN")
            given[table.seat_named(seat_name)] = pin
    for seat in protected:
        context.sit(table, table.names[seat], given.get(seat, os.environ.get("REGALIA_PIN")))
    made = 0
    while made != most and table.auto(level):
        made += 1
    done = context.tr.plural("Made {n} move.", "Made {n} moves.", made)
    click.echo(f"{done} {status(table, wording)}.")
