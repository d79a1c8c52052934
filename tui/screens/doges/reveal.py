"""The reveal: a card turns over, and a banner says whether its author told the truth."""

from collections.abc import Sequence
from functools import lru_cache

from engine.doges.events import Revealed
from engine.doges.rules import Card
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges import card
from tui.screens.doges.bids import LANDS
from tui.screens.doges.chamber import ground
from tui.screens.doges.entries import naming
from tui.text.doges.effects import brief, mark, marked
from tui.text.translator import N_, Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.art.motion import during, slide, turned
from tui.widgets.art.pictures import Picture
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, width_of, wrap
from tui.widgets.palette import blend

_TURNS, _UNROLLS = (0.1, LANDS), (LANDS, 0.9)
_TAIL, _WIDEST_BANNER, _LARGE_BANNER, _LABEL = 5, 54, 84, 20
_LEAST_PICTURE = 4
_SPARKS = ((0.01, 0.1), (0.015, 0.7), (0.99, 0.98), (0.6, 0.03), (0.98, 0.05), (0.33, 0.97))


def draw(
    canvas: Canvas, tr: Translator, names: Sequence[str], frame: BoardFrame[Board], event: Revealed
) -> None:
    flat, lied, (width, height) = frame.flat, event.effect != event.announced, (canvas.width, canvas.height)
    canvas.fill(0, 0, width, height, ground(flat))
    for across, down in _SPARKS if frame.progress >= LANDS and not flat else ():
        canvas.text(int(across * width), int(down * height), "✦", "gold")
    parts = card.parts_for(height - (2 if height > 16 else 0), flat)
    if not flat and not parts.picture and height >= card.PLAIN_ROWS + _LEAST_PICTURE:
        parts = card.Parts(_LEAST_PICTURE)
    shown, target = frame.board.rules.card[event.card], None if event.target is None else names[event.target]
    is_decree = bool(frame.board.decree and frame.board.decree.card == event.card)
    faces = (
        card.Face(shown, event.announced),
        card.Face(shown, event.effect, "in_force", target, is_decree, picture="mask" if lied else None),
    )
    wide = max(21, min(29, width // 4))
    back, front = (card.draw(tr, face, wide, parts, flat) for face in faces)
    side = turned(back, front, during(frame.progress, *_TURNS))
    canvas.paste(3 + (wide - side.width) // 2, (height - parts.height) // 2, side)

    left = wide + 5
    room = width - left - 2
    banner = _banner(tr("BLUFF") if lied else tr("TRUE"), lied, room, height, flat)
    blocks = _claim_and_truth(tr, names, shown, event, room)
    gap = 1 if height >= banner.height + sum(map(len, blocks)) + 2 else 0
    y = max(0, (height - banner.height - sum(map(len, blocks)) - 2 * gap) // 2)
    unrolled = slide(0, banner.width, during(frame.progress, *_UNROLLS))
    canvas.paste(
        left + (room - unrolled) // 2,
        y,
        banner.crop((banner.width - unrolled) // 2, 0, unrolled, banner.height),
    )
    y += banner.height + gap
    canvas.block(left, y, blocks[0])
    if frame.progress >= LANDS:
        canvas.block(left, y + len(blocks[0]) + gap, blocks[1])


def _claim_and_truth(
    tr: Translator, names: Sequence[str], shown: Card, event: Revealed, width: int
) -> list[list[Line]]:
    """What was announced, and what was chosen, each after its label."""
    chose = tr("and chose") if event.effect == event.announced else tr("but chose")
    labels = (
        naming(tr, N_("{name} announced"), names, event.seat, _LABEL),
        cell(chose, _LABEL * 2 // 3, align="right"),
    )
    indent = max(*map(width_of, labels), width // 4)
    target = None if event.target is None else names[event.target]
    blocks: list[list[Line]] = []
    for label, number, aim in zip(labels, (event.announced, event.effect), (None, target), strict=True):
        effect, room = shown.effects[number], width - indent - 2
        words = marked(tr, effect, aim)
        if len(wrap(words, room)) > 2:
            words = f"{mark(effect)} {tr.commas(brief(tr, effect, aim))}"
        lines = paragraph(words, room, "good bold" if effect.common else "bad bold", most=2)
        blocks.append(
            [[*fit(() if n else label, indent, "right"), Span("  "), *line] for n, line in enumerate(lines)]
        )
    return [pad(block, 2) for block in blocks]


@lru_cache(maxsize=8)
def _banner(word: str, lied: bool, room: int, height: int, flat: bool) -> Canvas:
    cloth = "crimson" if lied else "green"
    scale = 2 if room >= _LARGE_BANNER and height >= 18 else 1
    width = _LARGE_BANNER if scale == 2 else min(room, _WIDEST_BANNER)
    rows = 3 if flat else 8 if scale == 2 else 5 if height > 8 else 4
    canvas, letters = Canvas(width, rows, ground(flat)), lettering(word, "capitals", "paper", heavy=True)
    if flat:
        canvas.fill(0, 0, width, rows, cloth)
    else:
        cloth = blend(cloth, "bad" if lied else "good", 0.25)
        # The tails are folded behind, and notched.
        for row in range(3, 2 * rows):
            notch = max(0, 3 - abs(2 * row - 2 * rows - 2) // 2)
            for x in (notch, width - _TAIL):
                canvas.rectangle(x, row, _TAIL - notch, 1, blend(cloth, "black", 0.35))
        canvas.rectangle(
            _TAIL - 1, 0, width - 2 * _TAIL + 2, max(8, 2 * rows - 2) if scale == 1 else 2 * rows, cloth
        )
    if letters and not flat and letters.width * scale <= width - 2 * _TAIL:
        dots = " ".join(
            "".join(dot * scale for dot in row) for row in letters.rows.split() for _ in range(scale)
        )
        Picture(dots, letters.colours).draw(canvas, (width - letters.width * scale) // 2, scale)
    else:
        words = f"{'✗' if lied else '✓'}  {' '.join(word)}  {'✗' if lied else '✓'}"
        canvas.centre(0, (rows - 1) // 2, width, [Span(words, "white bold")])
    return canvas
