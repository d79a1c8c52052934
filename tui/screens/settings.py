"""The player's language and the look of the app. Each change shows at once."""

import asyncio
from collections.abc import Sequence

from tui.base_app import BaseApp
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.text.languages import LANGUAGES
from tui.text.settings import MACHINE_MADE, SETTINGS, choices, field_of
from tui.widgets.fields import Field, Switch


class Settings(Form[None]):
    def __init__(self, app: BaseApp) -> None:
        self._switches: dict[str, Switch[str]] = {}
        self._base_app = app
        super().__init__(app.tr, *self._form(), app.tr("Done"), lambda: None)

    async def press(self, key: str, text: str | None) -> None:
        await super().press(key, text)
        app, shown = self._base_app, self._shown()
        app.prefer(
            **{
                field_of(name): each.value
                for name, each in self._switches.items()
                if each.value != shown[name]
            }
        )
        if app.tr is not self.tr:
            self.tr = app.tr
            self.reword(*self._form(), app.tr("Done"))

    def _shown(self) -> dict[str, str]:
        shown = {name: getattr(self._base_app.preferences, field_of(name)) for name in SETTINGS}
        if not self._base_app.SENDS_MAIL:
            del shown["mail"]
        return shown | {"speed": self._base_app.speed}

    def _form(self) -> tuple[str, list[tuple[str, Field]]]:
        tr = self._base_app.tr
        for name, value in self._shown().items():
            among = choices(tr, name)
            self._switches[name] = Switch(
                tr(SETTINGS[name].about), list(among.items()), value if value in among else "auto"
            )
        return tr("Settings"), [(tr(SETTINGS[name].title), each) for name, each in self._switches.items()]


async def change_settings(flow: Flow) -> None:
    app = flow.page.app
    before = app.preferences
    await flow.show(Settings(app))
    if app.preferences != before:
        await asyncio.to_thread(app.save_preferences)


async def choose_languages(flow: Flow, names: Sequence[str]) -> None:
    """Sets the language of one of the people at a keyboard. Each name keeps it from game to game."""
    tr, app = flow.tr, flow.page.app
    known = dict(app.preferences.languages)
    people = [
        (name + f" · {LANGUAGES[known[name]]}" if known.get(name) in LANGUAGES else name, name)
        for name in names
    ]
    about = tr("The screen changes to each player's language on their turn.")
    if not (name := await flow.pick(tr("A language each"), about, people)):
        return
    offered = [(tr("As in the settings"), "auto"), *((called, each) for each, called in LANGUAGES.items())]
    if language := await flow.pick(name, tr(MACHINE_MADE), offered):
        app.prefer(languages=tuple(each for each in (known | {name: language}).items() if each[1] != "auto"))
        await flow.work(tr("Saving…"), app.save_preferences)
