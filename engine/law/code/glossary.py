"""The names that the rules in force declare, and which declaration prevails for each."""

from collections import defaultdict
from functools import cached_property

from engine.law.code.precedence import PRECEDENCE, Precedence
from engine.law.code.provisions import Contents, Provision, own
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.statutes import LAW

EMPEROR, PLAYERS = "emperor", "player"
CLAN_SETTINGS = v.keyed(v.CLAN_SETTINGS)
_SETTINGS = {*v.keyed(v.SETTINGS), *v.keyed(v.REVISED_SETTINGS), *CLAN_SETTINGS}


class Glossary:
    """The declared names of one Law and its charters, which may be in the `revised` language."""

    def __init__(self, contents: Contents, revision: int) -> None:
        self.revision, self.revised = revision, revision >= v.REVISED
        self.precedence = Precedence(contents.priorities, self.revised)
        self.overrides, self.prevailing = self.precedence.overrides, self.precedence.prevailing
        self.declarations: dict[str, list[Provision[t.Declaration]]] = defaultdict(list)
        self.declared = self._declare(contents.declarations)
        # The keys of all that is declared, in the Law or in any charter.
        self.names = {each.clause.name.key for each in contents.declarations}
        self._declaring = {each.clan for each in contents.declarations} - {LAW}
        self.adjustments: dict[str, list[Provision[t.Adjustment]]] = defaultdict(list)
        for each in contents.adjustments:
            for key in self._adjusted(each):
                self.adjustments[key].append(each)
        # The named numbers that one rule alone gives, outright and for everyone.
        self.constants: dict[str, int] = {}
        # Likewise the named groups that are just the Emperor, or all the players.
        self.plain_groups: dict[str, str] = {}
        for key, rivals in self.declarations.items():
            if len(rivals) == 1:
                self._note_if_plain(key, rivals[0].clause)
        self._offered = contents.options if self.revised else []
        self.has_options = bool(contents.options)

    def _note_if_plain(self, key: str, clause: t.Declaration) -> None:
        if type(clause) is not t.Definition or clause.whom:
            return
        value = clause.value
        if type(value) is t.Number and key not in self.adjustments:
            self.constants[key] = value.value
        elif type(value) is t.Name and (value.key == EMPEROR or (value.key == PLAYERS and value.generic)):
            self.plain_groups[key] = value.key

    def _add_names(self, provisions: list[Provision[t.Declaration]]) -> None:
        """Adds names that have no rivals."""
        self._unshare_names()
        for each in provisions:
            key = each.clause.name.key
            self.declarations[key], self.declared[key] = [each], each
            self.names.add(key)
            self._note_if_plain(key, each.clause)

    def _drop_names(self, provisions: list[Provision[t.Declaration]]) -> None:
        self._unshare_names()
        for each in provisions:
            key = each.clause.name.key
            del self.declarations[key], self.declared[key]
            self.names.remove(key)
            self.constants.pop(key, None)
            self.plain_groups.pop(key, None)

    def _unshare_names(self) -> None:
        self.declarations, self.declared = self.declarations.copy(), self.declared.copy()
        self.names, self.constants = self.names.copy(), self.constants.copy()
        self.plain_groups = self.plain_groups.copy()

    @cached_property
    def options(self) -> dict[str, str]:
        """The names that stand only for themselves, as their authors spelt them."""
        return {
            each.key: each.text for each in self._offered if each.key != "gold" and each.key not in self.names
        }

    @cached_property
    def titles(self) -> dict[str, list[str]]:
        """The Law's offices, and all its titles but those that only gather others, as Noble does."""
        declared = {key: each.clause for key, each in self.declared.items() if each.clan == LAW}
        titles = {key: each for key, each in declared.items() if isinstance(each, t.Title)}

        def gathers(holders: t.Expression | None) -> bool:
            parts = holders.parts if isinstance(holders, t.Union) else (holders,)
            return all(isinstance(each, t.Name) and each.key in titles for each in parts)

        return {
            "office": [key for key, each in titles.items() if each.unique],
            "title": [key for key, each in titles.items() if each.unique or not gathers(each.holders)],
        }

    def titles_meant(self, key: str) -> list[str]:
        """The keys that a name stands for where a title is wanted: "an office" is any of them."""
        is_any = self.revised and key in v.ANY_TITLE and key not in self.declared
        return self.titles[key] if is_any else [key]

    def scoped(self, key: str, clan: int) -> str:
        """What a name means in a charter: the Law's if it has one, and otherwise the clan's own."""
        if clan not in self._declaring or own(clan, key) not in self.declared:
            return key
        return own(clan, key) if key not in self.declared or key in CLAN_SETTINGS else key

    def name_of(self, key: str) -> str:
        """The name that a key stands for, as its author spelt it."""
        if key in self.declared:
            return self.declared[key].clause.name.text
        return key if key == "gold" else self.options.get(key, key)

    def _declare(self, provisions: list[Provision[t.Declaration]]) -> dict[str, Provision[t.Declaration]]:
        """Gathers the rivals for each name, and returns the one that prevails."""
        for each in provisions:
            self.declarations[own(each.clan, each.clause.name.key)].append(each)
        contested = {key: rivals for key, rivals in self.declarations.items() if len(rivals) > 1}
        for rivals in contested.values():
            # Within one rule, "for Senators" comes before the value for everyone else.
            rivals.sort(key=lambda each: (each.rule, getattr(each.clause, "whom", None) is None))
        if self.revised and PRECEDENCE in self.declarations:
            order = getattr(self.prevailing(self.declarations[PRECEDENCE]).clause, "value", None)
            self.precedence.higher_prevails = isinstance(order, t.Number) and order.value > 0
        declared = {key: rivals[0] for key, rivals in self.declarations.items()}
        self.precedence.meanings = {key: each.clause for key, each in declared.items()}
        declared |= {key: self.prevailing(rivals) for key, rivals in contested.items()}
        self.precedence.meanings |= {key: declared[key].clause for key in contested}
        return declared

    def _adjusted(self, adjustment: Provision[t.Adjustment]) -> list[str]:
        """The keys of the values that a clause alters. A charter can alter only its own."""
        name = adjustment.clause.name
        values = {
            key: each.clause.name.key
            for key, each in self.declared.items()
            if isinstance(each.clause, t.Definition) and each.clan == adjustment.clan
        }
        if not name.generic:
            return [key for key in values if values[key] == name.key]
        if name.key == "value":
            return [key for key in values if values[key] not in _SETTINGS]
        return [key for key in values if f" {values[key]}".endswith(f" {name.key}")]
