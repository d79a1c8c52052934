"""Commands that fit Regalia to a player and their shell."""

import click
from click.shell_completion import get_completion_class
from msgspec.structs import replace

from engine.errors import Problem
from tui.cli.context import Context, pair
from tui.text.settings import MACHINE_MADE, OLD_NAMES, SETTINGS, choices, field_of
from tui.text.translator import Translator, translator_for


def _changes(invocation: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    every = (f"{name}={each}" for name in SETTINGS for each in choices(Translator(), name))
    return [each for each in every if each.startswith(typed)]


@click.command()
@click.argument("changes", metavar="[KEY=VALUE]...", nargs=-1, shell_complete=_changes)
@click.pass_obj
def settings(context: Context, changes: tuple[str, ...]) -> None:
    """Show or change the language, the theme and the display settings."""
    tr, preferences = context.tr, context.home.preferences()
    for typed, given in (pair(each, "KEY=VALUE") for each in changes):
        if (name := OLD_NAMES.get(typed.lower(), typed.lower())) not in SETTINGS:
            raise Problem("unknown_setting", name=name, known=tuple(SETTINGS))
        values = {each.lower(): each for each in choices(tr, name)}
        if given.lower() not in values:
            raise Problem("bad_setting", name=typed.lower(), known=tuple(values.values()))
        preferences = replace(preferences, **{field_of(name): values[given.lower()]})
    if changes:
        context.home.prefer(preferences)
        tr = translator_for(context.terminal.language_for(preferences))
    chosen = {name: getattr(preferences, field_of(name)) or "steady" for name in SETTINGS}
    for name, value in chosen.items():
        click.echo(f"{name}={value}".ljust(22) + " | ".join(choices(tr, name)))
    # Scripts may look for these lines.
    for old, name in OLD_NAMES.items():
        click.echo(f"{old}={chosen[name]}".ljust(22) + tr("another name for {name}", name=name))
    click.echo(tr(MACHINE_MADE))


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(invocation: click.Context, shell: str) -> None:
    """Print the script that completes commands and games' names in a shell."""
    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(invocation.find_root().command, {}, "regalia", "_REGALIA_COMPLETE").source())
