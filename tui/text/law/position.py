"""The position and the Law in plain lines, for the command line and for a closer look."""

from collections.abc import Sequence

from engine.law import books
from engine.law.forecast import forecast
from engine.law.running.counsel import Counsel
from engine.law.state import Board, Cite, Clan
from engine.law.statutes import LAW, Bill, Rule, Text
from tui.text.law import names as n
from tui.text.law import stock
from tui.text.law.disclosure import disclosure
from tui.text.law.forecasts import notes
from tui.text.law.stock import term
from tui.text.rulebook import Section
from tui.text.search import holds, search_words
from tui.text.translator import N_, Translator, literal
from tui.text.wording import Overview, Tile

_MATTERS = {
    "proposal": N_("{name} proposes {change}"),
    "opinion": N_("{name}'s Opinion: {change}"),
    "proclamation": N_("{name} proclaims {change}"),
    "assembly": N_("{name}'s resolution in the Assembly: {change}"),
}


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


def standing(tr: Translator, names: Sequence[str], board: Board, seat: int) -> list[str]:
    """All that there is to say of a seat but its gold and titles."""
    said = [tr("suspended for {turns}", turns=n.turns(tr, left)) for left in [board.suspension[seat]] if left]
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
    return [heading, *(f"    {line}" for line in (*n.clause_lines(rule.text), *history))]


def search(tr: Translator, names: Sequence[str], board: Board, words: Sequence[str]) -> list[str]:
    wanted = search_words(" ".join(words))
    found = {str(rule.number): rule_lines(tr, names, board, rule) for rule in board.statutes.book().rules}
    if wanted and all(word in found for word in wanted):
        return [line for word in wanted for line in found[word]]
    return [line for said in found.values() if holds(" ".join(said), wanted) for line in said]


def lines(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    said = [tr("Round {n}", n=board.round), "", tr("The court")]
    for seat in board.seats:
        gold = [] if seat == board.emperor else [n.amount(tr, board.gold[seat])]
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


def text_lines(tr: Translator, text: Text | None) -> list[str]:
    return (
        [tr("“{prose}”", prose=stock.prose(tr, text.prose)), *(f"  {line}" for line in n.clause_lines(text))]
        if text
        else []
    )


def _matter(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    said: list[str] = []
    if bill := bill_at_hand(board):
        foreseen = [note.text for note in notes(tr, names, forecast(board, bill))]
        said += [
            "",
            bill_heading(tr, names, board, bill),
            *(f"  {line}" for line in (*text_lines(tr, bill.text), *foreseen)),
        ]
    if trial := board.trial:
        speeches = (tr("{name}: “{text}”", name=names[seat], text=words) for seat, words in trial.speeches)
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
    if published := disclosure(tr, board):
        said += ["", *published]
    return said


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


def overview(tr: Translator, names: Sequence[str], board: Board) -> Overview:
    court = [
        Tile(names[seat], [tr.commas(facts)], colour=f"seat{seat}")
        for seat in board.seats
        # The last fact is the seat's clans, which have tiles of their own.
        if (facts := standing(tr, names, board, seat)[: -1 if board.clans_of(seat) else None])
    ]
    for clan in board.clans:
        charter = (rule for rule in board.statutes.book(clan.id).rules if rule.text)
        articles = (rule_lines(tr, names, board, rule, clan.id)[0] for rule in charter)
        summary = clan_summary(tr, names, board, clan)
        court.append(Tile(tr("Clan {name}", name=clan.name), [summary, *articles], colour="green"))
    if directives := [tr("“{prose}”", prose=term(tr, each.subject)) for each in board.directives]:
        court.append(Tile(tr("The Emperor's directives"), directives, colour="gold"))
    if common := realm(tr, names, board):
        court.append(Tile(tr("The realm"), common))
    changed = [
        Tile(
            str(Cite(rule.number)),
            [n.prose(tr, n.last_text(rule)), *n.clause_lines(rule.text)],
            tr.commas(n.marks(tr, board, rule, LAW)),
            "water",
        )
        for rule in board.statutes.book().rules
        if not rule.is_original
    ]
    groups = {
        tr("The matter at hand"): _matter_tiles(tr, names, board),
        tr("The court"): court,
        tr("Changes to the starting Law"): changed or [Tile("", [tr("The Law is as it began.")])],
    }
    return Overview(board.round, tr("Round {n}", n=board.round), groups)


def _matter_tiles(tr: Translator, names: Sequence[str], board: Board) -> list[Tile]:
    tiles = []
    if bill := bill_at_hand(board):
        tiles.append(Tile(bill_heading(tr, names, board, bill), text_lines(tr, bill.text), colour="gold"))
    if board.trial:
        # Without the accused's record, which tells how they voted in other trials.
        said = [tr("{name}: “{text}”", name=names[seat], text=words) for seat, words in board.trial.speeches]
        tiles.append(Tile(trial_heading(tr, names, board), said, colour="crimson"))
    if dispute := board.dispute:
        rule = board.cite(dispute.clan, dispute.article)
        tiles.append(Tile(tr("{name} challenges {rule}", name=names[dispute.seat], rule=rule), colour="gold"))
    return tiles
