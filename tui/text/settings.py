"""Each of the `Preferences` in words, for the app and for `regalia settings`."""

from collections.abc import Mapping
from typing import NamedTuple

from tui.text.languages import LANGUAGES
from tui.text.translator import N_, Translator

MACHINE_MADE = N_(
    "The French and Chinese translations are machine-made, and no native speaker has checked them."
)
ABOUT = N_("Your language, a light or colour-blind theme, and help for a plain terminal.")
_AUTO = N_("automatic")


class Setting(NamedTuple):
    title: str
    about: str
    values: Mapping[str, str]
    # Its field in `Preferences`, where that has an earlier name of the setting. Both names work.
    old_name: str = ""


SETTINGS = {
    "language": Setting(N_("Language"), MACHINE_MADE, {"auto": _AUTO}),
    "theme": Setting(
        N_("Theme"),
        N_(
            "The colour-blind theme never sets red against green. In every theme, a sign or a word goes with "
            "each colour."
        ),
        {"dark": N_("dark"), "light": N_("light"), "colour-blind": N_("colour-blind")},
    ),
    "colours": Setting(
        N_("Colours"),
        N_("Automatic follows your terminal, and NO_COLOR."),
        {"auto": _AUTO, "all": N_("all colours"), "16": N_("16 colours"), "none": N_("no colour")},
    ),
    "symbols": Setting(
        N_("Borders and signs"),
        N_("Choose ASCII if the borders look broken, or signs show as boxes."),
        {"auto": _AUTO, "all": N_("Unicode"), "ascii": N_("ASCII")},
    ),
    "animation": Setting(
        N_("Animation"),
        N_("With reduced animation nothing moves, and you see only the last frame of each event."),
        {"full": N_("full animation"), "reduced": N_("reduced animation")},
        old_name="motion",
    ),
    "speed": Setting(
        N_("Playback speed"),
        N_(
            "How quickly events are played on the board. At instant none is played, and no round is "
            "summed up."
        ),
        {"steady": N_("steady"), "brisk": N_("brisk"), "instant": N_("instant")},
        old_name="pace",
    ),
    "bot_talk": Setting(
        N_("Bots' talk"),
        N_("Bots can say why they back a player or turn on one. It changes nothing in the game."),
        {"on": N_("bots talk"), "off": N_("bots are silent")},
    ),
    "mail": Setting(
        N_("Mail text"),
        N_("A mail's text is not encrypted. A full one shows the game, and a bare one who is due."),
        {"full": N_("in full"), "bare": N_("bare")},
    ),
}


OLD_NAMES = {each.old_name: name for name, each in SETTINGS.items() if each.old_name}


def field_of(name: str) -> str:
    """The field of `Preferences` that holds a setting."""
    return SETTINGS[name].old_name or name


def choices(tr: Translator, name: str) -> dict[str, str]:
    named = {value: tr(called) for value, called in SETTINGS[name].values.items()}
    return named | LANGUAGES if name == "language" else named
