"""The Law, the court and the chronicle as Markdown."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.law.state import Board, Cite
from engine.law.statutes import LAW, Bill, Rule
from sync.any_table import AnyTable
from tui.text.law import names as n
from tui.text.law import position
from tui.text.markdown import chronicle_blocks, escaped
from tui.text.translator import Translator
from tui.text.wording import Wording


def gazette(wording: Wording[Any], table: AnyTable) -> str:
    """The gazette as Markdown, with the talk but no whispers."""
    tr, names, board = wording.tr, wording.names, table.view.state.board
    heading = tr(
        "Round {n}. Published by {name}, Most Humble Scribe.", n=board.round, name=names[board.scribe]
    )
    blocks = [f"# {escaped(tr('The Gazette of {game}', game=table.name))}", escaped(heading)]
    blocks += [f"## {tr('The court')}", "\n".join(_court(tr, names, board)), f"## {tr('The Law')}"]
    blocks += _book(tr, names, board, LAW)
    for clan in board.clans:
        blocks += [
            f"## {escaped(tr('Clan {name}', name=clan.name))}",
            escaped(position.clan_summary(tr, names, board, clan)),
        ]
        blocks += _book(tr, names, board, clan.id)
    blocks += chronicle_blocks(wording, table)
    return "\n\n".join(blocks) + "\n"


def _court(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    yield f"| {tr('Name')} | {tr('Gold')} | {tr('Standing')} |\n| --- | ---: | --- |"
    for seat in board.seats:
        facts = tr.commas((*n.titles(tr, board, seat), *position.standing(tr, names, board, seat)))
        gold = board.gold[seat] if board.is_subject(seat) else ""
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
    """A bill as Markdown. Its clauses are indented, since a clause could forge a closing fence."""
    if bill.text:
        yield margin + escaped(n.prose(tr, bill))
    if clauses := n.clause_lines(bill.text):
        yield "\n".join(f"{margin}    {line}" for line in clauses)
