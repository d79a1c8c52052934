"""A mail as HTML: one narrow column, with nothing fetched from elsewhere.

The light styles are inline, since some mail programs drop a style sheet. The sheet only adds the dark ones.
"""

from collections.abc import Iterator, Sequence
from html import escape

from tui.text.mail.content import Content, Row, is_number
from tui.text.translator import Translator, literal
from tui.text.wording import Tile
from tui.widgets.themes import DARK, SEAT_COLOURS

_SERIF = "font-family:Georgia,'Times New Roman',serif"
_SMALL_CAPITALS = "font-size:12px;letter-spacing:.08em;text-transform:uppercase"
# For each class, its colours in the light and in the dark.
_COLOURS = {
    "sheet": ("background:#faf7ef;color:#26221b", "background:#12151f;color:#e6e1d3"),
    "tile": ("background:#f0eadb", "background:#1c2130"),
    "lit": ("background:#f8e9bf", "background:#2e3650"),
    "dim": ("color:#6a6354", "color:#a5abbf"),
    "gold": ("color:#7d5600", "color:#e9be5a"),
    "rule": ("border-color:#ddd3bb", "border-color:#2e3650"),
}
_DARK_SHEET = "".join(
    f".{name}{{{dark.replace(';', '!important;')}!important}}" for name, (_, dark) in _COLOURS.items()
)
_MOST_ROOMY_COLUMNS = 4


def page(tr: Translator, content: Content) -> str:
    parts = [*(_tag("p", _text(each), "margin:10px 0") for each in content.notices), _question(content)]
    if content.rows:
        parts += [_heading(tr("Standings")), _standings(content)]
    if content.events:
        parts += [_heading(tr("What happened")), *_events(content)]
    for heading, tiles in content.position.items():
        parts += [_heading(heading), *map(_tile, tiles)]
    parts.append(_tag("p", _text(content.footer), "margin:26px 0 0;font-size:13px", "dim"))
    column = _tag(
        "div",
        _banner(content) + _tag("div", "\n".join(parts), "padding:4px 14px 22px"),
        "max-width:560px;margin:0 auto;overflow-wrap:break-word;"
        "font:15px/1.4 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif",
        "sheet",
    )
    return (
        f'<!DOCTYPE html>\n<html lang="{tr.language.replace("_", "-")}"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        '<meta name="color-scheme" content="light dark">\n'
        f"<style>@media (prefers-color-scheme:dark){{{_DARK_SHEET}}}</style></head>\n"
        f"{_tag('body', column, 'margin:0', 'sheet')}</html>\n"
    )


def _text(text: str) -> str:
    """The one way in which words reach the page."""
    return escape(literal(text.strip()))


def _tag(name: str, inner: str, style: str = "", *classes: str) -> str:
    styles = ";".join(filter(None, [style, *(_COLOURS[each][0] for each in classes)]))
    named = f' class="{" ".join(classes)}"' if classes else ""
    return f'<{name}{named} style="{styles}">{inner}</{name}>' if styles else f"<{name}>{inner}</{name}>"


def _banner(content: Content) -> str:
    lines = [
        _tag("div", _text(content.title), f"font-size:13px;color:{DARK['gold']}"),
        _tag(
            "h1",
            _text(content.headline.rstrip(".。")),
            f"margin:4px 0;font-size:24px;line-height:1.2;{_SERIF}",
        ),
        _tag("div", _text(content.stage), "font-size:13px"),
    ]
    colours = f"background:{DARK['velvet']};color:{DARK['paper']};border-bottom:3px solid {DARK['gold']}"
    return _tag("div", "\n".join(lines), f"padding:16px 14px 14px;{colours}")


def _heading(text: str) -> str:
    return _tag("h2", _text(text), f"margin:24px 0 8px;{_SMALL_CAPITALS}", "gold")


def _question(content: Content) -> str:
    if not content.questions:
        return ""
    lines = [_tag("div", _text(each), "font-size:16px;font-weight:600") for each in content.questions]
    if content.options:
        options = "\n".join(_tag("li", _text(each)) for each in content.options)
        lines.append(_tag("ul", options, "margin:6px 0 0;padding-left:20px;font-size:14px"))
    return _tag("div", "\n".join(lines), "margin:12px 0 0;padding:12px;border-radius:8px", "lit")


def _standings(content: Content) -> str:
    is_wide = len(content.columns) > _MOST_ROOMY_COLUMNS
    padding = "padding:6px 2px" if is_wide else "padding:6px 5px"
    is_figures = [any(is_number(row.figures[n]) for row in content.rows) for n in range(len(content.columns))]
    styles = [f"{padding};text-align:{'right' if each else 'left'}" for each in is_figures]
    small = f"font-weight:400;font-size:{10 if is_wide else 12}px"
    heads = (
        _tag("th", _text(text), f"{style};{small}", "dim")
        for text, style in zip(content.columns, styles, strict=True)
    )
    rows = [_tag("tr", "<td></td>" + "".join(heads)), *(_row(row, styles) for row in content.rows)]
    return _tag(
        "table", "\n".join(rows), f"width:100%;border-collapse:collapse;font-size:{13 if is_wide else 14}px"
    )


def _row(row: Row, styles: Sequence[str]) -> str:
    line, classes = "border-top:1px solid", ("rule", "lit") if row.is_marked else ("rule",)
    dot = _tag("span", "●&nbsp;", f"color:{DARK[f'seat{row.seat % SEAT_COLOURS}']}")
    name = f"padding:6px 4px;min-width:64px;text-align:left;overflow-wrap:anywhere;{line}"
    cells = [_tag("th", dot + _text(row.name), name, *classes)]
    for text, style in zip(row.figures, styles, strict=True):
        cells.append(_tag("td", _text(text), f"{style};{line}", *classes))
    return _tag("tr", "".join(cells))


def _events(content: Content) -> Iterator[str]:
    # A heading with nothing after it would only repeat the banner.
    *earlier, last = content.events
    for each in earlier if earlier and last.heading else content.events:
        if each.heading:
            yield _tag("h3", _text(each.text), f"margin:12px 0 4px;font-size:15px;{_SERIF}")
        else:
            colour = "transparent" if each.seat is None else DARK[f"seat{each.seat % SEAT_COLOURS}"]
            yield _tag(
                "div", _text(each.text), f"padding:2px 8px;font-size:14px;border-left:3px solid {colour}"
            )


def _tile(tile: Tile) -> str:
    note = _tag("span", f" · {_text(tile.note)}", "font-size:13px", "dim") if tile.note else ""
    lines = [_tag("div", _tag("b", _text(tile.title)) + note)] if tile.title else []
    if tile.figures:
        cells = (
            _tag("td", _tag("div", _text(name), "font-size:11px", "dim") + _text(value), "padding:0")
            for name, value in tile.figures
        )
        style = "width:100%;table-layout:fixed;border-collapse:collapse;margin:4px 0 6px;font-size:14px"
        lines.append(_tag("table", _tag("tr", "".join(cells)), style))
    lines += [_tag("div", _text(each), "margin-top:3px;font-size:14px") for each in tile.lines]
    edge = f"border-left:4px solid {DARK.get(tile.colour, DARK['neutral'])}"
    return _tag("div", "\n".join(lines), f"margin:6px 0;padding:8px 10px;border-radius:4px;{edge}", "tile")
