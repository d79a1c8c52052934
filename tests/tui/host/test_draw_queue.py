"""Keys are answered before anything else is drawn."""

import asyncio
from functools import partial

import pytest

from tests.tui.host.clients import eventually
from tui.host import draw_queue
from tui.host.draw_queue import DrawQueue


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(draw_queue, "monotonic", lambda: now[0])
    return now


async def test_others_drawing_waits_for_a_key_s_answer_and_is_then_done_once(now):
    queue, drawn = DrawQueue(), []
    queue.key_arrived("Ann")
    for player, action in [("Bo", partial(drawn.append, "Bo"))] * 2 + [("Ann", partial(drawn.append, "Ann"))]:
        queue.add(player, action)
    await asyncio.sleep(0.02)
    assert drawn == ["Ann"]
    queue.key_answered("Ann")
    await eventually(lambda: "Bo" in drawn)
    await asyncio.sleep(0.02)
    assert drawn == ["Ann", "Bo"]


async def test_keys_that_never_stop_cannot_hold_the_others_up_for_long(now):
    queue, drawn = DrawQueue(), []
    queue.add("Bo", partial(drawn.append, "Bo"))
    now[0] += draw_queue.LONGEST_WAIT_SECONDS + 0.01
    queue.key_arrived("Ann")
    await eventually(lambda: drawn)
