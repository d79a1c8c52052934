"""The way from a kind of move to its words: the gallery, the choice of a rule, and the desk."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import Any

from msgspec.structs import replace

from engine.drafts import Draft
from engine.law import gallery, vetting
from engine.law import moves as m
from engine.law.gallery import Blank, Template
from engine.law.state import Board, Cite
from engine.law.statutes import LAW, Rule, Text
from engine.offers import Item, OneOf
from engine.values import Move
from sync.any_table import AnyTable
from sync.table.talk import LONGEST_TALK
from tui.screens.dialogs.search_list import ListItem, SearchList
from tui.screens.flow import Flow
from tui.screens.law import lists, texts
from tui.screens.law.builder import ClauseBuilder
from tui.screens.law.desk import Desk
from tui.screens.law.paper import Brief, Paper
from tui.text.background import in_thread
from tui.text.law import names as n
from tui.text.law import stock
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.writing.building import Site
from tui.text.translator import N_
from tui.widgets.lines import Line

# The title of each kind's screens, and its button.
KINDS: dict[type[Move], tuple[str, str]] = {
    m.Propose: (N_("A Proposal"), N_("Propose")),
    m.Repeal: (N_("Propose a repeal"), N_("Propose its repeal")),
    m.Opine: (N_("An Opinion"), N_("Put it to the clan")),
    m.Strike: (N_("Strike an article"), N_("Put it to the clan")),
    m.Found: (N_("A new clan"), N_("Found it")),
    m.Proclaim: (N_("A proclamation"), N_("Proclaim")),
    m.Annul: (N_("Proclaim a repeal"), N_("Repeal it")),
    m.Reword: (N_("Rewording"), N_("Accept it so")),
    m.Challenge: (N_("Challenge an article"), N_("Challenge it")),
}

# Each seat's drafts, newest first: for the Law, for a charter, or for a clan that it has yet to found.
KeptDrafts = dict[tuple[int, int], list[Paper]]
MOST_KEPT = 5


class Drafting:
    """The flow that writes a law. With no `draft`, it is ahead of the seat's turn and can only be floated."""

    def __init__(
        self, flow: Flow, table: AnyTable, board: Board, seat: int, draft: Draft | None, drafts: KeptDrafts
    ) -> None:
        self._flow, self._table, self._board, self._seat = flow, table, board, seat
        self._draft, self._drafts, self._tr = draft, drafts, flow.tr
        self._kind = draft.kind if draft else m.Propose
        clan = draft.answers.get("clan") if draft else None
        self._clan = clan if isinstance(clan, int) else LAW
        self._lexicon = lexicon_of(board, self._clan)
        self._title, self._action = map(self._tr, KINDS[self._kind] if draft else (N_("A draft"), ""))

    async def finish(self, suggested: Move | None = None) -> Move | None:
        if self._kind is m.Reword:
            assert self._board.proposal and self._board.proposal.bill.text
            return await self._desk(Paper(self._board.proposal.bill.text))
        if self._kind in (m.Repeal, m.Annul, m.Strike, m.Challenge):
            return await self._choose_rule()
        template = n.template_behind(suggested) if suggested else None
        while True:
            kept, items = self._kept(), self._gallery()
            usual = next((at for at, item in enumerate(items) if item.value == template), 0)
            first = 0 if kept and not kept[0].value.sent else len(kept) + usual
            search_list = SearchList[Any](self._tr, self._title, [*kept, *items], self._tr("Choose"), first)
            if (start := await self._flow.show(search_list)) is None:
                return None
            if move := await self._begin(start):
                return move

    def _allowed(self, field: str) -> list[Item]:
        if not self._draft:
            return [0, *self._board.statutes.book().changeable] if field == "amends" else []
        domains = (dict(each.fields).get(field) for each in self._draft.offers)
        return list(dict.fromkeys(item for each in domains if isinstance(each, OneOf) for item in each.items))

    def _numbers(self, field: str) -> list[int]:
        return [each for each in self._allowed(field) if isinstance(each, int) and each]

    async def _rules(
        self, field: str, preface: Callable[[Rule, int], Sequence[Line]] = lambda rule, width: ()
    ) -> list[ListItem[Rule]]:
        among = self._numbers(field)
        return await in_thread(
            partial(lists.rules, self._tr, self._table.names, self._board, self._clan, among, preface)
        )

    async def _choose_rule(self) -> Move | None:
        tr = self._tr

        def move(rule: Rule) -> Move:
            return self._kind(rule=rule.number, **({"clan": self._clan} if self._clan else {}))

        def preface(rule: Rule, width: int) -> list[Line]:
            bill = vetting.bill_of(self._board, self._seat, move(rule))
            return (
                [*texts.forecast_lines(tr, self._table.names, self._board, bill, width), ()] if bill else []
            )

        if not (
            rule := await self._flow.show(
                SearchList(tr, self._title, await self._rules("rule", preface), self._action)
            )
        ):
            return None
        ways = list(self._ways().items())
        way = (
            await self._flow.pick(self._title, tr("Who hears it first?"), ways)
            if len(ways) > 1
            else ways[0][1]
        )
        return way(move(rule)) if way else None

    def _ways(self) -> dict[str, Callable[[Move], Move]]:
        ways: dict[str, Callable[[Move], Move]] = {self._action: lambda move: move} if self._draft else {}
        if True in self._allowed("assembly"):
            ways[self._tr("To the Assembly")] = partial(replace, assembly=True)
        return ways

    @property
    def _place(self) -> tuple[int, int]:
        return self._seat, {m.Found: -1, m.Reword: -2}.get(self._kind, self._clan)

    def _kept(self) -> list[ListItem[Paper]]:
        """Lists the seat's drafts, except those that are now law or amend what can no longer be amended."""
        statutes, group = self._board.statutes, self._tr("Your drafts")
        enacted = {rule.text.prose for book in statutes.books for rule in book.rules if rule.text}
        return [
            lists.written(
                self._tr, self._lexicon, group, each.text.prose or each.text.clauses, each.text, each
            )
            for each in self._drafts.get(self._place, ())
            if each.amends in (0, *self._allowed("amends"))
            and not (each.sent and vetting.tidy(each.text.prose) in enacted)
        ]

    def _gallery(self) -> list[ListItem[Template] | ListItem[str]]:
        tr, of_a_clan = self._tr, self._kind in (m.Found, m.Opine)
        new, old = self._kind is m.Found or 0 in self._allowed("amends"), bool(self._numbers("amends"))
        ways = {
            "figure": (
                old and not of_a_clan,
                tr("Change a number"),
                tr("A price, a fine, a reward or a threshold."),
            ),
            "amend": (
                old,
                tr("Amend an article"),
                tr("Change the prose or the clauses of a rule. It keeps its number."),
            ),
            "menus": (
                new,
                tr("Build it from menus"),
                tr("Choose when it acts, on whom, and what happens. There are no clauses to type."),
            ),
            "own": (
                new,
                tr("Write your own"),
                tr("In plain prose and, if you like, with clauses for the program to carry out."),
            ),
        }
        starts = [
            lists.plain(tr("By hand"), title, about, key)
            for key, (open, title, about) in ways.items()
            if open
        ]
        return [*starts, *(lists.templates(tr, self._lexicon, of_a_clan) if new else ())]

    async def _begin(self, start: Paper | Template | str) -> Move | None:
        tr, show = self._tr, self._flow.show
        name = gallery.clan_name(self._board) if self._kind is m.Found else None
        if isinstance(start, Template):
            return await self._desk(Paper(start.fill(), name=name), start.blanks, start.fill)
        if start == "figure":
            items = await in_thread(
                partial(lists.figures, tr, self._table.names, self._board, self._numbers("amends"))
            )
            if not (figure := await show(SearchList(tr, tr("Change a number"), items, tr("Change it")))):
                return None
            blanks = {"value": Blank(N_("New value"), figure.value)}
            return await self._desk(
                Paper(figure.text, figure.rule), blanks, lambda it: figure.amended(int(it["value"]))
            )
        if start == "amend":
            rule = await show(
                SearchList(tr, tr("Amend an article"), await self._rules("amends"), tr("Amend it"))
            )
            return await self._desk(Paper(rule.text, rule.number)) if rule and rule.text else None
        if start == "menus":
            bill = vetting.bill_of(self._board, self._seat, self._move(Paper(Text(""), name=name)))
            assert bill
            clause = await show(ClauseBuilder(tr, Site(self._board, bill.clan, 0, "")))
            return await self._desk(Paper(Text(""), name=name), built=clause) if clause else None
        return await self._desk(start if isinstance(start, Paper) else Paper(Text(""), name=name))

    async def _desk(
        self,
        paper: Paper,
        blanks: dict[str, Blank] | None = None,
        fill: Callable[[dict[str, int | str]], Text] | None = None,
        built: str = "",
    ) -> Move | None:
        def keep(left: Paper) -> None:
            """Keeps a draft that was changed or sent, in place of the one that it began as."""
            if (left.text, left.name) != (paper.text, paper.name) or left.sent:
                others = [each for each in self._drafts.get(self._place, ()) if each is not paper]
                self._drafts[self._place] = [left, *others][:MOST_KEPT]

        table, amended = self._table, f" · {Cite(paper.amends)}" if paper.amends else ""
        has_company = sum(place.bot is None for place in table.seats) > 1
        brief = Brief(
            self._title + amended,
            table.names,
            self._board,
            self._seat,
            self._move,
            self._ways(),
            keep,
            self._float if has_company else None,
        )
        desk = Desk(self._tr, brief, paper, blanks, fill)
        if built:
            desk.add_clause(built)
        return await self._flow.show(desk)

    def _move(self, paper: Paper) -> Move:
        known = {"name": paper.name, "clan": self._clan, "amends": paper.amends}
        fields = {name: value for name, value in known.items() if name in self._kind.__struct_fields__}
        return self._kind(prose=paper.text.prose, clauses=paper.text.clauses, **fields)

    def _float(self, paper: Paper) -> None:
        tr = self._tr
        about = tr("Draft amendment of {rule}:", rule=Cite(paper.amends)) if paper.amends else tr("Draft:")
        clauses = ""
        if paper.text.clauses.strip():
            clauses = tr("Its clauses: {clauses}", clauses=" ".join(n.clause_lines(paper.text)))
        for part in wrap(f"{about} {stock.prose(tr, paper.text.prose)} {clauses}", LONGEST_TALK):
            self._table.talk.say(self._seat, part)
