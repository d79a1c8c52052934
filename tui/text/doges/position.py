"""The position in plain words, for the command line and for a closer look at the cards."""

from collections.abc import Sequence

from engine.doges import effects
from engine.doges.state import Bid, Board, Edict, Seat
from tui.text.doges.cards import card_name, flavour
from tui.text.doges.effects import CROWN, amount, sentence
from tui.text.doges.rulebook import PHASES
from tui.text.rulebook import Section
from tui.text.translator import Translator
from tui.text.wording import Overview, Tile


def titled(tr: Translator, board: Board, card: str) -> str:
    return (
        f"{CROWN} {card_name(tr, board, card)}"
        if board.rules.card[card].crown
        else card_name(tr, board, card)
    )


def target_of(names: Sequence[str], edict: Edict) -> str | None:
    return None if edict.target is None else names[edict.target]


def progress(tr: Translator, board: Board) -> str:
    return tr("Round {round} of {rounds}", round=board.round, rounds=board.rules.rounds)


def _both_effects(tr: Translator, board: Board, card: str) -> list[str]:
    return [sentence(tr, effect) for effect in board.rules.card[card].effects]


def _in_force(tr: Translator, names: Sequence[str], board: Board, edict: Edict) -> Section:
    facts = {"card": titled(tr, board, edict.card), "name": names[edict.author], "doges": edict.doges}
    if edict is board.decree:
        title = tr("The decree: {card}, by {name}, with {doges} doges", **facts)
    else:
        title = tr("One-shot: {card}, by {name}", **facts)
    refusers = tr.series(names[seat] for seat in edict.refused_by)
    refused = [tr("Refused by {names}.", names=refusers)] if refusers else []
    return Section(title, [sentence(tr, board.effect_of(edict), target_of(names, edict)), *refused])


def _on_the_table(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    found = [_in_force(tr, names, board, edict) for edict in board.edicts]
    for proposal in board.proposals:
        title = tr(
            "Proposed by {name}: {card}", name=names[proposal.author], card=titled(tr, board, proposal.card)
        )
        both = _both_effects(tr, board, proposal.card)
        both[proposal.announced] = tr("{effect} (announced)", effect=both[proposal.announced])
        found.append(Section(title, both))
    return found


def cards(tr: Translator, names: Sequence[str], board: Board) -> list[Section]:
    places = [(tr("In the river"), slot.card) for slot in board.river if slot.card]
    places += [
        (tr("Held by {name}", name=n), card)
        for n, seat in zip(names, board.seats, strict=True)
        for card in seat.hand
    ]
    return _on_the_table(tr, names, board) + [
        Section(
            tr.labelled(place, titled(tr, board, card)),
            [*_both_effects(tr, board, card), flavour(tr, board.rules.card[card])],
        )
        for place, card in places
    ]


def lines(tr: Translator, names: Sequence[str], board: Board) -> list[str]:
    found = [_stage(tr, board), "", tr("The river")]
    for number, slot in enumerate(board.river):
        line = tr(
            "  slot {number}: {card}, {wary} wary, brings {doges} doges",
            number=number,
            card=titled(tr, board, slot.card) if slot.card else tr("empty"),
            wary=board.rules.numbers.prices[number],
            doges=board.rules.numbers.slot_doges[number],
        )
        found.append(tr("{slot} (blocked by a revolt)", slot=line) if slot.blocked else line)
        found += [f"      {effect}" for effect in _both_effects(tr, board, slot.card)] if slot.card else []
    for section in _on_the_table(tr, names, board):
        found += ["", section.title, *(f"  {paragraph}" for paragraph in section.paragraphs)]
    if board.contest and board.winner is None:
        found += ["", tr("The contest"), *(_bid(tr, names, board, bid) for bid in board.contest)]
    return [*found, "", tr("The seats"), *(_seat(tr, names, board, seat) for seat in range(len(names)))]


def _bid(tr: Translator, names: Sequence[str], board: Board, bid: Bid) -> str:
    line = tr(
        "  {card} ({name}): {oratory} oratory + {stake} doges = {total}",
        card=card_name(tr, board, bid.card),
        name=names[bid.author],
        oratory=bid.oratory,
        stake=bid.stake,
        total=bid.total,
    )
    if not bid.backers:
        return line
    return tr("{bid}, backed by {names}", bid=line, names=tr.series(names[seat] for seat in bid.backers))


def marks(record: Sequence[bool]) -> str:
    return "".join("✓" if was_true else "✗" for was_true in record)


def record(tr: Translator, seat: Seat) -> list[str]:
    """A seat's truths and lies in order, if it has any."""
    return [tr("word {marks}", marks=marks(seat.record))] if seat.record else []


def _seat(tr: Translator, names: Sequence[str], board: Board, number: int) -> str:
    seat = board.seats[number]
    holdings = [amount(tr, what, getattr(seat, what)) for what in ("seals", "doges", "wary", "wedges")]
    holdings.append(amount(tr, "moons", seat.moons - seat.spent))
    holdings += record(tr, seat)
    holdings += [tr("scholar")] if seat.scholar else []
    holdings += [tr("opens this round")] if number == board.first else []
    return tr(
        "  seat {number}, {name}: {holdings}; hand (limit {limit}): {hand}",
        number=number,
        name=names[number],
        holdings=tr.commas(holdings),
        limit=effects.hand_limit(board, number),
        hand=tr.commas(titled(tr, board, card) for card in seat.hand) or tr("empty"),
    )


def overview(tr: Translator, names: Sequence[str], board: Board) -> Overview:
    numbers, river = board.rules.numbers, []
    for slot, price, doges in zip(board.river, numbers.prices, numbers.slot_doges, strict=True):
        if slot.card:
            cost = f"{amount(tr, 'wary', price)} → {amount(tr, 'doges', doges)}"
            note = tr("{slot} (blocked by a revolt)", slot=cost) if slot.blocked else cost
            colour = "stone" if slot.blocked else "water"
            river.append(
                Tile(titled(tr, board, slot.card), _both_effects(tr, board, slot.card), note, colour)
            )
    in_play = [Tile(each.title, each.paragraphs, colour="gold") for each in _on_the_table(tr, names, board)]
    if board.contest and board.winner is None:
        in_play.append(
            Tile(tr("The contest"), [_bid(tr, names, board, bid).strip() for bid in board.contest])
        )
    hands, seats = [], []
    for number, (name, seat) in enumerate(zip(names, board.seats, strict=True)):
        held = tr("Held by {name}", name=name)
        hands += [
            Tile(titled(tr, board, card), _both_effects(tr, board, card), held, f"seat{number}")
            for card in seat.hand
        ]
        holdings = (amount(tr, "wedges", seat.wedges), amount(tr, "moons", seat.moons - seat.spent))
        seats.append(tr.labelled(name, tr.commas([*holdings, *record(tr, seat)])))
    groups = {
        tr("On the table"): in_play,
        tr("The river"): river,
        tr("The seats"): [*hands, Tile("", seats)],
    }
    return Overview(board.round, _stage(tr, board), groups)


def _stage(tr: Translator, board: Board) -> str:
    unrest = tr("unrest {unrest} of {limit}", unrest=board.unrest, limit=board.unrest_limit)
    return f"{progress(tr, board)} · {tr(PHASES[board.phase])} · {unrest}"
