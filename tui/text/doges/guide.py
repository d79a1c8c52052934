"""A first game of three rounds."""

from engine.doges import contest
from engine.doges import moves as m
from engine.doges.events import Enacted, Staked
from engine.doges.state import Board
from engine.offers import examples
from engine.requests import Choice
from engine.values import Decision
from tui.text import guide as g
from tui.text.doges import rulebook
from tui.text.guide import Cue, Guide, Lesson
from tui.text.translator import N_

LEARNER = 0


def _proposal(board: Board, choice: Choice, honest: bool) -> Decision | None:
    """Finds a proposal that announces the common good, honestly or as a bluff."""
    for each in examples(choice.offers):
        if isinstance(each.move, m.Propose) and isinstance(each.secret, m.Intend):
            announced = board.rules.card[each.move.card].effects[each.move.announce]
            if announced.common and (each.secret.effect == each.move.announce) == honest:
                return each
    return None


def _backing(board: Board, choice: Choice) -> Decision | None:
    """Finds the least stake that earns a seal, behind the strongest card that promises one."""
    offer = next(each for each in choice.offers if issubclass(each.move, m.Back))
    kind = m.BackInstead if offer.move is m.BackInstead else m.Back
    for bid in (board.contest[number] for number in contest.standings(board)):
        if bid.author != choice.seat and not bid.standing and contest.promises_a_seal(board, bid):
            return Decision(kind(bid.card, board.rules.numbers.backer_stake))
    return None


def _has_won_an_ally(cue: Cue) -> bool:
    """Whether a rival has just backed a card that the learner put forward."""
    board, backed = cue.board, [each.card for each in cue.events if isinstance(each, Staked) and each.backing]
    own = [each.card for each in (*board.proposals, *board.edicts) if each.author == LEARNER]
    return cue.choice is not None and any(card in own for card in backed)


LESSONS = (
    Lesson(
        N_("The aim"),
        N_(
            "You are a noble of Venice, and whoever has most ✦ seals after {rounds} rounds wins. You earn "
            "them by making a card of yours the decree. For that you need ◆ doges, which are influence, and "
            "wary, which is money."
        ),
        g.AT_ONCE,
    ),
    Lesson(
        N_("The river"),
        N_(
            "Cards are bought from the river, the row at the top. Each has two effects, mostly one for the "
            "common good, ♥, and a selfish one, †. A dearer slot also brings more doges, so price is not all "
            "loss. Errands, ◐, can wait for a later lesson."
        ),
        g.AT_ONCE,
    ),
    g.how_to_choose(g.AT_ONCE),
    Lesson(
        N_("Proposing"),
        N_(
            "Now put your card before the palace. You announce one of its effects, and secretly choose the "
            "one that will really apply. This time, be honest: announce ♥, and choose ♥. While such a decree "
            "stands, it pays you {common_good_seals} seal a round."
        ),
        g.offered(m.Propose),
        lambda board, choice: _proposal(board, choice, honest=True),
    ),
    Lesson(
        N_("Bidding"),
        N_(
            "Everyone with a card rolls for oratory, ▒, and adds a stake of doges, █. The highest total "
            "becomes the decree, and earns {enactment_seals} seals. The winner's stake stays on the decree, "
            "and the losers take theirs back."
        ),
        g.offered(m.Stake),
    ),
    Lesson(
        N_("Allies"),
        N_(
            "A rival has backed your card, because you announced ♥. If it wins and you meant it, your backer "
            "gains {backer_seals} seal. Your mat keeps your record, ✓ for a truth and ✗ for a lie, and the "
            "others remember it."
        ),
        _has_won_an_ally,
    ),
    Lesson(
        N_("Backing"),
        N_(
            "When the dice go against you, take your card back and back a rival's instead. Stake "
            "{backer_stake} doges or more: if that card wins and really is ♥, you gain {backer_seals} seal. "
            "If it was a bluff you gain nothing, so look at its author's record."
        ),
        lambda cue: g.offered(m.BackInstead, 2)(cue) or g.offered(m.Back, 2)(cue),
        _backing,
    ),
    Lesson(
        N_("Corruption"),
        N_(
            "The two in front may now bribe in secret. Each {corruption_cost} wary moves 10 doges from a "
            "rival's stake to your own, which changes the gap by 20. Your rival may be doing the same to "
            "you."
        ),
        g.asked_in("corruption"),
    ),
    Lesson(
        N_("The decree"),
        N_(
            "A card has become the decree, and its true effect is out. It now applies every round. The "
            "doges on it defend it, and wear down by {upkeep} a round, so sooner or later another card will "
            "beat it."
        ),
        g.after(Enacted),
    ),
    Lesson(
        N_("Errands"),
        N_(
            "Before you buy, you may spend a ◐ half-moon on an errand. Taxing your lands brings {tax} wary, "
            "but costs {half_moon_oratory} oratory this round and raises unrest. Too much unrest, and a "
            "revolt blocks the river."
        ),
        lambda cue: g.offered(m.Tax, 2)(cue) and not g.after(Enacted)(cue),
    ),
    Lesson(
        N_("Bluffing"),
        N_(
            "This time, try a lie: announce ♥, and choose †. Your backers then help you win, and gain "
            "nothing. A bluff that loses is never found out. One that wins costs you your allies, so it is "
            "cheapest in the last round."
        ),
        g.offered(m.Propose, 3),
        lambda board, choice: _proposal(board, choice, honest=False),
    ),
    Lesson(
        N_("Defamation"),
        N_(
            "You are behind, but you may slander the card in front. Roll 10 to 100: that many doges leave "
            "its stake, and you pay {defamation_cost} wary for each ten. It is worth the gamble when the "
            "gap is small."
        ),
        g.offered(m.Defame),
    ),
    Lesson(
        N_("Obey or refuse"),
        N_(
            "A rival's card would harm you. You may refuse it and escape it all, for a ▲ wedge of heresy. "
            "Each wedge costs {wedge_oratory} oratory, and every {wedges_per_seal} cost a seal at the end. "
            "So refuse only what really hurts."
        ),
        g.offered(m.Refuse),
    ),
    g.help_at_hand(g.offered(m.Propose, 2)),
    Lesson(
        N_("You know the game"),
        N_(
            "That was all of it but a few touches: ♛ cards that act once, backing the decree, and "
            "scholars. The rules, under ?, have those. A full game is longer, and a decree has time to pay."
        ),
        g.at_the_end,
    ),
)

GUIDE = Guide(3, LEARNER, {"rounds": 3}, 269, LESSONS, rulebook.facts)
