"""The cards in force: the decree with its doges, and this round's one-shots."""

from collections.abc import Sequence

from engine.doges.rules import TEN
from engine.doges.state import Board, Edict
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.river import effect_brief
from tui.text.doges.cards import flavour
from tui.text.doges.effects import sentence
from tui.text.doges.position import target_of, titled
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, box, clip, fit, indent, pad, paint, paragraph, spread
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

_MOST_PIECES = 12


def rows(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, tall: bool
) -> list[Line]:
    """A band for each card in force. If `tall`, the decree has a second row for its effect."""
    board = frame.board
    if not board.edicts:
        return [paint(fit([Span(" " + tr("No decree stands yet."), "dim")], width), "on_panel")]
    lines: list[Line] = []
    for edict in board.edicts:
        kind = tr("Decree") if edict is board.decree else tr("One-shot")
        head = [
            Span(f" {kind} ", "ink bold on_gold"),
            Span(" "),
            *_title(tr, names, board, edict),
            Span("  "),
        ]
        effect = effect_brief(tr, board.effect_of(edict), target_of(names, edict))
        if tall and edict is board.decree:
            band = [
                spread(head, _pieces(tr, edict), width),
                spread([Span(" "), *effect], _refusers(tr, names, edict), width),
            ]
        else:
            count = [Span(f" ◆{edict.doges} ", "gold bold")] if edict is board.decree else []
            band = [spread([*head, *effect], count, width)]
        mark = Mark("cards", edict.card)
        lines += [paint(line, "on_raised" if mark in frame.focus else "on_panel", mark) for line in band]
    return lines


def framed(tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int) -> list[Line]:
    board, decree, title = frame.board, frame.board.decree, [Span(tr("The decree"), "gold bold")]
    if not decree:
        vacant = paragraph(tr("No decree stands. Whoever wins the contest makes one."), width - 4, "dim")
        return box(pad(indent(vacant, 1), 2), width, title)
    effect = sentence(tr, board.effect_of(decree), target_of(names, decree))
    words = paragraph(effect, width - 4, "good" if board.effect_of(decree).common else "bad", most=2)
    words += paragraph(flavour(tr, decree.card), width - 4, "dim italic")
    heading = [*title, Span(" · ", "dim"), *_title(tr, names, board, decree)]
    lines = box(
        pad(indent(words, 1), 2), width, heading, _pieces(tr, decree), _refusers(tr, names, decree), "gold"
    )
    one_shots = rows(tr, names, frame, width, tall=False)[1:]
    return [*(paint(line, pick=Mark("cards", decree.card)) for line in lines), *one_shots]


def _title(tr: Translator, names: Sequence[str], board: Board, edict: Edict) -> list[Span]:
    by = Span(" " + tr("by") + " ", "dim")
    return [
        Span(titled(tr, board, edict.card), "bold"),
        by,
        Span(names[edict.author], seat_colour(edict.author)),
    ]


def _pieces(tr: Translator, decree: Edict) -> list[Span]:
    pieces = "◆" * min(_MOST_PIECES, decree.doges // TEN)
    return [Span(f"{pieces} {tr('{doges} doges', doges=decree.doges)} ".lstrip(), "gold bold")]


def _refusers(tr: Translator, names: Sequence[str], edict: Edict) -> list[Span]:
    who = tr.commas(clip(names[seat], 9) for seat in edict.refused_by)
    return [Span(" " + tr("refused by {names}", names=who) + " ", "bad")] if who else []
