"""The rulebook: its contents, which narrow as one types, and one section at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tui.games import usual_rulebook
from tui.screens.dialogs.search_list import ListItem, SearchList
from tui.text.rulebook import BASICS, Example, Section, in_full, mark_of, words_of
from tui.text.translator import N_, Translator
from tui.text.wording import Wording
from tui.widgets.lines import UNWRAPPED, Line, Span, highlight, indent, paragraph

_CONTENTS = 28
_KEYS = (
    N_(
        "The arrows move the cursor, and Enter chooses. A digit chooses at once, and Esc goes back a "
        "question."
    ),
    N_(
        "c is the chronicle, i shows everything on the table in full, and s reminds you of your "
        "secret choices."
    ),
    N_("u undoes your move, b asks for a hint, and a lets a bot make one move for you."),
    N_(
        "While events are played on the board, Enter goes on to the next big moment, Space skips them all, "
        "and p changes the playback speed."
    ),
    N_("0 passes, or ends your turn. Tab passes to another person who has a move to make."),
    N_("t talks, m has the replay, the settings and more, and q goes to the lobby. Every move is saved."),
    N_("Ctrl+O copies a rule, a law, a message or what you have typed. Ctrl+Z undoes typing."),
    N_("The mouse does all that too: point at a thing to learn of it, and click to choose it."),
)


def rulebook(wording: Wording[Any], board: object, at: str | None = None) -> SearchList[Section]:
    """The rulebook of a game, open at the section `at` or else at the current phase."""
    tr, sections = wording.tr, [*wording.rulebook(board), *wording.own_sections]
    basics = sum(each.part == tr(BASICS) for each in sections)
    sections.insert(basics, Section(tr("Keys at the table"), [*map(tr, _KEYS)], "", tr(BASICS)))
    start = [each.id for each in sections].index(at or wording.section_now(board))
    return contents(tr, tr("The rules"), sections, start)


def rulebook_of(tr: Translator, game: str) -> SearchList[Section]:
    """The rulebook of a game that has not begun, with the numbers of its usual options."""
    return rulebook(*usual_rulebook(tr, game), "aim")


def contents(tr: Translator, title: str, sections: Sequence[Section], start: int = 0) -> SearchList[Section]:
    items = [
        ListItem(each.part, [Span(each.title)], (), words_of(tr, each), partial(_page, tr, each), each)
        for each in sections
    ]
    return SearchList(tr, title, items, start=start, column=_CONTENTS)


def _page(tr: Translator, section: Section, width: int) -> list[Line]:
    if width != UNWRAPPED:
        width = min(width, 88)
    lines: list[Line] = [[Span(section.title, "gold bold")]]
    for each in section.paragraphs:
        if isinstance(each, Example):
            lines += [(), *indent(paragraph(each, width - 2, "shallows"), 2)]
        else:
            first, *rest = paragraph(in_full(tr, each), width)
            lines += [(), highlight(first, [mark_of(tr, each)], "gold italic"), *rest]
    return lines
