"""Rejects a charter's clause that reaches outside its clan, mints gold, or frees anyone from the Law."""

from collections.abc import Container, Sequence

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.errors import BadClause

_CLAN_SETTINGS, _SETTINGS = v.keyed(v.CLAN_SETTINGS), v.keyed(v.SETTINGS)
_REVISED_SETTINGS = v.keyed(v.REVISED_SETTINGS)
# On these, "the player" is not a member yet, or no longer.
_AT_THE_DOOR = ("applies", "leaves")


def confine(
    clauses: Sequence[t.Clause], own: Sequence[t.Declaration], law: Container[str], law_moves: Container[str]
) -> None:
    """Raises `BadClause` at the first of the clauses that a charter may not have.

    `own` is all that the charter declares, and `law` the names that the Law does.
    """
    ours = {each.name.key for each in own}
    titles = {each.name.key for each in own if isinstance(each, t.Title)}
    for clause in clauses:
        inside = {
            "member",
            "chief",
            "clan",
            "it",
            "this law",
            *titles,
            *(key for key in ours if key in _CLAN_SETTINGS),
        }
        # Whatever else the charter names is read, at most, and is held inside when it runs.
        inside |= {each.name.key for each in own if isinstance(each, t.Definition | t.Roster)}
        match clause:
            case t.Declaration(name=name) if name.key not in _CLAN_SETTINGS and (
                name.key in law or name.key in _SETTINGS
            ):
                raise BadClause("charter_changes_law", name.place)
            case t.Permission(name=name) if name.key in law_moves:
                raise BadClause("charter_changes_law", name.place)
            case t.Counter(owner="table") | t.Roster(owner="table") | t.Victory():
                raise BadClause("charter_reaches_out", clause.place)
            case t.Exemption():
                raise BadClause("charter_changes_law", clause.place)
            case t.Priority(over=over) if not all(each.article for each in over):
                raise BadClause("charter_changes_law", clause.place)
            case t.Ban(acts=acts) if any(each.act == "leave" for each in acts):
                raise BadClause("charter_changes_law", clause.place)
            case t.Title(holders=holders) if holders:
                _Walls(inside, ours).enclose(holders)
            case t.When(occasion=occasion, body=body):
                if "player" in v.OCCASIONS[occasion].brings and occasion not in _AT_THE_DOOR:
                    inside |= {"player", "they", "author", "proposer", "accused", "founder"}
                _Walls(inside, ours).effect(body)
            case t.Permission(picks=picks, costs=costs, body=body):
                walls = _Walls(inside | {"player", "they"}, ours)
                walls.inside |= {
                    pick.name.key for pick in picks if pick.source and walls.encloses(pick.source)
                }
                walls.ours |= {
                    pick.name.key for pick in picks if all(item.key in ours for item in pick.items)
                }
                for cost in costs:
                    walls.unit(cost)
                walls.effect(body)


def keep_from_procedure(clauses: Sequence[t.Clause]) -> None:
    """Raises `BadClause` at the first thing of the revised language's that only the Law may say."""
    for node in (each for clause in clauses for each in clause.walk()):
        match node:
            case t.Declaration(name=name) if name.key in _REVISED_SETTINGS:
                raise BadClause("charter_changes_law", name.place)
            case t.Adjustment() | t.Barred(act="play") | t.Command(verb="reverse" | "shuffle" | "acquit"):
                raise BadClause("charter_changes_law", node.place)
            case t.Counter(owner="law") | t.When(occasion="ballot_ends" | "votes" | "abstains"):
                raise BadClause("charter_reaches_out", node.place)


class _Walls:
    def __init__(self, inside: set[str], ours: set[str]) -> None:
        self.inside, self.ours = inside, set(ours)

    def encloses(self, group: t.Expression) -> bool:
        match group:
            case t.Name(key=key):
                return key in self.inside and not (group.generic and key in ("player", "clan"))
            case t.Selection(group=whole):
                return self.encloses(whole)
            case t.Union(parts=parts):
                return all(map(self.encloses, parts))
            case t.Of(fact=fact, owner=owner):
                return fact.key in self.inside and fact.key != "clan" and self.encloses(owner)
        return False

    def enclose(self, group: t.Expression | None) -> None:
        if group and not self.encloses(group):
            raise BadClause("charter_reaches_out", group.place)

    def unit(self, amount: t.Amount) -> bool:
        """Rejects an amount in a unit that the charter may not move, and returns whether it is of gold."""
        size = amount.size
        name = amount.unit or (
            size.fact if isinstance(size, t.Of) else size if isinstance(size, t.Name) else None
        )
        if amount.unit and amount.unit.key not in ("gold", *self.ours):
            raise BadClause("charter_changes_law", amount.unit.place)
        return name is None or name.key not in self.ours

    def effect(self, effect: t.Effect) -> None:
        match effect:
            case t.Later(body=body):
                self.effect(body)
            case t.Block(effects=effects):
                for each in effects:
                    self.effect(each)
            case t.Branch(then=then, otherwise=otherwise):
                for block in filter(None, (then, otherwise)):
                    self.effect(block)
            case t.Loop(group=group, names=names, body=body):
                inside = self.inside | set(names) if self.encloses(group) else self.inside - set(names)
                _Walls(inside, self.ours).effect(body)
            case t.Let(name=name, value=value):
                self.inside = self.inside | {name.key} if self.encloses(value) else self.inside - {name.key}
            case t.Ballot(voters=voters):
                self.enclose(voters)
                self.inside = self.inside | set(v.keyed(v.BALLOT))
            case (
                t.Assign(target=t.Of(fact=fact, owner=owner)) | t.Listing(target=t.Of(fact=fact, owner=owner))
            ):
                self.enclose(owner)
                if fact.key not in self.ours:
                    raise BadClause(
                        "charter_mints" if fact.key == "gold" else "charter_changes_law", fact.place
                    )
            case t.Assign() | t.Listing() | t.Command(verb="accept" | "refuse" | "game_ends"):
                raise BadClause("charter_changes_law", effect.place)
            case t.Deeds(who=who, deeds=deeds):
                self.enclose(who)
                for deed in deeds:
                    _Walls(self.inside | {"they"}, self.ours).deed(deed)

    def deed(self, deed: t.Deed) -> None:
        self.enclose(deed.other)
        if deed.verb not in v.CHARTER_VERBS or any(
            name.key not in ("chief", *self.ours) for name in deed.names
        ):
            raise BadClause("charter_changes_law", deed.place)
        if deed.amount and self.unit(deed.amount) and deed.verb == "gains":
            raise BadClause("charter_mints", deed.place)
