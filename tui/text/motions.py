"""A motion in words: above all, what signing it would give up."""

from collections.abc import Sequence
from typing import Any

from sync.table.motions import Proposal
from sync.table.view import Moment
from tui.text.chronicle import remarks
from tui.text.translator import N_
from tui.text.wording import Wording

MOST_QUOTED = 3


def gist(wording: Wording[Any], moments: Sequence[Moment]) -> str:
    """The first things that happen in some steps."""
    said = [remark.text for moment in moments for remark in remarks(wording, moment) if not remark.heading]
    more = "\xa0…" if len(said) > MOST_QUOTED else ""
    return " ".join(said[:MOST_QUOTED]) + more or wording.tr("A secret choice.")


def describe(wording: Wording[Any], proposal: Proposal) -> list[str]:
    tr, names = wording.tr, wording.names

    def who(seats: Sequence[int]) -> str:
        return tr.series(names[seat] for seat in seats)

    lines = [tr("Signed by {names}.", names=who(proposal.signed)), ""] if proposal.signed else []
    for each in proposal.takeovers:
        if each.host is None:
            message = N_("{name}'s seat goes to the key {fingerprint}.")
        elif each.bot:
            message = N_("{name}'s seat goes to a bot on {player}'s device.")
        else:
            message = N_("{name}'s seat goes to {player}.")
        lines.append(
            tr(message, name=names[each.seat], fingerprint=each.fingerprint, player=names[each.host or 0])
        )
    if proposal.undone:
        lines.append(
            tr.plural(
                "It goes back to step {step}, and takes back {n} step: {gist}",
                "It goes back to step {step}, and takes back {n} steps: {gist}",
                len(proposal.undone),
                step=proposal.kept,
                gist=gist(wording, proposal.undone),
            )
        )
    if proposal.instead:
        lines.append(tr("It goes on with this branch: {gist}", gist=gist(wording, proposal.instead)))
    if not (proposal.takeovers or proposal.undone or proposal.instead):
        lines.append(tr("Play goes on from step {step}.", step=proposal.kept))
    if proposal.rolls or proposal.openings or proposal.declined:
        lines.append("")
    if proposal.rolls:
        one, many = (
            "Beware: {n} roll is thrown away, and rolled afresh.",
            "Beware: {n} rolls are thrown away, and rolled afresh.",
        )
        lines.append(tr.plural(one, many, proposal.rolls))
    if proposal.openings:
        lines.append(tr("Beware: secret choices that have been revealed since then cannot be hidden again."))
    if proposal.peekers:
        lines.append(
            tr(
                "The game is waiting for {names} to reveal dice or a secret choice, so they may already know "
                "the outcome.",
                names=who(proposal.peekers),
            )
        )
    if proposal.declined:
        lines.append(
            tr("It has been declined. Play goes on once every player has heard of that and sent a turn file.")
        )
        lines.append(
            tr(
                "If one of them never answers, make a new motion: to go on as things stand, or to replace "
                "them."
            )
        )
    return lines
