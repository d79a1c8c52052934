"""Commands that act for a seat."""

import os
from typing import Any

import click

from engine import bots
from engine.drafts import Draft
from engine.errors import IllegalMove, MalformedMove, Problem
from engine.offers import Offer, examples
from sync.table import Table
from tui.cli.context import (
    Context,
    echo_json,
    echo_lines,
    json_option,
    name_argument,
    pin_option,
    pins_option,
)
from tui.cli.games import echo_remarks
from tui.text import hints
from tui.text.chronicle import Remark, awaiting, chronicle, reported, standing_orders
from tui.text.review import sections
from tui.text.wording import Wording

seat_option = click.option("--as", "seat_name", metavar="SEAT", required=True, help="The seat's name.")


@click.command()
@name_argument
@seat_option
@pin_option
@click.option("--asides", is_flag=True, help="Lists the moves that it may make at any time instead.")
@json_option
@click.pass_obj
def moves(context: Context, name: str, seat_name: str, pin: str | None, asides: bool, as_json: bool) -> None:
    """List a seat's legal moves, in the form that `move` takes."""
    table, _ = context.open(name)
    choice = table.view.choice(seat := context.sit(table, seat_name, pin))
    offers = table.aside_offers(seat) if asides else choice.offers if choice else ()
    game, board = table.game, (table.view.after_asides[0] if asides else table.view.state).board
    listed = [game.codec.plain(each) for each in examples(offers) if game.passes(board, seat, each.move)]
    for line in [listed] if as_json else listed:
        echo_json(line)


@click.command()
@name_argument
@click.argument("text", metavar="JSON")
@seat_option
@pin_option
@click.pass_obj
def move(context: Context, name: str, text: str, seat_name: str, pin: str | None) -> None:
    """Make a move, and print what follows from it."""
    table, wording = context.open(name)
    seat, seen = context.sit(table, seat_name, pin), table.view
    before = set(reported(wording, table, seat))
    decision = table.game.codec.decode_decision(os.fsencode(text))
    choice = seen.choice(seat)
    in_turn = choice is not None and any(offer.admits(decision.move) for offer in choice.offers)
    if not in_turn and any(offer.move is type(decision.move) for offer in table.aside_offers(seat)):
        table.aside(seat, decision.move)
        echo_remarks(list(awaiting(wording, table.view)))
    else:
        table.submit(seat, decision, seen)
    _echo_since(wording, table, seat, seen.step, before)
    click.echo(context.status(table))


@click.command()
@name_argument
@click.option("--moves", "most", type=click.IntRange(0), metavar="N", help="Stop after this many moves.")
@click.option(
    "--bot",
    "level",
    default=bots.DEFAULT_LEVEL,
    metavar="LEVEL",
    help="random, easy (the default), medium or strong.",
)
@pins_option
@click.pass_obj
def auto(context: Context, name: str, most: int | None, level: str, pins: tuple[str, ...]) -> None:
    """Let a bot play this device's seats, until the game waits for someone else or ends."""
    table, _ = context.open(name)
    bots.bot(table.game, level)
    context.sit_in_all(table, table.people, pins)
    made = 0
    while made != most and table.auto(level):
        made += 1
    done = context.tr.plural("Made {n} move.", "Made {n} moves.", made)
    click.echo(f"{done} {context.status(table)}")


@click.command()
@name_argument
@seat_option
@pin_option
@json_option
@click.pass_obj
def hint(context: Context, name: str, seat_name: str, pin: str | None, as_json: bool) -> None:
    """Ask the strong bot what it would do in a seat, and why."""
    table, wording = context.open(name)
    seat, view = context.sit(table, seat_name, pin), table.view
    choice, advice = table.advise(seat, view)
    if not as_json:
        echo_lines((*hints.hint(wording, view.state.board, choice, advice), ""))
    echo_json(table.game.codec.plain(advice.best.decision))


@click.command()
@name_argument
@seat_option
@pin_option
@json_option
@click.pass_obj
def review(context: Context, name: str, seat_name: str, pin: str | None, as_json: bool) -> None:
    """After a game, show the three moves of a seat that the strong bot rates lowest."""
    table, wording = context.open(name)
    mistakes = table.review(seat := context.sit(table, seat_name, pin))
    if as_json:
        plain = table.game.codec.plain
        echo_json(
            [
                {
                    "step": each.step + 1,
                    "played": plain(each.advice.rival.decision),
                    "better": plain(each.advice.best.decision),
                    "cost": round(each.cost, 3),
                }
                for each in mistakes
                if each.advice.rival
            ]
        )
        return
    for section in sections(wording, table.view, seat, mistakes):
        echo_lines((section.title, *section.paragraphs, ""))


@click.command()
@name_argument
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@seat_option
@click.option("--to", "recipient", metavar="SEAT", help="Whispers to this seat alone.")
@pin_option
@click.pass_obj
def say(
    context: Context,
    name: str,
    words: tuple[str, ...],
    seat_name: str,
    recipient: str | None,
    pin: str | None,
) -> None:
    """Say something to the table. It travels in your next turn file."""
    table, _ = context.open(name)
    seat, to = context.sit(table, seat_name, pin), None if recipient is None else table.seat_named(recipient)
    table.talk.say(seat, " ".join(words), to)
    done = context.tr("Said.") if to is None else context.tr("Whispered to {name}.", name=table.names[to])
    click.echo(f"{done} {context.status(table)}")


@click.command()
@name_argument
@click.argument("text", metavar="[JSON]", required=False)
@seat_option
@click.option("--cancel", is_flag=True, help="Cancels all the seat's orders.")
@pin_option
@click.pass_obj
def orders(
    context: Context, name: str, text: str | None, seat_name: str, cancel: bool, pin: str | None
) -> None:
    """Leave a standing order, or list the seat's orders with examples of others."""
    tr, (table, wording) = context.tr, context.open(name)
    seat, seen = context.sit(table, seat_name, pin), table.view
    table.check_person(seat)
    before = set(reported(wording, table, seat))
    if cancel:
        table.orders.cancel(seat)
    if text is not None:
        try:
            table.orders.leave(seat, table.game.codec.decode_move(os.fsencode(text)))
        except (IllegalMove, MalformedMove):
            # Their own messages speak of the move that is due now, which an order is not.
            raise Problem("bad_order", name=table.names[seat]) from None
        _echo_since(wording, table, seat, seen.step, before)
    echo_lines(standing_orders(wording, table, seat) or [tr("No orders stand.")])
    if text is not None:
        click.echo(context.status(table))
    elif not cancel:
        for offer in _one_of_each(wording, table.orders.offers(seat)):
            example = next(offer.examples())
            click.echo(f"\n{wording.hint(seen.state.board, seat, example.move)}")
            echo_json(table.game.codec.plain(example))


def _one_of_each(wording: Wording[Any], offers: tuple[Offer, ...]) -> list[Offer]:
    """An offer for each entry of the app's menu of orders."""
    return [
        each
        for kind in Draft.each_kind(offers)
        for each in (kind.offers if wording.unfolds(kind.kind) else kind.offers[:1])
    ]


def _echo_since(wording: Wording[Any], table: Table, seat: int, step: int, before: set[Remark]) -> None:
    """Prints what has happened after a step, with any new reports of the seat's standing orders."""
    fresh = [each for each in reported(wording, table, seat) if each not in before]
    echo_remarks(chronicle(wording, table.view, step + 1, fresh))
