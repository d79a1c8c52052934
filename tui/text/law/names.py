"""Short phrases for the things of the game. What a player names keeps that name."""

from collections.abc import Iterable, Sequence

from engine.law import books, gallery
from engine.law.code import code_of
from engine.law.events import Party
from engine.law.language import tree as t
from engine.law.moves import Found
from engine.law.state import Board, Cite
from engine.law.statutes import LAW, Bill, Rule, Text, Version
from engine.values import Move
from tui.text.law import stock
from tui.text.law.stock import term
from tui.text.translator import N_, Translator, literal

PHASES = {
    "turn": N_("A turn"),
    "ruling": N_("The ruling"),
    "finding": N_("A challenge"),
    "trial": N_("A trial"),
    "vote": N_("A vote"),
    "over": N_("The end"),
}
_HISTORY = {
    "proposal": N_("on {name}'s Proposal"),
    "proclamation": N_("by {name}'s proclamation"),
    "assembly": N_("by the Assembly, on {name}'s resolution"),
    "founding": N_("by {name}, the founder"),
    "opinion": N_("on {name}'s Opinion"),
    "law": N_("by operation of law"),
}


def party(tr: Translator, names: Sequence[str], who: Party) -> str:
    return names[who] if isinstance(who, int) else tr("clan {name}", name=who) if who else tr("the treasury")


def seats(tr: Translator, names: Sequence[str], some: Iterable[int]) -> str:
    return tr.series(names[seat] for seat in some) or tr("nobody")


def amount(tr: Translator, size: int, unit: str = "gold") -> str:
    if unit == "gold":
        return tr("{n} gold", n=size)
    return (
        tr("{n} {unit}", n=size, unit=term(tr, unit))
        if size != 1
        else tr("one of the {unit}", unit=term(tr, unit))
    )


def turns(tr: Translator, count: int) -> str:
    return tr.plural("{n} turn", "{n} turns", count)


def sentence(tr: Translator, count: int) -> str:
    return turns(tr, count) if count else tr("acquittal")


def clan_name(board: Board, id: int) -> str:
    return clan.name if (clan := board.clan(id)) else ""


def prose(tr: Translator, bill: Bill) -> str:
    return stock.prose(tr, bill.text.prose) if bill.text else ""


def last_text(rule: Rule) -> Bill:
    """The bill that gave a rule its text or, if it is repealed, its last text."""
    return next(each.bill for each in reversed(rule.versions) if each.bill.text)


def gist(text: str, longest: int = 120) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def clause_lines(text: Text | None) -> list[str]:
    """The clauses' lines, without the blank lines or runs of spaces that could push one off a screen."""
    lines = (" ".join(line.split()) for line in (text.clauses if text else "").split("\n"))
    return [literal(line) for line in lines if line]


def change(tr: Translator, board: Board, bill: Bill) -> str:
    """What kind of change a bill is."""
    rule = board.cite(bill.clan, bill.rule)
    if not bill.text:
        return tr("the repeal of {rule}", rule=rule)
    if bill.rule:
        return tr("an amendment of {rule}", rule=rule)
    return tr("a new law") if bill.clan == LAW else tr("a new article for clan {name}", name=rule.clan)


def history(tr: Translator, names: Sequence[str], rule: Rule, version: Version) -> str:
    bill = version.bill
    if bill.authority == "start":
        return tr("Of the starting Law.") if bill.text else tr("Left out at set-up.")
    verb = N_("Repealed {how}, in round {round}.")
    if bill.text:
        first = version is rule.versions[0]
        verb = N_("Enacted {how}, in round {round}.") if first else N_("Amended {how}, in round {round}.")
    said = tr(verb, how=tr(_HISTORY[bill.authority], name=names[bill.seat or 0]), round=version.round)
    return f"{said} {tr('The Emperor reworded it.')}" if bill.offered else said


def marks(tr: Translator, board: Board, rule: Rule, clan: int = LAW) -> list[str]:
    """What sets a rule apart from an untouched article of the original."""
    code = code_of(board.statutes)
    beaten = {
        code.prevailing(rivals).rule
        for rivals in code.rivalries()
        if any(each[:2] == (clan, rule.number) for each in rivals)
    }
    owner = board.clan(clan)
    marked = {
        tr("repealed"): not rule.text,
        tr("amended"): bool(rule.text) and len(rule.versions) > 1,
        tr("new"): rule.versions[0].bill.authority not in ("start", "founding") and len(rule.versions) == 1,
        tr("unlawful"): bool(owner and any(each.article == rule.number for each in owner.findings)),
        tr("rolled back"): (clan, rule.number) == (LAW, board.broken),
        tr("procedure"): rule.procedure,
        tr("house"): rule.house,
        **{tr("yields to {rule}", rule=Cite(other)): other != rule.number for other in sorted(beaten)},
    }
    return [mark for mark, holds in marked.items() if holds]


def titles(tr: Translator, board: Board, seat: int) -> list[str]:
    """A seat's titles, leaving out any that only gathers others, as Noble does."""
    held = [tr("Emperor")] if seat == board.emperor else []
    if seat == board.scribe:
        held.append(tr("Scribe"))
    declared = code_of(board.statutes).declared
    for key, each in declared.items():
        if isinstance(title := each.clause, t.Title) and seat in board.holders(key):
            parts = title.holders.parts if isinstance(title.holders, t.Union) else ()
            if not parts or not all(isinstance(part, t.Name) and part.key in declared for part in parts):
                held.append(term(tr, title.name.text))
    return held


def holdings(tr: Translator, names: Sequence[str], board: Board, owner: int) -> list[str]:
    """The counters and lists that laws have given a player, a clan or the table."""
    kind, found = "player" if books.is_seat(owner) else "clan" if owner < 0 else "table", []
    for key, each in code_of(board.statutes).declared.items():
        declared, clan = each.clause, board.clan(each.clan)
        if getattr(declared, "owner", "") != kind or (
            clan and owner not in (*clan.members, books.of_clan(clan.id))
        ):
            continue
        if isinstance(declared, t.Counter) and (
            held := books.look(board.counters, key, owner, declared.start)
        ):
            found.append(tr("{name} {n}", name=term(tr, declared.name.text), n=held))
        elif listed := books.entries(board.lists, key, owner):
            found.append(tr.labelled(term(tr, declared.name.text), seats(tr, names, listed)))
    return found


def record(tr: Translator, board: Board, seat: int) -> list[str]:
    """All that a court is shown of the accused, a line for each of the three offences."""
    facts = {
        name.replace(" ", "_"): board.recorded(name, seat)
        for name in (
            *("proposals", "refused proposals", "ignored proposals", "clans founded", "failed clans"),
            *("verdict votes", "harsh votes", "convictions", "acquittals", "complaints"),
        )
    }
    return [
        tr(
            "Proposals: {proposals}, of which refused {refused_proposals} and ignored {ignored_proposals}",
            **facts,
        ),
        tr("Clans founded: {clans_founded}, of which failed {failed_clans}", **facts),
        tr("Votes in trials: {verdict_votes}, of which harsher than the sentence {harsh_votes}", **facts),
        tr("Convictions: {convictions}. Acquittals: {acquittals}. Complaints filed: {complaints}", **facts),
    ]


def template_behind(move: Move) -> gallery.Template | None:
    """The gallery's template that a move was made from. A charter may match one with no clauses."""
    clauses = getattr(move, "clauses", "")
    return gallery.template_of(clauses) if clauses or isinstance(move, Found) else None
