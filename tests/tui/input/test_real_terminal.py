"""The real program on a pseudo-terminal that misbehaves."""

import os
import re
import time

from tests.devices import Device, invite
from tests.support import players
from tests.tui.terminal import PATIENCE_SECONDS, running


def table_of(home):
    return home.create("doges", "g", players("Ann", "Bo", "Cy*"), seed=3)


def test_a_split_mouse_report_and_an_unmarked_paste_make_no_move(home):
    head = table_of(home).view.head
    with running("play", "g") as terminal:
        terminal.press(b"", "Ann: buy")
        for part in (b"\x1b[<35;1", b"2;5M", b"Dear Bo,\r1 a 2\r" * 200):
            os.write(terminal.master, part)
            time.sleep(0.3)
        time.sleep(1)
        terminal.press(b"?", "Search")
    assert home.open("g").view.head == head


def test_a_turn_file_that_is_pasted_without_marks_is_imported(home, tmp_path):
    ann, bo = Device(tmp_path, 0), Device(tmp_path, 1, home)
    invite([ann, bo], "doges")
    with running() as terminal:
        terminal.press(b"", "Quit")
        terminal.press(ann.send().replace(b"\n", b"\r"), "Take my seat")


def test_an_input_method_s_text_is_typed_and_the_terminal_s_cursor_is_at_the_caret(home):
    table_of(home)
    with running("play", "g") as terminal:
        terminal.press(b"", "Ann: buy")
        terminal.press(b"t1", "Say it")
        terminal.press("今天天气很好，我们出去走走吧".encode(), "走走吧")
        terminal.press(b"\x1b[D!", "走走!吧")
        terminal.until(lambda: terminal.at_cursor == "吧")
        terminal.press(b"\r", "Ann: buy")
        assert not re.search(rb"\x1b\[>\d+u", terminal.received)
    assert [each.text for each in home.open("g").talk.heard()] == ["今天天气很好，我们出去走走!吧"]


def test_the_app_ends_when_its_terminal_goes():
    with running() as terminal:
        terminal.press(b"", "Quit")
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), terminal.master)
        assert terminal.process.wait(PATIENCE_SECONDS) == 0
