"""The board of Imperial Law: the ladder, the scroll, the code and the urn, and what is said beside them."""

import pytest

from engine.law import events as e
from engine.law import moves as m
from engine.values import Pass
from tests.engine.law.realm import ANN, BO, NAMES, Realm
from tests.support import players
from tests.tui import law_scenes
from tests.tui.boards import SIZES, beat_frame, beats, board_view, chronicle, still_frame, text
from tests.tui.driving import LARGE, playing
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.board_view import LawBoardView
from tui.text.law.wording import LawWording
from tui.text.translator import Translator
from tui.widgets.questions import Mark

WORDING = LawWording(Translator(), NAMES)


def drawn(realm, size=SIZES[1], **more):
    frame = BoardFrame(realm.board, realm.board, due=tuple(realm.due), chronicle=chronicle, **more)
    return LawBoardView(WORDING, "", ()).board(frame, *size)


def rungs(realm):
    return [row[:38].strip() for row in text(drawn(realm, flat=True)).splitlines()[10:]]


def row_with(rows, words):
    return next(number for number, row in enumerate(rows) if words in row)


def test_the_ladder_takes_its_prices_and_its_rungs_from_the_law_in_force():
    law = "The county price is 20. This law overrides law 36. Prince is a title. The rank is 4 for Princes."
    rows = rungs(Realm(law).decree("Bo becomes a Prince"))
    assert "hold 50, pay 20" in rows[row_with(rows, "Count")]
    assert row_with(rows, "Prince") < row_with(rows, "Bo 10") < row_with(rows, "Duke")


def test_the_ladder_gives_no_price_that_differs_by_player():
    rows = rungs(Realm("The county price is 5 for Ann. This law overrides law 36."))
    assert rows[row_with(rows, "Count")].endswith("see §36")


def test_the_code_marks_what_runs_what_is_prose_what_wins_and_what_is_repealed():
    shown = text(drawn(Realm("The toll is 2.", "", "Whoever has 99 gold wins.")))
    assert all(mark in shown for mark in ("▸§47", "✎§48", "★§49", "✗§3", "or win by §49"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", [2, 7])
def test_every_subject_can_be_picked_with_the_mouse(size, seats):
    marks = frozenset(Mark("to", seat) for seat in range(1, seats))
    assert marks <= {span.pick for line in drawn(Realm(seats=seats), size, candidates=marks) for span in line}


async def test_a_bill_that_is_cut_says_so_and_one_key_shows_it_whole(home):
    table = law_scenes.court(home)
    clauses = "\n".join(f"When a round ends: Theodora gains {number} gold." for number in range(1, 21))
    law_scenes.play(table, m.Propose("Alms.", clauses))
    async with playing(home, table) as keyboard:
        assert "gains 20 gold" not in keyboard.text and "more lines · d: in full" in keyboard.text
        await keyboard.press("d", "end")
        assert "gains 20 gold" in keyboard.text and "Theodora +210" in keyboard.text


async def test_the_seal_hovers_over_accept_and_the_last_bill_can_still_be_read(home):
    async with playing(home, law_scenes.ruling(home), LARGE) as keyboard:
        assert "Enter seals it" in keyboard.text
        await keyboard.press("down")
        assert "Enter tears it up" in keyboard.text and "Enter seals it" not in keyboard.text
        await keyboard.press("enter", "d")
        assert "The last bill" in keyboard.text and "the author wins" in keyboard.text


def test_the_purses_show_what_a_bill_would_bring_unless_chance_decides():
    assert "+2 if it passes" in text(
        drawn(Realm().play(m.Propose("A.", "When a round ends: Bo gains 2 gold.")))
    )
    by_lot = m.Propose("A.", "When a round ends: a random player gains 2 gold.")
    assert "if it passes" not in text(drawn(Realm().play(by_lot)))


def test_jurors_who_swap_their_votes_change_no_frame_of_the_count(home):
    shown = []
    for name, votes in (("one", (0, 2, 1, 0, 2)), ("other", (2, 0, 0, 2, 1))):
        table = law_scenes.tie(home, votes, name)
        view, drawer = table.view, board_view(table)
        (count,) = [beat for beat in beats(view) if isinstance(beat.event, e.Counted)]
        assert count.board.poll is None and not count.board.trial.votes
        frames = [*(beat_frame(view, count, step / 20) for step in range(21)), still_frame(view, view.step)]
        shown.append([drawer.board(frame, *size) for frame in frames for size in SIZES[:2]])
    assert shown[0] == shown[1]
    assert text(shown[0][-1]).count("2 tie") == 2 and "tie" not in text(shown[0][21])


def test_each_event_is_told_on_the_board_that_it_leaves(home):
    table = law_scenes.ruling(home)
    law_scenes.play(table, m.Accept())
    told = {type(beat.event): beat for beat in beats(table.view)}
    paid, enacted = told[e.Paid], told[e.Enacted]
    assert paid.board.gold[paid.event.payer] == paid.before.gold[paid.event.payer] - paid.event.amount
    assert enacted.board.statutes.rule(50) and not enacted.before.statutes.rule(50)
    assert told[e.Ruled].board.proposal.fate == "accepted"


def test_a_round_s_summary_sorts_the_gold_by_its_cause(home):
    table = home.create("law", "g", players(*NAMES[:3]), seed=1)
    for move in (m.Give(BO, 2), m.Propose("A."), m.Accept(), m.Propose("B."), m.Refuse(), Pass()):
        law_scenes.play(table, move)
    summary = WORDING.round_summary([beat for beat in beats(table.view) if beat.board.round == 1])
    figures = [{c: f for c, f in zip(summary.columns, row.figures, strict=True) if f} for row in summary.rows]
    assert figures == [{"Lawmaking": "+3", "Deals": "−2"}, {"Fines": "−1", "Deals": "+2"}]
    assert summary.rows[0].why.startswith("Carried §47.") and summary.above == ["New laws: §47."]


def ending(realm):
    return WORDING.ending(realm.board, realm.state.request.ranking)


def test_the_ending_says_whether_gold_rank_or_a_law_decided():
    on_gold = ending(Realm(rounds=1).enrich(10, 25).next_round())
    assert on_gold.margin == "by 15 gold, after a tie on rank" and "25 to 10" in on_gold.tie_break
    on_rank = ending(Realm(rounds=1).enrich(10, 25).decree("Ann becomes a Baron").next_round())
    assert on_rank.margin == "on rank" and on_rank.decisive == [(ANN, 0)]
    assert ending(Realm("Whoever has 25 gold wins.").enrich(25)).margin == "by §47, a law made in this game"
