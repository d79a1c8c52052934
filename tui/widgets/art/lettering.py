"""Large letters and figures, made of pixels."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

import msgspec

from tui.widgets.art.pictures import Picture


@cache
def _fonts() -> dict[str, dict[str, str]]:
    return msgspec.toml.decode(
        (files(__package__) / "fonts.toml").read_bytes(), type=dict[str, dict[str, str]]
    )


@lru_cache(maxsize=256)
def lettering(
    text: str, font: Literal["capitals", "digits"], colour: str, heavy: bool = False
) -> Picture | None:
    """The text as a picture: capitals are six pixels high, and digits five.

    Returns None if the font lacks one of its signs, as it does for accents and Chinese.
    """
    signs = [_fonts()[font].get(each, "").split() for each in text.upper()]
    if not (signs and all(signs)):
        return None
    if heavy:
        signs = [[_thickened(row) for row in sign] for sign in signs]
    return Picture(" ".join(".".join(row) for row in zip(*signs, strict=True)), {"#": colour})


def _thickened(row: str) -> str:
    return "".join("#" if "#" in pair else "." for pair in zip(f"{row}.", f".{row}", strict=True))
