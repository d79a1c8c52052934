"""By post, all move at once, one sitting takes the business, and its votes are taken together."""

import pytest

from engine.errors import IllegalMove
from engine.law import events as e
from engine.law import moves as m
from engine.law.game import GAME
from engine.law.phases import orders as o
from engine.requests import Chance, Moves, Secrets, choices_of
from engine.values import Cast, Decision, Pass, Unmet
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm

LAW = m.Propose("A law.")
BY_VOTE = "The legislature is the players. This law overrides law 4."
HERON = m.Found("Heron", "A charter.")


class Post(Realm):
    def __init__(self, *laws):
        super().__init__(*laws, postal=True)

    def all_move(self, *moves):
        """One move or a list for each seat that is due. Those left over pass."""
        padded = [*moves, *[Pass()] * len(self.due)]
        made = {
            seat: m.Plan(tuple(x)) if isinstance(x, list) else x
            for seat, x in zip(self.due, padded, strict=False)
        }
        for seat, move in made.items():
            GAME.offer_for(self.state, seat, GAME.codec.decode_move(GAME.codec.encode_move(move)))
        return self.apply(Moves(made))

    def all_vote(self, *ayes):
        papers = dict(zip(self.due, map(m.Votes, ayes), strict=True))
        self.apply(Moves(dict.fromkeys(papers, Cast())))
        return self.apply(Secrets({seal.token: papers[seal.seat] for seal in self.state.request.seals}))

    def ordered(self, seat, order):
        choice = next(each for each in choices_of(self.state.request) if each.seat == seat)
        return GAME.ordered(self.state, choice, order)


def test_post_is_the_default_by_mail_only():
    assert [dict(GAME.setup(4, by_mail=mail).options)["postal"] for mail in (False, True)] == [False, True]


def test_all_propose_at_once_and_the_emperor_rules_on_each_in_turn():
    post = Post()
    assert post.due == [ANN, BO, CY, DI]
    post.all_move(LAW, Pass(), LAW, LAW)
    for ruling in (m.Accept(), m.Refuse(), m.Reword("Another.")):
        assert post.due == [EMPEROR]
        post.play(ruling)
    assert (post.gold, post.board.round, post.due) == ([13, 10, 9, 13], 2, [ANN, BO, CY, DI])


def test_a_plan_makes_a_whole_turn_in_one_move():
    post = Post().all_move([HERON, m.Give(BO, 2), LAW])
    assert post.due == [EMPEROR] and post.gold == [8, 12, 10, 10] and post.board.clans


def test_a_seat_whose_turn_goes_on_is_asked_again():
    assert Post().all_move(HERON, Pass(), m.Give(ANN, 1)).due == [ANN, CY]


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ([LAW, LAW], "plan_runs_on"),
        ([m.Give(BO, 6), m.Give(CY, 6)], "gold_short"),
        ([m.Propose("A.", "x")], "bad_clauses"),
    ],
)
def test_each_move_of_a_plan_is_judged_after_those_before_it(moves, why):
    with pytest.raises(IllegalMove) as caught:
        Post().all_move(moves)
    assert caught.value.id == why


def test_a_move_that_an_earlier_one_has_ruled_out_lapses_at_no_cost():
    post = Post().all_move(m.Repeal(16), m.Repeal(16)).play(m.Accept())
    assert post.told(e.MoveLapsed) == [e.MoveLapsed(BO)] and post.gold[1] == 10 and post.board.round == 2


def test_two_founders_may_choose_the_same_name():
    post = Post().all_move([HERON, LAW], [HERON, LAW])
    assert len({clan.name for clan in post.board.clans}) == 2


@pytest.mark.parametrize(
    ("second_round", "gold", "clans"),
    [
        ([Pass(), [m.Apply(1), Pass()]], 20, 1),
        ([[m.BuyTime(), Pass()], [m.Apply(1), Pass()]], 20, 1),
        ([[m.BuyTime(), Pass()]], 8, 1),
        ([], 7, 0),
    ],
)
def test_a_new_clan_has_until_all_have_moved_in_the_next_round(second_round, gold, clans):
    post = Post().all_move([HERON, Pass()]).play(Pass()).all_move(*second_round)
    assert (post.gold[0], len(post.board.clans)) == (gold, clans)


def test_dice_wait_until_after_the_rulings_and_count_against_a_limit_at_once():
    post = Post("Any player may bet once a turn: the player gains 1d6 gold.")
    with pytest.raises(IllegalMove):
        post.all_move([m.Use("bet"), m.Use("bet")])
    post.all_move([m.Use("bet"), Pass()], LAW).play(m.Accept())
    assert isinstance(post.state.request, Chance) and post.roll(4).gold[:2] == [14, 13]


def test_the_votes_of_a_sitting_are_taken_on_one_paper():
    post = Post(BY_VOTE).all_move(LAW, LAW, LAW)
    assert post.board.votes_together and GAME.is_secret_vote(post.board)
    post.all_vote((2,), (1,), (1,), (2, 3))
    assert [each.carried for each in post.told(e.Counted)] == [True, True, False]
    assert post.gold == [13, 13, 9, 10]


def test_appeals_after_the_rulings_are_taken_together_too():
    appeal = 'When a proposal is refused: ask the players "Well?"; if the ballot passes, accept the proposal.'
    post = Post(appeal).all_move(LAW, LAW).play(m.Refuse()).play(m.Refuse())
    post.all_vote((2,), (2,), (2,), (1,))
    assert [each.bill.seat for each in post.told(e.Enacted)][-1] == BO and post.newest == 48


def test_no_state_holds_a_secret_vote_while_the_sitting_goes_on():
    first = 'When a proposal is made: ask the players "Well?"; if the ballot passes, accept the proposal.'
    one, other = (
        Post(first).all_move(LAW, LAW).all_vote(*ayes) for ayes in ([(2,), (), (), ()], [(), (), (), (2,)])
    )
    assert one.due == [EMPEROR] and one.board.papers and one.state == other.state


def test_an_extra_turn_is_played_alone_after_the_sitting():
    post = Post("When a proposal is accepted: the author takes an extra turn.")
    assert post.all_move(Pass(), LAW).play(m.Accept()).due == [BO]
    assert post.play(LAW).due == [EMPEROR]


def test_a_suspension_is_served_by_post():
    post = Post().decree("Bo is suspended for 1 turn").all_move().play(Pass())
    assert post.due == [ANN, CY, DI]
    assert post.all_move().play(Pass()).due == [ANN, BO, CY, DI]


def test_standing_orders_pass_a_turn_and_answer_a_whole_paper():
    post = Post(BY_VOTE)
    assert post.ordered(CY, o.PassTurn(1)) == Decision(Pass())
    post.all_move(LAW, LAW)
    assert post.ordered(CY, o.VoteOnBills(1, "throne", True)) == Decision(Cast(), m.Votes((1, 2)))
    assert post.ordered(CY, o.VoteOnBills(1, "throne", True, by=ANN)) == Unmet("other_votes")
    assert post.ordered(BO, o.VoteOnBills(1, "throne", True, by=ANN)) == Decision(Cast(), m.Votes((1,)))
