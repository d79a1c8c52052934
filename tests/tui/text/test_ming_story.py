"""Ming Court's reasons, summaries and endings."""

from itertools import pairwise

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from tests.engine.ming.court import ANN, BO, CY, DI, EMPEROR, Court
from tests.tui import boards
from tui.games import wording_for
from tui.text.beats import RoundEnded, beats_of, round_until
from tui.text.translator import Translator

WORDING = wording_for("ming", Translator(), ["Wanli", "Ann", "Bo", "Cy", "Di"])
FOUR = ("rites", "war", "works", "justice")


def reasons(court):
    return [WORDING.event(court.board, each) for each in court.told(e.Rebuffed)]


def test_a_faction_that_a_guest_declines_says_so():
    court = Court(*FOUR).audience({ANN: m.Invite(BO)}).to("faction").play({})
    assert reasons(court) == ["Bo declines Ann's proposal of a faction."]


def test_a_faction_that_loses_its_guest_to_another_says_to_whom():
    court = Court(*FOUR).audience({ANN: m.Invite(BO), CY: m.Invite(BO)}).to("faction").play(m.Join(CY))
    assert reasons(court) == ["Bo declines Ann's proposal of a faction, and takes up Cy's."]


def test_a_faction_that_a_member_keeps_shut_names_that_member():
    court = Court(*FOUR).ally(ANN, BO).audience({ANN: m.Invite(CY)}).to("faction").play(m.Join(ANN)).play({})
    assert reasons(court) == ["Ann and Cy form no faction, because Bo will not agree to it."]


def test_a_faction_that_others_have_forestalled_says_so():
    court = Court(*FOUR, "review").audience({ANN: m.Invite(BO), CY: m.Invite(DI), DI: m.Invite(ANN)})
    court.to("faction").play({BO: m.Join(ANN), DI: m.Join(CY), ANN: m.Join(DI)})
    assert reasons(court) == ["Di and Ann form no faction, because each is now in another."]


def shown_for_ann(board):
    return {
        WORDING.fortunes(board)[ANN],
        int(WORDING.scores(board)[1][ANN][-1]),
        int(next(line for line in WORDING.position(board) if "seat 1" in line).split(": ")[1].split()[0]),
    }


def test_a_claimant_has_one_prestige_figure_everywhere():
    court = Court(*FOUR).set(160).to("claim").play(m.Seize("second")).to("memorial")
    assert shown_for_ann(court.board) == {court.held[0]} == {15}
    assert WORDING.scores(court.board)[1][ANN][1] == "★ second"


def test_a_claim_that_ends_the_game_leaves_its_figure_standing():
    court = Court(*FOUR).set(210).to("claim").play(m.Seize("dynasty"))
    assert court.ranking and shown_for_ann(court.board) == {230}


@pytest.mark.parametrize(
    ("stability", "margin", "decisive"),
    [(60, "the throne stands, at stability 63", EMPEROR), (10, "the dynasty falls, at stability 13", ANN)],
)
def test_an_ending_with_no_claim_gives_its_reason(stability, margin, decisive):
    court = Court(*FOUR, rounds=1).set(stability=stability).end_round()
    ending = WORDING.ending(court.board, court.ranking)
    assert (ending.margin, ending.decisive) == (
        margin,
        [(decisive, 2)],
    ) and "Nobody claimed" in ending.tie_break


def test_an_ending_with_two_like_claims_says_which_spent_more():
    court = Court(*FOUR).set(230, 230).to("claim").play({ANN: m.Seize("dynasty"), BO: m.Seize("dynasty")})
    assert WORDING.ending(court.board, court.ranking).tie_break == (
        "Ann and Bo made the same claim. The more prestige spent wins: 250 to 235."
    )


@pytest.mark.parametrize("language", ["en", "fr", "zh_CN"])
def test_a_summary_s_columns_add_up_and_each_round_starts_where_the_last_ended(language):
    table = boards.finished("ming", 7, brief=False)
    view, wording = table.view, boards.board_view(table, language).wording
    ends = [
        b for step in range(view.step + 1) for b in beats_of(view, step) if isinstance(b.event, RoundEnded)
    ]
    rounds = [wording.round_summary(round_until(view, end)) for end in ends]
    assert len(rounds) > 5
    for row in (row for each in rounds for row in each.rows):
        amounts = [int(figure.replace("−", "-").lstrip("⊘")) for figure in row.figures if figure]
        assert sum(amounts) == row.now - row.was and (row.why or not any(amounts))
    for earlier, later in pairwise(rounds):
        assert [row.now for row in earlier.rows] == [row.was for row in later.rows]
