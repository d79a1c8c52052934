"""The position in plain words, for the command line and for a closer look."""

from collections import Counter
from collections.abc import Sequence

from engine.imperial import outlook, scoring
from engine.imperial.phases.taxation import power_after_tax, revenue
from engine.imperial.rules import RONDEL
from engine.imperial.state import Board, Nation
from tui.text.imperial import names as n
from tui.text.rulebook import Section
from tui.text.translator import Translator
from tui.text.wording import Overview, Tile


def _counted(tr: Translator, piece: str, count: int) -> str:
    one, many = {
        "army": ("{n} army", "{n} armies"),
        "hostile": ("{n} hostile army", "{n} hostile armies"),
        "fleet": ("{n} fleet", "{n} fleets"),
    }[piece]
    return tr.plural(one, many, count)


def _stack(tr: Translator, nation: Nation, region: str) -> str:
    pieces = Counter(unit.piece for unit in nation.at(region))
    return tr.series(_counted(tr, piece, count) for piece, count in sorted(pieces.items()))


def survey(tr: Translator, board: Board, region: str) -> str:
    """All that stands in one region."""
    facts, home = [], board.rules.region[region].home
    if home:
        facts.append(n.nation(tr, home))
        shipyard = board.rules.makes(region) == "fleet"
        if region in board.nation(home).factories:
            facts.append(tr("a shipyard") if shipyard else tr("a factory"))
        if port := board.rules.region[region].port:
            facts.append(tr("harbour on {sea}", sea=n.region(tr, port)))
        if region in board.blocked:
            facts.append(tr("blocked"))
    else:
        claimant = next((nation.id for nation in board.nations if region in nation.chips), None)
        facts.append(
            tr("claimed by {nation}", nation=n.nation(tr, claimant)) if claimant else tr("unclaimed")
        )
    stacks = [
        f"{n.nation(tr, each.id)} {_stack(tr, each, region)}" for each in board.nations if each.at(region)
    ]
    return tr(
        "{region}: {facts}.", region=n.region(tr, region), facts=tr("; ").join([tr.commas(facts), *stacks])
    )


def sections(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    return [*(_nation(tr, names, board, nation) for nation in board.nations), _players(tr, names, board)]


def lines(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    found = [f"{progress(tr, board)} · {tr(n.PHASES[board.phase])}"]
    for section in sections(tr, names, board):
        found += ["", section.title, *(f"  {paragraph}" for paragraph in section.paragraphs)]
    return found


def progress(tr: Translator, board: Board) -> str:
    return tr("Round {round} · {nation}", round=board.round, nation=n.nation(tr, board.turn))


def _nation(tr: Translator, names: Sequence[str], board: Board, nation: Nation) -> Section:
    none = tr("none")
    government = tr("nobody") if nation.government is None else names[nation.government]
    posts = sorted({unit.region for unit in nation.units})
    bonds = (f"{n.money(tr, bond.price)} {names[bond.seat]}" for bond in nation.bonds)
    paragraphs = [
        tr(
            "Treasury {treasury}m, power {power} (factor {factor}), tax chart {tax}, revenue {revenue}m, "
            "rondel {space}.",
            treasury=nation.treasury,
            power=nation.power,
            factor=scoring.factor(board, nation),
            tax=nation.tax,
            revenue=revenue(board, nation),
            space=none if nation.rondel is None else n.space(tr, RONDEL[nation.rondel]),
        ),
        _outlook(tr, board, nation),
        tr("Factories: {regions}.", regions=n.regions(tr, nation.factories)),
        tr(
            "Units: {units}.",
            units=tr("; ").join(f"{n.region(tr, p)} {_stack(tr, nation, p)}" for p in posts) or none,
        ),
        tr("Chips: {regions}.", regions=n.regions(tr, nation.chips) or none),
        tr("Bonds: {bonds}.", bonds=tr.commas(bonds) or none),
    ]
    name = tr.remarked(n.nation(tr, nation.id), n.code(tr, nation.id))
    return Section(tr("{nation}, governed by {name}", nation=name, name=government), paragraphs)


def _outlook(tr: Translator, board: Board, nation: Nation) -> str:
    charter = board.rules.charters[board.nations.index(nation)]
    return tr(
        "Next tax +{gain} power, interest {interest}m, margin {margin}m, armies {armies}, fleets {fleets}.",
        gain=power_after_tax(board, nation) - nation.power,
        interest=outlook.interest_due(board, nation),
        margin=outlook.margin(nation),
        armies=f"{nation.count('army')}/{charter.armies}",
        fleets=f"{nation.count('fleet')}/{charter.fleets}",
    )


def _players(tr: Translator, names: Sequence[str], board: Board) -> Section:
    paragraphs = [
        tr(
            "{name}: {cash}m in cash, and {score} points so far.",
            name=name,
            cash=board.cash[seat],
            score=scoring.score(board, seat),
        )
        + (" " + tr("Holds the Investor card.") if seat == board.card else "")
        for seat, name in enumerate(names)
    ]
    return Section(tr("The players"), paragraphs)


def overview(tr: Translator, names: Sequence[str], board: Board) -> Overview:
    nations = []
    for nation in board.nations:
        _, _, factories, units, chips, bonds = _nation(tr, names, board, nation).paragraphs
        facts = [bonds, factories, *[units] * bool(nation.units), *[chips] * bool(nation.chips)]
        government = tr("nobody") if nation.government is None else names[nation.government]
        figures = [
            (tr("Treasury"), n.money(tr, nation.treasury)),
            (tr("Power points"), tr.number(nation.power)),
            (tr("Tax chart"), tr.number(nation.tax)),
            (tr("Rondel"), tr("none") if nation.rondel is None else n.space(tr, RONDEL[nation.rondel])),
        ]
        nations.append(Tile(n.nation(tr, nation.id), facts, government, nation.id, figures))
    card = [] if board.card is None else [Tile(tr("Investor"), (), names[board.card], "gold")]
    stage = f"{progress(tr, board)} · {tr(n.PHASES[board.phase])}"
    return Overview(board.round, stage, {tr("The nations"): [*nations, *card]})
