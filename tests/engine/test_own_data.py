"""A player's data file. The tests change keys by name, so they hold however the games are tuned."""

import re
from random import Random

import pytest

from engine import registry, simulate
from engine.errors import BadData
from engine.own_data.reading import read, template
from tests.support import changed_data as changed

every_game = pytest.mark.parametrize("game", [*map(registry.load, registry.GAMES)], ids=[*registry.GAMES])
HERE = "# here"


def mistake_in(game, text):
    with pytest.raises(BadData) as caught:
        read(registry.load(game), text)
    return caught.value


def line_with(text, words):
    return text[: text.index(words)].count("\n") + 1


@every_game
def test_the_unchanged_file_gives_exactly_the_shipped_data(game):
    data = read(game, template(game))
    assert data == game.shipped_data() and game.with_data(data).setup(4) == game.setup(4)


@pytest.mark.parametrize(
    ("game", "key", "line", "id", "trail"),
    [
        ("doges", "income", "incom = 5", "misspelt_key", "numbers.incom"),
        ("doges", "income", "zebra = 5", "unknown_key", "numbers.zebra"),
        ("doges", "income", 'income = "5"', "value", "numbers.income"),
        ("doges", "income", "income = true", "value", "numbers.income"),
        ("doges", "income", "income = -1", "value", "numbers.income"),
        ("doges", "upkeep", "upkeep = 15", "value", "numbers.upkeep"),
        ("doges", "prices", "prices = [1]", "list_length", "numbers.prices"),
        ("doges", "prices", "prices = 1", "list_wanted", "numbers.prices"),
        ("ming", "rounds", "rounds = 99", "option", "numbers.rounds"),
        ("doges", "id", 'id = "A b"', "characters", "cards.A b.id"),
        ("doges", "id", "id = 5", "text_wanted", "cards.1.id"),
        ("doges", "income", "income = 20,000", "syntax", ""),
        ("doges", "id", "id = “card”", "curly_quotes", ""),
        ("doges", "id", 'id = "card', "open_quote", ""),
        ("doges", "income", f"income = {'9' * 5_000}", "long_line", ""),
        ("ming", "goals", "goals = [3, 2, 1]", "goals_out_of_order", "numbers.goals"),
        ("imperial", "flag_bond", "flag_bond = 49", "choice", "numbers.flag_bond"),
        ("imperial", "cash", "cash = [1, 99, 99, 99, 99]", "too_little_cash", "first_edition.cash.1"),
        ("imperial", "lowest_tax", "lowest_tax = 200", "no_power", "numbers.lowest_tax"),
        ("imperial", "lowest_tax", "lowest_tax = 13", "no_power", "numbers.lowest_tax"),
        ("imperial", "factories", 'factories = ["viena"]', "misspelt_choice", "nations.AH.factories.1"),
        ("imperial", "factories", 'factories = ["vienna", "vienna"]', "listed_twice", "nations.AH.factories"),
        ("imperial", "adjacent", 'adjacent = ["spain"]', "one_way_border", "regions.vienna.adjacent"),
        ("imperial", "port", 'port = "black_sea"', "port_inland", "regions.trieste.port"),
        ("law", "heading", r'heading = "\u001b[2J"', "control_character", "articles.1.heading"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_line_and_its_card_or_number(game, key, line, id, trail):
    text = changed(game, **{key: f"{line} {HERE}"})
    mistake = mistake_in(game, text)
    assert (mistake.id, mistake.line, ".".join(mistake.trail)) == (id, line_with(text, HERE), trail)


def test_a_missing_key_is_placed_at_its_heading():
    text = changed("doges", income="")
    mistake = mistake_in("doges", text)
    assert (mistake.facts, mistake.line) == ({"key": "income"}, line_with(text, "\n[numbers]") + 1)


def test_a_mistake_inside_a_list_of_several_lines_has_its_own_line():
    card = f"""
[[cards]]
id = "lost_galley"
effects = [
  {{ common = true, terms = [{{ who = "all", what = "wary", by = 10 }}] }},
  {{ common = false, terms = [
    {{ who = "all", what = "wary", by = 10 }},
    {{ who = "al", what = "wary", by = 10 }}, {HERE}
  ] }},
]
"""
    mistake = mistake_in("doges", text := changed("doges") + card)
    assert ".".join(mistake.trail) == "cards.lost_galley.effects.2.terms.2.who"
    assert (mistake.line, mistake.facts["nearest"]) == (line_with(text, HERE), "all")


def test_the_second_card_with_an_id_is_the_mistake():
    text = changed("doges")
    mistake = mistake_in("doges", f"{text}\n{text[text.rindex('[[cards]]') :]}")
    assert mistake.id == "id_taken" and mistake.line > text.count("\n")


@pytest.mark.parametrize("clause", ["The tithe 2.", "When a round ends: every player gains the tythe."])
def test_a_clause_that_does_not_parse_or_makes_no_sense_is_placed_on_its_own_line(clause):
    article = f'\n[[articles]]\nprose = "A tithe."\nclauses = """\nThe tithe is 2.\n{clause}"""\n'
    mistake = mistake_in("law", text := changed("law") + article)
    assert (mistake.id, mistake.line) == ("clause", line_with(text, clause))


@every_game
def test_an_empty_file_and_one_for_another_game_are_told_apart(game):
    assert mistake_in(game.id, "# Nothing.\n").id == "empty"
    for other in registry.GAMES.keys() - {game.id}:
        assert mistake_in(other, template(game)).facts == {"other": game.id}


@pytest.mark.parametrize("game", [registry.load("doges"), registry.load("ming")], ids=["doges", "ming"])
def test_the_default_rounds_follow_the_file_and_leave_other_games_alone(game):
    usual = game.setup(4)
    own = game.with_data(read(game, changed(game.id, rounds=28)))
    assert dict(own.setup(4).options)["rounds"] == 28
    assert dict(own.setup(4, {"rounds": 4}).options)["rounds"] == 4
    assert game.setup(4) == own.with_data(None).setup(4) == usual


@pytest.mark.parametrize("game", ["doges", "imperial", "ming"])
def test_a_file_with_extreme_numbers_is_refused_or_plays_to_its_end(game):
    rules, random, played = registry.load(game), Random(1), 0
    keys = sorted(set(re.findall(r"(?m)^(\w+) = \d", template(rules))))
    for number in range(12):
        text = changed(game, **{key: random.choice([0, 1, 10, 50]) for key in random.sample(keys, 2)})
        try:
            setup = rules.with_data(read(rules, text)).setup(4)
        except BadData as mistake:
            assert mistake.line or mistake.id in ("rule", "cannot_start")
        else:
            assert simulate.play(rules, setup, ["random"], 0, number).winners
            played += 1
    assert played
