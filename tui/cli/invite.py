"""Commands that start a game by mail with one invitation."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec import UNSET

from engine import bots, registry
from engine.errors import BadSetup, Problem
from sync.device.calls import Guest, KeptCall
from sync.home import Player, Terms
from sync.turnfiles import call_files, calls
from sync.turnfiles.calls import Called
from tui.cli.context import Context, any_file, echo_lines, game_argument, name_argument
from tui.cli.games import pace_option
from tui.cli.mailbox import mail_client, report
from tui.cli.setup import data_option, read_game, read_options, read_players
from tui.game_names import check_new_game
from tui.games import describe
from tui.paths import is_folder, target
from tui.text import calls as call_text
from tui.text import turn_files

own_name_option = click.option("--name", "own_name", metavar="NAME", help="Your name, which is then kept.")
email_option = click.option("--email", metavar="ADDRESS", help="Your mail address, which is then kept.")
out_option = click.option(
    "--out",
    type=any_file,
    metavar="FILE",
    help="Writes it to a file or a folder, instead of mailing it. A name that ends in .eml makes a draft "
    "mail, and - prints it.",
)


def introduce(context: Context, name: str | None, email: str | None, may_ask: bool = True) -> None:
    """Keeps the player's name and address. At a terminal, a newcomer is asked for them."""
    tr, card = context.tr, calls.own_card(context.home)
    if name is None and not card.name and may_ask and sys.stdin.isatty():
        name = click.prompt(tr("Your name"), err=True)
        if email is None and not card.address:
            email = click.prompt(tr("Your mail address"), default="", show_default=False, err=True)
    context.home.card(name, email)


def dispatch(context: Context, kept: KeptCall, out: str | None, as_draft: bool, folder: Path = Path()) -> int:
    """Sends a call or an answer through the mailbox. With `out` or no mailbox, it writes it instead."""
    tr, home = context.tr, context.home
    if not (kept.is_own or kept.answers):
        raise Problem("not_accepted", name=kept.name)
    if out is None and home.settings().get("mail") and kept.can_be_mailed:
        return report(context, mail_client(context).calls.send(kept))
    text = call_text.mail_text(tr, kept)
    if out == "-":
        click.echo(f"{text.body}\n{call_files.armoured(kept)}", nl=False)
        calls.delivered(home, kept, kept.unsent)
        return 0
    path = call_files.write(home, kept, target(out) if out else folder, as_draft, text)
    as_draft = as_draft or call_files.is_draft(path)
    if not as_draft:
        click.echo(text.body)
    click.echo(call_text.written(tr, kept, path, as_draft))
    return 0


def wants_draft(out: str | None) -> bool:
    return out is None or is_folder(Path(out))


def reply(
    context: Context,
    kept: KeptCall,
    yes: bool,
    name: str | None,
    email: str | None,
    out: str | None = None,
    folder: Path = Path(),
) -> int:
    introduce(context, name, email, may_ask=not calls.sole_guest(kept.call))
    kept = calls.answer(context.home, kept, yes)
    click.echo(call_text.answered(context.tr, kept), err=out == "-")
    return dispatch(context, kept, out, wants_draft(out), folder)


def take_by_hand(context: Context, called: Called, yes: bool, name: str | None, email: str | None) -> int:
    """Shows a call that `receive` was given, and answers it."""
    tr, kept = context.tr, called.kept
    echo_lines(call_text.describe_event(tr, called))
    if kept.table:
        return 0
    was_closed, kept = kept.closed, calls.reopen(context.home, kept)
    echo_lines(turn_files.call_details(tr, context.home, kept))
    if was_closed and yes and not kept.is_accepted:
        click.echo(
            tr(
                "You had turned it down. To accept after all: regalia accept {name}",
                name=shlex.quote(kept.name),
            )
        )
        return 0
    return reply(context, kept, yes, name, email, folder=Path(called.source).parent)


def _seats(context: Context, own: Sequence[Player], guests: Sequence[Guest]) -> list[Player | Guest]:
    """The seats in turn order. The guests follow the last person here."""
    if all(each.bot for each in own):
        if not (name := calls.own_card(context.home).name):
            raise Problem("organiser_unnamed")
        own = [Player(name), *own]
    after = max(number for number, each in enumerate(own, 1) if not each.bot)
    return [*own[:after], *guests, *own[after:]]


@click.command(epilog="GAME: " + " | ".join(registry.GAMES))
@game_argument
@click.argument("name")
@click.argument("more", nargs=-1, metavar="")
@click.option(
    "--to",
    multiple=True,
    required=True,
    metavar="ADDRESS...",
    help="The guests, each as bo@example.org or 'Bo <bo@example.org>'.",
)
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="NAME[=WHO]",
    help="A seat on this device. WHO is bot or bot:LEVEL. Unless one is a person, you take the first seat.",
)
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="An option of the game.")
@data_option
@click.option("--pin", "pins", multiple=True, metavar="SEAT=PIN", help="Protects a seat with a PIN.")
@pace_option
@click.option("--all-witness", is_flag=True, help="Every player takes part in every roll: safer, and slower.")
@click.option("--bare-mail", is_flag=True, help="Mails say who is due, and show nothing of the game.")
@own_name_option
@email_option
@out_option
@click.option("--draft", "as_draft", is_flag=True, help="Writes a mail, ready to open and send.")
@click.pass_obj
def invite(
    context: Context,
    game: str,
    name: str,
    more: tuple[str, ...],
    to: tuple[str, ...],
    seats: tuple[str, ...],
    settings: tuple[str, ...],
    data_file: str | None,
    pins: tuple[str, ...],
    pace: int | None,
    all_witness: bool,
    bare_mail: bool,
    own_name: str | None,
    email: str | None,
    out: str | None,
    as_draft: bool,
) -> int:
    """Invite friends to a game of GAME by mail, saved as NAME. It needs nobody's contact card."""
    check_new_game(name)
    home, rules = context.home, read_game(context, game, data_file)
    guests, own = calls.read_guests([*to, *more]), read_players(home, seats, pins)
    introduce(context, own_name, email, may_ask=all(each.bot for each in own))
    players = _seats(context, own, guests)
    if len(players) not in (counts := rules.seat_counts):
        raise BadSetup("guest_count", fewest=counts[0], most=counts[-1], found=len(players))
    labels = [call_text.label(each) if isinstance(each, Guest) else each.name for each in players]
    terms = Terms(pace, all_witness, bare_mail or UNSET)
    kept = calls.make(home, game, name, players, read_options(rules, labels, settings), terms, rules.own_data)
    try:
        return dispatch(context, kept, out or ("." if as_draft else None), as_draft)
    except Problem:
        home.calls.remove(kept.id)
        raise


def _waiting(context: Context, name: str) -> KeptCall:
    if kept := context.home.calls.named(name):
        return kept
    raise Problem("no_such_call", name=name)


@click.command()
@name_argument
@own_name_option
@email_option
@out_option
@click.pass_obj
def decline(context: Context, name: str, own_name: str | None, email: str | None, out: str | None) -> int:
    """Decline an invitation, or withdraw your own."""
    kept = _waiting(context, name)
    if kept.is_own:
        calls.close(context.home, kept)
        click.echo(context.tr("“{name}” is withdrawn. Regalia has not told the guests.", name=kept.name))
        return 0
    return reply(context, kept, False, own_name, email, out)


@click.command()
@name_argument
@click.option("--bot", "level", default=bots.DEFAULT_LEVEL, metavar="LEVEL", help="The level of the bots.")
@click.pass_obj
def start(context: Context, name: str, level: str) -> None:
    """Give up on the guests who have not accepted your invitation, and start with bots in their seats."""
    kept = _waiting(context, name)
    table = calls.start(context.home, kept, level, describe(kept.call.game).bot_names)
    echo_lines(turn_files.seats(context.tr, context.home, table))
    click.echo(context.tr("Started “{name}”. {status}", name=table.name, status=context.status(table)))
