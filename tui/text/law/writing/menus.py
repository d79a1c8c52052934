"""The menus that depend on the Law: its titles, counters, moves and values."""

from collections.abc import Callable

from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.state import Board
from engine.law.statutes import LAW
from tui.text.law.writing.questions import FIXED, Entry, Menu, entries
from tui.text.translator import N_

_DEEDS = (
    *("gains <amount>", "loses <amount>", "pays <amount> to <purse>", "takes <amount> from <purse>"),
    *("splits <amount> among <who>", "is fined <number> gold", "becomes <title>", "ceases to be <title>"),
    *("is suspended for <number> turns", "is pardoned", "is liable for <charge>", "is tried for <charge>"),
    *("takes 1 extra turn", "misses 1 turn", "is eliminated", "wins"),
)
_EFFECTS = (
    *("roll 1d6", "accept the proposal", "refuse the proposal", "refuse the application"),
    *("reverse the turn order", "shuffle the turn order", "this law is repealed", "the game ends"),
)
_STATEMENTS = (
    *("the round is at least <number>", "the round is <number>", "the round is a multiple of <positive>"),
    *("1d6 is at least <face>", "the roll is at least <face>", "the amount is at least <number>"),
    *("the proposal has more than <number> words", "the proposal mentions <words>"),
    *("the treasury has at least <number> gold", "the ballot passes", "the ballot fails"),
)
_FACTS = ("accepted proposals", "refused proposals", "laws", "clans", "convictions")
_ONE_PLAYER = (
    *(
        "the player",
        "the rival",
        "the author",
        "the recipient",
        "the founder",
        "the accused",
        "the plaintiff",
    ),
    *("the Chief", "the Emperor", "the Scribe"),
)


def _quoted(name: t.Name) -> str:
    return f'"{name.text}"'


def menus(board: Board, clan: int, amends: int, written: tuple[t.Clause, ...]) -> dict[str, Menu]:
    """The menu of each slot, for a text that already has the clauses `written`."""
    code = code_of(board.statutes)
    standing = [
        each.clause for each in (*code.declared.values(), *code.moves.values()) if each.clan in (LAW, clan)
    ]

    def named(is_wanted: Callable[[t.Declaration | t.Permission], bool]) -> list[str]:
        clauses = (each for each in (*standing, *written) if isinstance(each, t.Declaration | t.Permission))
        return list({each.name.key: _quoted(each.name) for each in clauses if is_wanted(each)}.values())

    titles = named(lambda each: isinstance(each, t.Title))
    # The first title stands in for the rest, so it must be one that a clause can give.
    held_by_rule = named(lambda each: isinstance(each, t.Title) and each.holders is not None)
    titles.sort(key=lambda each: each in held_by_rule)
    offices = named(lambda each: isinstance(each, t.Title) and each.unique)
    counters = named(lambda each: isinstance(each, t.Counter) and each.owner == "player" and not each.options)
    moves = named(lambda each: isinstance(each, t.Permission))
    values = [
        _quoted(each.name)
        for each in written
        if isinstance(each, t.Definition) and isinstance(each.value, t.Number)
    ]
    everyone = "member" if clan else "player"
    holders = [f"the {each}" if each in offices else f"every {each}" for each in titles]
    people = [f'"{name}"' for name in board.names if '"' not in name]
    groups = [
        *(f"every {everyone}", *_ONE_PLAYER, f"every other {everyone}", f"every {everyone} who <trait>"),
        *(f"the richest {everyone}", f"the poorest {everyone}", f"a random {everyone}", *holders, *people),
    ]
    bank = "the clan" if clan else "the treasury"
    units = ["gold", *counters]
    abouts = {"": "", "title": " <title>", "counter": " <unit>", "move": " <known move>"}
    occasions = [
        f"{each.phrases.partition('|')[0]}{abouts[each.about]}{' changes' if id == 'changes' else ''}"
        for id, each in sorted(
            v.OCCASIONS.items(), key=lambda each: not each[0].startswith(("turn", "round"))
        )
    ]
    acts = [each.phrases.partition("|")[0] + abouts[each.about] for each in v.ACTS.values()]
    # A charter cannot make gold, so its first deed is one that it can do.
    deeds = sorted(_DEEDS, key=lambda each: bool(clan) and not each.startswith("pays"))
    figures = [
        Entry(
            f"{_quoted(each.clause.name)} is <number><whom>."
            + ("" if each.rule == amends or clan else f" This law overrides law {each.rule}.")
        )
        for each in code.declared.values()
        if each.clan == LAW
        and isinstance(each.clause, t.Definition)
        and isinstance(each.clause.value, t.Number)
    ]
    return FIXED | {
        "occasion": Menu(N_("When does it act?"), entries(occasions), "occasion", blank="a turn starts"),
        "statement": Menu(
            N_("What must be true?"),
            entries(
                _STATEMENTS[:1],
                (f"{who} <trait>" for who in (*_ONE_PLAYER[:4], f"any {everyone}", f"no {everyone}")),
                _STATEMENTS[1:],
                (f"the {each} is vacant" for each in offices),
            ),
            "statement",
            blank='"…" exists',
        ),
        "trait": Menu(
            N_("What must be true of them?"),
            entries(
                (f"has {bound} <number> {unit}" for unit in units for bound in ("at least", "less than")),
                ("has exactly <number> gold", "is <title>", "is not <title>"),
                (f"has at least <number> {fact}" for fact in _FACTS),
            ),
            "predicate",
            blank="exists",
        ),
        "effect": Menu(
            N_("What happens?"),
            [
                Entry("<who> <deed>", N_("Someone gains, pays, or becomes something…")),
                Entry(f"{bank} <deed of a bank>", N_("The bank pays…" if clan else "The treasury pays…")),
                Entry("(if <statement>, <effect>)", N_("Something happens only if…")),
                Entry(
                    "(if <statement>, (<effect>) otherwise (<effect>))", N_("One thing or another happens…")
                ),
                Entry("ask <voters> <question>; (if the ballot passes, <effect>)", N_("There is a vote…")),
                Entry("announce <words>", N_("Something is announced…")),
                *entries(_EFFECTS),
            ],
            "effect",
            blank='announce "…"',
        ),
        "who": Menu(N_("Who?"), entries(groups), "group"),
        "voters": Menu(N_("Who votes?"), entries(groups), "group"),
        "purse": Menu(N_("Who is the other party?"), entries([bank], groups), "group"),
        "actor": Menu(
            N_("Who is it for?"),
            entries([f"every {everyone}", f"every {everyone} who <trait>", *_ONE_PLAYER[-3:]], holders),
            "group",
        ),
        "deed": Menu(N_("What happens to them?"), entries(deeds), "deed", blank='joins "…"'),
        "amount": Menu(
            N_("How much?"),
            entries(
                (f"<number> {unit}" for unit in units),
                ("1d6 gold", "<number> percent of their gold", "half their gold", "all gold"),
                ("the amount", "the stake", "twice the stake", "the roll", *values),
                (f"<number> gold for {each}" for each in (f"every {everyone}", *holders) if each[0] == "e"),
            ),
            "amount",
        ),
        "title": Menu(N_("Which title?"), entries(f"a {each}" for each in titles), "title"),
        "unit": Menu(N_("Of what?"), entries(units), "unit"),
        "known move": Menu(N_("Which move?"), entries(moves), "act"),
        "act": Menu(N_("What is forbidden?"), entries(acts, moves), "act"),
        "figure": Menu(N_("Which value?"), figures, "figure", blank='"…" is "…".'),
        "owner": Menu(
            N_("Who has one?"),
            [
                Entry(f"Every {everyone}", N_("Each player")),
                Entry("Every clan", N_("Each clan")),
                Entry("The table", N_("The whole table shares one")),
            ],
            blank="Every player",
        ),
    }
