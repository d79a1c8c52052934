"""Self-play between bots."""

import time
from dataclasses import asdict
from random import Random

import click

from engine import bots, registry
from engine import simulate as engine_simulate
from engine.errors import BadSetup
from tui.cli.context import Context, echo_json, json_option
from tui.cli.setup import read_options


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--seats", type=click.IntRange(1, 99), default=4, metavar="N", help="4 unless given.")
@click.option("--games", type=click.IntRange(1), default=100, metavar="K", help="100 unless given.")
@click.option(
    "--bots", "line_up", default="random", metavar="LEVEL,...", help="One level a seat; the last repeats."
)
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option of the game.")
@click.option("--seed", type=int, metavar="N", help="Makes the run repeatable.")
@json_option
@click.pass_obj
def simulate(
    context: Context,
    game_id: str,
    seats: int,
    games: int,
    line_up: str,
    settings: tuple[str, ...],
    seed: int | None,
    as_json: bool,
) -> None:
    """Let bots play many games, on the engine alone."""
    tr, game, levels = context.tr, registry.load(game_id), [level.strip() for level in line_up.split(",")]
    setup = game.setup(seats, read_options(game, [str(seat + 1) for seat in range(seats)], settings))
    for level in levels:
        bots.bot(game, level)
    if len(levels) > seats:
        raise BadSetup("too_many_levels")
    started = time.process_time()
    tally = engine_simulate.simulate(game, setup, levels, games, Random(seed))
    seconds = time.process_time() - started
    if as_json:
        echo_json(asdict(tally) | {"cpu_seconds": seconds})
        return
    click.echo(
        tr(
            "{finished} of {games} games finished: {decisions} decisions in {seconds} CPU seconds.",
            finished=tally.finished,
            games=games,
            decisions=tally.decisions,
            seconds=f"{seconds:.2f}",
        )
    )
    for level, wins in tally.wins.items():
        click.echo(
            tr("  {level}: {wins} wins ({share})", level=level, wins=f"{wins:g}", share=f"{wins / games:.0%}")
        )
