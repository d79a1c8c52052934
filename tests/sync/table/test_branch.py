"""A new game from a position of another."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import registry
from engine.doges.moves import Intend, Propose
from engine.requests import Over
from engine.values import Decision
from saves import record
from saves.events import Replaced
from saves.ledger import Ledger
from saves.record import Place
from sync.home import Player
from tests import devices as mail
from tests.support import identity, in_phase, play_until, players, refused

SHORT = {
    "doges": {"rounds": 3, "open_table": False},
    "imperial": {"goal": 5},
    "law": {"rounds": 3},
    "ming": {"rounds": 3},
}


def boards(table):
    return [moment.position.state.board for moment in table.view.history]


@pytest.mark.parametrize("game", registry.GAMES)
def test_any_position_of_any_game_can_be_played_on_from(home, game):
    source = home.create(game, "g", players("Ann*", "Bo", "Cy*", "Di*"), SHORT.get(game))
    play_until(source, lambda view: view.ranking)
    for step in (0, *Random(0).sample(range(1, source.view.step - 1), 5), source.view.step - 1):
        made = home.branch(source, step, f"from {step}", [None] * 4)
        assert boards(made)[: step + 1] == boards(source)[: step + 1]
        home.open(made.name).verify()
    assert isinstance(play_until(made, lambda view: view.ranking).view.state.request, Over)


def test_the_dice_from_there_on_are_new_even_in_a_seeded_game(home):
    source = home.create("doges", "g", players("Ann", "Bo*"), seed=1)
    rivers = {home.branch(source, 1, f"b{n}", [None, "easy"]).view.state.board.river for n in range(3)}
    assert len(rivers - {source.view.state.board.river}) == 3


def sealed(home, name, effect, seats):
    """Ann has just sealed that effect, and nothing has opened it."""
    table = play_until(home.create("doges", name, seats, seed=2), in_phase("proposals"))
    card = table.view.state.board.seats[0].hand[0]
    (offer, *_) = [
        each
        for each in table.game.offer_for(table.view.state, 0, Propose(card, 0)).sealed
        if each.move is Intend
        for each in each.examples()
        if each.move.effect == effect
    ]
    table.submit(0, Decision(Propose(card, 0), offer.move), table.view)
    return table


@pytest.mark.parametrize("seats", [players("Ann", "Bo"), [Player("Ann", pin="1"), Player("Bo", "easy")]])
def test_a_branch_gives_away_no_secret_that_is_kept_from_this_keyboard(home, monkeypatch, seats):
    sources, guessed = [sealed(home, f"g{effect}", effect, seats) for effect in (0, 1)], []
    for number, source in enumerate(sources):
        monkeypatch.setattr("sync.table.branch.Random", lambda seed: Random(0))
        guessed.append(home.branch(source, source.view.step, f"b{number}", [None, None]).secrets(0))
    assert sources[0].secrets(0) != sources[1].secrets(0)
    assert guessed[0] == guessed[1] != []


@pytest.mark.parametrize("effect", [0, 1])
def test_a_lone_player_keeps_their_own_secret(home, effect):
    source = sealed(home, "g", effect, players("Ann", "Bo*"))
    assert home.branch(source, source.view.step, "b", [None, "easy"]).secrets(0) == source.secrets(0)


def carry(devices):
    mail.circulate(devices)
    for each in devices:
        if each.status.yours and each.status.wait == "motion":
            each.table.motions.agree()
    mail.circulate(devices)


def test_a_game_by_mail_can_be_branched_past_a_rewind_and_a_replaced_player_s_lost_seal(tmp_path):
    ann, bo, _ = three = mail.seated(tmp_path, 3, "doges", {"rounds": 3, "postal": False})
    mail.play_until(three, lambda view: view.step > 8, "easy")
    ann.table.motions.rewind(4)
    carry(three)
    mail.play_until(three, lambda view: view.state.board.phase == "bidding" and 2 in view.sealers, "easy")
    ann.table.motions.replace([2], "easy")
    carry([ann, bo])
    assert mail.events(ann, Replaced)
    mail.play_until([ann, bo], lambda view: view.state.board.round == 3, "easy")
    made = bo.home.branch(bo.table, bo.view.step, "b", [None] * 3)
    assert made.view.state.board == bo.view.state.board and made.people == (0, 1, 2)
    made.verify()


def test_scripted_dice_that_are_yet_to_come_bar_a_second_key(home):
    header = home.create("doges", "g", players("Ann", "Bo")).chain.header
    seats, holders = (Place("Ann", 0), Place("Bo", 1)), (identity(0).holder, identity(1).holder)
    with refused("seed_needs_one_holder"):
        Ledger.begin(record.encode(replace(header, seats=seats, holders=holders, script=(0, 0))))


def test_a_branch_can_go_on_by_mail(tmp_path):
    ann, bo = (mail.Device(tmp_path, number) for number in range(2))
    source = play_until(
        ann.home.create("doges", "g", players("Ann", "Bo"), {"rounds": 2}), in_phase("proposals")
    )
    ann.table = ann.home.branch(source, source.view.step, "b", [None, None])
    ann.table.hand_over([1], bo.card, ann.view)
    mail.circulate([ann, bo])
    mail.play_out([ann, bo])


def test_there_is_no_branch_from_the_end_or_from_past_it(home):
    source = play_until(
        home.create("doges", "g", players("Ann", "Bo*"), {"rounds": 2}), lambda view: view.ranking
    )
    with refused("game_over"):
        home.branch(source, source.view.step, "b", [None, None])
    with refused("no_such_step"):
        home.branch(source, source.view.step + 1, "b", [None, None])
    with refused("game_exists"):
        home.branch(source, 3, "G", [None, None])
    assert len(home.listing().games) == 1
