"""The colours, by name. A style is a few words, such as "gold bold on_panel"; later words win."""

from functools import cache

from rich.style import Style
from textual.color import Color
from textual.theme import Theme

COLOURS = {
    "night": "#12151f",
    "panel": "#1c2130",
    "raised": "#2e3650",
    "line": "#4a5372",
    "text": "#e6e1d3",
    "dim": "#959bb0",
    "gold": "#e9be5a",
    "good": "#82cf92",
    "bad": "#f0796c",
    "water": "#3f86a8",
    "paper": "#efe3c3",
    "vellum": "#e0d0a6",
    "ink": "#2b2015",
    "faded": "#6b5a41",
    "crimson": "#8f2030",
    "green": "#2a6b3c",
    "black": "#000000",
    "stone": "#565a66",
    "velvet": "#47101a",
    "fold": "#5c1622",
    "AH": "#d9b33c",
    "IT": "#4f9e55",
    "FR": "#4a7fd0",
    "GB": "#cc4f45",
    "GE": "#55565e",
    "RU": "#9463b8",
    "neutral": "#b9a47c",
    "waste": "#6f6a5e",
    "sea": "#142c44",
    "shallows": "#7cc4ff",
    "white": "#ffffff",
    "seat0": "#f29a6b",
    "seat1": "#6fb8f2",
    "seat2": "#b5d66e",
    "seat3": "#d79bea",
    "seat4": "#62d6c6",
    "seat5": "#f5a3bd",
    "seat6": "#e3d873",
    "seat7": "#9fa8f5",
    "seat8": "#7fd98c",
    "seat9": "#d9b38c",
    "seat10": "#a8dcec",
    "seat11": "#f08ad8",
    "seat12": "#f5c98a",
    "seat13": "#c3b5f7",
    "seat14": "#c9e8a8",
    "seat15": "#f08f8f",
}
_SEAT_COLOURS = sum(name.startswith("seat") for name in COLOURS)

THEME = Theme(
    name="regalia",
    primary=COLOURS["gold"],
    foreground=COLOURS["text"],
    background=COLOURS["night"],
    surface=COLOURS["raised"],
    panel=COLOURS["panel"],
    error=COLOURS["bad"],
)


def seat_colour(seat: int) -> str:
    return f"seat{seat % _SEAT_COLOURS}"


@cache
def blend(colour: str, other: str, share: float) -> str:
    """A colour, by name or as #rrggbb, with a share of another mixed in."""
    one, two = (Color.parse(COLOURS.get(each, each)) for each in (colour, other))
    return one.blend(two, share).hex.lower()


@cache
def style_of(ground: str, words: str) -> Style:
    style = Style(color=COLOURS["text"], bgcolor=COLOURS["night"])
    for word in f"{ground} {words}".split():
        if word in COLOURS:
            style += Style(color=COLOURS[word])
        elif word.startswith("on_"):
            style += Style(bgcolor=COLOURS.get(word[3:], word[3:]))
        else:
            style += Style.parse(word)
    return style
