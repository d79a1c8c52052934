"""Playing by mail, in words: an invitation, and what a file has brought."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine import registry
from engine.offers import Answer
from saves.record import FORMAT, Header
from sync.device.calls import KeptCall
from sync.home import Home
from sync.mail.account import Account
from sync.mail.events import MailEvent, Sent
from sync.table import Table
from sync.table.edit import now
from sync.table.exchange import Notice
from sync.turnfiles import calls, invitation
from sync.turnfiles.call_files import CallSent
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.incoming import Receipt, Refusal
from sync.turnfiles.outgoing import Written
from tui.games import wording_for
from tui.text import calls as call_text
from tui.text import own_data
from tui.text.bots import LEVELS
from tui.text.problems import explain
from tui.text.status import days_until, irregularities
from tui.text.translator import N_, Translator
from tui.text.wording import Wording

_TRUST = {
    "own": N_("this device"),
    "contact": N_("your contact {contact}"),
    "namesake": N_("NOT the key of your contact {name}"),
    "stranger": N_("not among your contacts"),
}


def seats(tr: Translator, home: Home, table: Table) -> list[str]:
    found = []
    for seat, fingerprint, trust, contact in invitation.seated(home, table):
        name, bot = table.names[seat], table.seats[seat].bot
        known = tr(_TRUST[trust], contact=contact, name=name)
        key = tr.labelled(name, tr.commas((fingerprint, known)))
        found.append(tr.remarked(key, tr(LEVELS[bot]) if bot else ""))
    return found


def call_details(tr: Translator, home: Home, kept: KeptCall) -> list[str]:
    """Who has each seat of a game that has not begun, as far as this device knows, and its terms."""
    call, seated, found, names = kept.call, iter(calls.seating(kept)), [], []
    for number, seat in enumerate(call.seats):
        guest, answer = next(seated) if seat.guest and kept.is_own else (None, None)
        card = answer.card if answer else None if seat.guest else replace(call.organiser, name=seat.name)
        names.append(card.name if card else seat.name or tr("Seat {n}", n=number + 1))
        if answer and not answer.yes:
            said = tr("declined")
        elif card:
            _, fingerprint, trust, contact = invitation.recognise(home, number, card.name, card.holder)
            said = tr.commas((fingerprint, tr(_TRUST[trust], contact=contact, name=card.name)))
        else:
            said = tr("no answer yet") if guest else tr("a guest")
        address = answer.card.address if answer else guest.address if guest else ""
        remark = tr(LEVELS[seat.bot]) if seat.bot else address
        found.append(tr.remarked(tr.labelled(names[-1], said), remark))
    header = Header(call.game, call.setup, (), (), call.nonce, terms=call.terms, format=FORMAT)
    return [*found, *_terms(wording_for(call.game, tr, names), header, names, by_mail=True)]


def terms(wording: Wording[Any], table: Table) -> list[str]:
    """The options, the pace, and each way in which the game's data is not this release's."""
    return _terms(wording, table.chain.header, table.names, bool(table.view.others))


def _terms(wording: Wording[Any], header: Header, names: Sequence[str], by_mail: bool) -> list[str]:
    tr, game = wording.tr, registry.load(header.game)

    def value(answer: Answer) -> str:
        if isinstance(answer, tuple):
            return tr.series(names[seat] for seat in answer if isinstance(seat, int)) or tr("nobody")
        return wording.setting(answer, len(names)).text

    options = dict(header.setup.options)
    chosen = (tr.labelled(wording.option(name)[0], value(answer)) for name, answer in options.items())
    found = [tr.stopped(tr.commas(chosen))]
    if header.terms.pace:
        found.append(
            tr.plural(
                "The pace is a reply within {n} day.",
                "The pace is a reply within {n} days.",
                header.terms.pace,
            )
        )
    if header.terms.all_witness:
        found.append(tr("Every player's device takes part in every dice roll."))
    if header.terms.bare_mail is True:
        found.append(tr("Mails are bare: they say who is due, and nothing of the position or the moves."))
    if header.format == 1 and by_mail:
        found.append(
            tr("It was begun with an older Regalia, whose record has fewer guards against cheating.")
        )
    if header.setup.revision != game.revision:
        found.append(
            tr(
                "It follows revision {n} of the rules, where your new games follow revision {latest}. Its "
                "own rulebook says what applies.",
                n=header.setup.revision,
                latest=game.revision,
            )
        )
    return [*found, *own_data.differences(tr, invitation.differences_in(game, header.setup))]


def restore_warning(tr: Translator) -> str:
    return tr(
        "Your key may have played on from this turn file on another device. A second, different move would "
        "be a fork in your name, and could stop the game. Import the last turn file that you sent, or ask "
        "another player for a new one, before you go on."
    )


def arrival(tr: Translator, receipt: Receipt) -> list[str]:
    """What a file did, in a line, and then anything amiss."""
    table, news = receipt.table, receipt.news
    if not receipt.new:
        lead = (
            N_("Updated “{name}”.") if news.anything else N_("That turn file holds nothing new for “{name}”.")
        )
    elif receipt.restored:
        lead = N_("“{name}” is restored.")
    elif table.status.invited:
        lead = N_("You are invited to “{name}”.")
    else:
        lead = N_("You have joined “{name}”.")
    lines = [tr(lead, name=table.name)]
    if news.messages:
        lines[0] += " " + tr.plural("It brings {n} message.", "It brings {n} messages.", len(news.messages))
    if receipt.new and table.status.restored:
        lines.append(restore_warning(tr))
    if news.unsigned:
        who = tr.series(table.names[seat] for seat in news.unsigned)
        lines.append(
            tr(
                "Messages that claim to be from {names} were not signed by that player, and are left out.",
                names=who,
            )
        )
    lines += (_notice(tr, table, each) for each in news.notices)
    if news.withdrawn:
        lines.append(
            tr(
                "Your key had already sent another move from another device. It replaces the move that you "
                "had not sent."
            )
        )
    if news.declined:
        lines.append(tr("A motion that you signed has been declined."))
    if news.recalled:
        lines.append(
            tr(
                "This turn file gives you a seat, by a motion that you did not sign. To take the seat, run "
                "`regalia receive --rejoin` on this file."
            )
        )
    if news.refusal:
        lines.append(
            tr("You have not taken the seat that was handed to you. {cause}", cause=explain(tr, news.refusal))
        )
    if news.anything:
        lines += irregularities(tr, table.view, news.since, news.before.disputes.forks if news.before else ())
    return lines


def _notice(tr: Translator, table: Table, notice: Notice) -> str:
    name, days = table.name_of(notice.word.holder), days_until(notice.word.away_until, now())
    if notice.kind == "address":
        return tr("{name}'s mail address is now {address}.", name=name, address=notice.word.address)
    if notice.kind == "reminder":
        return tr("{name} reminds you that the game is waiting for you.", name=name)
    if days > 0:
        return tr.plural("{name} is away for {n} day.", "{name} is away for {n} days.", days, name=name)
    return tr("{name} is back.", name=name)


def absence(tr: Translator, games: list[str]) -> str:
    if not games:
        return tr("No game by mail is under way, so there is nobody to tell.")
    return tr(
        "The others hear of it with your next turn file, in: {games}. A mailbox sends it at the next sync.",
        games=tr.commas(games),
    )


def written(tr: Translator, table: Table, done: Written) -> str:
    who = tr.series(table.names[seat] for seat in done.to)
    if not done.to:
        return tr("Wrote {path}. Only your own key can read it.", path=done.path)
    if not done.is_draft:
        return tr("Wrote {path}. Attach it to a mail to {names}.", path=done.path, names=who)
    said = tr(
        "Wrote {path}, a mail to {names}. Open it in your mail program, and send it.",
        path=done.path,
        names=who,
    )
    missing = tr.series(table.names[seat] for seat in done.unaddressed)
    return (
        f"{said} {tr('First put the address of {names} in its To line.', names=missing)}" if missing else said
    )


def describe_event(tr: Translator, event: MailEvent) -> list[str]:
    match event:
        case Receipt():
            return arrival(tr, event)
        case Called() | Answered() | CallSent():
            return call_text.describe_event(tr, event)
        case Refusal(source, problem):
            return [tr.labelled(source, explain(tr, problem, _objections(tr)))]
        case Sent(table, to, reminder):
            who = tr.series(table.names[seat] for seat in to)
            message = N_("Reminded {names} of “{name}”.") if reminder else N_("Sent “{name}” to {names}.")
            return [tr(message, name=table.name, names=who)]
    return [explain(tr, event)]


def _objections(tr: Translator) -> dict[str, str]:
    """Every game's objections, since a refused turn file may be of any game."""
    return {id: text for game in registry.GAMES for id, text in wording_for(game, tr, ()).objections.items()}


def mailbox_ready(tr: Translator, account: Account) -> str:
    return tr(
        "The mailbox {address} is set up: it reads from {imap}, and sends through {smtp}.",
        address=account.address,
        imap=account.imap,
        smtp=account.smtp,
    )
