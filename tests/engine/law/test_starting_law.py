"""The starting Law is rules like any other: changing an article changes play."""

import pytest

from engine.law import gallery, vetting
from engine.law import moves as m
from engine.values import Pass
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm

PETITION = "petition for the Chancellorship"


def petitioner(realm):
    return realm.decree("Ann becomes a Duke").enrich(50)


def lonely(realm):
    return realm.clan().passes(4)


def beggar(realm):
    return realm.decree("Bo becomes a Baron").enrich(10, 4)


def outlawed(realm):
    return realm.clan().aside(BO, m.Challenge(1, 1)).play(m.Find("outlawed"))


def defiant(realm):
    return realm.clan(BO).aside(CY, m.Challenge(1, 1)).play(m.Find("unlawful")).next_round().passes()


def charges(realm, seat=DI):
    return [move.charge for move in realm.offered(m.Complain, seat)]


def buying(title, name, gold):
    def play(realm):
        realm.decree(f"Ann becomes a {title}").enrich(gold)
        return realm.may(name) and realm.use(name).board.gold[ANN]

    return play


def proclaiming(realm, seat, *votes):
    laws = realm.peers().newest
    if not realm.offered(m.Proclaim, seat):
        return None
    realm.aside(seat, m.Proclaim("So be it."))
    return (realm.vote(*votes) if realm.board.poll else realm).newest - laws


def approving(realm):
    realm.peers()
    if not any(move.assembly for move in realm.offered(m.Propose)):
        return None
    return realm.play(m.Propose("Mine.", assembly=True)).vote(True, False).due


def opining(realm):
    realm.clan(BO, CY).play(m.Opine(1, "More.")).vote(True, False)
    return len(realm.board.statutes.book(1).rules)


def rewarding(realm):
    realm.aside(EMPEROR, m.Direct("Taxes.")).propose()
    return max((move.amount for move in realm.offered(m.Reward, EMPEROR)), default=None)


def sentencing(realm):
    realm.propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion")).play(Pass())
    longest = realm.board.poll and realm.board.poll.bounds[1]
    return longest and realm.vote(longest).board.suspension[ANN]


def first_place(realm):
    return realm.clan(BO).enrich(10, 50).decree("the game ends").winners


# For each article: what is played, and what comes of it under the starting Law and once it is repealed.
# These are probed in test_procedure.py.
PROCEDURE = (1, 2, 4, 5, 7, 8, 12, 13, 15, 31)
PROBES = {
    3: (lambda realm: realm.passes().gold[0], 9, 10),
    6: (rewarding, 5, None),
    9: (lambda realm: realm.clan().board.clans[0].formed, False, True),
    10: (lambda realm: lonely(realm).offered(m.BuyTime) and realm.play(m.BuyTime()).gold[0], 7, []),
    11: (opining, 2, 1),
    14: (lambda realm: realm.decree("Di becomes Emperor").board.gold[EMPEROR], 10, 0),
    16: (lambda realm: realm.propose().gold[0], 13, 10),
    17: (lambda realm: realm.clan(BO).gold[0], 20, 10),
    18: (lambda realm: beggar(realm).holders("Beggar"), [BO], []),
    19: (lambda realm: beggar(realm).holders("Baron"), [], [BO]),
    20: (lambda realm: beggar(realm).clan(BO, CY).play(m.Opine(1, "More.")).due, [CY], [BO, CY]),
    21: (lambda realm: realm.propose(ruling=m.Refuse()).gold[0], 9, 10),
    22: (lambda realm: realm.propose(ruling=m.Ignore("No.")).gold[0], 8, 10),
    23: (lambda realm: outlawed(realm).gold[0], 7, 10),
    24: (lambda realm: lonely(realm).play(Pass()).gold[0], 6, 9),
    25: (lambda realm: defiant(realm).gold[1], 4, 9),
    26: (lambda realm: realm.decree("Bo is fined 12").board.suspension[BO], 2, 0),
    27: (lambda realm: realm.decree("Bo is suspended for 1 turn").passes().due, [CY], [BO]),
    28: (lambda realm: charges(realm.propose(ruling=m.Refuse())), ["Subversion"], []),
    29: (lambda realm: charges(outlawed(realm)), ["Press-ganging"], []),
    30: (lambda realm: charges(realm.trial(1, 3, 1)), ["Sadism"], []),
    32: (sentencing, 3, None),
    33: (lambda realm: realm.trial(0).board.trial is not None, True, False),
    34: (first_place, (ANN,), (BO,)),
    35: (lambda realm: realm.clan(BO).holders("Baron"), [ANN], []),
    36: (buying("Baron", "buy a county", 50), 20, False),
    37: (buying("Count", "buy a duchy", 60), 20, False),
    38: (lambda realm: proclaiming(realm, EMPEROR, True), 0, 1),
    39: (
        lambda realm: (proclaiming(realm, EMPEROR, True), proclaiming(realm, EMPEROR, True, True, False)),
        (0, 1),
        (1, 1),
    ),
    40: (
        lambda realm: (proclaiming(realm, ANN, True), proclaiming(realm, BO, True, False)),
        (1, 0),
        (None, None),
    ),
    41: (approving, [BO], None),
    42: (lambda realm: petitioner(realm).use(PETITION).vote(True).winners, (ANN,), None),
    43: (lambda realm: realm.decree("Bo becomes Grand Chancellor").winners, None, (BO,)),
    44: (lambda realm: petitioner(realm).may(PETITION), True, False),
    45: (lambda realm: realm.clan(BO).passes(4).gold[0], 22, 19),
    46: (lambda realm: realm.passes(12).winners is not None, True, False),
}

# For each named number: another value, and what then comes of its article's probe.
FIGURES = {
    "pass price": (4, 6),
    "directive reward": (9, 9),
    "clan minimum": (1, True),
    "extension price": (5, 4),
    "opinion threshold": (70, 1),
    "starting fortune": (25, 25),
    "proposal reward": (7, 17),
    "nobility reward": (1, 11),
    "poverty line": (4, []),
    "refusal fine": (4, 6),
    "ignoring fine": (5, 5),
    "outlaw fine": (1, 9),
    "failure fine": (1, 8),
    "defiance fine": (2, 7),
    "debt term": (3, 6),
    "longest sentence": (6, 6),
    "county fortune": (51, False),
    "county price": (5, 45),
    "duchy fortune": (61, False),
    "duchy price": (5, 55),
    "quorum": (4, 1),
    "veto threshold": (60, (0, 0)),
    "decree threshold": (60, (1, 1)),
    "approval threshold": (70, [EMPEROR]),
    "petition fortune": (51, False),
    "stipend": (8, 27),
    "round limit": (4, False),
}


def started():
    return Realm(free=False, rounds=3)


def test_every_article_that_can_change_and_every_number_is_probed():
    board = started().board
    assert {*PROBES, *PROCEDURE} == {rule.number for rule in board.statutes.book().rules}
    assert set(FIGURES) == {each.name for each in gallery.figures(board) if each.rule not in PROCEDURE}


@pytest.mark.parametrize("number", PROBES)
def test_repealing_an_article_changes_play(number):
    probe, as_it_stands, repealed = PROBES[number]
    assert (probe(started()), probe(started().annul(number))) == (as_it_stands, repealed)
    assert as_it_stands != repealed


@pytest.mark.parametrize("name", FIGURES)
def test_amending_a_number_changes_play(name):
    realm, (value, outcome) = started(), FIGURES[name]
    (figure,) = [each for each in gallery.figures(realm.board) if each.name == name]
    probe, as_it_stands, _ = PROBES[figure.rule]
    amended = figure.amended(value)
    assert probe(realm.proclaim(amended.clauses, figure.rule)) == outcome != as_it_stands
    # The prose follows, so that the two cannot disagree.
    assert str(value) in amended.prose or str(figure.value) not in figure.text.prose


def test_the_ranks_are_numbers_of_the_law_too():
    realm = started().decree("Ann becomes a Duke; Bo becomes a Baron")
    realm.proclaim("The rank is 9 for Barons. This law overrides law 34.")
    assert realm.decree("the game ends").winners == (BO,)


@pytest.mark.parametrize("start", ["court", "open", "vote"])
def test_every_starting_article_passes_the_same_check_as_a_player_s(start):
    board = Realm(free=False, start=start).board
    for rule in board.statutes.book().in_force:
        assert rule.text.clauses or (start, rule.number) == ("vote", 1)
        vetting.check_clauses(board, rule.text.clauses, amends=rule.number)


@pytest.mark.parametrize(("option", "number"), [("petition", 44), ("stipend", 45), ("rounds", 46)])
def test_a_house_rule_that_is_turned_off_starts_repealed(option, number):
    law = Realm(free=False, **{option: 0 if option == "rounds" else False}).board.statutes.book().rules
    assert [rule.number for rule in law if not rule.text] == [number]
