"""Orders with conditions: what each game's orders call for, and when a table lets them answer."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import registry
from engine.doges import moves as dm
from engine.doges import orders as doges
from engine.doges.game import GAME as DOGES
from engine.doges.phases.bidding import Stakes
from engine.doges.phases.corruption import Corruption
from engine.imperial import moves as im
from engine.imperial import orders as imperial
from engine.imperial.game import GAME as IMPERIAL
from engine.imperial.state import Bond, Unit
from engine.law import moves as lm
from engine.law.game import GAME as LAW
from engine.law.phases import orders as law
from engine.ming import moves as mm
from engine.ming import standing as ming
from engine.ming.game import GAME as MING
from engine.offers import OneOf, kinds_in
from engine.requests import choices_of
from engine.values import Cast, Decision, Pass, Unmet
from saves.notes import Report
from tests.devices import circulate, seated
from tests.engine.doges.palace import Palace, seat
from tests.engine.doges.test_postal import bid
from tests.engine.law.realm import Realm, article
from tests.engine.ming.court import Court
from tests.engine.playthrough import playthrough
from tests.support import play_until, players
from tests.tui.driving import playing
from tui.games import wording_for
from tui.text.chronicle import beside
from tui.text.translator import Translator

BALLOT = 'When a player passes: ask the subjects "Forgive?".'


def ordered(game, state, who, order):
    return game.ordered(state, next(each for each in choices_of(state.request) if each.seat == who), order)


def secretly(move):
    return Decision(Cast(), move)


def asked(view, who, kind):
    return kind in kinds_in(getattr(view.choice(who), "offers", ()))


def reasons(table, who):
    return [each.reason for each in table.orders.unused(who)]


def firings(table, who):
    return sum(each.fired for each in table.orders.outcomes(who))


@pytest.mark.parametrize(
    ("who", "order", "called"),
    [
        (0, doges.StakeDoges(1, 30, "alpha", spare=20), secretly(dm.Stake(30))),
        (0, doges.StakeDoges(1, 30, spare=30), Unmet("few_doges")),
        (0, doges.StakeDoges(1, 30, "gamma"), Unmet("other_card")),
        (0, doges.Outbid(1, lead=10, most=40), secretly(dm.Stake(40))),
        (0, doges.Outbid(1, lead=10, most=30), Unmet("too_dear")),
        (1, doges.Outbid(1, lead=10, most=30), secretly(dm.Stake(0))),
        (0, doges.NeverBack(1), None),
        (2, doges.StakeDoges(1, 30), None),
        (2, doges.NeverBack(1), secretly(Pass())),
        (2, doges.BackCard(1, "beta", 20), secretly(dm.Back("beta", 20))),
        (2, doges.BackCard(1, "beta", 20, spare=40), Unmet("few_doges")),
        (2, doges.BackCard(1, "gamma", 20), Unmet("card_gone")),
    ],
)
def test_doges_are_staked_in_secret_if_the_conditions_hold(who, order, called):
    contest = (bid(0, "alpha", 50, 0), bid(1, "beta", 80, 0))
    palace = Palace(Stakes(), seats=[seat(doges=50)] * 3, open_table=False, contest=contest)
    assert ordered(DOGES, palace.state, who, order) == called


def test_corruption_takes_just_enough_to_lead_within_its_price():
    palace = Palace(Corruption(), contest=(bid(0, "alpha", 50, 10), bid(1, "beta", 50, 40)))
    price = 2 * palace.board.rules.numbers.corruption_cost
    for who, order, called in (
        (0, doges.CorruptToLead(1, 10, price), secretly(dm.Corrupt("beta", 20))),
        (0, doges.CorruptToLead(1, 10, price - 1), Unmet("too_dear")),
        (0, doges.CorruptToLead(1, 10, price, reserve=60_000), Unmet("little_wary")),
        (0, doges.CorruptToLead(1, 60, 500_000), Unmet("out_of_reach")),
        (1, doges.CorruptToLead(1, 30, 0), secretly(Pass())),
        (0, doges.NeverCorrupt(1), secretly(Pass())),
    ):
        assert ordered(DOGES, palace.state, who, order) == called


def test_a_nation_moves_and_a_bond_is_bought_only_on_their_conditions(home):
    view = home.create("imperial", "g", players("Ann", "Bo"), seed=1).view
    (choice,), board = choices_of(view.state.request), view.state.board
    board = replace(board.with_nation("AH", rondel=0, treasury=5), cash=(4, 4))
    invaded = board.with_nation("IT", units=(Unit("army", board.rules.homes["AH"][0], hostile=True),))
    order = imperial.AdvanceTo(1, "AH", "import", cost=2, cash=2, treasury=5, unblocked=True)
    assert IMPERIAL.follow(board, choice, order) == im.Advance("import")
    assert IMPERIAL.follow(invaded, choice, order) == Unmet("invaded")
    for change, called in (
        ({"cost": 0}, Unmet("too_dear")),
        ({"cash": 3}, Unmet("little_cash")),
        ({"treasury": 6}, Unmet("low_treasury")),
        ({"nation": "IT"}, None),
    ):
        assert IMPERIAL.follow(board, choice, replace(order, **change)) == called
    assert IMPERIAL.passed_over(board, choice.seat, order) is None
    assert IMPERIAL.passed_over(board, 1 - choice.seat, order) == Unmet("not_governed")

    investing = replace(choice, offers=(replace(choice.offers[0], move=im.Invest),))
    board = board.with_nation("AH", bonds=(Bond(2, 0),))
    assert [
        IMPERIAL.follow(board, investing, imperial.BuyBond(1, "AH", price, cash))
        for price, cash in ((4, 0), (4, 1), (2, 0))
    ] == [im.Invest("AH", 4), Unmet("little_cash"), Unmet("bond_sold")]


def test_a_bill_is_answered_by_its_proposer_its_body_and_its_text():
    clauses = "When this law is enacted: set Ann's gold to 5."
    realm = Realm().peers().play(lm.Propose("Be  kind.", clauses, assembly=True))
    for order, called in (
        (law.VoteOnBills(1, "assembly", False, by=1), secretly(lm.Vote(False))),
        (law.VoteOnBills(1, "assembly", True, by=3), None),
        (law.VoteOnBills(1, 1, True), None),
        (law.VoteOnBills(1, "assembly", True, prose_only=True), Unmet("has_clauses")),
        (law.VoteForText(1, "assembly", 1, "Be kind.", clauses), secretly(lm.Vote(True))),
        (law.VoteForText(1, "assembly", 1, "Be kind."), Unmet("other_text")),
        (law.VoteForText(1, "assembly", 1, "Be cruel.", clauses), Unmet("other_text")),
        (law.PassTurn(1), None),
    ):
        assert ordered(LAW, realm.state, 2, order) == called


def test_an_order_against_the_emperor_s_bills_votes_for_the_veto():
    realm = Realm().peers().aside(0, lm.Proclaim("Be kind."))
    assert realm.board.poll.matter == "veto"
    assert ordered(LAW, realm.state, 2, law.VoteOnBills(1, "assembly", False, by=0)) == secretly(
        lm.Vote(True)
    )


def test_the_emperor_rules_on_a_repeal_only_of_the_text_that_he_read():
    realm = Realm().propose(prose="Be kind.")
    rule = realm.newest
    order = law.VoteOnRepeal(1, "throne", rule, version=1, aye=True)
    assert ordered(LAW, realm.play(lm.Repeal(rule)).state, 0, order) == Decision(lm.Accept())
    realm.play(lm.Refuse()).propose(prose="Be kinder.", amends=rule).play(lm.Repeal(rule))
    assert ordered(LAW, realm.state, 0, order) == Unmet("rule_changed")


def test_a_ballot_is_answered_only_for_the_question_and_the_text_that_were_read():
    realm = Realm().proclaim(BALLOT).passes()
    (offer,) = [
        each for each in LAW.order_offers(realm.board, 2) if ("question", OneOf(("Forgive?",))) in each.fields
    ]
    order = next(offer.examples()).move
    for change, called in (
        ({}, secretly(lm.Vote(True))),
        ({"during": 1, "aye": False}, secretly(lm.Vote(False))),
        ({"during": 3}, None),
        ({"question": "Hang?"}, None),
        ({"cite": "§1"}, None),
        ({"version": 2}, Unmet("rule_changed")),
    ):
        assert ordered(LAW, realm.state, 2, replace(order, **change)) == called


def test_a_juror_votes_on_the_accused_and_the_charge_that_it_meant():
    realm = Realm().propose(ruling=lm.Refuse()).play(lm.Complain(1, "Subversion"))
    realm.play(lm.Speak("Mercy.")).play(Pass())
    for order, called in (
        (law.SentenceTo(1, 1, accused=1, charge="Subversion"), secretly(lm.Sentence(1))),
        (law.SentenceTo(1, 1, accused=4), None),
        (law.SentenceTo(1, 1, charge="Slander"), Unmet("other_charge")),
        (law.SentenceTo(1, 1, undebated=True), Unmet("debated")),
        (law.SentenceTo(1, 99), Unmet("illegal")),
    ):
        assert ordered(LAW, realm.state, 3, order) == called


def test_a_minister_takes_sides_in_secret():
    court = Court("revenue", "rites", "works", "personnel").memorials({1: mm.Impeach(2, "sides")}).to("vote")
    for order, called in (
        (ming.Support(1, "sides", 2), secretly(mm.Back(2))),
        (ming.Support(1, "task", 2), None),
        (ming.Support(1, "sides", 2, allied=True), Unmet("not_allied")),
        (ming.Support(1, "sides", 4), Unmet("not_contending")),
        (ming.Support(1, "sides", otherwise="abstain"), secretly(Pass())),
    ):
        assert ordered(MING, court.state, 3, order) == called
    assert ordered(MING, court.ally(1, 3).state, 3, ming.Support(1, "sides")) == secretly(mm.Back(1))
    assert ordered(MING, court.ally(1, 2, 3).state, 3, ming.Support(1, "sides")) == Unmet("allies_contend")


def test_a_memorial_is_submitted_on_its_conditions():
    court = Court("revenue", "rites", "works", open_table=False).to("memorial").set(50, 60, 40)
    for order, called in (
        (ming.AdviseOn(1, "revenue1", prestige=50), secretly(mm.Advise("revenue1"))),
        (ming.AlwaysRemonstrate(1, prestige=55), Unmet("little_prestige")),
        (ming.AlwaysRemonstrate(1, fee=court.board.rate("memorial_fee") - 1), Unmet("fee_risen")),
        (ming.ImpeachRival(1, 3, "sides", ahead=True), secretly(mm.Impeach(3, "sides"))),
        (ming.ImpeachRival(1, 2, "sides", ahead=True), Unmet("not_ahead")),
    ):
        assert ordered(MING, court.state, 1, order) == called
    assert ordered(MING, court.ally(1, 3).state, 1, ming.ImpeachRival(1, 3, "sides")) == Unmet("now_allied")


@pytest.mark.parametrize("name", ["doges", "imperial", "law", "ming"])
def test_any_order_left_earlier_is_stored_whole_and_any_reason_against_it_is_worded(name):
    game, random, left, made = registry.load(name), Random(0), {}, set()
    wording = wording_for(name, Translator(), "ABCDE")
    for played in playthrough(game, 5, 0)[1]:
        for choice in choices_of(played.before.request):
            for order in left.get(choice.seat, [])[-40:]:
                called = game.ordered(played.before, choice, order)
                if called and order.answers != "all":
                    assert game.occasion(played.before, choice.seat, order) == played.before.board.round
                if isinstance(called, Unmet):
                    assert called.reason in (*wording.orders.reasons, "illegal")
                elif called:
                    made.add(type(order))
            offers = game.order_offers(played.before.board, choice.seat)
            for offer in {each.move: each for each in random.sample(offers, len(offers))}.values():
                order = offer.sample(random).move
                assert game.codec.decode_order(game.codec.encode_move(order)) == order
                left.setdefault(choice.seat, []).append(order)
    assert len(made) >= 3


def test_a_secret_order_writes_what_its_player_would_have_and_tells_nobody_else(tmp_path):
    ann, bo = devices = seated(tmp_path, 2, "doges", {"postal": False, "open_table": False})
    while not asked(ann.view, 0, dm.Stake):
        assert any(each.table.auto("easy") for each in devices)
        circulate(devices)
    least = ann.view.choice(0).offers[0].sealed[0].fields[0][1].low
    ann.play(Cast(), dm.Stake(least))
    by_hand = ann.view.ledger.record
    ann.table.undo(ann.view)
    ann.table.orders.leave(0, doges.StakeDoges(1, least))
    assert firings(ann.table, 0) == 1 and ann.view.ledger.record == by_hand
    circulate(devices)
    wording = wording_for("doges", Translator(), ann.table.names)
    told = [(ann, 0), (ann, None), (ann, 1), (bo, 0), (bo, 1)]
    assert [bool(beside(wording, each.table, who)) for each, who in told] == [True] + [False] * 4


def test_an_order_left_after_a_secret_choice_is_for_the_next_round(home):
    table = home.create("ming", "g", players("Em*", "Ann", "Bo", "Cy"), {"open_table": False}, seed=1)
    play_until(table, lambda view: sum(asked(view, who, mm.Remonstrate) for who in (1, 2, 3)) > 1)
    who, round = table.view.waiting_for[0], table.view.state.board.round
    table.submit(who, Decision(Pass()), table.view)
    table.orders.leave(who, ming.AlwaysRemonstrate(1))
    assert table.orders.standing(who) == [(ming.AlwaysRemonstrate(1), 1)]
    play_until(table, lambda view: table.orders.outcomes(who))
    (fired, *_) = table.orders.outcomes(who)
    assert fired.fired and table.view.history[fired.step].position.state.board.round == round + 1


def test_a_player_whose_condition_failed_is_told_once_and_keeps_the_decision(home):
    table = home.create("law", "g", players("Em", "Ann", "Bo"), seed=1)
    gold = table.view.state.board.gold[1] // 5 * 5
    table.orders.leave(1, law.PassTurn(2, gold=gold))
    assert reasons(table, 1) == ["gold_reached"] and table.view.choice(1)
    # The condition comes true in the middle of the turn.
    table.submit(1, Decision(lm.Give(2, gold)), table.view)
    assert reasons(table, 1) == ["gold_reached"] and table.view.choice(1) and not firings(table, 1)
    wording = wording_for("law", Translator(), table.names)
    (remark,) = beside(wording, home.open("g"), 1)
    assert "You have that much gold now." in remark.text
    assert not beside(wording, table, 2) and not beside(wording, table, None)
    table.orders.leave(1, law.PassTurn(2, gold=gold))
    assert firings(table, 1) == 1 and not table.view.choice(1)


@pytest.mark.parametrize(("other", "is_asked"), [(None, False), (1, True)])
def test_a_general_order_gives_way_and_two_others_that_disagree_ask_the_player(home, other, is_asked):
    table = home.create("law", "g", players("Em", "Ann", "Bo"), seed=1)
    rule = article("When a player passes")
    table.orders.leave(0, law.VoteOnRepeal(2, "throne", rule, 1, aye=False))
    table.orders.leave(0, law.VoteOnBills(2, "throne", aye=True, by=other))
    table.submit(1, Decision(lm.Repeal(rule)), table.view)
    assert table.view.state.board.statutes.rule(rule).text
    assert asked(table.view, 0, lm.Accept) == is_asked and reasons(table, 0) == ["disagree"] * 2 * is_asked


def test_the_next_rondel_space_is_moved_to_once_and_never_in_place_of_an_undone_move(home):
    table = home.create("imperial", "g", players("Ann", "Bo"), seed=1)
    (who,) = table.view.waiting_for
    table.submit(who, Decision(im.Advance("taxation")), table.view)
    table.orders.leave(who, imperial.AdvanceTo(1, "AH", "factory"))
    table.undo(table.view)
    # Leaving another order makes the table look at them all.
    table.orders.leave(who, imperial.ProduceInFull(1, "AH"))
    assert asked(table.view, who, im.Advance) and not firings(table, who)
    table.submit(who, Decision(im.Advance("taxation")), table.view)
    while not firings(table, who):
        (choice,) = choices_of(table.view.state.request)
        table.submit(choice.seat, Decision(choice.default), table.view)
    board = table.view.state.board
    assert (board.round, board.nation("AH").rondel) == (2, 0) and not table.orders.standing(who)


async def test_an_agreed_text_is_typed_on_the_screen_without_cancelling_other_orders(home):
    table = home.create("law", "g", players("Em*", "Ann", "Bo*"), seed=1)
    table.orders.leave(1, law.SentenceTo(1, 0))
    async with playing(home, table) as keyboard:
        await keyboard.press("m", "1", "3", "2", *"Tax", "enter", "enter", "enter")
    assert [each.order for each in table.orders.standing(1)] == [
        law.SentenceTo(1, 0),
        law.VoteForText(1, "assembly", 2, "Tax"),
    ]


def test_a_report_of_the_first_release_opens():
    stored = b'{"step":3,"seat":0,"order":"e30=","outcome":"fired"}'
    assert msgspec.json.encode(msgspec.json.decode(stored, type=Report)) == stored
