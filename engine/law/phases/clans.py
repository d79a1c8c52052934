"""Founding, joining and leaving clans; their banks; and charters that offend the Law."""

from functools import lru_cache

from msgspec.structs import replace

from engine.law import books, gallery, limits, vetting
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import houses
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.language.spelling import key_of
from engine.law.phases import CLAUSES, prose, roles
from engine.law.state import Application, Board, Cite, Clan, Dispute, Finding
from engine.law.statutes import Bill
from engine.offers import PASS, Offer, OneOf, Range, Text, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass

_FOUNDED, _APPLIED = "#founded", "#applied {}"
_KEYHOLDERS, _PLAIN_CHARTER = key_of("keyholders"), prose(gallery.PLAIN_CHARTER)


def founding(counsel: Counsel, seat: int) -> list[Offer]:
    """The offer to found a clan: so many a turn, and none while the seat's last still seeks members."""
    board = counsel.board
    if len(board.clans) >= limits.MOST_CLANS or lonely(board, seat):
        return []
    if books.look(board.this_turn, _FOUNDED, seat) >= roles.allowance(counsel, "founding allowance", seat):
        return []
    if not has_room(counsel, seat) or counsel.ban("found", seat):
        return []
    name = Text(limits.LONGEST_CLAN_NAME, gallery.clan_name(board))
    return [offer(m.Found, name=name, prose=_PLAIN_CHARTER, clauses=CLAUSES)]


def has_room(counsel: Counsel, seat: int) -> bool:
    """Whether a seat may belong to one more clan."""
    return len(counsel.board.clans_of(seat)) < roles.allowance(counsel, "membership allowance", seat)


def judge(counsel: Counsel, challenger: int) -> int | None:
    return next(iter(roles.holders(counsel, "charter judge", challenger)), None)


def keyholders(counsel: Counsel, clan: Clan) -> tuple[int, ...]:
    named = counsel.subjects("keyholders", clan.id)
    return tuple(seat for seat in clan.members if (seat == clan.chief if named is None else seat in named))


def offers(counsel: Counsel, seat: int) -> list[Offer]:
    if not (board := counsel.board).clans:
        return []
    found: list[Offer] = []
    own = [clan.id for clan in board.clans if seat in clan.members]
    if ids := counsel.unbarred("leave", seat, own):
        found.append(_towards(m.Leave, ids))
    if len(own) < len(board.clans) and len(own) < roles.allowance(counsel, "membership allowance", seat):
        others = [clan.id for clan in board.clans if clan.id not in own]
        if applied := [name for name, who, _ in board.this_turn if who == seat]:
            others = [id for id in others if _APPLIED.format(id) not in applied]
        if ids := counsel.unbarred("join", seat, others):
            found.append(_towards(m.Apply, ids))
    if board.gold[seat] and roles.has(counsel, "depositors", seat):
        formed = [clan.id for clan in board.clans if clan.formed]
        if ids := counsel.unbarred("deposit", seat, formed):
            found.append(offer(m.Deposit, clan=OneOf(ids), amount=Range(1, board.gold[seat])))
    if own and board.counters:
        found += _withdrawals(counsel, seat)
    if board.dispute or judge(counsel, seat) is None:
        return found
    clans, charters = board.clans, board.statutes.by_clan
    if ("challenge", "") in counsel.code.bans:
        ids = counsel.unbarred("challenge", seat, [clan.id for clan in clans])
        clans = tuple([clan for clan in clans if clan.id in ids])
    for clan in clans:
        found += _challenges(clan.id, charters[clan.id].changeable, clan.cleared, clan.findings)
    return found


@lru_cache(maxsize=1024)
def _towards(move: type[Move], clans: tuple[int, ...]) -> Offer:
    return offer(move, clan=OneOf(clans))


def _withdrawals(counsel: Counsel, seat: int) -> list[Offer]:
    board = counsel.board
    # Unless a rule names keyholders, only a Chief need be asked about.
    are_named = _KEYHOLDERS in counsel.code.names
    banks = {
        clan.id: gold
        for clan in board.clans
        if (clan.chief == seat or are_named)
        and seat in clan.members
        and (gold := books.look(board.counters, "gold", books.of_clan(clan.id)))
        and (not are_named or seat in keyholders(counsel, clan))
    }
    ids = counsel.unbarred("withdraw", seat, list(banks))
    return [offer(m.Withdraw, clan=OneOf((id,)), amount=Range(1, banks[id])) for id in ids]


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
    court.note(key_of(clan.name))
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
            heard = board.heard or judge(court, seat) == board.emperor
            court.set(dispute=Dispute(seat, clan.id, article), heard=heard)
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


def lonely(board: Board, seat: int) -> Clan | None:
    for clan in board.clans:
        if not clan.formed and clan.founder == seat:
            return clan
    return None


class Reckoning(Act[Board], frozen=True):
    """Calls a founder to account for a clan that has not found its members by the founder's next turn."""

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        if not lonely(scene.board, self.seat):
            return ()
        scene.board = replace(scene.board, reckoning=True)
        return (Extension(self.seat),)


class Extension(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        counsel = Counsel(board)
        price = counsel.number("extension price", self.seat)
        if price is None or not lonely(board, self.seat):
            return Choice(self.seat, (PASS,), Pass())
        if price <= board.gold[self.seat]:
            return Choice(self.seat, (offer(m.BuyTime), PASS), Pass())
        could_draw = any(each.move is m.Withdraw for each in offers(counsel, self.seat))
        return Choice(self.seat, (PASS,), Pass(), held=could_draw)

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        court, clan = Court(scene), lonely(scene.board, self.seat)
        court.set(reckoning=False)
        if clan and isinstance(move, m.BuyTime):
            court.tell(e.BoughtTime(self.seat, clan.name))
            court.change(self.seat, -(court.number("extension price", self.seat) or 0), paid=True)
        elif clan:
            houses.dissolve(court, clan, "failed")
        return then(court)


def _inquirer(board: Board) -> int:
    """Who judges the open challenge. It falls to the Emperor if the post has been emptied meanwhile."""
    assert board.dispute
    seat = judge(Counsel(board), board.dispute.seat)
    return board.emperor if seat is None else seat


class Inquiry(AskSeat[Board], frozen=True):
    """The charter judge reads a charter's prose, and can condemn an article but never change it."""

    def choice(self, board: Board) -> Choice:
        assert board.dispute
        article = board.statutes.rule(board.dispute.article, board.dispute.clan)
        findings: tuple[str, ...] = ("lawful",)
        if article and article.text:
            findings += ("unlawful", "outlawed") if article.is_original else ("unlawful",)
        return Choice(_inquirer(board), (offer(m.Find, finding=OneOf(findings)),), m.Find("lawful"))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        court, dispute = Court(scene), scene.board.dispute
        assert dispute and isinstance(move, m.Find)
        seat = _inquirer(scene.board)
        by = None if seat == scene.board.emperor else seat
        court.set(dispute=None)
        if clan := court.board.clan(dispute.clan):
            article = Cite(dispute.article, clan.name)
            if move.finding == "lawful":
                houses.amend(court, clan, cleared=(*clan.cleared, dispute.article))
                court.tell(e.FoundLawful(article, by))
            elif move.finding == "unlawful":
                houses.amend(
                    court, clan, findings=(*clan.findings, Finding(dispute.article, court.board.turns))
                )
                court.tell(e.FoundUnlawful(article, False, by))
            else:
                court.tell(e.FoundUnlawful(article, False, by))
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
