"""The court as plain text, and what lies before it."""

from collections.abc import Iterator, Sequence

from engine.ming.phases.orders import on_duty
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Charge
from tui.text.ming import names as n
from tui.text.ming.disclosure import disclosure
from tui.text.ming.offices import readiness, title_of
from tui.text.ming.stakes import Stakes
from tui.text.rulebook import Section
from tui.text.translator import N_, Translator
from tui.text.wording import Overview, Tile

OUTCOMES = {"pending": "", "succeeded": N_("succeeded"), "failed": N_("failed"), "annulled": N_("annulled")}


def standing(tr: Translator, names: Sequence[str], board: Board, seat: int) -> Iterator[str]:
    """All that is particular to a seat, besides its office and its prestige."""
    own = board.seats[seat]
    yield from (
        tr("claims: {goal}", goal=tr(n.GOALS[each.goal])) for each in board.claims if each.seat == seat
    )
    if seat == board.crown:
        yield tr("holds the Crown Prince's Order")
    if own.faction:
        yield tr(
            "in a faction with {names}", names=tr.series(names[s] for s in board.faction(seat) if s != seat)
        )
    if own.visits:
        yield tr.plural("{n} Garden visit", "{n} Garden visits in a row", own.visits)
    yield from (n.effect(tr, board, each) for each in board.effects if each.seat == seat)
    if own.heirs:
        yield tr.plural("{n} heir", "{n} heirs", own.heirs)
    if own.patron:
        yield tr("bound to {name}", name=names[own.patron])
    if own.stance != "keep" and seat in board.wielding("war"):
        yield tr(n.STANCES[own.stance])


def trends(tr: Translator, board: Board, with_cards: bool = True) -> Iterator[str]:
    for each in board.trends:
        first, shift = (
            max(each.since, board.round),
            f"{tr(n.RATES[each.rate])}\u00a0{tr.number(each.by, signed=True)}",
        )
        said = tr("{effect} in round {n}", effect=shift, n=first)
        if first < each.until:
            said = tr("{effect} in rounds {first} to {last}", effect=shift, first=first, last=each.until)
        yield tr.stopped(tr.labelled(n.card(tr, board, each.card), said)) if with_cards else said


def trouble(tr: Translator, board: Board, id: str) -> str:
    return tr(
        "{trouble}: {harm}. It ends by: {remedy}.",
        trouble=n.chinese(tr, board, id, " ") + n.card(tr, board, id),
        harm=n.harm(tr, board, id),
        remedy=n.remedy(tr, board, id, in_full=True),
    )


def _drawn(tr: Translator, stakes: Stakes, board: Board) -> Iterator[str]:
    """The cards that the Emperor is picking from. Where there are several hands, each card says its own."""
    hands = board.hands if board.rules.asks_together else board.hands[:1]
    for number, hand in enumerate(hands, 1):
        for order in hand:
            said = (
                f"{_order(tr, stakes, board, order, on_duty(board, order)[0])} {stakes.if_passed_over(order)}"
            )
            place = tr("Order {n} of {total}", n=number, total=len(hands))
            yield tr.labelled(place, said.strip()) if len(hands) > 1 else said.strip()


def holder(tr: Translator, names: Sequence[str], charge: Charge) -> str:
    rivals = [names[seat] for seat in charge.contenders if seat != charge.seat]
    if rivals and charge.outcome == "pending" and not charge.assigned:
        return tr("{name}, against {names}", name=names[charge.seat], names=tr.series(rivals))
    return names[charge.seat]


def _order(tr: Translator, stakes: Stakes, board: Board, order: str, seat: int) -> str:
    success, failure = stakes.of_order(order, seat)
    return tr(
        "{chinese} {title}, for {duty}. On success: {success}. On failure: {failure}.",
        chinese=n.chinese(tr, board, order),
        title=n.card(tr, board, order),
        duty=n.duty(tr, board, order),
        success=success,
        failure=failure or tr("no change"),
    )


def business(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    stakes = Stakes(tr, names, board, EMPEROR)

    def outcome(text: str, word: str) -> str:
        return tr.remarked(text, OUTCOMES[word] and tr(OUTCOMES[word]))

    garden = [tr("It is closed this round.")] if board.garden_closed else []
    if board.visitors:
        garden.append(tr("Called: {names}.", names=tr.series(names[s] for s in board.visitors)))
    if board.ability:
        garden.append(tr("Declared: {ability}.", ability=n.ability(tr, names, board.ability)))
    sections = {
        N_("Orders drawn"): list(_drawn(tr, stakes, board)),
        N_("Orders issued"): [
            tr.labelled(
                outcome(holder(tr, names, each), each.outcome),
                _order(tr, stakes, board, each.order, each.seat)
                if each.outcome == "pending"
                else tr.stopped(n.card(tr, board, each.order)),
            )
            for each in board.charges
        ],
        N_("Memorials"): [
            f"{number}. "
            + tr.stopped(
                tr.labelled(names[each.seat], outcome(n.memorial(tr, names, board, each), each.outcome))
            )
            + " "
            + (stakes.outcome(number) if each.outcome == "pending" else "")
            for number, each in enumerate(board.memorials)
        ],
        N_("The Garden"): garden,
        N_("Troubles"): [trouble(tr, board, each) for each in board.troubles],
        N_("Drawn for the next round"): [tr.commas(n.card(tr, board, each) for each in board.coming)]
        if board.coming
        else [],
        N_("In force"): list(trends(tr, board)),
    }
    return [Section(tr(title), paragraphs) for title, paragraphs in sections.items() if paragraphs]


def _seat(tr: Translator, names: Sequence[str], board: Board, seat: int) -> str:
    title = title_of(board, seat)
    office = n.original(tr, title.short_chinese, " ") + tr(title.short) if title else tr("no office yet")
    figure = (
        tr("stability {by}", by=board.stability)
        if seat == EMPEROR
        else tr("{n} prestige", n=n.prestige(board, seat))
    )
    return tr.labelled(
        tr.commas((names[seat], office)), tr.commas((figure, *standing(tr, names, board, seat)))
    )


def sections(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    court = [_seat(tr, names, board, seat) for seat in range(len(names))]
    return [*business(tr, names, board), Section(tr("The court"), court)]


def lines(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    found = [
        tr("Round {n} of {last}", n=board.round, last=board.last_round) + f" · {tr(n.PHASES[board.phase])}"
    ]
    for seat in range(len(names)):
        ready = tr.commas(each.name for each in readiness(tr, board, seat) if not each.wait)
        said = _seat(tr, names, board, seat) + (tr("; ready: {powers}", powers=ready) if ready else "")
        found.append(tr("  seat {n}, {facts}", n=seat, facts=said))
    for section in business(tr, names, board):
        found += [section.title, *(f"  {each}" for each in section.paragraphs)]
    if published := disclosure(tr, board):
        found.append(published)
    return found


def overview(tr: Translator, names: Sequence[str], board: Board) -> Overview:
    matters = [Tile(each.title, each.paragraphs, colour="gold") for each in business(tr, names, board)]
    court = []
    for seat, name in enumerate(names):
        title, facts = title_of(board, seat), tr.commas(standing(tr, names, board, seat))
        ready = tr.commas(each.name for each in readiness(tr, board, seat) if not each.wait)
        said = [each for each in (facts, ready and tr("Ready: {powers}", powers=ready)) if each]
        if title and said:
            office = n.original(tr, title.short_chinese, " ") + tr(title.short)
            court.append(Tile(name, said, office, f"seat{seat}"))
    stage = tr("Round {n} of {last}", n=board.round, last=board.last_round)
    groups = {tr("Before the throne"): matters, tr("The court"): court}
    return Overview(board.round, f"{stage} · {tr(n.PHASES[board.phase])}", groups)
