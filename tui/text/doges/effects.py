"""The cards' effects in words: briefly for the board, and in full for everywhere else."""

from collections import Counter

from engine.doges import effects
from engine.doges.rules import STANDING, Effect, Term, What, Who
from engine.doges.state import Board, Edict
from tui.text.translator import N_, Translator

COMMON, SELFISH, CROWN = "♥", "†", "♛"

_WHO: dict[Who, tuple[str, str]] = {
    "author": (N_("Author"), N_("the author")),
    "target": (N_("Target"), N_("a chosen rival")),
    "rivals": (N_("Rivals"), N_("each rival")),
    "all": (N_("All"), N_("everyone")),
    "richest": (N_("Richest"), N_("the richest")),
    "poorest": (N_("Poorest"), N_("the poorest")),
    "leader": (N_("Leader"), N_("the leader in seals")),
    "last": (N_("Last"), N_("the last in seals")),
    "scholars": (N_("Scholars"), N_("each scholar")),
    "heretics": (N_("Heretics"), N_("each heretic")),
    "present": (N_("Present"), N_("each seat at the palace")),
    "absent": (N_("Absent"), N_("each absent seat")),
}

# For a gain, then for a loss.
_VERBS: dict[What, tuple[str, str]] = {
    "prices": (N_("cards cost {who} {amount} more"), N_("cards cost {who} {amount} less")),
    "hand": (N_("{who} may hold {amount} more"), N_("{who} may hold {amount} fewer")),
    "moons": (N_("{who} has {amount} more"), N_("{who} has {amount} fewer")),
    "wedges": (N_("{who} takes {amount}"), N_("{who} is forgiven {amount}")),
    "unrest": (N_("unrest rises by {amount}"), N_("unrest falls by {amount}")),
    "revolt": (N_("a revolt breaks out"), N_("no card starts a revolt")),
    "decree": (N_("the decree gains {amount}"), N_("the decree loses {amount}")),
}
_GAIN_OR_LOSE = (N_("{who} gains {amount}"), N_("{who} loses {amount}"))


def short_wary(tr: Translator, wary: int, *, signed: bool = False) -> str:
    if wary % 1000 or not wary:
        return tr.number(wary, signed=signed)
    return tr("{thousands}k", thousands=tr.number(wary // 1000, signed=signed))


def amount(tr: Translator, what: What, n: int, *, signed: bool = False) -> str:
    figure = tr.number(n, signed=signed)
    match what:
        case "wary" | "prices":
            return tr("{figure} wary", figure=figure)
        case "doges" | "decree":
            return tr("{figure} doges", figure=figure)
        case "seals":
            return tr.plural("{figure} seal", "{figure} seals", n, figure=figure)
        case "wedges":
            return tr.plural("{figure} wedge", "{figure} wedges", n, figure=figure)
        case "oratory":
            return tr("{figure} oratory", figure=figure)
        case "hand":
            return tr.plural("{figure} card", "{figure} cards", n, figure=figure)
        case "moons":
            return tr.plural("{figure} half-moon", "{figure} half-moons", n, figure=figure)
        case "unrest" | "revolt":
            return figure


def brief(tr: Translator, effect: Effect, target: str | None = None) -> list[str]:
    """A line for each term, short enough for a card on the smallest board."""
    lines = []
    for term in effect.terms:
        lines.append(_brief(tr, term, target))
        if term.seize:
            lines.append(tr("to the author"))
    return lines


def _brief(tr: Translator, term: Term, target: str | None) -> str:
    by = tr.number(term.by, signed=True)
    if term.who == "table":
        table = {"unrest": N_("Unrest {by}"), "decree": N_("Decree {by} doges"), "revolt": N_("A revolt")}
        return tr(table[term.what], by=by)
    who = target if target and term.who == "target" else tr(_WHO[term.who][0])
    match term.what:
        case "wary":
            return tr("{who} {by} wary", who=who, by=short_wary(tr, term.by, signed=True))
        case "prices":
            return tr("{who} prices {by}", who=who, by=short_wary(tr, term.by, signed=True))
        case "hand":
            return tr("{who} hand {by}", who=who, by=by)
        case "moons":
            return f"{who} {by} ◐"
    return f"{who} {amount(tr, term.what, term.by, signed=True)}"


def brought(tr: Translator, board: Board, edict: Edict, seat: int) -> list[str]:
    """What a card in force does to one seat, an amount at a time."""
    moved: Counter[What] = Counter()
    for change in effects.changes(board, edict):
        moved[change.what] += change.by if change.seat == seat else 0
    bound = (term for number, term in effects.binding(board, edict) if number == seat)
    standing = [(term.what, term.by) for term in bound if term.what in STANDING]
    return [change_of(tr, what, by) for what, by in (*moved.items(), *standing) if by]


def change_of(tr: Translator, what: What, by: int) -> str:
    if what == "prices":
        return tr("prices {by}", by=short_wary(tr, by, signed=True))
    return amount(tr, what, by, signed=True)


def in_full(tr: Translator, effect: Effect, target: str | None = None) -> str:
    return tr("; ").join(_in_full(tr, term, target) for term in effect.terms)


def _in_full(tr: Translator, term: Term, target: str | None) -> str:
    who = "" if term.who == "table" else target if target and term.who == "target" else tr(_WHO[term.who][1])
    verb = (
        N_("{who} pays the author {amount}")
        if term.seize
        else _VERBS.get(term.what, _GAIN_OR_LOSE)[term.by < 0]
    )
    return tr(verb, who=who, amount=amount(tr, term.what, abs(term.by)))


def mark(effect: Effect) -> str:
    return COMMON if effect.common else SELFISH


def marked(tr: Translator, effect: Effect, target: str | None = None) -> str:
    """An effect in full after its mark, with an unbreakable space so that no line ends on the mark."""
    return f"{mark(effect)}\u00a0{in_full(tr, effect, target)}"


def nature(tr: Translator, effect: Effect) -> str:
    return f"{mark(effect)} {tr('Common good') if effect.common else tr('Selfish')}"


def sentence(tr: Translator, effect: Effect, target: str | None = None) -> str:
    return tr("{nature}: {terms}.", nature=nature(tr, effect), terms=in_full(tr, effect, target))
