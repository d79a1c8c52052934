"""Ming Court's board, drawn without the app."""

import re

import pytest
from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.rules import GOALS
from tests.tui.boards import SIZES, beat_frame, beats, board_view, finished, still_frame, text
from tui.screens.board.board_view import BoardFrame
from tui.text.beats import Past
from tui.widgets.art.canvas import Canvas


@pytest.mark.parametrize("seats", [4, 7, 13, 16])
def test_every_minister_s_prestige_is_shown_at_every_size(seats):
    table = finished("ming", seats)
    drawer, frame = board_view(table), still_frame(table.view, table.view.step // 2)
    for size in (*SIZES, (80, 13), (100, 22), (112, 26), (140, 35)):
        for lines in (drawer.board(frame, *size), drawer.exhibit(frame, *size)):
            for seat in frame.board.ministers:
                own = text(
                    [
                        [
                            span
                            for line in lines
                            for span in line
                            if getattr(span.pick, "key", "") == f"office_{seat}"
                        ]
                    ]
                )
                assert table.names[seat][:12] in own, (size, seat)
                assert re.search(rf" {frame.board.seats[seat].prestige}(?!\d)", own), (size, seat)


@pytest.mark.parametrize("flat", [False, True])
def test_a_roll_ends_on_its_stamp_and_does_not_show_it_before(flat):
    table = finished("ming", 7)
    drawer = board_view(table)
    rolls = {b.event.roll >= b.event.needed: b for b in beats(table.view) if isinstance(b.event, e.Attempted)}
    for succeeds, stamp in ((True, "准"), (False, "駁")):
        for size in SIZES:
            early, last = (
                text(drawer.board(beat_frame(table.view, rolls[succeeds], p, flat=flat), *size))
                for p in (0.5, 1)
            )
            assert stamp in last and stamp not in early


def test_a_beheading_a_crisis_and_a_claim_are_the_big_moments_and_have_titles():
    table = finished("ming", 7, brief=False)
    drawer = board_view(table)
    big = [beat for beat in beats(table.view) if drawer.pace(beat).holds]
    assert {getattr(beat.event, "cause", type(beat.event)) for beat in big} == {"behead", e.Crisis, e.Claimed}
    assert all(drawer.wording.caption(beat).title for beat in big)


@pytest.mark.parametrize("size", [(80, 4), (120, 15)])
def test_each_way_to_end_has_a_scene_of_its_own(size):
    table, scenes = finished("ming", 4), set()
    for ending in (*GOALS, "reign", "collapse"):
        canvas, winners = Canvas(*size), (0,) if ending == "reign" else (1,)
        board_view(table).draw_ending(canvas, replace(table.view.state.board, ending=ending), winners, 1)
        scenes.add(tuple(canvas.lines()))
    assert len(scenes) == 5


def test_the_board_shows_a_vote_s_count_and_never_who_voted():
    table = finished("ming", 16, votes="secret")
    beat = next(b for b in beats(table.view) if isinstance(b.event, e.Counted) and len(b.event.count) > 1)
    (one, _), (other, _), *_ = beat.event.count
    voters = [seat for seat in beat.board.ministers if seat not in dict(beat.event.count)]

    class Told(Past):
        def __init__(self, event):
            self.backwards = lambda: iter([event])

    def drawn(first, second):
        event = e.Voted(((voters[0], first), (voters[1], second)))
        return board_view(table).board(BoardFrame(beat.board, beat.before, 1, event, Told(event)), *SIZES[1])

    assert drawn(one, other) == drawn(other, one) != drawn(one, one)
    assert "2 votes" in text(drawn(one, one))
