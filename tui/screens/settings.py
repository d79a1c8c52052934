"""The player's language and the look of the app. Each change shows at once."""

import asyncio
from collections.abc import Sequence

from tui.screens.errand import Errand
from tui.screens.questionnaire import Questionnaire
from tui.shell import Shell
from tui.text.languages import LANGUAGES
from tui.text.settings import MACHINE_MADE, SETTINGS, choices
from tui.widgets.form import Field, Switch


class Settings(Questionnaire[None]):
    def __init__(self, shell: Shell) -> None:
        self._switches: dict[str, Switch[str]] = {}
        self._shell = shell
        super().__init__(shell.tr, *self._form(), shell.tr("Done"), lambda: None)

    async def press(self, key: str, text: str | None) -> None:
        await super().press(key, text)
        shell, shown = self._shell, self._shown()
        shell.prefer(
            **{name: each.value for name, each in self._switches.items() if each.value != shown[name]}
        )
        if shell.tr is not self.tr:
            self.tr = shell.tr
            self.reword(*self._form(), shell.tr("Done"))

    def _shown(self) -> dict[str, str]:
        return {name: getattr(self._shell.preferences, name) for name in SETTINGS} | {
            "pace": self._shell.pace
        }

    def _form(self) -> tuple[str, list[tuple[str, Field]]]:
        tr = self._shell.tr
        for name, value in self._shown().items():
            among = choices(tr, name)
            self._switches[name] = Switch(
                tr(SETTINGS[name].about), list(among.items()), value if value in among else "auto"
            )
        return tr("Settings"), [(tr(SETTINGS[name].title), each) for name, each in self._switches.items()]


async def change_settings(errand: Errand) -> None:
    shell = errand.page.shell
    before = shell.preferences
    await errand.show(Settings(shell))
    if shell.preferences != before:
        await asyncio.to_thread(shell.keep_preferences)


async def choose_languages(errand: Errand, names: Sequence[str]) -> None:
    """For people who share a keyboard. Each name keeps its language from game to game."""
    tr, shell = errand.tr, errand.page.shell
    known = dict(shell.preferences.languages)
    people = [
        (name + f" · {LANGUAGES[known[name]]}" if known.get(name) in LANGUAGES else name, name)
        for name in names
    ]
    about = tr("The screen changes to each player's language on their turn.")
    if not (name := await errand.pick(tr("A language each"), about, people)):
        return
    offered = [(tr("As in the settings"), "auto"), *((called, each) for each, called in LANGUAGES.items())]
    if language := await errand.pick(name, tr(MACHINE_MADE), offered):
        shell.prefer(
            languages=tuple(each for each in (known | {name: language}).items() if each[1] != "auto")
        )
        await errand.work(tr("Saving…"), shell.keep_preferences)
