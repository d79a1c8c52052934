"""The position and the Law in plain lines, for the command line and for a closer look."""

from collections.abc import Iterator, Sequence

from engine.law import books
from engine.law.forecast.forecast import forecast
from engine.law.interpreter.counsel import Counsel
from engine.law.state import Board, Cite, Clan, Poll
from engine.law.statutes import LAW, Bill, Rule
from tui.text.law import names as n
from tui.text.law.disclosure import disclosure
from tui.text.law.outcomes import government
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.remarks import both_texts, forecast_notes, warnings
from tui.text.law.stock import term
from tui.text.rulebook import Section
from tui.text.search import holds, search_words
from tui.text.translator import N_, Translator, literal

_MATTERS = {
    "proposal": N_("{name} proposes {change}"),
    "opinion": N_("{name}'s Opinion: {change}"),
    "proclamation": N_("{name} proclaims {change}"),
    "assembly": N_("{name}'s resolution in the Assembly: {change}"),
}
# The names of a clause that only repeat another, or that hold an earlier ballot's votes.
_IMPLIED = ("they", "aye", "noe", "author", "proposer", "applicant")


def bill_at_hand(board: Board) -> Bill | None:
    """The bill that is being voted on, or else that waits for a ruling."""
    return next((each.bill for each in (board.poll, board.proposal) if each and each.bill), None)


def bill_heading(tr: Translator, names: Sequence[str], board: Board, bill: Bill) -> str:
    return tr(_MATTERS[bill.authority], name=names[bill.seat or 0], change=n.change(tr, board, bill))


def trial_heading(tr: Translator, names: Sequence[str], board: Board) -> str:
    assert board.trial
    accused, plaintiff = names[board.trial.accused], board.trial.plaintiff
    if plaintiff is None or board.trial.ordered:
        return tr("{name} is tried for {charge}", name=accused, charge=term(tr, board.trial.charge))
    return tr(
        "{name} accuses {accused} of {charge}",
        name=names[plaintiff],
        accused=accused,
        charge=term(tr, board.trial.charge),
    )


def ballot_facts(tr: Translator, names: Sequence[str], board: Board, poll: Poll) -> str:
    """Who set off a law's ballot, and what they chose."""
    facts = []
    for name, meaning in poll.paused.frames[-1].names if poll.paused else ():
        if name[0] == "#" or name in _IMPLIED or isinstance(meaning, str) or meaning == ():
            continue
        if isinstance(meaning, int):
            facts.append(tr("The {name}: {value}", name=term(tr, name), value=meaning))
        elif all(seat in board.seats for seat in meaning):
            facts.append(tr("The {name}: {value}", name=term(tr, name), value=n.seats(tr, names, meaning)))
    return tr(". ").join(facts)


def standing(tr: Translator, names: Sequence[str], board: Board, seat: int) -> list[str]:
    """All that there is to say of a seat but its gold and titles."""
    said = [tr("suspended for {turns}", turns=n.turns(tr, left)) for left in [board.suspension[seat]] if left]
    said += [tr("out of the game")] if seat in board.out else []
    clans = [tr("Chief of {clan}", clan=c.name) if c.chief == seat else c.name for c in board.clans_of(seat)]
    return [
        *said,
        *n.holdings(tr, names, board, seat),
        *([tr("({clans})", clans=tr("; ").join(clans))] if clans else []),
    ]


def clan_summary(tr: Translator, names: Sequence[str], board: Board, clan: Clan) -> str:
    members = (
        tr("{name} (Chief)", name=names[seat]) if seat == clan.chief else names[seat] for seat in clan.members
    )
    bank = board.gold_of(books.of_clan(clan.id))
    facts = [
        tr.commas(members),
        *([] if clan.formed else [tr("seeks members")]),
        *([tr("bank {n}", n=bank)] if bank else []),
        *n.holdings(tr, names, board, books.of_clan(clan.id)),
        *(tr("{rule} is unlawful", rule=Cite(each.article)) for each in clan.findings),
    ]
    return tr("; ").join(facts)


def realm(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    """What belongs to no seat or clan."""
    assembly, treasury = Counsel(board).assembly(), board.gold_of(books.TABLE)
    return [
        *government.changes(tr, names, board),
        *([tr("The Assembly sits: {who}", who=n.seats(tr, names, assembly))] if assembly else []),
        *([tr("Treasury {n}", n=treasury)] if treasury else []),
        *n.holdings(tr, names, board, books.TABLE),
    ]


def rule_lines(tr: Translator, names: Sequence[str], board: Board, rule: Rule, clan: int = LAW) -> list[str]:
    marks = n.marks(tr, board, rule, clan)
    heading = (
        f"{Cite(rule.number)} {f'[{tr.commas(marks)}] ' if marks else ''}{n.prose(tr, n.last_text(rule))}"
    )
    history = [] if rule.is_original else [n.history(tr, names, rule, each) for each in rule.versions]
    clauses = both_texts(tr, lexicon_of(board, clan), rule.text)
    return [heading, *(f"    {line}" for line in (*clauses, *warnings(tr, board, rule, clan), *history))]


def search(tr: Translator, names: Sequence[str], board: Board, words: Sequence[str]) -> list[str]:
    wanted = search_words(" ".join(words))
    found = {str(rule.number): rule_lines(tr, names, board, rule) for rule in board.statutes.book().rules}
    if wanted and all(word in found for word in wanted):
        return [line for word in wanted for line in found[word]]
    return [line for said in found.values() if holds(" ".join(said), wanted) for line in said]


def lines(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    said = [government.round_heading(tr, board), "", tr("The court")]
    for seat in board.seats:
        gold = [n.amount(tr, board.gold[seat])] if board.is_subject(seat) else []
        facts = tr.commas((*gold, *n.titles(tr, board, seat), *standing(tr, names, board, seat)))
        said.append("  " + tr("seat {n}, {name}: {facts}", n=seat, name=names[seat], facts=facts))
    said += [f"  {line}" for line in realm(tr, names, board)]
    for clan in board.clans:
        said += [
            "",
            tr(
                "Clan {n}, {name}: {facts}",
                n=clan.id,
                name=clan.name,
                facts=clan_summary(tr, names, board, clan),
            ),
        ]
        charter = (rule for rule in board.statutes.book(clan.id).rules if rule.text)
        said += [f"  {line}" for rule in charter for line in rule_lines(tr, names, board, rule, clan.id)]
    said += [
        line
        for each in board.directives
        for line in ("", tr("Directive {n}: “{subject}”", n=each.number, subject=term(tr, each.subject)))
    ]
    changed = [rule for rule in board.statutes.book().rules if not rule.is_original]
    said += ["", tr("Changes to the starting Law") if changed else tr("The Law is as it began.")]
    said += [f"  {line}" for rule in changed for line in rule_lines(tr, names, board, rule)]
    return [literal(line) for line in (*said, *_matter(tr, names, board))]


def text_lines(tr: Translator, board: Board, bill: Bill) -> list[str]:
    clauses = both_texts(tr, lexicon_of(board, bill.clan), bill.text)
    return [tr("“{prose}”", prose=n.prose(tr, bill)), *(f"  {line}" for line in clauses)] if bill.text else []


def _matter(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    said: list[str] = []
    if bill := bill_at_hand(board):
        foreseen = [note.text for note in forecast_notes(tr, tuple(names), forecast(board, bill))]
        said += [
            "",
            bill_heading(tr, names, board, bill),
            *(f"  {line}" for line in (*text_lines(tr, board, bill), *foreseen)),
        ]
    if trial := board.trial:
        speeches = (n.speech(tr, names[seat], words) for seat, words in trial.speeches)
        said += [
            "",
            trial_heading(tr, names, board),
            *(f"  {line}" for line in (*n.record(tr, board, trial.accused), *speeches)),
        ]
    if dispute := board.dispute:
        said += [
            "",
            tr(
                "{name} challenges {rule}",
                name=names[dispute.seat],
                rule=board.cite(dispute.clan, dispute.article),
            ),
        ]
    for heading, body in sitting(tr, names, board):
        said += ["", heading, *(f"  {line}" for line in body)]
    if published := disclosure(tr, board):
        said += ["", *published]
    return said


def sitting(tr: Translator, names: Sequence[str], board: Board) -> Iterator[tuple[str, list[str]]]:
    """The heading and the text of each vote and each move that waits at a postal sitting."""
    for paper in board.papers:
        bill = paper.poll.bill or (paper.proposal.bill if paper.proposal else None)
        about = bill_heading(tr, names, board, bill) if bill else names[paper.seat]
        asked = [tr("“{prose}”", prose=term(tr, paper.poll.question))] if paper.poll.question else []
        yield (
            tr.labelled(tr("To be voted on"), about),
            [*asked, *(text_lines(tr, board, bill) if bill else ())],
        )
    for tabled in board.docket:
        bill = government.tabled_bill(board, tabled)
        about = (
            bill_heading(tr, names, board, bill) if bill else government.business(tr, names, board, tabled)
        )
        yield tr.labelled(tr("For the sitting"), about), text_lines(tr, board, bill) if bill else []


def sections(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    found = []
    for clan in board.clans:
        charter = (
            line
            for rule in board.statutes.book(clan.id).rules
            for line in rule_lines(tr, names, board, rule, clan.id)
        )
        found.append(
            Section(tr("Clan {name}", name=clan.name), [clan_summary(tr, names, board, clan), *charter])
        )
    if directives := [tr("“{prose}”", prose=term(tr, each.subject)) for each in board.directives]:
        found.append(Section(tr("The Emperor's directives"), directives))
    if common := realm(tr, names, board):
        found.append(Section(tr("The realm"), common))
    for seat in board.subjects:
        facts = (
            n.amount(tr, board.gold[seat]),
            *n.titles(tr, board, seat),
            *standing(tr, names, board, seat),
        )
        found.append(Section(names[seat], [tr.commas(facts), *n.record(tr, board, seat)]))
    return found
