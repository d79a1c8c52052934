"""Commands for learning a game, and for looking back over one."""

import click

from engine import bots, registry
from engine.errors import Problem
from engine.own_data.reading import template
from sync.table import Table
from sync.turnfiles import outgoing
from tui.cli.context import Context, any_file, game_argument, name_argument, pair
from tui.data_files import write_template
from tui.game_names import check_new_game
from tui.games import describe, usual_rulebook
from tui.paths import target
from tui.text import own_data, rulebook
from tui.text.markdown import chronicle_markdown
from tui.text.search import holds, search_words

out_option = click.option(
    "--out",
    type=any_file,
    metavar="FILE",
    help="A file or a folder. Without it, or with -, the text is printed.",
)


@click.command()
@game_argument
@click.argument("words", nargs=-1)
@click.option("--in", "name", metavar="NAME", help="With the numbers of this saved game.")
@click.pass_obj
def rules(context: Context, game: str, words: tuple[str, ...], name: str | None) -> None:
    """Print the rules of GAME as Markdown: all of them, one section, or those that hold some words."""
    wording, board = usual_rulebook(context.tr, game)
    if name is not None:
        table, wording = context.open(name)
        board = table.view.state.board
        wording.own_sections = own_data.sections(wording.tr, table.game, table.chain.header.setup)
    sections = [*wording.rulebook(board), *wording.own_sections]
    tr, wanted = wording.tr, search_words(" ".join(words))
    found = [each for each in sections if (each.id,) == words]
    found = found or [each for each in sections if holds(rulebook.words_of(tr, each), wanted)]
    if not found:
        raise Problem("no_such_rule")
    title = [] if words else [f"# {tr(describe(game).title)}"]
    click.echo("\n\n".join((*title, *rulebook.as_markdown(tr, found))))


@click.command()
@game_argument
@out_option
@click.pass_obj
def data(context: Context, game: str, out: str | None) -> None:
    """Print the numbers and cards of GAME as a TOML file, to change and give to --data."""
    if out is None or out == "-":
        click.echo(template(registry.load(game)), nl=False)
    else:
        click.echo(context.tr("Wrote {path}.", path=write_template(registry.load(game), target(out))))


@click.command()
@name_argument
@out_option
@click.pass_obj
def export(context: Context, name: str, out: str | None) -> None:
    """Export the standings and the chronicle as Markdown."""
    table, wording = context.open(name)
    write_markdown(context, table, "chronicle", chronicle_markdown(wording, table), out)


def write_markdown(context: Context, table: Table, kind: str, text: str, out: str | None) -> None:
    if out is None or out == "-":
        click.echo(text, nl=False)
    else:
        click.echo(context.tr("Wrote {path}.", path=outgoing.write_markdown(table, kind, text, target(out))))


@click.command()
@name_argument
@click.argument("new_name", metavar="NEW")
@click.option(
    "--step", type=int, metavar="N", help="As `regalia log --steps` numbers them. By default, the last."
)
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="SEAT=WHO",
    help="WHO is person, bot or bot:LEVEL. Other seats stay as they were.",
)
@click.pass_obj
def branch(context: Context, name: str, new_name: str, step: int | None, seats: tuple[str, ...]) -> None:
    """Start a game on this device, saved as NEW, from a position of another."""
    source, _ = context.open(name)
    levels = [place.bot for place in source.seats]
    for text in seats:
        seat_name, who = pair(text, "SEAT=WHO")
        kind, _, level = who.lower().partition(":")
        if kind != "bot" and who.lower() != "person":
            raise Problem("bad_pair", given=text, form="SEAT=person, SEAT=bot, SEAT=bot:LEVEL")
        levels[source.seat_named(seat_name)] = (level or bots.DEFAULT_LEVEL) if kind == "bot" else None
    check_new_game(new_name)
    table = context.home.branch(source, source.view.step if step is None else step, new_name, levels)
    if not table.bots_alone:
        table.deliberate()
    click.echo(context.tr("Started “{name}”. {status}", name=table.name, status=context.status(table)))
