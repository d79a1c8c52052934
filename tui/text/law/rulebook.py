"""How the game is played. Its sums are left to the Law itself, since the players may have changed them."""

from engine.law.interpreter.ladder import ladder_of
from engine.law.state import Board, Cite
from tui.text import rulebook
from tui.text.law import names as n
from tui.text.law import primer, procedure
from tui.text.rulebook import BASICS, PLAY, RULINGS, RULINGS_NOTE, Chapters, House, Section
from tui.text.translator import N_, Translator

_BASICS: Chapters = {
    "aim": (
        N_("The way to win"),
        N_(
            "Whoever becomes Grand Chancellor wins, and only a Duke can. Found a clan that someone joins "
            "to be a Baron, save up to buy a county and a duchy, and then petition. Or make a law that "
            "gets you there sooner."
        ),
    ),
    "keys": (
        N_("This game's keys"),
        N_(
            "l searches the Law. d shows the matter at hand in full. g makes a move out of turn, for any "
            "seat. w drafts a rule before your turn. i shows the clans and each player's record. e exports "
            "the gazette."
        ),
    ),
}

_PLAY: Chapters = {
    "turn": (
        N_("A turn"),
        N_(
            "Propose one change to the Law, or one Opinion to a clan of yours, or pass. Before that you "
            "may found a clan, and use any move that a law gives you."
        ),
        N_(
            "A rule is prose, and may have clauses, which the program then carries out. You need not write "
            "any: the gallery's templates do. The desk shows what a draft would do, and can share it with "
            "the other players first."
        ),
    ),
    "ruling": (
        N_("The Emperor"),
        N_(
            "He cannot win, and plays to make a good game. He accepts, refuses or ignores each Proposal, "
            "and may reword it. He sees its prose and clauses side by side, with what they would do: d "
            "shows all of it."
        ),
    ),
    "finding": (
        N_("Clans"),
        N_(
            "A clan has a charter, in the same language as the Law, that reaches only its members and its "
            "bank. Join, leave, pay in or draw at any time, with g. i shows every charter."
        ),
        N_(
            "Anyone may challenge an article as contrary to the Law. If the Emperor agrees, the clan must "
            "mend it by an Opinion before its Chief's next turn ends. If the clan was founded with that "
            "article, the clan is dissolved."
        ),
    ),
    "trial": (
        N_("Trials"),
        N_(
            "After a refused Proposal, a failed clan or a harsh vote, anyone may complain, with g, until "
            "the end of their own next turn. The court sees the accused's record, and the accused has the "
            "last word."
        ),
        N_(
            "The other subjects vote in secret, and the sentence with most votes is given. A suspended "
            "player loses that many turns. If the accused goes free, the plaintiff is tried in turn."
        ),
    ),
    "vote": (
        N_("Votes and the Assembly"),
        N_(
            "Once enough Counts and Dukes sit, they may strike down a proclamation, make one of their own, "
            "or force a Duke's Proposal on the Emperor. Their ballots are secret, as are those that a law "
            "calls."
        ),
        N_(
            "A threshold is the share of the votes that the ayes must exceed, and 100 means all. Only those "
            "who may vote are counted. Whoever asks for the vote counts as voting yes."
        ),
    ),
    "over": (
        N_("The end"),
        N_(
            "The game ends when a law names a winner, or ends it. The others are placed by rank and then by "
            "gold."
        ),
        House(N_("However the Law changes, this game ends after round {last_round} at the latest.")),
    ),
}

# The last paragraph of these chapters. A game of revision 1 has the other one in both.
_PUBLISHED = {
    "trial": N_(
        "The count is published. The only jurors named are those who voted for more than the sentence given, "
        "since a complaint of Sadism needs that record."
    ),
    "vote": N_(
        "A secret ballot publishes only its result and how many voters gave each answer. But if the clause "
        "that calls it uses the ayes, the noes or a player's answer, it names every voter. An Opinion, or a "
        "vote with a single voter, is open. Each ballot says beforehand what it will publish."
    ),
}
_ALL_NAMED = N_("Once all are in, each vote will be published with the voter's name.")

_FINE_POINTS: Chapters = {
    "rulings": (
        N_("Rulings on the Law"),
        RULINGS_NOTE,
        N_(
            "An amendment keeps its rule's number, and so its priority. It runs “when this law is enacted” "
            "again. A repealed rule cannot be amended, but an amendment that was proposed before the repeal "
            "revives it. A Proposal earns the reward that the Law set before the Proposal changed it."
        ),
        N_(
            "Rules conflict when they declare the same name or move. A ban narrows a move and does not "
            "conflict with it, so it applies whatever its number, unless the move's rule overrides it."
        ),
        N_(
            "A law may change the Emperor. The new one gives up purse, clans and titles, and the old one "
            "arrives as a newcomer."
        ),
    ),
    "clan-rulings": (
        N_("Rulings on clans"),
        N_(
            "A clan's charter takes effect when the clan exists, but governs admission from the start. If "
            "no member may lead, the clan has no Chief until one may. On dissolution the bank goes to those "
            "still in it."
        ),
        N_(
            "A charter's fines go to its bank, and suspend nobody. It may restrict its members, but not "
            "stop them leaving."
        ),
        N_(
            "A founder who is a Beggar when the clan forms gets no barony, and one who leaves before it "
            "forms is fined for its failure."
        ),
        N_("The Emperor may outlaw a clan for any founding article that has not been amended."),
        N_(
            "The deadline for mending a charter is the end of the first turn that its Chief starts after "
            "the finding. Restating the article word for word does not mend it. A charter that declares a "
            "name which the Law later takes is unlawful without a challenge."
        ),
    ),
    "court-rulings": (
        N_("Rulings on the court"),
        N_(
            "A vote and a quorum count only those who may vote, and whoever moved the matter has voted for "
            "it. Opinions are voted in the open."
        ),
        N_(
            "The accused may always speak, up to three times like anyone, and closes the debate. With no "
            "jurors, the accused goes free. An offence is tried once."
        ),
        N_(
            "A suspended player's turn is skipped, with no price for passing. A turn that a suspension cuts "
            "short counts as served."
        ),
        N_("The price of passing is a payment and not a fine, so a player with no gold passes free."),
    ),
}

BROKEN = {
    "rulings": "procedure_is_fixed rule_is_repealed no_law_allows out_of_the_game",
    "finding": "no_such_clan members_only bad_clan_name clan_name_taken",
    "trial": "no_offence",
    "turn": "plan_runs_on",
    "clauses": "bad_clauses",
}


def sections(tr: Translator, board: Board) -> list[Section]:
    victory = tr.series(str(Cite(rule)) for rule in ladder_of(board).victory)
    facts = {"last_round": board.last_round, "victory": victory, **procedure.FACTS}
    published = _PUBLISHED if board.revision > 1 else dict.fromkeys(_PUBLISHED, _ALL_NAMED)
    play = {**_PLAY} | {id: (*_PLAY[id], paragraph) for id, paragraph in published.items()}
    basics, played, fine_points = (procedure.chapters(board, each) for each in (_BASICS, play, _FINE_POINTS))
    return [
        *rulebook.sections(tr, {BASICS: basics, PLAY: {**played, **procedure.more_chapters(board)}}, facts),
        *_the_law(tr, board),
        *primer.sections(tr),
        *rulebook.sections(tr, {RULINGS: fine_points}, facts),
    ]


def _the_law(tr: Translator, board: Board) -> list[Section]:
    """The rules in force, under the headings of the starting Law."""
    headings: dict[str, list[str]] = {}
    heading = ""
    for rule in board.statutes.book().rules:
        is_new = rule.versions[0].bill.authority != "start"
        heading = N_("Enacted in this game") if is_new else rule.heading or heading
        if rule.text:
            said = f"{Cite(rule.number)} {n.prose(tr, n.last_text(rule))}"
            headings.setdefault(heading, []).append(House(said) if rule.house else said)
    return [
        Section(tr(heading), articles, f"law-{number}", tr("The Law as it stands"))
        for number, (heading, articles) in enumerate(headings.items(), 1)
    ]
