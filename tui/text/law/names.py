"""Short phrases for the things of the game. What a player names keeps that name."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from engine.law import books, gallery
from engine.law.code import code_of
from engine.law.events import Counted, Party, Voted
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.spelling import fold, key_of, option_number
from engine.law.moves import Found
from engine.law.state import Board, Cite, Poll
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
VOTES = {
    "trial": N_("The jury's vote"),
    "veto": N_("The Assembly's veto"),
    "decree": N_("The Assembly's vote"),
    "approval": N_("The Assembly's approval"),
    "opinion": N_("The members' vote"),
    "ballot": N_("A ballot"),
    "proposal": N_("The vote on the Proposal"),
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


def speech(tr: Translator, speaker: str, words: str) -> str:
    """What was said at a trial. A bot's stock phrase is translated."""
    return tr("{name}: “{text}”", name=speaker, text=term(tr, words))


def amount(tr: Translator, size: int, unit: str = "gold") -> str:
    if unit == "gold":
        return tr("{n} gold", n=size)
    is_plural = not fold(unit).endswith(key_of(unit).rpartition(" ")[2])
    if size == 1 and is_plural:
        return tr("one of the {unit}", unit=term(tr, unit))
    return tr("{n} {unit}", n=size, unit=term(tr, unit))


def turns(tr: Translator, count: int) -> str:
    return tr.plural("{n} turn", "{n} turns", count)


def sentence(tr: Translator, count: int) -> str:
    return turns(tr, count) if count else tr("acquittal")


def vote(tr: Translator, poll: Poll | Voted | Counted | None, aye: bool | None) -> str:
    if aye is None:
        return tr("Abstain")
    if poll and poll.matter == "veto":
        return tr("Strike it down") if aye else tr("Let it stand")
    return tr("Yes") if aye else tr("No")


def majority(tr: Translator, poll: Poll) -> str:
    """What a vote of yes or no needs to be carried, as a remark. It is empty for any other vote."""
    if poll.bounds or len(poll.voters) < 2:
        return ""
    if poll.inclusive and poll.threshold != 100:
        return tr(" (at least {n}%)", n=poll.threshold)
    return tr(" (all needed)") if poll.threshold == 100 else tr(" (over {n}%)", n=poll.threshold)


def clan_name(board: Board, id: int) -> str:
    return clan.name if (clan := board.clan(id)) else ""


def prose(tr: Translator, bill: Bill) -> str:
    return stock.prose(tr, bill.text.prose) if bill.text else ""


def last_text(rule: Rule) -> Bill:
    """The bill that gave a rule its text or, if it is repealed, its last text."""
    return next(each.bill for each in reversed(rule.versions) if each.bill.text)


def cited(board: Board, cite: Cite) -> Rule | None:
    """The rule that a citation names, unless its clan has gone."""
    if not cite.clan:
        return board.statutes.rule(cite.rule)
    return next((board.statutes.rule(cite.rule, c.id) for c in board.clans if c.name == cite.clan), None)


@lru_cache(maxsize=512)
def short_name(tr: Translator, clauses: str, revision: int) -> str:
    """A name for clauses: their template's title, or the one value that they define, or else nothing."""
    if clauses and (template := gallery.template_of(clauses)):
        return tr(template.title)
    values = [each.name.text for each in parse(clauses, revision) if isinstance(each, t.Definition)]
    name = term(tr, values[0]) if len(values) == 1 else ""
    return name[:1].upper() + name[1:]


def cite_by_name(tr: Translator, board: Board, cite: Cite) -> str:
    rule = cited(board, cite)
    text = last_text(rule).text if rule else None
    return f"{cite} {short_name(tr, text.clauses, board.statutes.revision) if text else ''}".rstrip()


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
    counters = (
        holdings(tr, (), board, books.of_rule(clan, rule.number)) if board.amendable and rule.text else []
    )
    return [*(mark for mark, holds in marked.items() if holds), *counters]


def titles(tr: Translator, board: Board, seat: int) -> list[str]:
    return titles_of_all(tr, board)[seat]


def titles_of_all(tr: Translator, board: Board) -> dict[int, list[str]]:
    """Each seat's titles, leaving out any that only gathers others, as Noble does."""
    held: dict[int, list[str]] = {seat: [] for seat in board.seats}
    held[board.emperor].append(tr("Emperor"))
    held[board.scribe].append(tr("Scribe"))
    for key, each in code_of(board.statutes).declared.items():
        if isinstance(each.clause, t.Title) and not only_gathers(board, name := each.clause.name.text):
            for seat in board.holders(key):
                held[seat].append(term(tr, name))
    return held


def only_gathers(board: Board, name: str) -> bool:
    """Whether a title is no more than a name for the holders of some others."""
    declared = code_of(board.statutes).declared
    title = declared[key].clause if (key := key_of(name)) in declared else None
    if not (isinstance(title, t.Title) and isinstance(title.holders, t.Union)):
        return False
    return all(isinstance(part, t.Name) and part.key in declared for part in title.holders.parts)


def holdings(tr: Translator, names: Sequence[str], board: Board, owner: int) -> list[str]:
    """The counters and lists that laws have given a player, a clan, a law or the table."""
    kind, found = _kind_of(owner), list[str]()
    for key, each in code_of(board.statutes).declared.items():
        if isinstance(declared := each.clause, t.Counter) and declared.owner == "pair" and kind == "player":
            found += _toward_others(tr, names, board, key, declared, owner)
        if getattr(declared, "owner", "") != kind:
            continue
        if (clan := board.clan(each.clan)) and owner not in (*clan.members, books.of_clan(clan.id)):
            continue
        if isinstance(declared, t.Counter) and (
            held := books.look(board.counters, key, owner, declared.start)
        ):
            found.append(_held(tr, declared, held))
        elif listed := books.entries(board.lists, key, owner):
            found.append(tr.labelled(term(tr, declared.name.text), seats(tr, names, listed)))
    return found


def _kind_of(owner: int) -> t.Owner:
    if books.is_seat(owner):
        return "player"
    return "clan" if owner < 0 else "law" if books.rule_of(owner) else "table"


def _held(tr: Translator, counter: t.Counter, held: int) -> str:
    chosen = (each.text for each in counter.options if option_number(each.key) == held)
    return tr("{name} {n}", name=term(tr, counter.name.text), n=next(chosen, held))


def _toward_others(
    tr: Translator, names: Sequence[str], board: Board, key: str, counter: t.Counter, seat: int
) -> Iterator[str]:
    """What a seat holds toward each other, where that is no longer what it started at."""
    for other in (each for each in board.seats if each != seat):
        pair = sorted((seat, other)) if counter.mutual else (seat, other)
        held = books.look(board.counters, key, books.of_pair(*pair), counter.start)
        if held != counter.start:
            yield tr("{holding} toward {name}", holding=_held(tr, counter, held), name=names[other])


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
