"""The items of the search lists: the rules in force, the gallery's templates, and the Law's numbers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from engine.law import gallery
from engine.law.gallery import Figure, Template
from engine.law.state import Board, Cite
from engine.law.statutes import LAW, Bill, Rule, Text
from tui.screens.dialogs.search_list import ListItem
from tui.screens.law import texts
from tui.text.law import names as n
from tui.text.law import stock
from tui.text.law.reading.clauses import read_lines
from tui.text.law.reading.lexicon import Lexicon, lexicon_of
from tui.text.law.stock import term
from tui.text.translator import Translator, literal
from tui.widgets.lines import Line, Span, paragraph

T = TypeVar("T")


def rules(
    tr: Translator,
    names: Sequence[str],
    board: Board,
    clan: int = LAW,
    among: Iterable[int] | None = None,
    preface: Callable[[Rule, int], Sequence[Line]] = lambda rule, width: (),
) -> list[ListItem[Rule]]:
    items, wanted = [], None if among is None else set(among)
    group = tr("Charter of {clan}", clan=n.clan_name(board, clan)) if clan else ""

    def detail(rule: Rule, width: int) -> list[Line]:
        return [*preface(rule, width), *texts.rule_lines(tr, names, board, clan, rule, width)]

    for rule in board.statutes.book(clan).rules:
        made = clan == LAW and rule.versions[0].bill.authority != "start"
        group = tr("Enacted in this game") if made else tr(rule.heading) if rule.heading else group
        if wanted is None or rule.number in wanted:
            marks, bill = n.marks(tr, board, rule, clan), n.last_text(rule)
            author = [] if rule.author is None else [names[rule.author]]
            label = [
                Span(f"{Cite(rule.number)!s:>4} ", "gold"),
                Span(n.prose(tr, bill), "" if rule.text else "dim strike"),
            ]
            note = [Span(tr.commas(marks), "dim" if rule.is_original else "good" if rule.text else "bad")]
            reading = read_lines(tr, lexicon_of(board, clan), bill.text.clauses) if bill.text else []
            words = " ".join(
                (str(rule.number), n.prose(tr, bill), *n.clause_lines(bill.text), *reading, *marks, *author)
            )
            items.append(item := ListItem(group, label, note, words, partial(detail, rule), rule))
            # A host makes this list in a thread, and should not be left to fold a long Law at a key.
            _ = item.searched
    return items


def written(tr: Translator, known: Lexicon, group: str, title: str, text: Text, value: T) -> ListItem[T]:
    detail = partial(texts.side_by_side, tr, known, Bill("proposal", None, text), None)
    return ListItem(
        group, [Span(literal(title))], (), f"{title} {group} {stock.prose(tr, text.prose)}", detail, value
    )


def templates(tr: Translator, known: Lexicon, charter: bool) -> list[ListItem[Template]]:
    group = (each for each in gallery.shelved(known.revision) if each.charter == charter)
    return [written(tr, known, tr(each.shelf), tr(each.title), each.fill(), each) for each in group]


def figures(
    tr: Translator, names: Sequence[str], board: Board, among: Iterable[int]
) -> list[ListItem[Figure]]:
    listed = {item.value.number: item for item in rules(tr, names, board, among=among)}
    return [
        ListItem(
            listed[each.rule].group,
            [Span(f"{Cite(each.rule)!s:>4} ", "gold"), Span(term(tr, each.name))],
            [Span(tr.number(each.value), "shallows bold")],
            f"{listed[each.rule].words} {term(tr, each.name)}",
            listed[each.rule].detail,
            each,
        )
        for each in sorted(gallery.figures(board), key=lambda each: each.rule)
        if each.rule in listed
    ]


def plain(group: str, title: str, about: str, value: str) -> ListItem[str]:
    return ListItem(group, [Span(title)], (), title, lambda width: paragraph(about, width), value)
