"""The Law, the court and the chronicle as Markdown. Whatever a player wrote comes out as plain text."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from engine.law.state import Board, Cite
from engine.law.statutes import LAW, Bill, Rule
from sync.table import Table
from tui.text.chronicle import chronicle, spoken
from tui.text.law import names as n
from tui.text.law import position
from tui.text.translator import Translator, literal
from tui.text.wording import Wording

# Marks that mean something anywhere, what would make a link of an address, and what would open a block.
_ACTIVE = re.compile(
    r"[\\`*_{}\[\]<>#|~&$@!^]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)(?<=^\d.)", re.IGNORECASE
)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", literal(" ".join(text.split()))))


def gazette(wording: Wording[Any], table: Table) -> str:
    """It holds the talk, but no whisper."""
    tr, names, board = wording.tr, wording.names, table.view.state.board
    masthead = tr(
        "Round {n}. Published by {name}, Most Humble Scribe.", n=board.round, name=names[board.scribe]
    )
    blocks = [f"# {escaped(tr('The Gazette of {game}', game=table.name))}", escaped(masthead)]
    blocks += [f"## {tr('The court')}", "\n".join(_court(tr, names, board)), f"## {tr('The Law')}"]
    blocks += _book(tr, names, board, LAW)
    for clan in board.clans:
        blocks += [
            f"## {escaped(tr('Clan {name}', name=clan.name))}",
            escaped(position.clan_summary(tr, names, board, clan)),
        ]
        blocks += _book(tr, names, board, clan.id)
    blocks.append(f"## {tr('The chronicle')}")
    for remark in chronicle(wording, table.view, beside=list(spoken(wording, table.talk.heard()))):
        if remark.heading:
            blocks.append(f"### {escaped(remark.text)}")
        elif blocks[-1].startswith("- "):
            blocks[-1] += f"\n- {escaped(remark.text)}"
        else:
            blocks.append(f"- {escaped(remark.text)}")
    return "\n\n".join(blocks) + "\n"


def _court(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    yield f"| {tr('Name')} | {tr('Gold')} | {tr('Standing')} |\n| --- | ---: | --- |"
    for seat in board.seats:
        facts = tr.commas((*n.titles(tr, board, seat), *position.standing(tr, names, board, seat)))
        gold = "" if seat == board.emperor else board.gold[seat]
        yield f"| {escaped(names[seat])} | {gold} | {escaped(facts)} |"


def _book(tr: Translator, names: Sequence[str], board: Board, clan: int) -> Iterator[str]:
    for rule in board.statutes.book(clan).rules:
        if rule.heading:
            yield f"### {escaped(tr(rule.heading))}"
        elif clan == LAW and _is_first_enacted(board, rule):
            yield f"### {tr('Enacted in this game')}"
        marks = n.marks(tr, board, rule, clan)
        yield f"**{Cite(rule.number)}**" + (f" ({escaped(tr.commas(marks))})" if marks else "")
        yield from _text(tr, rule.versions[-1].bill, "")
        for version in reversed(rule.versions) if not rule.is_original else ():
            yield f"> {escaped(n.history(tr, names, rule, version))}"
            yield from () if version is rule.versions[-1] else _text(tr, version.bill, "> ")
            if offered := version.bill.offered:
                yield f"> {tr('As it was proposed:')}"
                yield from _text(tr, Bill("proposal", None, offered), "> ")


def _is_first_enacted(board: Board, rule: Rule) -> bool:
    made = (each for each in board.statutes.book().rules if each.versions[0].bill.authority != "start")
    return rule is next(made, None)


def _text(tr: Translator, bill: Bill, margin: str) -> Iterator[str]:
    """An indented block has no closing mark that a clause could forge."""
    if bill.text:
        yield margin + escaped(n.prose(tr, bill))
    if clauses := n.clause_lines(bill.text):
        yield "\n".join(f"{margin}    {line}" for line in clauses)
