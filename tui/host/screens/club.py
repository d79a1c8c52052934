"""The club's page: for each game, the members' ratings and the latest results."""

import time
from itertools import groupby

from engine import registry
from sync.hosting.database import Result
from sync.hosting.host import Host
from tui.games import describe
from tui.screens.dialogs.pager import Pager
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, indent, paragraph, rule

_MOST_RATED, _MOST_RESULTS = 30, 8
_NAME, _FIGURE = 24, 10


def club_page(tr: Translator, host: Host, member: str) -> Pager:
    def layout(width: int) -> tuple[list[Line], int]:
        about = tr("A game is rated if two or more members finish it. Ratings start at 1,500.")
        lines = paragraph(about, width, "dim")
        for game in registry.GAMES:
            lines += [(), rule(width, [Span(tr(describe(game).title), "gold bold")])]
            said = [*_ratings(tr, host, member, game), *_results(tr, host, member, game, width)]
            lines += said or [[Span(tr("No game has been finished yet."), "dim")]]
        return lines, 0

    return Pager(tr, tr("The club"), layout)


def _ratings(tr: Translator, host: Host, member: str, game: str) -> list[Line]:
    def row(place: str, name: str, figures: list[str], style: str) -> Line:
        right = (span for each in figures for span in cell(each, _FIGURE, style, "right"))
        return [*cell(f"{place} ", 5, "dim", "right"), *cell(name, _NAME, style), *right]

    rows = [
        row(
            str(place),
            one.name,
            [tr.number(each) for each in (round(rating.points), rating.games, rating.wins)],
            "gold bold" if one.id == member else "",
        )
        for place, (one, rating) in enumerate(host.club.ratings(game), 1)
        if place <= _MOST_RATED or one.id == member
    ]
    return [row("", "", [tr("Rating"), tr("Games"), tr("Wins")], "dim"), *rows, ()] if rows else []


def _results(tr: Translator, host: Host, member: str, game: str, width: int) -> list[Line]:
    """The latest results. One from a table by invitation is shown only to those who played in it."""
    seen = [
        each
        for each in reversed(host.club.results)
        if each.game == game and (not each.private or any(one.member == member for one in each.finishers))
    ]
    lines: list[Line] = []
    for each in seen[:_MOST_RESULTS]:
        lines.append(
            [Span(time.strftime("%Y-%m-%d  ", time.localtime(each.time)), "dim"), Span(each.name, "bold")]
        )
        lines += indent(paragraph(_places(tr, each), width - 2), 2)
    return lines


def _places(tr: Translator, result: Result) -> str:
    places = groupby(result.finishers, key=lambda each: each.place)
    return " · ".join(f"{place}. {tr.commas(each.name for each in tied)}" for place, tied in places)
