"""Founding, joining and leaving clans; their banks; and charters that offend the Law."""

from functools import lru_cache

from msgspec.structs import replace

from engine.law import books, gallery, limits, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.phases import CLAUSES, prose
from engine.law.running import houses
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.running.machine import Tasks, then
from engine.law.state import Application, Board, Cite, Clan, Dispute, Finding
from engine.law.statutes import Bill
from engine.offers import PASS, Offer, OneOf, Range, Text, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass

_FOUNDED, _APPLIED = "#founded", "#applied {}"


def founding(counsel: Counsel, seat: int) -> list[Offer]:
    """The offer to found a clan: one a turn, and none while the seat's last still seeks members."""
    board = counsel.board
    if len(board.clans) >= limits.MOST_CLANS or books.look(board.this_turn, _FOUNDED, seat):
        return []
    if _lonely(board, seat) or counsel.ban("found", seat):
        return []
    name = Text(limits.LONGEST_CLAN_NAME, gallery.clan_name(board))
    return [offer(m.Found, name=name, prose=prose(gallery.PLAIN_CHARTER), clauses=CLAUSES)]


def keyholders(counsel: Counsel, clan: Clan) -> tuple[int, ...]:
    named = counsel.subjects("keyholders", clan.id)
    return tuple(seat for seat in clan.members if (seat == clan.chief if named is None else seat in named))


def offers(counsel: Counsel, seat: int) -> list[Offer]:
    board, found = counsel.board, list[Offer]()
    if not board.clans:
        return found

    def towards(act: str, clans: list[Clan]) -> tuple[int, ...]:
        return tuple([clan.id for clan in counsel.unbarred(act, seat, clans)])

    own, others = board.clans_of(seat), [clan for clan in board.clans if seat not in clan.members]
    if board.this_turn:
        others = [clan for clan in others if not books.look(board.this_turn, _APPLIED.format(clan.id), seat)]
    if ids := towards("leave", own):
        found.append(offer(m.Leave, clan=OneOf(ids)))
    if ids := towards("join", others):
        found.append(offer(m.Apply, clan=OneOf(ids)))
    if board.gold[seat] and (ids := towards("deposit", [clan for clan in board.clans if clan.formed])):
        found.append(offer(m.Deposit, clan=OneOf(ids), amount=Range(1, board.gold[seat])))
    banks = {books.of_clan(owner): gold for unit, owner, gold in board.counters if unit == "gold" and gold}
    for id in towards("withdraw", [c for c in own if c.id in banks and seat in keyholders(counsel, c)]):
        found.append(offer(m.Withdraw, clan=OneOf((id,)), amount=Range(1, banks[id])))
    for clan in () if board.dispute else counsel.unbarred("challenge", seat, board.clans):
        found += _challenges(clan.id, board.statutes.book(clan.id).changeable, clan.cleared, clan.findings)
    return found


@lru_cache(maxsize=256)
def _challenges(
    clan: int, articles: tuple[int, ...], cleared: tuple[int, ...], findings: tuple[Finding, ...]
) -> tuple[Offer, ...]:
    judged = {*cleared, *(each.article for each in findings)}
    unjudged = tuple(number for number in articles if number not in judged)
    return (offer(m.Challenge, clan=OneOf((clan,)), rule=OneOf(unjudged)),) if unjudged else ()


def found(court: Court, seat: int, move: m.Found) -> Tasks:
    board, bill = court.board, vetting.bill_of(court.board, seat, move)
    assert bill and bill.text
    clan = Clan(bill.clan, vetting.tidy(move.name), seat, board.round, (seat,), seat)
    court.set(
        clans=(*board.clans, clan),
        clans_founded=clan.id,
        this_turn=books.add(board.this_turn, _FOUNDED, seat),
    )
    court.restate(board.statutes.enacting(bill, board.round))
    court.record("clans founded", seat)
    court.tell(e.Founded(seat, clan.name, bill.text.prose))
    houses.announce(court, "founded", clan)
    return then(court)


def deal(court: Court, seat: int, move: m.Apply | m.Leave | m.Deposit | m.Withdraw | m.Challenge) -> Tasks:
    board, clan, bank = court.board, court.board.clan(move.clan), books.of_clan(move.clan)
    assert clan
    match move:
        case m.Apply():
            applied = books.add(board.this_turn, _APPLIED.format(clan.id), seat)
            court.set(application=Application(seat, clan.id), this_turn=applied)
            court.happen("applies", player=(seat,), applicant=(seat,), clan=(bank,))
            return then(court, Admission())
        case m.Challenge(rule=article):
            court.set(dispute=Dispute(seat, clan.id, article), heard=True)
            court.tell(e.Challenged(seat, Cite(article, clan.name)))
            return then(court, Inquiry())
        case m.Leave():
            houses.release(court, seat, clan)
        case m.Deposit(amount=amount):
            court.pay(seat, bank, amount)
        case m.Withdraw(amount=amount):
            court.pay(bank, seat, amount)
    return then(court)


class Admission(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court, application = Court(scene), scene.board.application
        assert application
        court.set(application=None)
        if (clan := court.board.clan(application.clan)) and application.refused:
            court.tell(e.Applied(application.seat, clan.name, admitted=False))
        elif clan:
            houses.admit(court, application.seat, clan)
        return then(court)


def _lonely(board: Board, seat: int) -> Clan | None:
    for clan in board.clans:
        if not clan.formed and clan.founder == seat:
            return clan
    return None


class Reckoning(Act[Board], frozen=True):
    """Calls a founder to account for a clan that has not found its members by the founder's next turn."""

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        if not _lonely(scene.board, self.seat):
            return ()
        scene.board = replace(scene.board, reckoning=True)
        return (Extension(self.seat),)


class Extension(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        counsel = Counsel(board)
        price = counsel.number("extension price", self.seat)
        if price is None or not _lonely(board, self.seat):
            return Choice(self.seat, (PASS,), Pass())
        if price <= board.gold[self.seat]:
            return Choice(self.seat, (offer(m.BuyTime), PASS), Pass())
        could_draw = any(each.move is m.Withdraw for each in offers(counsel, self.seat))
        return Choice(self.seat, (PASS,), Pass(), held=could_draw)

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        court, clan = Court(scene), _lonely(scene.board, self.seat)
        court.set(reckoning=False)
        if clan and isinstance(move, m.BuyTime):
            court.tell(e.BoughtTime(self.seat, clan.name))
            court.change(self.seat, -(court.number("extension price", self.seat) or 0), paid=True)
        elif clan:
            houses.dissolve(court, clan, "failed")
        return then(court)


class Inquiry(AskSeat[Board], frozen=True):
    """The Emperor judges a charter's prose. He can condemn an article, but never change it."""

    def choice(self, board: Board) -> Choice:
        assert board.dispute
        article = board.statutes.rule(board.dispute.article, board.dispute.clan)
        findings: tuple[str, ...] = ("lawful",)
        if article and article.text:
            findings += ("unlawful", "outlawed") if article.is_original else ("unlawful",)
        return Choice(board.emperor, (offer(m.Find, finding=OneOf(findings)),), m.Find("lawful"))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        court, dispute = Court(scene), scene.board.dispute
        assert dispute and isinstance(move, m.Find)
        court.set(dispute=None)
        if clan := court.board.clan(dispute.clan):
            article = Cite(dispute.article, clan.name)
            court.tell(
                e.FoundLawful(article) if move.finding == "lawful" else e.FoundUnlawful(article, False)
            )
            if move.finding == "lawful":
                houses.amend(court, clan, cleared=(*clan.cleared, dispute.article))
            elif move.finding == "unlawful":
                houses.amend(
                    court, clan, findings=(*clan.findings, Finding(dispute.article, court.board.turns))
                )
            else:
                houses.dissolve(court, clan, "outlawed")
        return then(court)


class Deadline(Act[Board], frozen=True):
    """Repeals the unlawful articles that a Chief has had a whole turn in which to mend."""

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        for clan in board.clans:
            overdue = clan.findings and sorted({f.article for f in clan.findings if f.turn < board.turns})
            if overdue and self.seat == (clan.members[0] if clan.chief is None else clan.chief):
                court = Court(scene)
                houses.amend(
                    court, clan, findings=tuple(f for f in clan.findings if f.article not in overdue)
                )
                for article in overdue:
                    court.tell(e.Defied(Cite(article, clan.name)))
                    court.enact(Bill("law", None, None, article, clan.id))
                court.happen("defiant", clan=(books.of_clan(clan.id),))
                return then(court, self)
        return ()
