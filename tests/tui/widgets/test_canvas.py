"""The canvas, pictures and large letters."""

from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui.terminal import Look
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.art.motion import slide, tumble
from tui.widgets.art.pictures import Picture, painted, pictures
from tui.widgets.lines import Span, width_of
from tui.widgets.palette import style_of

places = st.integers(-4, 12)
texts = st.lists(st.sampled_from(["a", "李", "é", "e\u0301", " ", "👍"]), max_size=6).map("".join)
strokes = st.one_of(
    st.tuples(st.just("text"), places, places, texts),
    st.tuples(st.just("text"), places, places, texts, st.just("on_gold")),
    st.tuples(st.just("pixel"), places, places, st.just("gold")),
    st.tuples(st.sampled_from(["fill", "rectangle"]), places, places, places, places, st.just("sea")),
)


@given(st.lists(strokes, max_size=12), places)
def test_every_line_keeps_its_width_whatever_is_drawn_over_what(drawn, x):
    canvas = Canvas(9, 3)
    for method, *arguments in drawn:
        getattr(canvas, method)(*arguments)
    assert [width_of(line) for line in canvas.lines()] == [9] * 3
    assert [width_of(line) for line in canvas.crop(x, 0, 4, 3).lines()] == [4] * 3


def test_text_keeps_the_ground_and_the_pick_that_lie_under_it():
    canvas = Canvas(4, 1)
    canvas.fill(0, 0, 2, 1, "sea", pick="here")
    canvas.text(1, 0, "ab", "bold")
    assert canvas.lines()[0][1:3] == (Span("a", "bold on_sea", "here"), Span("b", "bold on_night"))


def test_two_pixels_share_a_cell_and_a_dot_lets_the_ground_through():
    canvas = painted(Picture("ab. aab", {"a": "gold", "b": "#102030"}), "sea")
    assert [(span.text, span.style.split()) for span in canvas.lines()[0]] == [
        (" ", ["on_gold"]),
        ("▀", ["pixel", "#102030", "on_gold"]),
        ("▀", ["pixel", "sea", "on_#102030"]),
    ]


def test_the_light_theme_darkens_words_but_not_pictures():
    light = Look("light")
    assert style_of(light, "pixel gold on_paper").color == style_of(Look(), "gold").color
    assert style_of(light, "gold on_paper").color != style_of(Look(), "gold").color


@pytest.mark.parametrize("text", ["Zoë", "李雷", ""])
def test_what_the_font_lacks_has_no_large_letters(text):
    assert lettering(text, "capitals", "gold") is None
    assert lettering("Ann wins", "capitals", "gold").height == 6


def test_movements_end_on_their_result_and_a_rolling_die_does_not_give_it_away():
    assert (slide(3, 9, 0), slide(3, 9, 1), tumble("abcdef", "c", 1)) == (3, 9, "c")
    assert all(tumble("abcdef", "a", n / 10) == tumble("abcdef", "f", n / 10) for n in range(10))


def test_every_picture_can_be_drawn():
    folders = [each for each in files("tui.screens").iterdir() if each.is_dir()]
    found = [
        (".".join(("tui.screens", *path.parent.relative_to(folder.parent).parts)), path.stem)
        for folder in folders
        for path in folder.rglob("*.toml")
        if "[pictures." in path.read_text("utf-8")
    ]
    assert len(found) >= 5
    for package, name in found:
        for picture in pictures(package, name).values():
            for line in painted(picture).lines():
                assert all(style_of(Look(), span.style) for span in line)
