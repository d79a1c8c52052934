from hypothesis import given
from hypothesis import strategies as st

from tui.widgets.lines import width_of
from tui.widgets.textbox import TextBox

KEYS = ["left", "right", "home", "end", "backspace", "delete", "enter", "up", "down", *"ab 李"]


def press(box, *keys):
    for key in keys:
        if key in ("up", "down"):
            box.climb(1 if key == "down" else -1)
        else:
            box.press(key, key if len(key) == 1 else None)


def test_text_is_edited_wherever_the_cursor_is():
    box = TextBox("", "one\ntwo", 20, breaks=True)
    press(box, "up", "home", "delete", "O", "end", "!", "down", "backspace")
    assert box.text == "One!\ntw"


@given(st.lists(st.sampled_from(KEYS), max_size=80), st.integers(8, 14))
def test_any_keys_leave_the_cursor_in_sight_and_the_text_within_its_limit(keys, width):
    box = TextBox("", "", 30, breaks=True)
    box.rows = 2
    for key in keys:
        press(box, key)
        lines = box.lines(width, focused=True)
        assert {width_of(line) for line in lines} == {width} and len(box.text) <= 30
        assert any("on_gold" in span.style for line in lines for span in line)
