"""What each name in a clause stands for."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checking.known import known
from engine.law.language.errors import BadClause
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import (
    CLANS,
    ITEM,
    LAWS,
    NUMBER,
    PLAYERS,
    PROPOSAL,
    TREASURY,
    UNKNOWN,
    Sort,
)

Scope = dict[str, Sort]

GROUPS = (PLAYERS, CLANS, LAWS)
PURSES = (PLAYERS, CLANS, TREASURY)
OWNERS: dict[t.Owner, Sort] = {
    "player": PLAYERS,
    "clan": CLANS,
    "table": TREASURY,
    "law": LAWS,
    "pair": PLAYERS,
}
ONE_PLAYER: Scope = {"player": PLAYERS, "they": PLAYERS}
# In a scope where someone else has been spoken of since "they" got its meaning.
MUDDLED = "#muddled"
BALLOT = "#ballot"


@dataclass(frozen=True)
class Context:
    """What a text may refer to. `laws` and `articles` are the numbers in force; a law has no `articles`."""

    declared: Mapping[str, t.Declaration]
    moves: Mapping[str, str]
    laws: Sequence[int]
    players: Sequence[str] = ()
    clans: Sequence[str] = ()
    articles: Sequence[int] | None = None
    procedure: Sequence[int] = ()
    revision: int = 1
    # The clauses of each law in force, and the options that any of them offers.
    texts: Mapping[int, Sequence[t.Clause]] = field(default_factory=dict)
    options: Container[str] = ()


def speaking_of(scope: Scope, sort: Sort) -> Scope:
    """The scope with "they" standing afresh for each of a group."""
    return {key: each for key, each in scope.items() if key != MUDDLED} | {"they": sort}


def nearest(name: t.Name, known: Iterable[str]) -> str | None:
    """The known name of which this is a misspelling, or the only one of which it is a part."""
    spelt = {key_of(each): each for each in known if not each.startswith("#")}
    slips = [key for key in spelt if abs(len(key) - len(name.key)) <= 1]
    longer = [key for key in spelt if name.key in key.split()]
    near = get_close_matches(name.key, slips, 1, 0.74) or (longer if len(longer) == 1 else [])
    return spelt[near[0]] if near else None


def _may_own(owner: Sort, declared: t.Counter | t.Roster) -> bool:
    return owner in (OWNERS[declared.owner], UNKNOWN) or (owner is PROPOSAL and declared.owner == "law")


def _sort_held(declared: t.Counter | t.Roster) -> Sort:
    if isinstance(declared, t.Roster):
        return PLAYERS
    return v.OPTION if declared.options else NUMBER


class NameChecker(ABC):
    def __init__(self, clauses: Sequence[t.Clause], context: Context) -> None:
        self._context, self._declared, self._moves = context, dict(context.declared), dict(context.moves)
        self._revised = context.revision >= v.REVISED
        self._known = known(self._revised)
        self._base: Scope = {} if context.articles is None else {"clan": CLANS}
        self._sorts: dict[str, Sort] = {}
        self._defining: list[str] = []
        self._may_roll = self._may_draw = False
        for clause in clauses:
            if isinstance(clause, t.Declaration):
                self._declare(clause)
            elif isinstance(clause, t.Permission):
                if clause.name.key in self._known.acts:
                    raise BadClause("name_is_built_in", clause.name.place, name=clause.name.text)
                self._moves[clause.name.key] = clause.name.text

    def _declare(self, clause: t.Declaration) -> None:
        name = clause.name
        if name.key in self._known.taken or (
            name.key in self._known.settings and not isinstance(clause, t.Definition)
        ):
            raise BadClause("name_is_built_in", name.place, name=name.text)
        is_new_value = isinstance(clause, t.Definition) and name.key not in self._declared
        if is_new_value and name.key in map(key_of, self._context.players):
            raise BadClause("player_defined", name.place, name=name.text)
        rival = self._declared.setdefault(name.key, clause)
        if type(rival) is not type(clause) or getattr(rival, "owner", None) != getattr(clause, "owner", None):
            raise BadClause("name_in_use", name.place, name=name.text)

    @abstractmethod
    def sort(self, node: t.Expression, scope: Scope) -> Sort: ...

    def _bind(self, name: t.Name, sort: Sort, scope: Scope) -> None:
        if (
            name.key in ("player", "they", "it", "gold")
            or (name.key in self._known.globals)
            or name.key in self._base
        ):
            raise BadClause("name_is_built_in", name.place, name=name.text)
        if name.key in self._declared:
            raise BadClause("name_in_use", name.place, name=name.text)
        scope[name.key] = sort

    def _is_holding(self, name: t.Name, scope: Scope) -> bool:
        if name.key in scope and (scope[name.key] is ITEM or not name.generic):
            return scope[name.key] is ITEM
        if declared := self._declared.get(name.key):
            return isinstance(declared, t.Title) or getattr(declared, "owner", "table") != "table"
        return name.key in self._known.fact_keys

    def _unit(self, name: t.Name, owner: Sort, scope: Scope) -> None:
        if name.key == "gold" or scope.get(name.key) is ITEM:
            return
        if not isinstance(self._declared.get(name.key), t.Counter):
            fix = nearest(name, ["gold", *self._names(t.Counter)])
            raise BadClause("not_a_counter", name.place, fix, name=name.text)
        self._fact(name, owner, scope)

    def _title(self, name: t.Name, offices: Sequence[str]) -> t.Declaration | None:
        if name.key not in offices and not isinstance(self._declared.get(name.key), t.Title):
            raise BadClause("not_a_title", name.place, nearest(name, self._names(t.Title)), name=name.text)
        return self._declared.get(name.key)

    def _move(self, name: t.Name) -> None:
        if name.key == "pass":
            raise BadClause("passing_is_free", name.place)
        if name.key not in self._moves:
            acts = (each.phrases.partition("|")[0] for each in v.ACTS.values())
            raise BadClause(
                "not_a_move", name.place, nearest(name, (*self._moves.values(), *acts)), name=name.text
            )

    def _names(self, kind: type[t.Declaration]) -> list[str]:
        return [each.name.text for each in self._declared.values() if isinstance(each, kind)]

    def _name(self, name: t.Name, scope: Scope) -> Sort:
        key, declared = name.key, self._declared.get(name.key)
        if key in ("it", t.SELF):
            meant = ("they", "proposal", "law", "clan") if key == "it" else ("they", "player")
            fitting = (
                scope[each] for each in meant if each in scope and (scope[each] is PLAYERS) != (key == "it")
            )
            return next(fitting, None) or self._name(
                t.Name(name.place, "they", "it" if key == "it" else "other"), scope
            )
        if key == "they" and MUDDLED in scope:
            raise BadClause("say_who", name.place)
        if key in scope and not (name.generic and key in v.KINDS):
            return scope[key]
        if key in v.KINDS and (
            name.generic or (key in ("member", "chief") and CLANS in (scope.get("clan"), scope.get("they")))
        ):
            return v.KINDS[key]
        if key in self._known.globals:
            return self._known.globals[key]
        if isinstance(declared, t.Title):
            return PLAYERS
        if isinstance(declared, t.Definition):
            return self._sort_defined(name)
        if isinstance(declared, t.Counter | t.Roster) and declared.owner == "table":
            return _sort_held(declared)
        for sort, named in ((PLAYERS, self._context.players), (CLANS, self._context.clans)):
            if key in map(key_of, named):
                return sort
        if key in v.KINDS or key == "they":
            raise BadClause(
                "nobody_meant", name.place, name=name.text, kind="player" if key == "they" else key
            )
        if declared or key in self._known.facts[PLAYERS]:
            raise BadClause("whose", name.place, fix=f"{getattr(declared, 'owner', 'player')}'s {name.text}")
        known = (*scope, *v.GLOBALS, *v.KINDS, *self._names(t.Declaration), *self._context.players)
        raise BadClause(
            "unknown_name", name.place, self._split(name, scope) or nearest(name, known), name=name.text
        )

    def _split(self, name: t.Name, scope: Scope) -> str | None:
        """Suggests a fix for two names that need a word between them, as in "the stake gold"."""
        words = name.text.split()
        for at in range(1, len(words)):
            size, unit = " ".join(words[:at]), " ".join(words[at:])
            is_unit = key_of(unit) == "gold" or isinstance(self._declared.get(key_of(unit)), t.Counter)
            if is_unit and key_of(size) in (*scope, *self._declared):
                return f"{size} in {unit}"
        return None

    def _fact(self, name: t.Name, owner: Sort, scope: Scope) -> Sort:
        declared = self._declared.get(name.key)
        if scope.get(name.key) is ITEM:
            return NUMBER
        if isinstance(declared, t.Counter | t.Roster) and _may_own(owner, declared):
            return _sort_held(declared)
        if isinstance(declared, t.Definition | t.Title) and owner in (PLAYERS, UNKNOWN):
            return NUMBER if isinstance(declared, t.Title) else self._sort_defined(name)
        if name.key == "answer" and BALLOT not in scope:
            raise BadClause("no_ballot_here", name.place)
        if owner is UNKNOWN or name.key in self._known.facts[owner]:
            return UNKNOWN if owner is UNKNOWN else self._known.facts[owner][name.key]
        counters = (
            d.name.text for d in self._declared.values() if OWNERS.get(getattr(d, "owner", "table")) is owner
        )
        fix = nearest(name, (*self._known.fact_names[owner], *counters))
        raise BadClause("unknown_fact", name.place, fix, name=name.text, owner=owner)

    def _sort_defined(self, name: t.Name) -> Sort:
        """The sort of a named value, by its first definition.

        One in force may rest on a name that has since been repealed.
        """
        if name.key in self._defining or len(self._defining) >= limits.DEEPEST_DEFINITION:
            raise BadClause("circular", name.place, name=name.text)
        if name.key not in self._sorts:
            definition = self._declared[name.key]
            assert isinstance(definition, t.Definition)
            self._defining.append(name.key)
            try:
                self._sorts[name.key] = self.sort(definition.value, ONE_PLAYER | {"clan": CLANS})
            except BadClause as flaw:
                if flaw.id == "circular":
                    raise BadClause("circular", name.place, name=name.text) from None
                self._sorts[name.key] = self._known.settings.get(name.key, UNKNOWN)
            finally:
                self._defining.pop()
        return self._sorts[name.key]
