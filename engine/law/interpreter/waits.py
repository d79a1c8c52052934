"""Where a clause waits: what it asks of the dice or the voters, and what it makes of the answer."""

from engine.law import books, limits
from engine.law import events as e
from engine.law.books import Group
from engine.law.interpreter import polls, voting_laws
from engine.law.interpreter.court import Court
from engine.law.interpreter.phrases.scope import ANSWER, CARRIED
from engine.law.interpreter.reader import Reader, as_group, as_number, chance
from engine.law.language import tree as t
from engine.law.language.spelling import key_of, option_number
from engine.law.state import Board, Cite, Meaning, Poll

# What a draw of several has drawn so far, and what a ballot among some things offers.
_DRAWN, _OFFERED = "#drawn", "#offered"


def lots(node: t.Dice | t.Draw, reader: Reader) -> tuple[int, ...]:
    """The sizes to roll. A draw leaves its lots, each followed by its weight, where its result will go."""
    if isinstance(node, t.Dice):
        reader.spend(limits.ROLL_STEPS)
        return (node.sides,) * node.count
    drawn = as_group(reader.names.get(_DRAWN, ()))
    group = [each for each in reader.group(node.group) if each not in drawn]
    weights = {each: as_number(reader.fact(node.weight.key, each)) if node.weight else 1 for each in group}
    weights = {each: weight for each, weight in weights.items() if weight > 0 and node.count > 0}
    if len(drawn) + len(weights) <= node.count:
        reader.names.pop(_DRAWN, None)
        reader.names[chance(node)] = (*drawn, *weights)
        return ()
    reader.spend(limits.ROLL_STEPS)
    reader.names[chance(node)] = tuple(each for pair in weights.items() for each in pair)
    return (sum(weights.values()),)


def rolled(court: Court, node: t.Node, names: dict[str, Meaning], outcomes: Group, cite: Cite) -> bool:
    """Takes in a roll, and returns whether that was all. A draw of several takes one lot at a time."""
    if isinstance(node, t.Dice):
        names[chance(node)] = sum(outcomes) + len(outcomes)
        court.tell(e.Rolled(node.sides, tuple(each + 1 for each in outcomes), cite))
        return True
    assert isinstance(node, t.Draw)
    thing = _lot_at(as_group(names[chance(node)]), outcomes[0])
    law = books.rule_of(thing)
    court.tell(e.Drew(court.board.cite(*law) if law else court.party(thing), cite))
    names[chance(node)] = drawn = (*as_group(names.pop(_DRAWN, ())), thing)
    if len(drawn) < node.count:
        names[_DRAWN] = drawn
    return len(drawn) >= node.count


def _lot_at(lots: Group, outcome: int) -> int:
    for thing, weight in zip(lots[::2], lots[1::2], strict=True):
        if (outcome := outcome - weight) < 0:
            return thing
    raise AssertionError(outcome)


def ballot(court: Court, node: t.Ballot, reader: Reader, asked: Group) -> Poll:
    """Makes the poll for a ballot that a clause calls.

    Someone asked alone is giving consent, which is no vote, and so no ban on voting stops it.
    """
    reader.spend(limits.BALLOT_STEPS)
    voters = tuple(sorted(filter(books.is_seat, asked)))
    bounds = [reader.number(each) for each in node.bounds]
    if not bounds and len(voters) != 1:
        voters = court.voters(voters, reader.clan)
    options: dict[int, str] = {}
    if node.among:
        options = _options(node.among, reader)
        reader.names[_OFFERED] = tuple(options)
        bounds, voters = [1, len(options)], voters if options else ()
    poll = Poll(
        "ballot",
        voters,
        threshold=reader.number(node.threshold) if node.threshold else 50,
        bounds=(bounds[0], max(bounds)) if bounds else None,
        question=node.question,
        cite=court.cite,
        inclusive=node.inclusive,
        options=tuple(options.values()),
    )
    return voting_laws.under_the_law(court, poll, reader.clan, reader.rule if node.threshold else None)


def _options(among: t.Expression, reader: Reader) -> dict[int, str]:
    """What voters choose among, each with its name: options by their numbers, or else a group."""
    parts = among.parts if isinstance(among, t.Union) else ()
    meanings = [(reader.meaning(each), each) for each in parts if isinstance(each, t.Name)]
    if meanings and all(meaning == option_number(name.key) for meaning, name in meanings):
        return {option_number(name.key): name.text for _, name in meanings}
    return {thing: name_of(reader.board, thing) for thing in reader.group(among)}


def name_of(board: Board, thing: int) -> str:
    """The name of a player or a clan. A rule goes by its number."""
    if rule := books.rule_of(thing):
        return f"§{rule[1]}"
    clan = board.clan(books.of_clan(thing))
    return board.names[thing] if books.is_seat(thing) else clan.name if clan else ""


def voted(court: Court, poll: Poll, names: dict[str, Meaning]) -> None:
    """Counts a ballot, and leaves its result among a clause's names.

    Those go into the state if the clause waits again, so they hold no vote that is to stay secret.
    """
    answers: dict[int, Meaning] = dict(poll.votes)
    unanswered: Meaning = 0
    if _OFFERED in names:
        offered = as_group(names.pop(_OFFERED))
        are_options = offered == tuple(option_number(key_of(each)) for each in poll.options)
        meanings: list[Meaning] = [each if are_options else (each,) for each in offered]
        answers, winner = {seat: meanings[vote - 1] for seat, vote in poll.votes}, polls.winner(court, poll)
        unanswered = 0 if offered and are_options else ()
        names["winner"] = unanswered if winner is None else meanings[winner - 1]
    if polls.names_voters(court.board, poll):
        for seat in court.board.seats:
            names[ANSWER.format(seat)] = answers.get(seat, unanswered)
        names[voting_laws.AYES] = tuple(seat for seat, vote in poll.votes if vote)
        names[voting_laws.NOES] = tuple(seat for seat, vote in poll.votes if not vote)
    if court.code.revised:
        names["voter"], names["abstainer"] = tuple(answers), poll.abstainers
    names[CARRIED] = int(polls.count(court, poll))
