"""The colours by name: those of the dark theme, and how the others differ."""

DARK = {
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
    "chalk": "#e6e1d3",
    "dusk": "#12151f",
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
SEAT_COLOURS = sum(name.startswith("seat") for name in DARK)

# An accent keeps its colour as a ground. As text, the palette darkens it until it can be read.
_LIGHT = {
    "night": "#faf7ef",
    "panel": "#ebe4d3",
    "raised": "#ddd3bb",
    "line": "#b0a68f",
    "text": "#26221b",
    "dim": "#6a6354",
}

# After Okabe and Ito: blue against orange, and never red against green.
_SAFE_SEATS = ("#e69f00", "#56b4e9", "#f0e442", "#cc79a7", "#ffffff", "#2bbf98", "#8c9cff", "#ff8a50")
_COLOUR_BLIND = {
    "good": "#56b4e9",
    "bad": "#ff7f3f",
    "gold": "#f0e442",
    "green": "#005a8f",
    "crimson": "#8a3300",
    "AH": "#f0e442",
    "IT": "#56b4e9",
    "FR": "#2450c8",
    "GB": "#d55e00",
    "GE": "#46474e",
    "RU": "#b5779f",
    "neutral": "#d8d2c4",
    **{f"seat{seat}": _SAFE_SEATS[seat % len(_SAFE_SEATS)] for seat in range(SEAT_COLOURS)},
}

THEMES = {"dark": DARK, "light": DARK | _LIGHT, "colour-blind": DARK | _COLOUR_BLIND}


def _sixteen(seats: str, **names: str) -> dict[str, str]:
    """Each ANSI colour is given the names that it stands for. The seats take theirs in turn."""
    turn = seats.split()
    return {name: colour for colour, named in names.items() for name in named.split()} | {
        f"seat{seat}": turn[seat % len(turn)] for seat in range(SEAT_COLOURS)
    }


# Chosen one by one: the nearest of sixteen to most of the colours above is a grey.
_DARK_16 = _sixteen(
    "bright_cyan bright_green bright_magenta bright_yellow bright_red bright_white",
    black="night panel ink faded black dusk waste",
    red="crimson velvet fold GB",
    green="green IT",
    yellow="AH",
    blue="raised water sea",
    magenta="RU",
    cyan="FR",
    white="dim vellum neutral chalk",
    bright_black="line stone GE",
    bright_red="bad",
    bright_green="good",
    bright_yellow="gold",
    bright_cyan="shallows",
    bright_white="text paper white",
)
_LIGHT_16 = _sixteen(
    "red blue green magenta black",
    bright_white="night",
    white="panel raised",
    black="text",
    bright_black="dim",
    red="bad",
    green="good",
    blue="shallows",
)
_COLOUR_BLIND_16 = _sixteen(
    "bright_yellow bright_cyan bright_magenta bright_white",
    bright_cyan="good IT",
    blue="green",
    bright_blue="FR",
)

SIXTEEN = {"dark": _DARK_16, "light": _DARK_16 | _LIGHT_16, "colour-blind": _DARK_16 | _COLOUR_BLIND_16}
