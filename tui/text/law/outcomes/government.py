"""How the realm is run where that differs from the start, and what waits for a postal sitting."""

from collections.abc import Sequence

from engine.law import moves as m
from engine.law import vetting
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import roles
from engine.law.state import Board, Tabled
from engine.law.statutes import Bill
from tui.text.law import names as n
from tui.text.law.stock import term
from tui.text.translator import N_, Translator

# The Emperor's parts, for when the Law has given them to others.
_POWERS: dict[roles.Role, str] = {
    "proclaimers": N_("Proclaims: {who}"),
    "charter judge": N_("Judges charters: {who}"),
    "tie breaker": N_("Breaks a jury's tie: {who}"),
}


def round_heading(tr: Translator, board: Board) -> str:
    limit = Counsel(board).number("round limit") or 0
    if limit < max(1, board.round):
        return tr("Round {n}", n=board.round)
    return tr("Round {n} of {limit}", n=board.round, limit=limit)


def changes(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    """Who is out, who rules, and whatever else has left the Emperor's hands."""
    if not board.amendable:
        return []
    counsel, emperor = Counsel(board), (board.emperor,)

    def who(seats: Sequence[int]) -> str:
        is_everyone = len(seats) > 1 and set(seats) == set(board.subjects)
        return tr("all the players") if is_everyone else n.seats(tr, names, seats)

    said = [tr("Out of the game: {who}", who=n.seats(tr, names, board.out))] if board.out else []
    if (body := roles.legislature(counsel, board.turn) or emperor) != emperor:
        said.append(
            tr("Votes on Proposals: {who}" if len(body) > 1 else "Rules on Proposals: {who}", who=who(body))
        )
    if board.emperor_plays:
        said.append(tr("The Emperor plays, and can win"))
    held = ((message, roles.holders(counsel, role)) for role, message in _POWERS.items())
    return [*said, *(tr(message, who=who(seats)) for message, seats in held if seats != emperor)]


def tabled_bill(board: Board, tabled: Tabled) -> Bill | None:
    return vetting.bill_of(board, tabled.seat, tabled.move)


def business(tr: Translator, names: Sequence[str], board: Board, tabled: Tabled) -> str:
    """One item that waits for the sitting, in a line."""
    name, move = names[tabled.seat], tabled.move
    if bill := tabled_bill(board, tabled):
        return tr.labelled(name, n.prose(tr, bill) or n.change(tr, board, bill))
    if isinstance(move, m.Challenge):
        return tr("{name} challenges {rule}", name=name, rule=board.cite(move.clan, move.rule))
    return tr.labelled(name, term(tr, move.move) if isinstance(move, m.Use) else "")
