"""The levels of bot, in words."""

from tui.text.translator import N_

LEVELS = {
    "random": N_("random bot"),
    "easy": N_("easy bot"),
    "medium": N_("medium bot"),
    "strong": N_("strong bot"),
}
