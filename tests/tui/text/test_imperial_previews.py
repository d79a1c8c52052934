"""What Imperial's previews say is what the moves then do."""

import re
from collections import Counter
from random import Random

from engine.drafts import Draft
from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial import scoring
from engine.imperial.phases.taxation import revenue
from engine.values import Move, Pass
from tests.engine.imperial.europe import ANN, BO, CY, Play, acting, armies, bonds, new_game, turn_of
from tui.games import wording_for
from tui.text.imperial import names as n
from tui.text.translator import Translator

NAMES, TR = ["Ann", "Bo", "Cy", "Di"], Translator()
WORDING = wording_for("imperial", TR, NAMES)
NATION = {n.nation(TR, id): id for id in n.NATIONS}


def positions(seed, **options):
    """Every third position of a game of random moves."""
    game, random = new_game(4, **options), Random(seed)
    game.chance(*(random.randrange(size) for size in game.state.request.sizes))
    for step in range(420):
        if game.due is None:
            return
        if step % 3 == 0:
            yield game.state
        kind = random.choice(Draft.each_kind(game.state.request.choice.offers)).kind
        game.play(random.choice(game.legal(kind)))


def figures(pattern, hint):
    found = re.search(pattern, hint)
    return found and [int(each) if each.isdigit() else each for each in found.groups()]


def claims(hint, seat, before, move, done):
    """Each claim in a hint: its name, what it says, and what came about."""
    board, after, told = before.board, done.board, " ".join(WORDING.event(done.board, x) for x in done.events)
    nation, now = board.active, after.nation(board.turn)
    if said := figures(r"raises (\d+)m and keeps (\d+)m. Power (\d+)→(\d+), and your bonus (\d+)m", hint):
        tax = done.told(e.Taxed)[0]
        yield "tax", said, [tax.revenue, now.treasury - nation.treasury, nation.power, now.power, tax.bonus]
    if (said := figures(r"would have (\d+), and (\w+) (\d+)", hint)) and not done.told(e.CardPaid):
        yield (
            "scores",
            said,
            [scoring.score(after, seat), said[1], scoring.score(after, NAMES.index(said[1]))],
        )
    if isinstance(move, m.Advance):
        yield "end", "ends the game" in hint, bool(done.told(e.GameEnded))
    if said := figures(r"(\w+) wins with (\d+), to (\w+)'s (\d+)", hint):
        first, second = (place[0] for place in done.state.request.ranking[:2])
        yield (
            "winner",
            said,
            [NAMES[first], scoring.score(after, first), NAMES[second], scoring.score(after, second)],
        )
    if said := figures(r"(pays interest: .*?\.)", hint):
        yield "interest", said, figures(r"(pays interest: .*?\.)", told)
    if isinstance(move, m.Advance) and move.space == "factory":
        yield (
            "can build",
            not re.search("Useless|cannot", hint),
            done.due is not None and bool(done.legal(m.Build)),
        )
    if said := figures(r"can buy (\d+) unit", hint):
        while free := [each for each in done.legal(m.Import) if not each.gift and each.unit]:
            done.play(free[0])
            if done.board.turn != board.turn or done.board.phase != "import":
                break
        yield "import", said, [len(done.told(e.Imported))]
    if (said := figures(r"New units, at no cost, in (.*?)\.$", hint)) and move == m.Produce():
        made = done.told(e.Produced)[0]
        yield (
            "production",
            sorted(re.split(", | and ", said[0])),
            sorted(n.region(TR, x) for x in made.armies + made.fleets),
        )
    if said := figures(r"The treasury pays (\d+)m", hint):
        (gift,) = figures(r"You give it (\d+)m", hint) or [0]
        yield (
            "price",
            [said[0] - gift, gift],
            [nation.treasury - now.treasury, sum(x.amount for x in done.told(e.Gave))],
        )
    if (said := figures(r"Revenue of (.*): (\d+)m→(\d+)m", hint)) and not done.told(e.ChipsLost):
        id = NATION[said[0]]
        yield "revenue", said[1:], [revenue(board, board.nation(id)), revenue(after, after.nation(id))]
    if said := figures(r"By convoy across (.*?)\.", hint):
        yield "convoy", said, [n.regions(TR, done.told(e.Moved)[0].seas)]
    if move == Pass() and board.phase == "maneuver" and "has chips for" not in hint:
        chips = [WORDING.event(after, each) for each in done.told(e.ChipsPlaced) + done.told(e.ChipsLost)]
        yield "chips", hint, " ".join(chips) or "No chip changes hands."
    if said := figures(r"pay (\d+)m, for (\d+)m of credit.* from (\d+) to (\d+)", hint):
        credit, paid = after.nation(move.nation).credit(seat), board.cash[seat] - after.cash[seat]
        yield "bond", said, [paid, credit, scoring.score(board, seat), scoring.score(after, seat)]
        if done.told(e.CardPassed) and len(done.told(e.Invested)) == 1:
            (holder,) = figures(r"(\w+) (?:keeps|would take) the flag", hint) or [NAMES[seat]]
            yield "flag", holder, NAMES[after.government(move.nation)]


def test_what_a_preview_says_is_what_the_move_then_does():
    checked = Counter()
    for seed, options in enumerate(({"goal": 5}, {"goal": 10}, {"advanced": True}, {"goal": 5})):
        for state in positions(seed, **options):
            before = Play(state)
            for move in before.legal(Move):
                hint = WORDING.hint(before.board, before.due, move)
                for name, said, happened in claims(hint, before.due, before, move, Play(state).play(move)):
                    assert said == happened, (name, move, hint)
                    checked[name] += 1
    assert len(checked) == 14, checked


def test_the_last_taxation_says_who_wins_once_the_move_is_paid_for():
    austria = {"power": 24, "tax": 6, "chips": ("spain", "tunis")}
    board = turn_of("AH", "production1", cash=(10, 25, 0, 0), AH=austria).board
    assert "Bo wins with 25, to Ann's 24." in WORDING.hint(board, ANN, m.Advance("taxation"))


def test_a_factory_is_not_promised_from_cash_that_the_move_itself_spends():
    board = turn_of("AH", "investor", cash=(6, 0, 0, 0)).board
    assert "you cannot make that up" in WORDING.hint(board, ANN, m.Advance("factory"))


def test_investing_in_your_own_nation_compares_you_with_your_nearest_rival():
    game = acting("investor", "AH", IT={"bonds": bonds(p4=CY, p9=BO)})
    italy = Draft.each_kind(game.state.request.choice.offers)[0].answer("IT")
    assert WORDING.advice(game.board, BO, italy).endswith("with 9m of credit. Your nearest rival has 4m.")


def test_the_hint_for_a_destination_leaves_the_stance_open():
    game = acting("maneuver1", "AH", AH={"units": armies("vienna")})
    march = Draft.each_kind(game.state.request.choice.offers)[0].answer("vienna").answer("munich")
    assert "blocks" not in WORDING.advice(game.board, ANN, march)
    assert "It blocks the province" in WORDING.advice(game.board, ANN, march.answer(True))


def test_a_label_starts_with_its_place():
    game = acting("maneuver1", "AH", AH={"units": armies(*["berlin"] * 3, hostile=True)})
    drafts = [each.settled() for each in Draft.each_kind(game.state.request.choice.offers)]
    labels = [WORDING.label(game.board, ANN, each).text for each in drafts]
    assert {"Berlin: turn friendly", "Berlin: destroy"} <= set(labels)


def test_building_or_importing_nothing_leaves_a_line():
    for space, line in (("factory", "builds nothing."), ("import", "imports nothing.")):
        game = acting(space, "AH").play(Pass())
        assert WORDING.event(game.board, game.events[-1]) == f"Austria-Hungary {line}"


def test_the_ending_says_which_nation_broke_a_tie():
    italy = {"power": 4, "bonds": bonds(p4=ANN, p9=BO)}
    board = turn_of("AH", cash=(10, 10, 0, 0), IT=italy).board
    ending = WORDING.ending(board, scoring.ranking(board))
    assert "Bo and Ann tie on 10" in ending.tie_break and "Italy" in ending.tie_break
    assert "9m against 4m" in ending.tie_break and ending.decisive == [(BO, 1), (ANN, 1)]


def test_the_rules_give_the_limits_the_starting_cash_and_the_bonds():
    rules = " ".join(" ".join(each.paragraphs) for each in WORDING.rulebook(new_game(4).board))
    assert all(each in rules for each in ("Britain 6 and 10", "39m, 26m, 13m, 13m or 13m", "25m (8m)"))
