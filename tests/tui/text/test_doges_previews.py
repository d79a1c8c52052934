"""What a preview of Doges says is what the move then does."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine import agenda
from engine.doges import contest, effects, scoring
from engine.doges import events as e
from engine.doges import moves as m
from engine.doges.game import GAME
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.buying import Buying
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.obedience import ObeyOrRefuse, TakeEffect
from engine.doges.phases.upkeep import Upkeep
from engine.doges.rules import HOLDINGS, Card, Effect, Term
from engine.doges.state import Bid, Proposal, Share, Slot
from engine.drafts import Draft
from engine.offers import examples
from engine.requests import Moves, Opening, Outcomes, Secrets, choices_of
from engine.simulate import self_play
from engine.tasks import RecordingScene
from engine.values import Cast, Pass
from tests.engine.doges.palace import ANN, BO, COMMON, CY, REVISED, SELFISH, Palace, card, decree, seat
from tui.games import wording_for
from tui.text.doges.cards import card_name
from tui.text.translator import Translator
from tui.widgets.composer import Composer

tr = Translator()
WORDING = wording_for(GAME.id, tr, ["Ann", "Bo", "Cy", "Di", "Ed"])
FIGURE = r"(\d+(?:,\d{3})*)"


def figures(pattern, text):
    found = re.search(pattern.replace("#", FIGURE), text)
    assert found, (pattern, text)
    return [int(each.replace(",", "")) for each in found.groups()]


def played(state, given):
    """The next state, and each event with its board."""
    scene = RecordingScene(state.board, state.seals, state.serial)
    after = agenda.run(scene, agenda.answer(scene, state, given), GAME.finish)
    return after, list(zip(scene.events, scene.boards, strict=True))


def make(state, number, decision):
    """Makes a move while the others obey, pass or stake their least."""
    chosen = {number: decision}
    for choice in choices_of(state.request):
        listed = list(examples(choice.offers))
        chosen.setdefault(choice.seat, next((each for each in listed if each.move == m.Obey()), listed[0]))
    after, told = played(state, Moves({n: each.move for n, each in chosen.items()}))
    if decision.move == Cast():
        assert isinstance(after.request, Opening)
        return played(after, Secrets({seal.token: chosen[seal.seat].secret for seal in after.request.seals}))
    return after, told


def own(told, number, *kinds):
    return next((event, board) for event, board in told if isinstance(event, kinds) and event.seat == number)


def check_defamation(hint, state, after, number):
    was = contest.standings(state.board)[0]
    rolls = [own(played(after, Outcomes((face,)))[1], number, e.Defamed) for face in range(10)]
    turning = [(event, board) for event, board in rolls if contest.standings(board)[0] != was]
    assert figures("pay # wary for each ten rolled, # at most", hint) == [rolls[0][0].wary, rolls[-1][0].wary]
    if not turning:
        assert figures("whatever you roll, but .* loses up to #", hint) == [rolls[-1][0].doges]
        assert hint.startswith(card_name(tr, state.board, state.board.contest[was].card))
        return
    event, board = turning[0]
    assert figures("Roll # or more, # in 10", hint) == [event.die, len(turning)]
    front = board.contest[contest.standings(board)[0]]
    assert f"{card_name(tr, state.board, front.card)} goes in front" in hint and ("your " in hint) == (
        front.author == number
    )


def check_obedience(hint, note, state, told, number):
    settling = (e.Obeyed, e.Refused, e.Overruled, e.TookEffect, e.HeresyRecorded)
    then = [board for event, board in told if isinstance(event, settling)][-1]
    if state.board.arrears:
        # By post the next seat may have no question, and its own cards come in the same step.
        first = next((n for n, (event, _) in enumerate(told) if not isinstance(event, settling)), len(told))
        then = told[first - 1][1]
    was, now = state.board.seats[number], then.seats[number]
    left = re.search(r"left with (.*?)\.( |$)", hint)
    said = {
        what[:4]: int(n.replace(",", ""))
        for n, what in re.findall(FIGURE + r" (\w+)", left[1] if left else "")
    }
    assert said == {
        what[:4]: getattr(now, what) for what in HOLDINGS if getattr(now, what) != getattr(was, what)
    }
    if now.wedges > was.wedges:
        assert figures(r"\+# wedge", note) == [now.wedges - was.wedges]
        more = scoring.heresy_owed(then, number) - scoring.heresy_owed(state.board, number)
        assert (f"−{more} seal" in note) == (more > 0)
        if cost := scoring.heresy_owed(then, number):
            assert figures("# seals? at the end", hint) == [cost]


def check(state, choice, decision):
    board, number = state.board, choice.seat
    move = decision.secret if decision.move == Cast() else decision.move
    hint = WORDING.hint(board, number, move)
    draft = Draft(tuple(offer for offer in choice.offers if offer.admits(decision.move)))
    while draft.asking:
        draft = draft.answer(getattr(decision.move, draft.asking))
    note = WORDING.label(board, number, draft).note
    after, told = make(state, number, decision)
    match move:
        case m.Buy():
            event, _ = own(told, number, e.Bought)
            assert figures(r"^\+# doges", hint) == [event.doges]
            assert note == (f"−{event.wary // 1000}k" if event.wary else "free")
        case m.Tax():
            event, _ = own(told, number, e.Taxed)
            assert figures("Gain # wary", hint) == [event.wary]
            if "Unrest rises" in hint:
                assert figures("rises to #", hint) == [event.unrest] and event.unrest < board.unrest_limit
            else:
                assert board.rules.postal or any(isinstance(each, e.UnrestBoiled) for each, _ in told)
        case m.SendTroops():
            event, _ = own(told, number, e.TroopsSent)
            assert figures("Pay # wary to reopen #", hint) == [event.wary, len(event.slots)]
        case m.Study():
            event, then = own(told, number, e.Studied)
            assert figures("Pay # wary.* is then #", hint) == [event.wary, effects.hand_limit(then, number)]
        case m.DoPenance():
            _, then = own(told, number, e.PenanceDone)
            assert ("saves 1 seal" in hint) == (
                scoring.heresy_owed(then, number) < scoring.heresy_owed(board, number)
            )
        case m.Renew():
            _, then = own(told, number, e.DecreeRenewed)
            assert figures("up to # doges, and you keep #", hint) == [
                then.decree.doges,
                then.seats[number].doges,
            ]
        case m.Stake() | m.Back():
            event, then = own(told, number, e.Staked)
            assert ("returns to your hand" in hint) == (then.seats[number].hand != board.seats[number].hand)
            if len(then.contest) == 1:
                assert "unopposed" in hint
            elif board.rules.open_table:
                best = max(bid.total for bid in then.contest if bid.card != event.card)
                assert figures("would total #; its best rival has #", hint) == [event.total, best]
            else:
                so_far = board.contest[contest.bid_for(board, event.card)].total
                assert figures("would total #", hint) == [so_far + event.doges]
        case m.Corrupt():
            event, then = own(told, number, e.Corrupted)
            theirs, yours = contest.bid_for(then, event.card), contest.own_bid(then, number)
            totals = [then.contest[each].total for each in (theirs, yours)]
            assert figures("Pay # wary: .* falls to #, and your card rises to #", hint) == [
                event.wary,
                *totals,
            ]
            assert (
                f"{card_name(tr, board, then.contest[contest.standings(then)[0]].card)} is then in front"
                in hint
            )
        case m.Defame():
            check_defamation(hint, state, after, number)
        case m.Obey() | m.Refuse():
            check_obedience(hint, note, state, told, number)
        case m.Propose():
            assert (note == "one-shot") == own(told, number, e.Proposed)[0].one_shot
        case m.Discard(cards):
            assert own(told, number, e.Discarded)[0].cards == tuple(sorted(cards))
            assert all(card_name(tr, state.board, each) in hint for each in cards)
        case Pass() if "No card is for sale" in hint:
            assert figures("you take # doges", hint) == [own(told, number, e.FoundSoldOut)[0].doges]
        case Pass() if board.phase == "upkeep":
            assert ("lapses" in hint) == any(isinstance(each, e.DecreeLapsed) for each, _ in told[:2])
    if isinstance(move, m.Tax | m.SendTroops | m.Study | m.DoPenance):
        _, then = own(told, number, e.Taxed, e.TroopsSent, e.Studied, e.PenanceDone)
        assert ("last half-moon" in hint) != then.seats[number].present
    return type(move)


def test_what_a_preview_says_is_what_the_move_then_does():
    checked = Counter()
    for seed, options in enumerate([{}, {"open_table": False}, {"postal": True}] * 2):
        seats = 3 + seed % 3
        levels = ["easy", "random"] * 3
        for step in self_play(GAME, GAME.setup(seats, {"rounds": 6} | options), levels[:seats], Random(seed)):
            for choice in choices_of(step.after.request):
                checked.update(check(step.after, choice, each) for each in examples(choice.offers))
    kinds = {each for each in vars(m).values() if isinstance(each, type) and each.__module__ == m.__name__}
    assert set(checked) == kinds - {m.Intend} | {Pass} and min(checked.values()) >= 10


def menu(palace, number):
    choice = palace.choice(number)
    return Composer(WORDING, palace.board, number, choice.offers, "")


def drawn(composer):
    return "\n".join("".join(span.text for span in line) for line in composer.draw(80, 6))


def test_obey_says_that_its_wedges_cost_a_seal():
    accusation = card("accusation", Term("target", "wedges", 2))
    standing = decree("accusation", effect=SELFISH, target=ANN)
    palace = Palace(
        ObeyOrRefuse(), TakeEffect(), cards=[accusation], decree=standing, seats=[seat(seals=3)] * 3
    )
    shown = " ".join(drawn(menu(palace, ANN)).split())
    assert "Obey +2 wedges, −1 seal" in shown and "20 oratory, and 1 seal at the end" in shown
    assert scoring.score(palace.play(ANN, m.Obey()).board, ANN)[0] == 2


@pytest.mark.parametrize("refused_by", [(), (ANN,)])
def test_obey_has_the_key_0_whether_or_not_the_seat_refused_last_time(refused_by):
    palace = Palace(ObeyOrRefuse(), decree=decree("levy", effect=SELFISH, refused_by=refused_by))
    assert menu(palace, ANN).press("0").move == m.Obey()
    assert menu(palace, ANN).press("1").move == m.Refuse(("levy",))


def test_done_has_the_key_0_before_and_after_a_card_is_chosen():
    palace = Palace(Buying())
    assert menu(palace, ANN).press("0").move == Pass()
    composer = menu(palace, ANN)
    assert composer.press("1") is None and composer.press("0").move == m.Buy(0, done=True)


def test_a_buyer_is_asked_whether_to_go_on_only_if_another_card_could_be_bought():
    poor = [seat(wary=20_000)] * 3
    assert menu(Palace(Buying(), seats=poor), ANN).press("2").move == m.Buy(1, done=True)
    river = (Slot("r_a", blocked=True), Slot("r_b"), Slot(), Slot())
    assert menu(Palace(Buying(), seats=[seat(wary=30_000)] * 3, river=river), ANN).press("1") is None


def test_keeping_one_s_doges_says_when_the_decree_would_lapse():
    for name, lapses in (("crown", True), ("delta", False)):
        palace = Palace(Upkeep(), round=2, seats=[seat(doges=20)] * 3, decree=decree(name, doges=20))
        assert ("lapses" in WORDING.hint(palace.board, CY, Pass())) == lapses
        assert (palace.play(CY, Pass()).board.decree is None) == lapses


def test_study_counts_the_decree_in_the_hand_limit():
    censor = card("censor", Term("rivals", "hand", -1))
    board = Palace(Buying(), cards=[censor], decree=decree("censor", effect=SELFISH)).board
    assert "limit is then 1" in WORDING.hint(board, ANN, m.Study())


def test_backing_promises_a_seal_only_where_one_could_come():
    selfish = Effect(False, (Term("author", "wary", 10_000),))
    proposals = (Proposal(ANN, "alpha", 0, 0, False), Proposal(BO, "wicked", 0, 1, False))
    palace = Palace(
        Bidding(), cards=[Card("wicked", (selfish, selfish))], proposals=proposals, seats=[seat(doges=30)] * 3
    )
    board = palace.roll(10, 10).board
    assert "you gain 1 seal" in WORDING.hint(board, CY, m.Back("alpha", 20))
    assert "earns no seal" in WORDING.hint(board, CY, m.Back("alpha", 10))
    assert "earns no seal" in WORDING.hint(board, CY, m.Back("wicked", 20))


@pytest.mark.parametrize(
    ("effect", "promise"), [(COMMON, "only thanks to its backers"), (SELFISH, "no seal")]
)
def test_backing_the_decree_promises_a_seal_only_for_saving_the_common_good(effect, promise):
    proposals, seats = (Proposal(ANN, "alpha", 0, 0, False),), [seat(doges=30)] * 3
    palace = Palace(
        Bidding(), numbers=REVISED, proposals=proposals, seats=seats, decree=decree(effect=effect)
    )
    assert promise in WORDING.hint(palace.roll(10, 10).board, BO, m.Back("delta", 20))


def test_the_odds_of_a_defamation_count_the_purse_and_the_tie():
    bids = (Bid(ANN, "alpha", die=70, oratory=70), Bid(BO, "beta", False, 30, 30, (Share(BO, 80, 80),)))
    board = Palace(Defamation(), contest=bids).board
    assert "Roll 40 or more, 7 in 10, and your Alpha" in WORDING.hint(board, ANN, m.Defame())
    assert "Roll 50 or more, 6 in 10" in WORDING.hint(replace(board, first=BO), ANN, m.Defame())
    assert "whatever you roll" in WORDING.hint(board.gain(ANN, wary=-30_000), ANN, m.Defame())


def test_each_secret_choice_has_its_own_title():
    board = Palace().board
    titles = [WORDING.secret_title(replace(board, phase=phase)) for phase in ("bidding", "corruption")]
    assert titles == ["A secret stake", "A secret bribe"]


@pytest.mark.parametrize(
    ("second", "margin", "reason", "decisive"),
    [
        (seat(seals=4), "by 3 seals", "", ()),
        (seat(seals=7, doges=40), "by 20 doges, after a tie on seals", "Most doges wins: 60 to 40.", (3, 3)),
        (seat(seals=8, wedges=2), "by 60 doges, after a tie on seals", "Heresy costs Bo the game.", (3, 3)),
        (seat(seals=7, doges=60, wary=0), "by 60,000 wary, after a tie on seals", "60,000 to 0.", (4, 4)),
        (seat(seals=7, doges=60), "level on seals, doges and wary", "the win is shared", ()),
    ],
)
def test_the_ending_gives_the_margin_and_the_reason_for_a_tie_break(second, margin, reason, decisive):
    board = Palace(seats=[seat(seals=7, doges=60, truths=2, lies=1), second, seat()]).board
    ending = WORDING.ending(board, scoring.ranking(board))
    assert ending.margin == margin and reason in ending.tie_break and bool(reason) == bool(ending.tie_break)
    assert tuple(column for _, column in ending.decisive) == decisive
    assert WORDING.scores(board)[1][ANN][-1] == "2✓ 1✗"
