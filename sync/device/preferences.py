"""How one player likes to be shown things."""

from typing import Literal, TypeAlias

from msgspec import Struct

Theme: TypeAlias = Literal["dark", "light", "colour-blind"]
Speed: TypeAlias = Literal["steady", "brisk", "instant"]


class Preferences(Struct, frozen=True, omit_defaults=True):
    """A player's display settings. "auto" follows the terminal, and a later release's fields are ignored."""

    language: str = "auto"
    theme: Theme = "dark"
    colours: Literal["auto", "all", "16", "none"] = "auto"
    symbols: Literal["auto", "all", "ascii"] = "auto"
    motion: Literal["full", "reduced"] = "full"
    pace: Speed | None = None
    bot_talk: Literal["on", "off"] = "on"
    mail: Literal["full", "bare"] = "full"
    # The name and the language of each person who shares this keyboard and has chosen one.
    languages: tuple[tuple[str, str], ...] = ()
