"""Fits true colour to a client's terminal on the way out.

Textual caches escape codes on objects that every app shares, so all of them must draw in one depth.
"""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from rich.color import Color, ColorSystem
from rich.palette import Palette

_TRUE = re.compile(r"(?<=[\[;])([34])8;2;(\d+);(\d+);(\d+)")
_CODES = re.compile(r"(\x1b\[[1-9][\d;]*m)")
_KNOWN_TRUE = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot")
# Rich's own choice among these turns every dark slate into navy or teal. The first sixteen vary by terminal.
_FIXED = {number: Color.from_ansi(number).get_truecolor() for number in range(16, 256)}
# The nearest to a dark colour is often a grey, which would make the sea look like land.
_HUED = {number: rgb for number, rgb in _FIXED.items() if max(rgb) > min(rgb)}
_LEAST_CHROMA = 40


def converter(term: str, environment: Mapping[str, str]) -> Callable[[str], str]:
    if environment.get("COLORTERM") in ("truecolor", "24bit") or any(each in term for each in _KNOWN_TRUE):
        return str
    return partial(_convert, _IN_256 if "256" in term else _IN_16)


def _convert(fit: Callable[[str], str], text: str) -> str:
    parts = _CODES.split(text)
    parts[1::2] = map(fit, parts[1::2])
    return "".join(parts)


def _fitted(depth: ColorSystem, codes: str) -> str:
    def colour(found: re.Match[str]) -> str:
        red, green, blue = map(int, found.groups()[1:])
        if depth is ColorSystem.EIGHT_BIT:
            among = _HUED if max(red, green, blue) - min(red, green, blue) >= _LEAST_CHROMA else _FIXED
            nearest = Color.from_ansi(list(among)[Palette(list(among.values())).match((red, green, blue))])
        else:
            nearest = Color.from_rgb(red, green, blue).downgrade(depth)
        return ";".join(nearest.get_ansi_codes(foreground=found[1] == "3"))

    return _TRUE.sub(colour, codes)


_IN_256 = lru_cache(maxsize=4096)(partial(_fitted, ColorSystem.EIGHT_BIT))
_IN_16 = lru_cache(maxsize=4096)(partial(_fitted, ColorSystem.STANDARD))
