"""Input as terminals really deliver it: cut anywhere, late, in bursts, and with codes that nobody knows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui.input.decoder import PASTE_SECONDS, STALL_SECONDS, Decoder, PasteTooLong

MOTION, MARKS_PASTES = "\x1b[<35;12;5M", "\x1b[?2004;1$y"
UNKNOWN = [
    "\x1b[?62;1;2;3;4;5;6;7;8;9c",
    "\x1b[" + "1;" * 500 + "m",
    "\x1b[32;;20170:22825:22825:27668:24456:22909u",
    "\x1b]11;rgb:1212/1515/1f1f\x07",
    "\x1b]52;c;" + "MTIz" * 300 + "\x1b\\",
    "\x1bP>|tmux 3.3a\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b[M 1a",
    "\x1b[<0;" + "9" * 5000 + ";1M",
    "\x1b[24;80R",
    "\x1b[8;100;300t",
    "\x1b[I",
    "\x1b(B",
    "\x1b[1;3B",
]


def heard(*reads, gap=0.001, most=10_000, writing=False):
    """What the app is told when these reads come so many seconds apart, and then nothing does."""
    decoder, found = Decoder(most, lambda: writing), []
    for number, read in enumerate(reads, 1):
        found += decoder.feed(read if isinstance(read, bytes) else read.encode())
        silence = gap if number < len(reads) else 60
        while decoder.patience is not None and (silence := silence - decoder.patience) >= 0:
            found += decoder.pause()
    return [_plain(each) for each in found]


def _plain(event):
    if isinstance(event, events.Paste):
        return ("paste", event.text)
    return event.key if isinstance(event, events.Key) else type(event).__name__


@pytest.mark.parametrize("cut", range(2, len(MOTION)))
@pytest.mark.parametrize("stall", [0.3, 30])
def test_a_mouse_report_that_a_stall_splits_is_still_one(cut, stall):
    assert heard(MOTION[:cut], MOTION[cut:], gap=stall) == ["MouseMove"]


def test_a_stall_just_after_its_first_byte_costs_at_most_an_escape():
    assert heard(MOTION + "\x1b", MOTION[1:], gap=0.3) == ["MouseMove"] * 2
    assert heard("\x1b", MOTION[1:], gap=0.3) == ["escape", "MouseMove"]


@pytest.mark.parametrize("code", UNKNOWN, ids=lambda code: repr(code[:12]))
def test_an_unknown_or_overlong_code_is_no_key_wherever_it_is_cut(code):
    for cut in {2, 3, len(code) // 2 + 1, len(code) - 1, len(code)}:
        assert heard(code[:cut], code[cut:], "\r", gap=0.3) == ["enter"], cut


def test_alt_with_a_digit_and_a_function_key_of_the_console_choose_nothing():
    assert heard("\x1b1") == [] and not {"a", "A"} & set(heard("\x1b[[A"))


def test_an_old_mouse_report_from_a_wide_window_swallows_no_key():
    assert heard(b"\x1b[M \xe0\xa1"[:5] + b"1", "q", gap=0.3) == ["q"]


def test_a_string_that_never_ends_does_not_keep_the_keyboard():
    assert heard("\x1b]", "q", gap=STALL_SECONDS + 1) == ["q"]
    assert "ctrl+c" in heard("\x1b[200~lost", "\x03")


def test_a_few_keys_typed_ahead_stay_keys_in_order():
    assert heard("m\x1b[B\r\x1b\x1b[A2") == ["m", "down", "enter", "escape", "up", "2"]
    assert heard("\x1b[B" * 40, "\x7f" * 40) == ["down"] * 40 + ["backspace"] * 40


@given(st.lists(st.integers(1, 30), min_size=1, max_size=60))
def test_a_burst_is_one_paste_however_it_is_cut(sizes):
    text = "1 a\rq\r" * 20
    reads, rest = [], text
    for size in sizes:
        reads, rest = [*reads, rest[:size]], rest[size:]
    assert heard(*filter(None, [*reads, rest])) == [("paste", text)]


def test_the_end_of_a_paste_that_stalls_is_not_taken_for_keys():
    assert heard("Dear Bo,\rhere it is", "\r1\r", gap=PASTE_SECONDS / 2) == [
        ("paste", "Dear Bo,\rhere it is\r1\r")
    ]
    file = "-----BEGIN REGALIA TURN FILE-----\rAAAA", "a\r", "-----END REGALIA TURN FILE-----\r"
    assert heard(*file, gap=2) == [("paste", "".join(file))]


@given(st.lists(st.integers(1, 9), max_size=12))
def test_a_marked_paste_is_found_however_the_input_is_cut(cuts):
    text, reads = "a\x1b[A\x1b[200~b\x1b[2c\r\x1b[201~d\x1b", []
    for cut in (*cuts, 99):
        reads, text = [*reads, text[:cut]], text[cut:]
    assert heard(*filter(None, reads)) == ["a", "up", ("paste", "b\r"), "d", "escape"]


@pytest.mark.parametrize("form", ["\x1b[200~{}\x1b[201~", "{}"])
def test_a_paste_past_the_limit_is_refused_whole(form):
    assert heard(form.format("1" * 101), most=100) == [PasteTooLong.__name__]


def test_no_key_waits_on_a_terminal_that_marks_its_pastes():
    assert [each.key for each in Decoder(100).feed(f"{MARKS_PASTES}\r".encode())] == ["enter"]
    assert Decoder(100).feed(b"\r") == []


def test_full_width_signs_are_keys_and_type_themselves():
    keys = Decoder(100).feed(f"{MARKS_PASTES}２？".encode())
    assert [(each.key, each.character) for each in keys] == [("2", "２"), ("question_mark", "？")]


def test_a_character_may_arrive_a_byte_at_a_time_and_a_stray_byte_is_dropped():
    assert heard(*(bytes([each]) for each in "明".encode()), b"\xe9", b"q", gap=0.3) == ["明", "q"]


@pytest.mark.parametrize("first", ["Dear Ann, here is my turn. ", "Dear Ann,\rhere is my turn. "])
@pytest.mark.parametrize("stall", [0.25, 1.6, STALL_SECONDS])
@pytest.mark.parametrize("terminal", ["", MARKS_PASTES])
def test_a_few_characters_at_once_after_a_stalled_paste_are_more_of_it(terminal, first, stall):
    found = heard(terminal + first, "a\r", MOTION + "1\r", gap=stall)
    assert "".join(each[1] for each in found if each != "MouseMove") == first + "a\r1\r"


def test_keys_are_typed_ahead_again_after_a_key_a_long_silence_or_a_paste_s_end_mark():
    paste = ("paste", "Dear Ann, hello")
    assert heard(paste[1], "t", "1\r", gap=1) == [paste, "t", "1", "enter"]
    assert heard(paste[1], "1\r", gap=STALL_SECONDS + 1) == [paste, "1", "enter"]
    assert heard(f"\x1b[200~{paste[1]}\x1b[201~", "1\r", gap=1) == [paste, "1", "enter"]


def test_a_code_that_is_split_just_after_a_paste_still_waits_for_its_end():
    assert heard("Dear Ann, hello\x1b[<35;1", "2;5M", gap=30) == [("paste", "Dear Ann, hello"), "MouseMove"]


def test_typing_does_not_keep_a_paste_open():
    found = heard("see you tomorrow\r", "a", "b", "\x7f", "c", "\x1b[D", "d", "\r", gap=0.4)
    assert found == [("paste", "see you tomorrow\ra"), "b", "backspace", "c", "left", "d", "enter"]


@pytest.mark.parametrize("text", ["see you tomorrow\r", "-----BEGIN REGALIA TURN FILE-----\rAAAA"])
@pytest.mark.parametrize(
    ("code", "key"),
    [
        ("\x7f", "backspace"),
        ("\x1b[D", "left"),
        ("\x1b[3~", "delete"),
        ("\x0f", "ctrl+o"),
        ("\x15", "ctrl+u"),
    ],
)
def test_an_editing_key_ends_an_unmarked_paste_and_acts_unless_it_is_in_the_text(text, code, key):
    assert heard(text, code, code, gap=0.4) == [("paste", text), key, key]
    for reads in ((text, f"{code}a\r"), (f"\x1b[200~{text}", code, "\x1b[201~")):
        assert [kind for kind, _ in heard(*reads, gap=0.4)] == ["paste"]


def test_in_a_text_field_an_arrow_that_is_split_after_its_first_byte_is_no_escape():
    assert heard("\x1b", "[D", gap=0.15, writing=True) == ["left"]
    assert heard("\x1b", "OD", gap=0.35, writing=True) == ["left"]


def test_in_a_text_field_escape_still_works_alone_twice_or_just_before_a_key():
    assert heard("\x1b", writing=True) == ["escape"]
    assert heard("\x1b", "\x1b", "q", gap=0.15, writing=True) == ["escape", "escape", "q"]
