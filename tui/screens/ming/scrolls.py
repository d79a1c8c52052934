"""Orders on imperial yellow, and memorials on plain paper, side by side."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tui.widgets.lines import Line, Span, beside, fit, indent, pad, paint, paragraph, spread


class Paper(NamedTuple):
    chinese: str
    corner: str
    title: str
    flavour: str
    success: str
    failure: str
    lit: bool
    pick: Hashable
    imperial: bool


def draw(papers: Sequence[Paper], width: int, flavoured: bool) -> list[Line]:
    each = min(40, (width - 1) // len(papers) - 1)
    rows = max(len(_text(paper, each - 2, flavoured)) for paper in papers)
    return indent(beside([_sheet(paper, each, rows, flavoured) for paper in papers], each, 1), 1)


@lru_cache(maxsize=32)
def _text(paper: Paper, width: int, flavoured: bool) -> Sequence[Line]:
    corner = fit([Span(paper.corner, "faded")], width - 10, "right")
    return [
        # In Chinese the title is the heading.
        spread([Span(paper.chinese or paper.title, "crimson bold")], corner, width),
        *paragraph(paper.title if paper.chinese else "", width, "ink bold"),
        *paragraph(paper.flavour if flavoured else "", width, "faded italic"),
        *paragraph(f"✓ {paper.success}", width, "green"),
        *paragraph(f"✗ {paper.failure}" if paper.failure else "", width, "crimson"),
    ]


@lru_cache(maxsize=32)
def _sheet(paper: Paper, width: int, rows: int, flavoured: bool) -> Sequence[Line]:
    ground = "on_gold" if paper.lit else "on_vellum" if paper.imperial else "on_paper"
    return [
        paint(fit([Span("▸" if paper.lit and not at else " ", "ink bold"), *line], width), ground, paper.pick)
        for at, line in enumerate(pad(_text(paper, width - 2, flavoured), rows))
    ]
