"""Puts the commands' help, and click's own messages, into the player's language."""

import gettext
import os
from copy import copy
from inspect import cleandoc

import click

from tui.text.languages import LOCALES, SHARED
from tui.text.translator import N_, Translator

# Those of click's messages that these commands can cause, named here so that the catalogues have them.
CLICK = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Show this message and exit."),
    N_("Show the version and exit."),
    N_("required"),
    N_("Missing argument"),
    N_("Missing option"),
    N_("Missing command."),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Choose from:\n\t{choices}"),
    N_("Invalid value for {param_hint}: {message}"),
    N_("{value!r} is not a valid {number_type}."),
    N_("{value} is not in the range {range}."),
)
one, many = "Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"


def help_of(item: click.Command | click.Parameter) -> str:
    return " ".join(cleandoc(getattr(item, "help", None) or "").split())


def translated(command: click.Command, tr: Translator) -> click.Command:
    if tr.language == "en":
        return command
    command = copy(command)
    command.help, command.params = tr(help_of(command)), [*map(copy, command.params)]
    command.short_help = command.help
    for each in command.params:
        if isinstance(each, click.Option) and each.help:
            each.help = tr(help_of(each))
    if isinstance(command, click.Group):
        command.commands = {name: translated(each, tr) for name, each in command.commands.items()}
    return command


def have_click_speak(language: str) -> None:
    """Sets click's language for the whole process, since click asks gettext's default domain."""
    os.environ["LANGUAGE"] = language
    gettext.bindtextdomain(gettext.textdomain(SHARED), LOCALES)
