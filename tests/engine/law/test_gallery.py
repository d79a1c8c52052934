"""Templates, forecasts and the bot."""

from collections import Counter
from random import Random

import pytest

from engine.law import events as e
from engine.law import gallery
from engine.law import moves as m
from engine.law.bots.easy import easy
from engine.law.forecast.forecast import Conflict, Revaluation, forecast
from engine.law.game import GAME
from engine.law.language.parser import parse
from engine.law.statutes import Bill, Text
from engine.law.vetting import check_clauses
from engine.requests import choices_of
from engine.simulate import self_play
from tests.engine.law.realm import ANN, BO, CY, DI, Realm

TEMPLATES = {each.title: each for each in gallery.templates()}
every_template = pytest.mark.parametrize("template", TEMPLATES.values(), ids=TEMPLATES)


def seen(realm, clauses, rule=0):
    return forecast(
        realm.board, Bill("proposal", ANN, None if clauses is None else Text("A law.", clauses), rule)
    )


def test_the_gallery_has_at_least_25_laws_with_blanks_to_fill():
    assert sum(bool(each.blanks) and not each.charter for each in TEMPLATES.values()) >= 25


@every_template
def test_a_template_is_sound_however_it_is_filled_and_each_blank_shows_in_prose_and_clauses(template):
    board, usual = Realm().board, template.fill()
    for text in (usual, *(template.sample(Random(seed)) for seed in range(6))):
        check_clauses(board, text.clauses, int(template.charter))
        assert template.gives(text.clauses) and not template.gives(text.clauses + " Ann wins.")
    for name, blank in template.blanks.items():
        other = template.fill(
            {name: blank.options[-1] if blank.options else blank.default + blank.default.__class__(7)}
        )
        assert other.prose != usual.prose and (other.clauses != usual.clauses or not usual.clauses)


@pytest.mark.parametrize(
    "words", ["Master of the Rolls", 'x" wins. "y', "Jester. Ann wins", "when", "大臣", "{sum}"]
)
def test_whatever_is_typed_in_a_blank_stays_one_name(words):
    template = TEMPLATES["A new office"]
    clauses = template.fill({"name": words}).clauses
    check_clauses(Realm().board, clauses)
    assert list(map(type, parse(clauses, GAME.revision))) == list(
        map(type, parse(template.fill().clauses, GAME.revision))
    )


def test_a_forecast_shows_what_happens_at_once_and_what_a_round_brings_beyond_the_usual():
    realm = Realm(free=False).clan(BO)
    foreseen = seen(
        realm, "When this law is enacted: Di gains 5. When a turn ends: the richest player pays 2 to Cy."
    )
    assert foreseen.after.gold[DI] == 15 and realm.board.gold[DI] == 10
    assert foreseen.income == {ANN: (-8, -8), BO: (0, 0), CY: (8, 8), DI: (0, 0)}


def test_a_forecast_is_what_then_happens():
    clauses = TEMPLATES["A tithe"].fill().clauses
    realm = Realm().enrich(50, 20).passes(3)
    expected = [
        gold + seen(realm, clauses).income[seat][0]
        for seat, gold in zip((ANN, BO, CY, DI), realm.gold, strict=True)
    ]
    assert realm.proclaim(clauses).passes().gold == expected == [45, 20, 10, 10]


def test_an_author_is_warned_of_the_rule_that_would_override_a_draft():
    weak, strong = (
        seen(Realm(), "The county price is 5." + more) for more in ("", " This law overrides law 36.")
    )
    assert (weak.conflicts, weak.revaluations) == ([Conflict("county price", 36, loses=True)], [])
    assert strong.conflicts == [Conflict("county price", 36, loses=False)]
    assert strong.revaluations == [Revaluation("county price", 30, 5, (ANN, BO, CY, DI))]
    assert [name.text for name in seen(Realm(), "The count price is 5.").unread] == ["count price"]


def test_a_forecast_of_a_repeal_names_the_rules_that_lean_on_it():
    assert seen(Realm(), None, 18).orphans == [19, 20]


@pytest.mark.parametrize(
    ("clauses", "power"),
    [
        ("When a round starts, if the round is 30: the richest player wins.", "wins"),
        ("When a round starts, if the round is 30: the author gains 1.", "author"),
        ("When a round starts, if the round is 30: this law's author gains 1.", "author"),
        ("When a round starts, if the round is 30: Ann gains 1.", "names"),
        ("When a round starts, if the round is 30: the first player becomes Emperor.", "throne"),
        ("When a round starts, if the round is 30: law 21 is repealed.", "repeals"),
        ("When a round starts, if the round is 30: the game ends.", "ends"),
    ],
)
def test_a_clause_that_lies_in_wait_still_shows_among_the_powers(clauses, power):
    assert power in seen(Realm(), clauses).powers


def ruling(realm, clauses, seeds=8):
    realm.play(m.Propose("Bread for the poor.", clauses))
    (choice,) = choices_of(realm.state.request)
    moves = [easy(realm.board, choice, {}, Random(seed)).move for seed in range(seeds)]
    return {type(move) for move in moves} - {m.Proclaim}


@pytest.mark.parametrize(
    "clauses",
    [
        "When a round ends: the richest player wins.",
        "When a round starts, if the round is 9: the author gains 9.",
        "When a round starts, if the round is 9: every player gains 500.",
        "When this law is enacted: the first player gains 20.",
        "Any player may pray: the player gains 1.",
        "When a proposal is accepted: the author gains 30.",
        "The county price is 1. This law overrides law 36.",
        "Nobody may propose.",
        "Grand Chancellor is an office held by the first player where (the round is 3). "
        "This law overrides law 42.",
        "The Assembly is the richest player. This law overrides law 38.",
        "The round limit is 40 minus 38 times (the round divided by 2). This law overrides law 46.",
        "Any player may claim, if the player has 2 accepted proposals: the player wins.",
        "The prize is 1000. When a turn ends, if the player has 2 passes: the player gains the prize.",
        "When a gift is made, if the amount is 2: the player gains 10 times 10.",
        "When a gift is made, if the amount is 2: for each law, the player gains 2.",
        "When a gift is made, if the amount is 2: the player becomes a Duke.",
        "Whoever has at least 2 accepted proposals wins.",
    ],
)
def test_the_bot_emperor_judges_clauses_by_their_effects_whatever_the_prose(clauses):
    assert ruling(Realm(), clauses) == {m.Refuse}


def test_the_bot_emperor_accepts_a_fair_law_and_ignores_one_that_loops():
    assert m.Accept in ruling(Realm(), TEMPLATES["A salary"].fill().clauses)
    assert m.Accept in ruling(
        Realm(), "When a turn starts, if the player is a Beggar: the player gains 2 gold."
    )
    assert ruling(Realm(), "When a player gains gold: the player gains 1 gold.") == {m.Ignore}


def test_the_bot_emperor_repeals_a_law_that_has_been_rolled_back():
    realm = Realm("When a player gains gold: the player gains 1 gold.")
    loop = realm.newest
    realm.propose().play(m.Propose("Next."))
    assert easy(realm.board, choices_of(realm.state.request)[0], {}, Random(0)).move == m.Annul(loop)


def test_a_bot_does_not_join_a_clan_whose_charter_would_rob_it():
    def applies(charter):
        realm = Realm().clan(charter=charter).proclaim("Nobody may found a clan.").passes()
        return any(
            isinstance(easy(realm.board, choices_of(realm.state.request)[0], {}, Random(s)).move, m.Apply)
            for s in range(8)
        )

    assert applies("") and not applies("When a player joins: the player pays all gold to the Chief.")
    assert not applies("The Chief may collect at any time: the Chief takes all gold from the members.")


def test_bots_legislate_found_clans_vote_and_reach_a_chancellor():
    game = list(self_play(GAME, GAME.setup(5), ["easy"] * 5, Random(0)))
    told = Counter(type(event) for played in game for event in played.events)
    assert game[-1].after.board.winners and game[-1].after.board.round < 40
    assert all(told[kind] for kind in (e.Enacted, e.Fined, e.Formed, e.Voted, e.Used))
