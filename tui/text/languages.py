"""The languages that Regalia speaks, and which of them a locale asks for."""

import locale
import sys
from collections.abc import Mapping
from pathlib import Path

# Each in its own words, so that anyone can find theirs.
LANGUAGES = {"en": "English", "fr": "Français", "zh_CN": "简体中文"}
LOCALES = Path(__file__).with_name("locales")
# The catalogue of all that the games share. A game's descriptor may name one of its own.
SHARED = "regalia"

_BY_CODE = {language[:2]: language for language in LANGUAGES}


def language_of(environment: Mapping[str, str]) -> str:
    """The language that the environment asks for, by gettext's order of precedence, or else Windows' own."""
    asked = next(filter(None, map(environment.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not asked and sys.platform == "win32":
        import ctypes

        asked = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = (each.replace("-", "_").partition(".")[0].partition("_")[0].lower() for each in asked.split(":"))
    return next((_BY_CODE[code] for code in codes if code in _BY_CODE), "en")
