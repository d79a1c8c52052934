"""Writes screens as SVG, still or animated. Blocks become rectangles, so that no font leaves gaps."""

from collections.abc import Sequence
from itertools import accumulate
from xml.sax.saxutils import escape

from rich.cells import cell_len
from rich.color import Color
from textual.strip import Strip

WIDTH, HEIGHT, BASELINE = 10, 20, 15
FONT = "font:16.6px 'DejaVu Sans Mono',Menlo,Consolas,monospace;white-space:pre"
# Where each block starts in its cell, and its height.
BLOCKS = {"▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT // 2), "█": (0, HEIGHT)}


def svg(frames: Sequence[tuple[Sequence[Strip], float]]) -> str:
    """Shows each frame for its seconds, round and round. A viewer that cannot animate shows the first."""
    rows: dict[str, int] = {}
    shown = [[rows.setdefault(_row(strip), len(rows)) for strip in strips] for strips, _ in frames]
    starts = list(accumulate((seconds for _, seconds in frames), initial=0.0))
    uses = [_line(y, numbers, starts) for y, numbers in enumerate(zip(*shown, strict=True))]
    width, height = frames[0][0][0].cell_length * WIDTH, len(uses) * HEIGHT
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
            f'xml:space="preserve" shape-rendering="crispEdges" style="{FONT}"><defs>',
            *(f'<g id="r{number}">{row}</g>' for row, number in rows.items()),
            "</defs>",
            *uses,
            "</svg>\n",
        )
    )


def _line(y: int, numbers: Sequence[int], starts: Sequence[float]) -> str:
    """One line of the screen, which changes to another row whenever the frames differ in it."""
    changes = [n for n, number in enumerate(numbers) if not n or number != numbers[n - 1]]
    values = ";".join(f"#r{numbers[n]}" for n in changes)
    times = ";".join(f"{starts[n] / starts[-1]:.4f}" for n in changes)
    animation = (
        f'<animate attributeName="href" values="{values}" keyTimes="{times}" dur="{starts[-1]:.2f}s" '
        'calcMode="discrete" repeatCount="indefinite"/>'
    )
    return f'<use href="#r{numbers[0]}" y="{y * HEIGHT}">{animation if len(changes) > 1 else ""}</use>'


def _row(strip: Strip) -> str:
    shapes: dict[str, str] = {}
    blocks: dict[str, str] = {}
    texts, x = [], 0
    for text, style, _ in strip.simplify():
        assert style
        ink, paper, width = _hex(style.color), _hex(style.bgcolor), cell_len(text) * WIDTH
        shapes[paper] = shapes.get(paper, "") + f"M{x} 0h{width}v{HEIGHT}H{x}z"
        places, letters = [], ""
        for sign in text:
            if sign in BLOCKS:
                top, height = BLOCKS[sign]
                blocks[ink] = blocks.get(ink, "") + f"M{x} {top}h{WIDTH}v{height}H{x}z"
            elif sign != " ":
                places.append(str(x))
                letters += sign
            x += cell_len(sign) * WIDTH
        if letters:
            weight = ' font-weight="bold"' if style.bold else ""
            texts.append(
                f'<text x="{" ".join(places)}" y="{BASELINE}" fill="{ink}"{weight}>{escape(letters)}</text>'
            )
    paths = (
        f'<path fill="{colour}" d="{outline}"/>' for colour, outline in (*shapes.items(), *blocks.items())
    )
    return "".join((*paths, *texts))


def _hex(colour: Color | None) -> str:
    return colour.get_truecolor().hex if colour else "#000000"
