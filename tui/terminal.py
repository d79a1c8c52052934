"""What a terminal can show and which language it asks for, going by its environment."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self, TypeAlias

from sync.device.preferences import Preferences, Theme
from tui.text.languages import LANGUAGES, language_of

Depth: TypeAlias = Literal["true", "256", "16", "none"]

_KNOWN_TRUE = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot")
_KNOWN_PLAIN = ("vt100", "vt102", "vt220", "dumb")


class Look(NamedTuple):
    theme: Theme = "dark"
    depth: Depth = "true"
    ascii: bool = False

    @property
    def is_flat(self) -> bool:
        """Whether shapes need outlines, for want of shades or of half blocks."""
        return self.ascii or self.depth in ("16", "none")


class Terminal(NamedTuple):
    language: str = "en"
    depth: Depth = "true"
    no_colour: bool = False
    ascii: bool = False

    @classmethod
    def of(cls, environment: Mapping[str, str]) -> Self:
        # Windows sets no TERM.
        term = environment.get("TERM", "direct")
        is_true = environment.get("COLORTERM") in ("truecolor", "24bit") or any(
            each in term for each in _KNOWN_TRUE
        )
        locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
        charset = locale.partition(".")[2].lower().replace("-", "")
        return cls(
            language_of(environment),
            "true" if is_true else "256" if "256" in term else "16",
            bool(environment.get("NO_COLOR")) or term in _KNOWN_PLAIN,
            term in _KNOWN_PLAIN or not (charset or "utf8").startswith("utf8"),
        )

    def language_for(self, preferences: Preferences) -> str:
        return preferences.language if preferences.language in LANGUAGES else self.language

    def look_for(self, preferences: Preferences) -> Look:
        depths: dict[str, Depth] = {
            "auto": "none" if self.no_colour else self.depth,
            "all": "256" if self.depth == "16" else self.depth,
            "16": "16",
            "none": "none",
        }
        is_ascii = self.ascii if preferences.symbols == "auto" else preferences.symbols == "ascii"
        return Look(preferences.theme, depths[preferences.colours], is_ascii)
