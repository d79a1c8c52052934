"""Gathers the commands."""

import click

from tui.cli import (
    games,
    host,
    identity,
    invite,
    launch,
    law,
    learning,
    mailbox,
    motions,
    moves,
    settings,
    simulate,
    turn_files,
)


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[
        *(games.new, games.list_games, games.show, games.log, games.verify),
        *(
            moves.moves,
            moves.move,
            moves.hint,
            moves.review,
            moves.auto,
            moves.say,
            moves.orders,
            launch.play,
            simulate.simulate,
        ),
        *(launch.learn, launch.replay, learning.rules, learning.data, learning.export, learning.branch),
        *(invite.invite, invite.decline, invite.start),
        *(settings.settings, settings.completion),
        *(
            turn_files.send,
            turn_files.receive,
            turn_files.accept,
            turn_files.remind,
            turn_files.away,
            turn_files.seats,
            mailbox.mail,
        ),
        *(
            identity.card,
            identity.contacts,
            identity.key,
            motions.motion,
            motions.handover,
            law.law,
            host.host,
        ),
    ],
)
@click.version_option(package_name="regalia")
@click.pass_context
def regalia(invocation: click.Context) -> None:
    """Games of power in the terminal. With no command, opens the lobby."""
    if invocation.invoked_subcommand is None:
        launch.open_app(invocation.obj)
