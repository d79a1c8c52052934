"""What each kind of ballot publishes, in every place that a player can look."""

import shutil
from random import Random

import pytest

from engine import registry, search
from engine.law import events as e
from engine.law import moves as m
from engine.ming import moves as ming
from engine.ming.questions import question
from engine.values import Cast, Decision, Pass
from sync.home import Home
from tests import devices
from tests.support import play_until, players, refused
from tests.tui.driving import playing
from tui.games import wording_for
from tui.text.chronicle import chronicle
from tui.text.hints import hint
from tui.text.law.gazette import gazette
from tui.text.mail.letter import mail_text
from tui.text.markdown import chronicle_markdown
from tui.text.translator import Translator, translator_for

NAMES = ("Justinian", "Ann", "Bo", "Cy", "Di", "Ed", "Flo")
EMPEROR, ANN, BO, CY, DI, ED, FLO = range(7)
YES, NO = m.Vote(True), m.Vote(False)
EACH_NAMED = "each vote will be published with the voter's name"
ASK = 'ask the players "Well?"'


def play(table, *moves):
    for move in moves:
        table.submit(table.view.waiting_for[0], Decision(move), table.view)
    return table


def vote(table, *votes):
    for seat, secret in zip(table.view.waiting_for, votes, strict=True):
        table.submit(seat, Decision(Cast(), secret), table.view)
    return table


def law(home, *effects, standing=None):
    table = home.create("law", "g", players(*NAMES), seed=1)
    for clauses in filter(None, (standing, *(f"When this law is enacted: {each}." for each in effects))):
        table.aside(EMPEROR, m.Proclaim("By proclamation.", clauses))
    return table


def trial(home):
    return play(law(home), m.Propose("A law."), m.Refuse(), m.Complain(ANN, "Subversion"), Pass())


def peers(home):
    return law(home, "Ann becomes a Duke; Bo and Cy become Counts")


def veto(home):
    (table := peers(home)).aside(EMPEROR, m.Proclaim("A law."))
    return table


def decree(home):
    return play(peers(home), m.Proclaim("A law."))


def approval(home):
    return play(peers(home), m.Propose("A law.", assembly=True))


def admission(home):
    charter = (
        f"When a player applies, if the number of the members is 2: {ASK.replace('players', 'members')}."
    )
    table = play(law(home), m.Found("Heron", "A charter.", charter))
    for seat in (BO, CY):
        table.aside(seat, m.Apply(1))
    return table


def ming_vote(home, about):
    def reached(view):
        asked = [question(view.state.board, view.choice(seat)) for seat in view.waiting_for]
        if about is int and asked == ["memorial"]:
            return bool(impeachments(view))
        return about is str and len(asked) > 2 and set(asked) == {"vote"}

    def impeachments(view):
        moves = (each.move for offer in view.choice(view.waiting_for[0]).offers for each in offer.examples())
        return [move for move in moves if isinstance(move, ming.Impeach) and move.method == "sides"]

    table = play_until(home.create("ming", "g", players(*NAMES, "Gus"), seed=1), reached)
    if about is int:
        play(table, impeachments(table.view)[0])
        play_until(table, lambda view: isinstance(view.state.board.before_court, int))
    return table


def backing(home):
    return ming_vote(home, str)


def siding(home):
    return ming_vote(home, int)


def sides(table, abstains=False):
    """The first voter backs one side, and the rest the other, or abstain in secret."""
    seats = table.view.waiting_for
    one, other, *_ = (each.move for each in table.view.choice(seats[0]).offers[0].sealed[1].examples())
    return [one, *[Pass() if abstains else other] * (len(seats) - 1)]


def sentences(*turns):
    return [m.Sentence(each) for each in turns]


def worded(table, tr=None):
    return wording_for(table.game.id, tr or Translator(), table.names)


def told(table):
    return "\n".join(remark.text for remark in chronicle(worded(table), table.view))


def mailed(table):
    return mail_text(Translator(), table, table.exchange.pack(), reminder=False).body


def events(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def shown(table, regalia):
    """All that anyone is shown, but for the time and `head`, which hashes the votes with hidden salts."""
    view, wording = table.view, worded(table)
    choice = view.choice(view.waiting_for[-1])
    advice = search.advise(table.game, view.state, choice, {}, Random(0))
    return {
        "states": [table.game.codec.encode_state(moment.position.state) for moment in view.history],
        "events": [moment.events for moment in view.history],
        "log": regalia("log", "g"),
        "show": regalia("show", "g"),
        "json": regalia("show", "g", "--json") | {"head": None, "since": None},
        "export": chronicle_markdown(wording, table),
        "gazette": gazette(wording, table) if table.game.id == "law" else None,
        "mail": mailed(table),
        "hint": hint(wording, view.state.board, choice, advice),
    }


# How to reach each ballot, the votes, of which the first two are swapped, and any moves that follow.
SECRET = {
    "trial": (trial, sentences(0, 2, 2, 2, 3), ()),
    "tied trial": (trial, sentences(0, 1, 1, 3, 3), sentences(1)),
    "tie yet to be broken": (trial, sentences(1, 3, 1, 3, 0), ()),
    "two harsh votes": (trial, sentences(2, 3, 1, 1, 1), ()),
    "veto": (veto, [YES, NO, NO], ()),
    "decree": (decree, [YES, NO], ()),
    "approval": (approval, [YES, NO], ()),
    "charter": (admission, [YES, NO], ()),
    "clause that waits again": (lambda home: law(home, f"{ASK}; {ASK}"), [YES, *[NO] * 5], ()),
    "number": (
        lambda home: law(home, f"{ASK} for a number from 0 to 9; {ASK}"),
        [m.Answer(n) for n in range(6)],
        (),
    ),
    "weighted": (
        lambda home: law(home, ASK, standing="The vote weight is 2 for Ann."),
        [YES, *[NO] * 5],
        (),
    ),
    "backing": (backing, sides, ()),
    "siding": (siding, sides, ()),
    "abstaining": (backing, lambda table: sides(table, abstains=True), ()),
}


@pytest.mark.parametrize("kind", SECRET)
def test_two_voters_who_swap_their_secret_votes_change_nothing_that_anyone_is_shown(
    kind, home, tmp_path, monkeypatch, regalia
):
    reach, votes, after = SECRET[kind]
    table = reach(home)
    first, second, *rest = votes(table) if callable(votes) else votes
    said = worded(table).disclosure(table.view.state.board)
    assert first != second and "count" in said and said.split(". ")[0] in regalia("show", "g")
    assert ("weigh" in said) == (kind == "weighted")
    seen = []
    for name, order in (("one", (first, second)), ("other", (second, first))):
        monkeypatch.setenv("REGALIA_HOME", str(shutil.copytree(home.folder, tmp_path / name)))
        table = play(vote(Home.default().open("g"), *order, *rest), *after)
        table.verify()
        seen.append(shown(table, regalia))
    assert seen[0] == seen[1]
    assert all("1 vote" in seen[0][place] for place in ("log", "export", "mail"))


@pytest.mark.parametrize(
    ("votes", "chosen", "harsh"),
    [((0, 2, 2, 2, 3), (), (FLO,)), ((0, 1, 1, 3, 3), (1,), (ED, FLO)), ((3, 1, 1, 3, 0), (3,), ())],
)
def test_a_trial_names_exactly_those_who_voted_for_more_than_the_sentence(home, votes, chosen, harsh):
    table = trial(home)
    assert "those who vote for more than the sentence" in worded(table).disclosure(table.view.state.board)
    play(vote(table, *sentences(*votes)), *sentences(*chosen))
    since, mail = (text[text.index("The votes") :] for text in (told(table), mailed(table)))
    assert tuple(seat for seat in range(BO, 7) if NAMES[seat] in since) == harsh
    assert not any(name in mail for name in NAMES[BO:])
    assert tuple(each.seat for each in table.view.state.board.offences if each.charge == "Sadism") == harsh


@pytest.mark.parametrize(
    ("effects", "votes", "gold"),
    [
        (f"{ASK}; the ayes gain 1 gold", [YES, *[NO] * 5], (11, 10)),
        (f"{ASK}; if the ballot fails, the noes gain 1 gold", [YES, *[NO] * 5], (10, 11)),
        (f"{ASK}; for each player, the player gains the player's answer", [YES, *[NO] * 5], (11, 10)),
        (
            f"{ASK} for a number from 0 to 9; the player with the highest answer gains 1 gold",
            [m.Answer(1), *[m.Answer(0)] * 5],
            (11, 10),
        ),
    ],
)
def test_a_ballot_whose_clause_reads_the_votes_says_so_and_names_every_voter(
    home, regalia, effects, votes, gold
):
    table = law(home, effects)
    assert EACH_NAMED in regalia("show", "g")
    vote(table, *votes)
    assert "The votes: Ann, " in told(table) and "; Bo, Cy, Di, Ed and Flo, " in told(table)
    assert table.view.state.board.gold[ANN : BO + 1] == gold


def test_a_new_game_from_before_the_count_does_not_hold_the_real_votes(home, monkeypatch):
    table = trial(home)
    step = table.view.step + 1
    vote(table, *sentences(1, 1, 1, 2, 3))
    monkeypatch.setattr(table.game.strategy, "suspect", lambda *_: m.Sentence(0))
    copy = home.branch(table, step, "copy", [None] * len(NAMES))
    assert [each.count for each in events(copy, e.Counted)] == [((0, 5),)]


def test_no_new_game_starts_while_a_tied_trial_s_votes_stand(home):
    table = vote(trial(home), *sentences(1, 1, 3, 3, 0))
    with refused("branch_in_a_count"):
        home.branch(table, table.view.step, "copy", [None] * len(NAMES))


def test_an_opinion_says_that_it_is_open(home, regalia):
    table = play(law(home), m.Found("Heron", "A charter."))
    table.aside(BO, m.Apply(1))
    play(table, m.Opine(1, "An article."))
    assert "This vote is open" in regalia("show", "g")
    assert "The votes: Ann, yes; Bo, no." in told(play(table, NO))


@pytest.fixture
def begin_at_revision_1(monkeypatch):
    def begin(reach, home):
        with monkeypatch.context() as patch:
            for game in ("law", "ming"):
                patch.setattr(type(registry.load(game)), "revision", 1)
            reach(home)
        return home.open("g")

    return begin


def test_a_trial_of_revision_1_keeps_its_chronicle_and_its_mail_has_the_count(
    home, regalia, begin_at_revision_1
):
    table = begin_at_revision_1(trial, home)
    assert EACH_NAMED in regalia("show", "g")
    vote(table, *sentences(0, 1, 1, 3, 3))
    assert regalia("show", "g", "--json")["board"]["trial"]["votes"] == [
        [2, 0],
        [3, 1],
        [4, 1],
        [5, 3],
        [6, 3],
    ]
    step = table.view.step
    assert play(table, m.Sentence(1)).view.step == step + 1 and not events(table, e.VotedHarshly)
    assert "The votes: Ed and Flo, 3 turns; Cy and Di, 1 turn; Bo, acquittal." in told(table)
    assert "The votes: 3 turns (2 votes); 1 turn (2 votes); acquittal (1 vote)." in mailed(table)
    assert "Flo" not in mailed(table).partition("The votes")[2]


def test_a_court_of_revision_1_keeps_its_chronicle_and_its_mail_has_the_count(
    home, regalia, begin_at_revision_1
):
    table = begin_at_revision_1(backing, home)
    assert EACH_NAMED in regalia("show", "g")
    voter, votes = table.names[table.view.waiting_for[0]], sides(table, abstains=True)
    backed = table.names[votes[0].seat]
    vote(table, *votes)
    assert f"The votes: {voter} for {backed}." in told(table)
    assert f"The votes: 1 vote for {backed}." in mailed(table) and f"{voter} for {backed}" not in mailed(
        table
    )


def test_by_mail_a_tied_trial_finds_its_harsh_jurors_with_no_further_choice(tmp_path):
    emperor, accused, *jurors = everyone = devices.seated(tmp_path, 5, "law", {"postal": False})
    opening = [
        (accused, m.Propose("A law.")),
        (emperor, m.Refuse()),
        (jurors[0], m.Complain(1, "Subversion")),
        (accused, Pass()),
    ]
    ballots = [(juror, Cast(), m.Sentence(turns)) for juror, turns in zip(jurors, (1, 3, 0), strict=True)]
    for device, *decision in (*opening, *ballots, (emperor, m.Sentence(1))):
        device.play(*decision)
        devices.circulate(everyone)
    assert devices.agree(everyone) and devices.events(accused, e.VotedHarshly) == [e.VotedHarshly((3,))]
    accused.table.verify()


@pytest.mark.parametrize("language", ["en", "fr", "zh_CN"])
@pytest.mark.parametrize("kind", ["trial", "veto", "weighted", "backing"])
async def test_the_ballot_says_in_full_what_it_will_publish_on_the_smallest_screen(home, kind, language):
    table = SECRET[kind][0](home)
    said = worded(table, translator_for(language)).disclosure(table.view.state.board)
    async with playing(home, table, language=language) as keyboard:
        await keyboard.press("enter", "enter")
        assert keyboard.page == "Ballot" and said and "".join(said.split()) in "".join(keyboard.text.split())
