"""What a seat is asked, and the names of its options."""

from msgspec.structs import astuple
from rich.cells import cell_len, set_cell_size

from engine.drafts import Draft
from engine.ming import ballots
from engine.ming import moves as m
from engine.ming.office import offices
from engine.ming.phases.orders import needed, price
from engine.ming.previews import forecast
from engine.ming.questions import Question, question
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Matter
from engine.offers import Item, kinds_in, offer
from engine.requests import Choice
from engine.values import Cast, Move, Pass
from tui.text.ming import names as n
from tui.text.ming.offices import TITLES, power_name, short
from tui.text.prompter import Label, Prompter
from tui.text.translator import N_

_TASKS: dict[Question, str] = {
    "office": N_("choose your office"),
    "issue": N_("issue an order"),
    "audience": N_("speak in the audience; asking for a task ends it"),
    "faction": N_("a faction is proposed"),
    "arms": N_("the Five Armies have laid down their arms"),
    "name": N_("name one for “{matter}”"),
    "vote": N_("take a side: {matter}"),
    "cabinet": N_("use the Cabinet's privilege?"),
    "overrule": N_("overrule the Cabinet?"),
    "after_order": N_("use your power, after your order?"),
    "memorial": N_("submit a memorial?"),
    "grant": N_("grant someone one more memorial?"),
    "approve": N_("which advice do you take?"),
    "tie": N_("break the tie"),
    "summon": N_("who else walks in the Garden?"),
    "garden": N_("call a guest to the Garden, or first use an ability"),
    "ability": N_("use an ability?"),
    "close_garden": N_("close the Garden?"),
    "forbid": N_("forbid {matter}?"),
    "intercede": N_("answer {matter}?"),
    "threat": N_("the Empress threatens you"),
    "heir": N_("try for an heir?"),
    "sword": N_("use your Behead?"),
    "copy": N_("copy an office's powers"),
    "claim": N_("claim a victory?"),
}
# A kind of move by itself, and then with its first answer.
_LABELS: dict[type[Move], tuple[str, str]] = {
    m.TakeOffice: (N_("Take an office"), "{item}"),
    m.Issue: (N_("Issue an order"), "{item}"),
    m.Proclaim: (N_("Issue the orders"), "{item}"),
    m.MarkPaper: (N_("Mark the paper"), "{item}"),
    m.Seek: (N_("Ask for a task"), N_("Ask: {item}")),
    m.Invite: (N_("Propose a faction"), N_("Propose a faction to {item}")),
    m.Join: (N_("Join"), N_("Join {item}")),
    m.Admit: (N_("Admit"), N_("Admit {item}")),
    m.LeaveFaction: (N_("Leave your faction"), ""),
    m.Name: (N_("Name one"), "{item}"),
    m.Back: (N_("Back one"), N_("Back {item}")),
    m.Assign: (N_("Give a task"), N_("Give: {item}")),
    m.Advise: (N_("On your duties"), "{item}"),
    m.Remonstrate: (N_("On the Emperor"), ""),
    m.Impeach: (N_("Against a peer"), N_("Against {item}")),
    m.Annul: (N_("Annul a memorial"), N_("Annul {item}")),
    m.Approve: (N_("Take advice"), ""),
    m.Favour: (N_("Choose one"), "{item}"),
    m.Summon: (N_("The Garden"), "{item}"),
    m.Behead: (N_("Behead"), N_("Behead {item}")),
    m.Uphold: (N_("Uphold"), N_("Uphold: {item}")),
    m.Decide: (N_("Decide"), N_("Decide for {item}")),
    m.Yield: (N_("Give way"), ""),
    m.Refuse: (N_("Refuse"), ""),
    m.Seize: (N_("Claim"), "{item}"),
    m.Declare: (N_("Change your stance"), "{item}"),
    m.Repair: (N_("Repair"), N_("Repair for {item}")),
    m.TryForHeir: (N_("Try for an heir"), ""),
    m.TakeBonus: (N_("Take the bonus"), ""),
    m.Bind: (N_("Bind yourself"), N_("Bind yourself to {item}")),
    m.Execute: (N_("Behead"), N_("Behead {item}")),
    m.Cut: (N_("Cut the Eunuchs"), N_("Cut the Eunuchs by {item}")),
}
_STANCES = {"keep": N_("Keep all"), "share": N_("Share with the military"), "pass": N_("Pass all on")}
_METHODS = {"prestige": N_("By prestige"), "sides": N_("By your peers' secret vote")}
_QUESTIONS = {
    "office": N_("which office?"),
    "order": N_("which order?"),
    "seat": N_("{move}: who?"),
    "subject": N_("on what subject?"),
    "method": N_("how is it to be judged?"),
    "memorial": N_("which memorial?"),
    "effect": N_("which effect?"),
    "which": N_("onto which?"),
    "goal": N_("which victory?"),
    "stance": N_("which stance?"),
    "rounds": N_("for how long?"),
    "amount": N_("by how much?"),
}
# With more orders than this, their titles are cut to so many cells, so that an audience's menu stays whole.
_FEW_ORDERS, _SHORT_TITLE = 2, 24
# These share their menu with much else, or are too grave to be one key away.
FOLDED = (
    m.Invite,
    m.Bind,
    m.Assassinate,
    m.Impeach,
    m.Behead,
    m.Uphold,
    m.Decide,
    m.SendBrocade,
    m.Cut,
    m.Grant,
)


def power_of(kind: type[Move]) -> str | None:
    return next((p.id for office in offices().values() for p in office.powers if p.move is kind), None)


def order_to_fill(draft: Draft) -> str | None:
    """The order that a draft is about to name a minister for, if it is."""
    last = next(reversed(draft.answers), "")
    return str(draft.answers[last]) if last.startswith("order") and draft.asking else None


class Prompts(Prompter[Board]):
    def task(self, choice: Choice) -> str:
        tr, board, asked = self.tr, self.board, question(self.board, choice)
        if asked in ("vote", "name"):
            return self._dispute(0)
        if asked == "issue" and choice.offers[0].move is m.Proclaim:
            return self._next_order(0)
        if asked == "audience" and choice.offers[0].sealed:
            return tr("speak in the audience, and seal your memorial")
        if asked == "audience" and m.Grant in kinds_in(choice.offers):
            return tr("speak in the audience")
        if asked == "memorial" and any(each.seat == self.seat for each in board.memorials):
            return tr("submit one more memorial?")
        return tr(_TASKS[asked], matter=n.ability(tr, self.names, board.ability) if board.ability else "")

    def _next_order(self, place: int) -> str:
        total = len(self.board.charges) + len(self.board.hands)
        return self.tr("issue order {n} of {total}", n=len(self.board.charges) + place + 1, total=total)

    def _dispute(self, place: int) -> str:
        """The question for one of the disputes on the seat's paper."""
        tr, matters = self.tr, ballots.matters(self.board, self.seat) or self.board.paper
        asked = tr(_TASKS["name" if self.seat == EMPEROR else "vote"], matter=self._matter(matters[place]))
        return tr.remarked(asked, f"{place + 1}/{len(matters)}" if len(matters) > 1 else "")

    def _matter(self, matter: Matter) -> str:
        if isinstance(matter, str):
            return n.card(self.tr, self.board, matter)
        one, other = ballots.contenders(self.board, matter)
        return self.tr("{one} against {other}", one=self.names[one], other=self.names[other])

    def label(self, draft: Draft) -> Label:
        tr, more = self.tr, "…" if draft.asking else ""
        if draft.kind is Cast:
            return Label(tr("Vote in secret" if self.board.before_court is not None else "Choose in secret"))
        if draft.kind is Pass and self.board.before_court is not None and len(self.board.paper) > 1:
            return Label(tr("Abstain on all"))
        if draft.kind is Pass:
            return Label(tr("Abstain" if self.board.before_court is not None else "Pass"))
        alone, with_item = self._name(draft.kind)
        if not draft.answers or not with_item:
            return Label(alone + more)
        field, value = next(iter(draft.answers.items()))
        assert not isinstance(value, tuple)
        text, note, _ = self._item(draft.kind, field, value)
        if isinstance(effect := draft.answers.get("effect"), str):
            note = tr(n.EFFECTS[effect][1])
        if draft.kind is m.Assign and isinstance(seat := draft.answers.get("seat"), int):
            note = f"→ {self.names[seat]}"
        return Label(tr(with_item, move=alone, item=text) + more, note)

    def question(self, draft: Draft) -> str:
        if draft.kind is m.Approve:
            most = getattr(draft.domain, "most", 0)
            return self.tr.plural(
                "take one piece of advice, or none", "take up to {n} pieces of advice, then press 0", most
            )
        if draft.kind is m.MarkPaper:
            return self._dispute(len(draft.answers))
        if order := order_to_fill(draft):
            return self.tr("who is to “{order}”?", order=n.card(self.tr, self.board, order))
        if draft.kind is m.Proclaim:
            return self._next_order(len(draft.answers) // 2)
        return self.tr(_QUESTIONS[str(draft.asking)], move=self._name(draft.kind)[0])

    def item(self, draft: Draft, item: Item) -> Label:
        label = self._item(draft.kind, str(draft.asking), item)
        if (
            (order := order_to_fill(draft))
            and isinstance(item, int)
            and self.board.rules.numbers.improper_roll
        ):
            return label._replace(note=f"{label.note} · {needed(self.board, order, item)}+")
        return label

    def chosen(self, move: Move) -> str:
        """A whole move in a few words."""
        if isinstance(move, m.MarkPaper):
            backed = (self.tr("Back {item}", item=self.names[seat]) for seat in astuple(move) if seat)
            return self.tr.stopped(self.tr.commas(backed) or self.tr("Abstain"))
        answers = {field: getattr(move, field) for field in move.__struct_fields__}
        text = self.label(Draft((offer(type(move)),), answers)).text
        method = self._item(m.Impeach, "method", move.method).text if isinstance(move, m.Impeach) else ""
        return self.tr.stopped(self.tr.remarked(text, method))

    def _name(self, kind: type[Move]) -> tuple[str, str]:
        if kind in _LABELS:
            return self.tr(_LABELS[kind][0]), _LABELS[kind][1]
        return power_name(self.tr, power_of(kind) or ""), N_("{move}: {item}")

    def _item(self, kind: type[Move], field: str, item: Item) -> Label:
        tr, board = self.tr, self.board
        match field.partition("_")[0], item:
            case "seat", None:
                return Label(tr("Nobody"))
            case "seat", int(seat):
                return Label(self.names[seat], f"{short(tr, board, seat)} {n.prestige(board, seat)}")
            case "office", str():
                office = next(title for post, title in TITLES.items() if post == item)
                return Label(tr(office.short), n.original(tr, office.short_chinese))
            case "order", str(order) if kind is m.Seek:
                cost = price(board, order, self.seat)
                title = n.card(tr, board, order)
                if len(board.charges) > _FEW_ORDERS and cell_len(title) > _SHORT_TITLE:
                    title = set_cell_size(title, _SHORT_TITLE - 1).rstrip() + "…"
                return Label(title, tr.number(-cost) if cost else "")
            case "order", str(order) if kind is m.Proclaim and order in board.rules.trouble_of:
                return Label(n.card(tr, board, order), "!")
            case "order" | "subject", str(id):
                return Label(n.card(tr, board, id))
            case "memorial" | "memorials" | "which", int(number):
                memorial = board.memorials[number]
                return Label(
                    tr.labelled(self.names[memorial.seat], n.memorial(tr, self.names, board, memorial))
                )
            case "effect" | "which", str(effect):
                return Label(tr(n.EFFECTS[effect][1]))
            case "rounds", int(rounds):
                paid = forecast.payment(board, self.seat, m.Repair(rounds))
                worth = dict(forecast.net(paid.events)).get(self.seat, 0)
                return Label(
                    tr.plural("{n} round", "{n} rounds", rounds), tr.number(worth, signed=bool(worth))
                )
            case _, int(amount):
                return Label(tr.number(amount))
            case "method", "sides" if board.rules.show_of_hands:
                return Label(tr("By your peers' show of hands"))
            case _, str(word):
                return Label(tr({**_STANCES, **_METHODS, **n.GOALS}[word]))
        return Label("")
