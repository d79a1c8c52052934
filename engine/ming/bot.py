"""The easy bot: it gives each move a rough worth, and takes the best with a little whim."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from engine.ming import moves as m
from engine.ming.minds.emperor import Emperor
from engine.ming.minds.mind import WHIM, Mind
from engine.ming.minds.minister import Minister
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import Offer, SomeOf, examples, offer
from engine.requests import Choice
from engine.values import Decision, Move

# One choice of a form: the fields that it fills in, and the simple move that it amounts to, if any.
_Part = tuple[dict[str, Any], Move | None]


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    mind, first = _mind(board, choice.seat), choice.offers[0]
    if first.move is m.Approve:
        domain = first.fields[0][1]
        assert isinstance(domain, SomeOf) and isinstance(mind, Emperor)
        return Decision(mind.approve([n for n in domain.items if isinstance(n, int)], domain.most, random))
    if not first.sealed:
        return Decision(_best(mind, choice.offers, random))
    return Decision(_best(mind, _open_parts(choice), random), _best(mind, first.sealed, random))


def ranked(board: Board, choice: Choice) -> list[Decision]:
    """Every decision on offer, with those that the bot thinks best first.

    Of a decision in several parts, it lists only those that differ from the best in one part.
    """
    mind, sealed = _mind(board, choice.seat), choice.offers[0].sealed
    if not sealed:
        return [Decision(move) for move in _ranked(mind, choice.offers)]
    (best, *others), secrets = _ranked(mind, _open_parts(choice)), _ranked(mind, sealed)
    return [*(Decision(best, each) for each in secrets), *(Decision(each, secrets[0]) for each in others)]


def _mind(board: Board, seat: int) -> Mind:
    return Emperor(board, seat) if seat == EMPEROR else Minister(board, seat)


def _open_parts(choice: Choice) -> list[Offer]:
    """The public parts of the offers that have a secret."""
    return [offer(each.move, **dict(each.fields)) for each in choice.offers if each.sealed]


def _best(mind: Mind, offers: Sequence[Offer], random: Random) -> Move:
    # One whim for each kind and a smaller one for each move, or a kind with many targets would always win.
    whims = {kind: random.gauss(0, WHIM) for kind in dict.fromkeys(each.move for each in offers)}
    worths: dict[Move, float] = {}
    for each in offers:
        if each.move.is_form:
            picks = [
                max([(_worth(mind, part) + random.uniform(-1, 1), n, part) for n, part in enumerate(parts)])
                for parts in _parts(each)
            ]
            worths[_filled(each, [part for *_, part in picks])] = max(worth for worth, *_ in picks)
        else:
            worths |= {one.move: mind.worth(one.move) + random.uniform(-1, 1) for one in each.examples()}
    return max(worths, key=lambda move: worths[move] + whims[type(move)])


def _ranked(mind: Mind, offers: Sequence[Offer]) -> list[Move]:
    worths = {one.move: mind.worth(one.move) for one in examples(o for o in offers if not o.move.is_form)}
    for form in (each for each in offers if each.move.is_form):
        choices = _parts(form)
        best = [max(parts, key=lambda part: _worth(mind, part)) for parts in choices]
        most = max(_worth(mind, part) for part in best)
        for at, parts in enumerate(choices):
            for part in parts:
                loss = _worth(mind, best[at]) - _worth(mind, part)
                worths[_filled(form, [*best[:at], part, *best[at + 1 :]])] = most - loss
    return sorted(worths, key=lambda move: -worths[move])


def _parts(form: Offer) -> list[list[_Part]]:
    """The options for each of a form's separate choices."""
    items: dict[str, Any] = {field: domain.examples() for field, domain in form.fields}
    if form.move is m.Proclaim:
        return [
            [({card: order, who: seat}, m.Issue(order, seat)) for order in items[card] for seat in items[who]]
            for card, who in m.ISSUE_FIELDS
            if card in items
        ]
    # Only the Emperor cannot abstain.
    kind = m.Back if None in items["seat"] else m.Name
    return [[({field: seat}, seat and kind(seat)) for seat in seats] for field, seats in items.items()]


def _worth(mind: Mind, part: _Part) -> float:
    return mind.worth(part[1]) if part[1] else 0


def _filled(form: Offer, parts: Sequence[_Part]) -> Move:
    return form.move(**{field: value for fields, _ in parts for field, value in fields.items()})
