"""A bot's reason for a deed, which is what it most remembered of the other seat when it chose."""

from collections.abc import Sequence

from engine.ming import events as e
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Deed, Memory
from engine.values import Event
from tui.text.translator import N_, Translator

MOST_A_ROUND = 3

# By what the other seat once did.
_LINES: dict[Deed, tuple[str, str]] = {
    "impeached": (
        N_("You impeached me, {name}. I kept a copy."),
        N_("That is for your memorial against me, {name}."),
    ),
    "blocked": (
        N_("You blocked my way, {name}. Now see how it feels."),
        N_("I have not forgotten who blocked me, {name}."),
    ),
    "struck": (N_("You struck first, {name}."), N_("I still feel your blow, {name}.")),
    "revised": (
        N_("You bent the law against me, {name}."),
        N_("One good revision deserves another, {name}."),
    ),
    "annulled": (N_("You tore up my memorial, {name}."), N_("My memorial deserved a hearing, {name}.")),
    "defied": (N_("You defied the throne, {name}."), N_("We remember who crossed Us, {name}.")),
    "deserted": (N_("You walked out on our faction, {name}."), N_("Deserters get no mercy, {name}.")),
    "spurned": (N_("You should have taken my hand, {name}."), N_("I offered you friendship once, {name}.")),
    "contested": (N_("You reached for my task, {name}."), N_("Keep to your own duties next time, {name}.")),
    "courted": (N_("You sought my friendship, {name}. Here it is."), N_("You came to me first, {name}.")),
    "allied": (N_("We swore to stand together, {name}."), N_("I look after my friends, {name}.")),
    "backed": (N_("You raised your hand for me, {name}."), N_("You backed me when it counted, {name}.")),
    "favoured": (N_("One favour for another, {name}."), N_("I pay my debts, {name}.")),
    "saved": (N_("I owe you my head, {name}."), N_("You stayed the axe for me, {name}.")),
}
_OF_POWERS: dict[str, Deed] = {
    "block": "blocked",
    "revise": "revised",
    "assassinate": "struck",
    "raid": "struck",
    "sword": "struck",
    "grant": "favoured",
}
# Leaving, inviting and the like are remembered too, but only these deeds are worth a remark.
_REMARKED = frozenset({*_OF_POWERS.values(), "impeached", "annulled", "contested", "backed"})


def _deeds(board: Board, event: Event) -> list[tuple[int, Deed, int | None]]:
    """Who did what in an event, and to whom if the event tells."""
    match event:
        case e.Submitted(seat, memorial) if memorial.target:
            return [(seat, "impeached", memorial.target)]
        case e.Used(seat, power, target) if power in _OF_POWERS:
            return [(seat, _OF_POWERS[power], target)]
        case e.Annulled(seat, memorial):
            return [(seat, "annulled", memorial.seat)]
        case e.Assigned(seat, _, target):
            return [(seat, "favoured", target)]
        case e.Sought(seat):
            return [(seat, "contested", None)]
        case e.Declared(ability) if ability.kind == "behead":
            return [(EMPEROR, "struck", ability.seat)]
        case e.Voted(votes) if board.rules.show_of_hands:
            return [(voter, "backed", backed) for voter, backed in votes]
    return []


def _is_spoken(board: Board, memory: Memory) -> bool:
    """Whether a deed is among its round's first few with a motive, and its doer's first.

    Of the votes, only the first is, since a show of hands would leave no room for anything else.
    """
    spoken: list[Memory] = []
    for each in board.memories:
        if each.round == memory.round and each.motive and each.deed in _REMARKED:
            is_repeat = any(one.by == each.by or one.deed == each.deed == "backed" for one in spoken)
            if not is_repeat and len(spoken) < MOST_A_ROUND:
                spoken.append(each)
    return any(each is memory for each in spoken)


def table_talk(tr: Translator, names: Sequence[str], board: Board, event: Event) -> tuple[int, str] | None:
    for by, deed, to in _deeds(board, event):
        alike = (m for m in reversed(board.memories) if (m.by, m.deed) == (by, deed) and to in (None, m.to))
        memory = next(alike, None)
        if memory and memory.motive and _is_spoken(board, memory):
            lines = _LINES[memory.motive]
            return by, tr(lines[(memory.round + by) % len(lines)], name=names[memory.to])
    return None
