"""Fits a style in a few words, such as "gold bold on_panel", to one terminal. Later words win.

A colour is one of the theme's names or, in a picture, "#rrggbb".
"""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from rich.color import Color, ColorSystem, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.palette import Palette
from rich.style import Style
from rich.terminal_theme import DEFAULT_TERMINAL_THEME

from tui.terminal import Look
from tui.widgets.themes import DARK, SEAT_COLOURS, SIXTEEN, THEMES

# As a colour of text: black or white, whichever shows on its ground.
CONTRAST = "contrast"
# Marks a colour that makes a picture, and is therefore never changed to be read more easily.
PIXEL = "pixel"
# WCAG's ratio for body text. Among sixteen colours, which differ by terminal, only a clash is mended.
READABLE, _CLASH = 4.5, 3.0
# The luminance below which white reads better than black.
_DARK_GROUND = 0.18
# These make shapes and rules, not words.
_FILLS = ("line", "waste")
# With no colour, reverse video stands for any ground but these.
_QUIET = ("night", "panel", "raised", "paper", "vellum", "velvet", "fold", "stone", "sea")
# The nearest of 256 to a dark colour is often a grey, which would make the sea look like land.
_LEAST_CHROMA = 40


def seat_colour(seat: int) -> str:
    return f"seat{seat % SEAT_COLOURS}"


def blend(colour: str, other: str, share: float) -> str:
    """Names a colour with a share of another mixed in."""
    return f"{colour}~{other}~{share}"


@cache
def style_of(look: Look, words: str) -> Style:
    ink, ground, emphasis = "text", "night", Style()
    for word in words.split():
        if word.startswith("on_"):
            ground = word[3:]
        elif word == PIXEL:
            continue
        elif word == CONTRAST or word.startswith("#") or word.partition("~")[0] in DARK:
            ink = word
        else:
            emphasis += Style.parse(word)
    if look.depth == "none":
        is_reversed = (ground.partition("~")[0] not in _QUIET) != bool(emphasis.reverse)
        return emphasis + Style(
            dim=ink in ("dim", "faded", "line") or None,
            underline=ground == "raised" or None,
            reverse=is_reversed,
        )
    if look.depth == "16":
        return Style.from_color(*_in_sixteen(look, ink, ground)) + emphasis
    return Style.from_color(*_in_full(look, ink, ground, PIXEL in words.split())) + emphasis


def contrast(one: ColorTriplet, other: ColorTriplet) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: ColorTriplet) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def _is_pale(colour: ColorTriplet) -> bool:
    return 3 * colour.red + 6 * colour.green + colour.blue > 1300


def _mixed(theme: str, name: str) -> ColorTriplet:
    if "~" not in name:
        return Color.parse(THEMES[theme].get(name, name)).get_truecolor()
    colour, other, share = name.rsplit("~", 2)
    return blend_rgb(_mixed(theme, colour), _mixed(theme, other), float(share))


def _in_full(look: Look, ink: str, ground: str, is_pixel: bool) -> tuple[Color, Color]:
    paper = _mixed(look.theme, ground)
    fit = _nearest_of_256 if look.depth == "256" else Color.from_triplet
    if is_pixel:
        return fit(_mixed(look.theme, ink)), fit(paper)
    # The light theme has dark grounds too, such as the throne's.
    theme = "dark" if look.theme == "light" and _luminance(paper) < _DARK_GROUND else look.theme
    pen = _mixed(theme, ink if ink != CONTRAST else "black" if _is_pale(paper) else "white")
    if look.theme != "dark" and ink not in _FILLS and "~" not in ink:
        pen = _readable(pen, paper)
    return fit(pen), fit(paper)


def _readable(pen: ColorTriplet, paper: ColorTriplet) -> ColorTriplet:
    """Darkens or lightens a colour, keeping its hue, only until it can be read on its ground."""
    hue, lightness, saturation = rgb_to_hls(*pen.normalized)
    step = -0.02 if _luminance(paper) >= _DARK_GROUND else 0.02
    while contrast(pen, paper) < READABLE and 0 <= (lightness := lightness + step) <= 1:
        pen = ColorTriplet(*(round(255 * each) for each in hls_to_rgb(hue, lightness, saturation)))
    return pen


def _nearest_of_256(colour: ColorTriplet) -> Color:
    """Finds the nearest of 256 colours. Rich's own choice turns every dark slate into navy or teal."""
    numbers, palette = _fixed_colours(max(colour) - min(colour) >= _LEAST_CHROMA)
    return Color.from_ansi(numbers[palette.match(colour)])


@cache
def _fixed_colours(hued: bool) -> tuple[list[int], Palette]:
    """Colours 16 to 255, without the greys if `hued`. The first sixteen vary by terminal."""
    fixed = {number: Color.from_ansi(number).get_truecolor() for number in range(16, 256)}
    among = {number: rgb for number, rgb in fixed.items() if max(rgb) > min(rgb) or not hued}
    return list(among), Palette(list(among.values()))


def _in_sixteen(look: Look, ink: str, ground: str) -> tuple[Color, Color]:
    def named(name: str) -> Color:
        if "~" not in name:
            return Color.parse(SIXTEEN[look.theme].get(name, name)).downgrade(ColorSystem.STANDARD)
        colour, other, share = name.rsplit("~", 2)
        return named(other if float(share) >= 0.5 else colour)

    paper, pen = named(ground), named("white" if ink == CONTRAST else ink)
    under, over = (each.get_truecolor(DEFAULT_TERMINAL_THEME) for each in (paper, pen))
    # Terminals draw these far brighter than their nominal values.
    is_pale = _is_pale(under) or paper.name in ("yellow", "green", "cyan")
    if contrast(over, under) < _CLASH or (is_pale and _is_pale(over)):
        pen = Color.parse("black" if is_pale else "bright_white")
    return pen, paper
