"""What every game's board must do on the stage."""

import importlib
from itertools import pairwise

import pytest

from engine import registry
from engine.values import Event
from tests.tui import boards
from tests.tui.boards import SIZES, beat_frame, beats, board_view, finished, still_frame, text
from tui.screens.board import summary
from tui.screens.board.board_view import SILENT
from tui.text.beats import RoundEnded, beats_of, round_until
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import width_of
from tui.widgets.symbols import IN_ASCII

GAMES = ("doges", "imperial", "law", "ming")
every_game = pytest.mark.parametrize("game", GAMES)
every_table = pytest.mark.parametrize(
    ("game", "seats"), [(game, registry.load(game).seat_counts[end]) for game in GAMES for end in (0, -1)]
)


def usual(game):
    return finished(game, registry.load(game).seat_counts[-1])


def one_of_each_kind(view):
    return list({type(beat.event): beat for beat in beats(view)}.values())


def summaries(table):
    view, wording = table.view, board_view(table).wording
    ends = (
        b for step in range(view.step + 1) for b in beats_of(view, step) if isinstance(b.event, RoundEnded)
    )
    return [wording.round_summary(round_until(view, end)) for end in ends]


@every_game
def test_every_kind_of_event_has_a_beat_or_is_deliberately_silent(game):
    module = vars(importlib.import_module(f"engine.{game}.events"))
    kinds = {each for each in module.values() if isinstance(each, type) and issubclass(each, Event)} - {Event}
    assert set(board_view(usual(game)).paces) == kinds


@every_game
def test_a_beat_that_is_not_silent_shows_on_the_board(game):
    table, unseen, seen = usual(game), set(), set()
    drawer = board_view(table)
    for beat in beats(table.view):
        if drawer.pace(beat) != SILENT and type(beat.event) not in seen:
            frames = [beat_frame(table.view, beat, progress) for progress in (0.1, 0.5, 1.0)]
            at_rest = boards.BoardFrame(
                beat.before, beat.before, due=frames[0].due, chronicle=boards.chronicle
            )
            drawn = {tuple(map(tuple, drawer.board(frame, *SIZES[1]))) for frame in (at_rest, *frames)}
            (seen if len(drawn) > 1 else unseen).add(type(beat.event))
    assert seen and unseen <= seen


@every_game
def test_each_event_is_played_on_the_board_as_it_stood_then(game):
    view = usual(game).view
    assert [beat.event for beat in beats(view)] == [e for moment in view.history for e in moment.events]
    midway = [b for b in beats(view) if b.board not in (b.before, view.history[b.step].position.state.board)]
    assert midway
    assert all(first.board == then.before for first, then in pairwise(beats(view)) if first.step == then.step)


@every_table
@pytest.mark.parametrize(("language", "flat"), [("en", False), ("zh_CN", False), ("fr", True)])
def test_every_frame_fits_and_a_flat_one_has_no_pixels_and_a_form_in_ascii(game, seats, language, flat):
    table = finished(game, seats)
    drawer, view = board_view(table, language), table.view
    for beat in one_of_each_kind(view):
        frames = [beat_frame(view, beat, 0.4, flat=flat), beat_frame(view, beat, flat=flat)]
        for frame in (*frames, still_frame(view, beat.step, flat=flat)):
            for width, height in (*SIZES, (40, 4)):
                lines = drawer.board(frame, width, height)
                if width >= 80:
                    assert len(lines) <= height and max(map(width_of, lines)) <= width, beat.event
                    assert frame.event or text(lines).count("chronicle.") >= 2, beat.event
                if flat:
                    assert not any(
                        "pixel" in span.style or "#" in span.style for line in lines for span in line
                    )
                    signs = {
                        each
                        for each in text(lines).translate(IN_ASCII)
                        if not (each.isascii() or each.isalpha())
                    }
                    assert not signs, beat.event


@every_table
def test_a_summary_accounts_for_all_that_each_seat_gained_in_the_round(game, seats):
    table = finished(game, seats)
    rounds, wording = summaries(table), board_view(table).wording
    assert rounds
    for each in rounds:
        for row in each.rows:
            scored = [gain.amount for gain in each.gains if gain.seat == row.seat and gain.scores]
            assert sum(scored) == row.now - row.was
            assert len(row.figures) == len(each.columns) and (row.why or row.now == row.was)
        for width, height in SIZES:
            lines = summary.draw(wording, each, len(each.rows) - 1, 1.0, width, height)
            assert len(lines) <= height and max(map(width_of, lines)) <= width
            assert wording.names[each.rows[-1].seat][:3] in text(lines)


@every_game
def test_the_ending_has_a_scene_that_moves_at_every_height(game):
    table = usual(game)
    for size in ((80, 4), (120, 9), (120, 15), (160, 15)):
        canvases = [Canvas(*size) for _ in range(3)]
        for canvas, progress in zip(canvases, (0.1, 1.0), strict=False):
            board_view(table).draw_ending(canvas, table.view.state.board, table.view.winners, progress)
        assert len({tuple(canvas.lines()) for canvas in canvases}) == 3
