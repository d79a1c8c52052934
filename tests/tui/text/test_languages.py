"""English, French and Chinese. `tests/conftest.py` also fails any test that shows an unmarked message."""

import io
import re
import subprocess
import sys

import pytest
from babel.messages.mofile import write_mo

from engine.law import gallery
from tests.support import players, untranslated
from tests.tui.driving import playing
from tests.tui.scenes import SCENES
from tui import update_catalogues as catalogues
from tui.text.languages import language_of
from tui.text.law import stock
from tui.text.translator import translator_for
from tui.update_catalogues import DOMAINS, TRANSLATED
from tui.widgets.lines import wrap
from tui.widgets.styled_text import rows_of

every_language = pytest.mark.parametrize("language", TRANSLATED)


@every_language
@pytest.mark.parametrize("domain", DOMAINS)
def test_every_message_is_translated_with_its_blanks_and_compiled(language, domain):
    made = catalogues.catalogue(language, domain)
    assert not list(catalogues.faults(made))
    compiled = catalogues.po_path(language, domain).with_suffix(".mo").read_bytes()
    write_mo(expected := io.BytesIO(), made)
    assert compiled == expected.getvalue(), "make catalogues"


def test_a_missing_message_or_a_lost_blank_is_a_fault():
    made = catalogues.catalogue("fr", "doges")
    made.add("A new message.")
    made.add("{name} sings.", "Il chante.")
    assert list(catalogues.faults(made)) == ["missing: A new message.", "wrong blanks: {name} sings."]


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "zh_CN.GB18030"}, "zh_CN"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "zh-Hans"}, "zh_CN"),
        ({"LANG": "en_GB", "LANGUAGE": "br:fr:en"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": ""}, "en"),
    ],
)
def test_the_locale_chooses_the_language(environment, language):
    assert language_of(environment) == language


def test_a_setting_overrules_the_locale_and_needs_no_key(regalia, fails, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert regalia("list").strip() == translator_for("fr")(
        "No games yet. Start one with `regalia` or `regalia new`."
    )
    regalia("settings", "language=ZH_cn", "theme=light")
    assert re.search("[一-龥]", regalia("list")) and home.preferences().theme == "light"
    assert "colour-blind" in fails("settings", "theme=mauve") and "language" in fails("settings", "size=9")
    assert not home.keyring.find()


def test_damaged_preferences_give_the_defaults(regalia, home):
    regalia("settings", "language=fr")
    (home.folder / "preferences.json").write_bytes(b'{"language": \xff')
    assert "No games yet" in regalia("list")


def test_help_and_click_s_own_errors_are_translated(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    program = [sys.executable, "-c", "from tui.cli import main; main()", "verify"]
    for more in (["--help"], []):
        done = subprocess.run([*program, *more], capture_output=True, encoding="utf-8")
        assert untranslated(done.stdout + done.stderr) <= {
            "regalia",
            "verify",
            "OPTIONS",
            "NAME",
            "h",
            "help",
        }


async def test_the_settings_change_the_language_at_once_say_who_translated_and_are_kept(home):
    async with playing(home) as keyboard:
        await keyboard.press("end", "enter")
        assert "machine-made" in keyboard.text
        await keyboard.press("right", "right")
        assert translator_for("fr")("Language") in keyboard.text
        await keyboard.press("escape")
        await keyboard.settle()
        assert translator_for("fr")("Learn to play") in keyboard.text
    assert home.preferences().language == "fr"


async def test_people_at_one_keyboard_each_get_their_own_language(home):
    def asks(language):
        return translator_for(language, "doges")("buy a privilege, or run errands first") in keyboard.text

    async with playing(home, home.create("doges", "g", players("Ann", "Zoë"), seed=2)) as keyboard:
        await keyboard.press("m")
        for answer in ("A language each", "Zoë", "Français"):
            await keyboard.choose(answer)
        assert asks("en")
        await keyboard.press("enter", "enter")
        assert asks("fr")
        await keyboard.press("u")
        assert asks("en")
    assert home.preferences().languages == (("Zoë", "fr"),)


@every_language
@pytest.mark.parametrize(
    "name",
    ["lobby", "buying", "bluff", "imperial_march", "law_ruling", "ming_audience_16", "replay_doges", "rules"],
)
async def test_the_key_bar_shows_its_last_command_on_the_smallest_screen(home, language, name):
    scene = SCENES[name]
    async with playing(home, scene.table(home), language=language) as keyboard:
        await keyboard.press(*scene.keys)
        assert "…" not in keyboard.text.splitlines()[-1]


@every_language
def test_a_law_from_the_gallery_is_read_in_any_language_and_a_player_s_own_words_as_written(language):
    tr = translator_for(language, "law")
    for template in gallery.templates():
        english = template.fill().prose
        assert stock.prose(tr, english) != english, template.title
        assert sorted(re.findall(r"\d+", stock.prose(tr, english))) == sorted(re.findall(r"\d+", english))
    assert "17" in stock.prose(tr, "Passing costs 17 gold.") and "Passing" not in stock.prose(
        tr, "Passing costs 17 gold."
    )
    assert stock.prose(tr, "Passing costs {your} hat.") == "Passing costs {your} hat."
    assert stock.term(tr, "Duke") != "Duke" and stock.term(tr, "Help") == "Help"


def test_chinese_wraps_anywhere_but_never_before_a_closing_mark():
    assert wrap("皇帝下旨，Ann 办差。", 8) == ("皇帝下", "旨，Ann", "办差。")
    assert wrap("准奏。 退朝。", 20) == ("准奏。退朝。",)
    fine = "罚 2 金币，停权。"
    assert [fine[start:end] for start, end in rows_of(fine, 9)] == ["罚 2 金", "币，停", "权。"]
