"""Commands for keys, contact cards and contacts."""

import os
import sys
from pathlib import Path

import click

from engine.errors import Problem
from sync.device.contacts import Card, card_texts, looks_like_card
from sync.turnfiles import incoming, outgoing
from tui.cli.context import Context, any_file, echo_json, json_option
from tui.paths import only_match, target
from tui.text.identity import backup_printed, backup_written, contact_outcome, key_restored, passphrase_set
from tui.text.translator import N_


def read_card_text(context: Context, text: str) -> str:
    """Reads a contact card that is given as text, as a file, or as `-` for standard input."""
    return "\n".join(_read_card_texts(context, text))


def _read_card_texts(context: Context, text: str) -> list[str]:
    if text == "-":
        return card_texts(sys.stdin.buffer.read(incoming.MOST_BYTES))
    if looks_like_card(text):
        return [text]
    is_file = os.path.isfile  # `Path.is_file` raises on a text too long to be a file's name.
    if not is_file(text) and context.home.contacts.named(text):
        return [text]
    file = only_match(text)
    if is_file(file) or "/" in file or os.sep in file:
        return card_texts(incoming.read(Path(file)))
    return [text]


def _line(card: Card) -> str:
    return "  ".join(filter(None, [card.holder.fingerprint, card.name, card.address]))


@click.command()
@click.option("--name", metavar="NAME", help="The name on the contact card, kept for next time.")
@click.option(
    "--email", metavar="ADDRESS", help="Where your turn files should be mailed, kept for next time."
)
@click.pass_obj
def card(context: Context, name: str | None, email: str | None) -> None:
    """Print your contact card, to give to other players."""
    own = context.home.card(name, email)
    click.echo(own)
    if email and (mailbox := context.home.settings().get("mail")) and mailbox["address"] != own.address:
        said = N_(
            "Your mailbox is still {address}. If mail to the new address does not arrive there, "
            "run `regalia mail setup`."
        )
        click.echo(context.tr(said, address=mailbox["address"]), err=True)
    if sys.stderr.isatty():
        click.echo(
            context.tr("Its fingerprint is {fingerprint}.", fingerprint=own.holder.fingerprint), err=True
        )


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def contacts(invocation: click.Context, as_json: bool) -> None:
    """List your contacts and fingerprints, or add or remove one."""
    context: Context = invocation.obj
    if invocation.invoked_subcommand:
        return
    known = context.home.contacts.all()
    if as_json:
        echo_json(
            [
                {"name": c.name, "fingerprint": c.holder.fingerprint, "email": c.address, "card": str(c)}
                for c in known
            ]
        )
        return
    click.echo(context.tr("{card}  (you)", card=_line(context.home.card())))
    for each in known:
        click.echo(_line(each))


@contacts.command()
@click.argument("words", metavar="CARD", nargs=-1, required=True)
@click.option("--name", default="", metavar="NAME", help="Instead of the name on the contact card.")
@click.option("--email", default="", metavar="ADDRESS", help="Instead of the address on the contact card.")
@click.pass_obj
def add(context: Context, words: tuple[str, ...], name: str, email: str) -> int:
    """Add a contact from a contact card. CARD may also be a file with one, or a contact to change."""
    results = context.home.contacts.add_all(_read_card_texts(context, " ".join(words)), name, email)
    for each in results:
        click.echo(contact_outcome(context.tr, each), err=isinstance(each, Problem))
    return int(any(isinstance(each, Problem) for each in results))


@contacts.command()
@click.argument("name")
@click.pass_obj
def remove(context: Context, name: str) -> None:
    """Forget a contact. Games with them go on."""
    click.echo(context.tr("Removed {name}.", name=context.home.contacts.remove(name).name))


@click.group()
def key() -> None:
    """Back up, restore or lock the key that holds your seats."""


def _new_passphrase(context: Context, prompt: str) -> str | None:
    """Asks for a new passphrase, or returns None if there is no way to ask."""
    if (given := os.environ.get("REGALIA_NEW_PASSPHRASE")) is not None or not sys.stdin.isatty():
        return given
    chosen = context.ask_hidden(prompt)
    if chosen and chosen != context.ask_hidden(context.tr("Once more")):
        raise Problem("passphrases_differ")
    return chosen


@key.command()
@click.option("--out", type=any_file, required=True, metavar="FILE", help="Where to write it. - prints it.")
@click.pass_obj
def backup(context: Context, out: str) -> None:
    """Write a backup. With it and any recent turn file, a game can be restored."""
    keyring = context.home.keyring
    keyring.identity()
    chosen = _new_passphrase(context, context.tr("A passphrase for the backup (optional)")) or ""
    text, locked = keyring.backup(chosen), bool(chosen) or keyring.is_locked()
    if out == "-":
        click.echo(text, nl=False)
        click.echo(backup_printed(context.tr, locked), err=True)
    else:
        outgoing.write_backup(path := target(out), text)
        click.echo(backup_written(context.tr, path, locked))


@key.command()
@click.argument("file", type=any_file)
@click.pass_obj
def restore(context: Context, file: str) -> None:
    """Make a backed-up key this device's own."""
    file = only_match(file)
    aside = context.home.keyring.restore(incoming.read(Path(file)), file, context.passphrase)
    click.echo(key_restored(context.tr, context.home.keyring, aside))


@key.command()
@click.pass_obj
def passphrase(context: Context) -> None:
    """Set, change or remove the key's passphrase."""
    context.home.keyring.identity()
    chosen = _new_passphrase(context, context.tr("The new passphrase (empty for none)"))
    if chosen is None:
        raise Problem("new_passphrase_needed")
    context.home.keyring.lock(chosen)
    click.echo(passphrase_set(context.tr, bool(chosen)))
