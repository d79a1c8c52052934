"""One invitation for all the guests, in words: its mail, its answers, and how far it has got."""

from functools import partial

from sync.device.calls import Guest, KeptCall
from sync.home import title_of
from sync.turnfiles import calls
from sync.turnfiles.call_files import CallSent, CallWriter
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.outgoing import MailText
from tui.games import describe
from tui.text.translator import N_, Translator

_ANSWERS = {
    "accepted": N_("{guest} has accepted “{name}”, with the fingerprint {fingerprint}."),
    "declined": N_("{guest} has declined “{name}”."),
    "repeated": N_("{guest} had already answered “{name}”."),
    "late": N_("{guest} has accepted “{name}” too late, and has no seat. Regalia has not told them."),
}


def call_writer(tr: Translator) -> CallWriter:
    return partial(mail_text, tr)


def mail_text(tr: Translator, kept: KeptCall) -> MailText:
    """The mail that carries this device's call, or its answer."""
    call = kept.call
    name, title = title_of(call.title, call.game), tr(describe(call.game).title)
    if answer := kept.answer:
        said = N_("{guest} accepts “{name}”.") if answer.yes else N_("{guest} declines “{name}”.")
        lead = tr(said, guest=answer.card.name, name=name)
        how = tr("Import the attached answer in Regalia, or run: regalia receive FILE")
        return MailText(f"[Regalia] {lead}", f"{lead}\n\n{how}\n")
    lead = tr("{organiser} invites you to “{name}”, a game of {title}.", **_facts(tr, kept), name=name)
    paragraphs = [
        lead,
        tr(describe(call.game).blurb),
        tr(
            "Regalia is a free program for playing board games in a terminal. This game is played by mail: "
            "each player makes their move when it suits them, and sends a file to the others. It needs no "
            "account and no server."
        ),
        "\n".join(
            [
                tr("To join {title}:", title=title),
                tr(
                    "1. Ask {organiser} for a copy of Regalia, and run `pipx install .` in its folder. It "
                    "needs Python 3.11 or later.",
                    organiser=call.organiser.name,
                ),
                tr("2. Save the attached file, and run: regalia receive FILE"),
                tr("3. Send the answer that it writes. The game starts when the seats are full."),
            ]
        ),
        tr("To decline, run: regalia receive --decline FILE"),
        tr(
            "{organiser}'s fingerprint is {fingerprint}. Compare it with them by phone or in person.",
            organiser=call.organiser.name,
            fingerprint=call.organiser.holder.fingerprint,
        ),
    ]
    return MailText(f"[Regalia] {lead}", "\n\n".join(paragraphs) + "\n")


def _facts(tr: Translator, kept: KeptCall) -> dict[str, str]:
    return {"organiser": kept.call.organiser.name, "title": tr(describe(kept.call.game).title)}


def invites_you(tr: Translator, kept: KeptCall) -> str:
    return tr("{organiser} invites you to “{name}”, a game of {title}.", **_facts(tr, kept), name=kept.name)


def answered(tr: Translator, kept: KeptCall) -> str:
    if not (kept.answer and kept.answer.yes):
        return tr("You decline “{name}”.", name=kept.name)
    card = kept.answer.card
    return tr(
        "You accept “{name}” as {guest}. Your fingerprint is {fingerprint}.",
        name=kept.name,
        guest=card.name,
        fingerprint=card.holder.fingerprint,
    )


def label(guest: Guest) -> str:
    return guest.name or guest.address


def to_do(tr: Translator, kept: KeptCall) -> str:
    """What this device must do next. Empty if it can only wait."""
    if not kept.is_own:
        if kept.unsent:
            return tr("Send your answer to {organiser}", organiser=kept.call.organiser.name)
        return (
            "" if kept.answers else tr("An invitation from {organiser}", organiser=kept.call.organiser.name)
        )
    if kept.unsent:
        return tr("Send the invitation to {names}", names=tr.series(kept.unsent))
    return "" if calls.recipients(kept) else tr("Start it with bots in the empty seats")


def standing(tr: Translator, kept: KeptCall) -> str:
    """What is to be done, and who has answered."""
    if not kept.is_own:
        return to_do(tr, kept) or tr(
            "Waiting for {organiser} to start it", organiser=kept.call.organiser.name
        )
    seated = calls.seating(kept)
    awaited = [label(guest) for guest, answer in seated if not answer and guest.address not in kept.unsent]
    accepted = [answer.card.name for _, answer in seated if answer and answer.yes]
    declined = [answer.card.name for _, answer in seated if answer and not answer.yes]
    parts = [
        to_do(tr, kept),
        tr("Accepted: {names}", names=tr.series(accepted)) if accepted else "",
        tr("Declined: {names}", names=tr.series(declined)) if declined else "",
        tr("No answer yet: {names}", names=tr.series(awaited)) if awaited else "",
    ]
    return " · ".join(filter(None, parts))


def describe_event(tr: Translator, event: Called | Answered | CallSent) -> list[str]:
    kept = event.kept
    if isinstance(event, CallSent):
        said = N_("Sent the invitation to “{name}” to {names}.")
        if not kept.is_own:
            said = N_("Sent your answer to “{name}” to {names}.")
        return [tr(said, name=kept.name, names=tr.series(event.to))]
    if isinstance(event, Called):
        return [tr("“{name}” has already begun.", name=kept.name) if kept.table else invites_you(tr, kept)]
    card = event.card
    lines = [
        tr(_ANSWERS[event.outcome], guest=card.name, name=kept.name, fingerprint=card.holder.fingerprint)
    ]
    if event.table:
        lines.append(tr("The seats are full, and “{name}” has begun.", name=kept.name))
    return lines


def written(tr: Translator, kept: KeptCall, path: object, is_draft: bool) -> str:
    to = calls.recipients(kept)
    if not to:
        return tr("Wrote {path}. Send it to whoever should take an empty seat.", path=path)
    who = tr.series(to) if all(to) else kept.call.organiser.name
    if not is_draft:
        return tr("Wrote {path}. Attach it to a mail to {names}.", path=path, names=who)
    said = tr(
        "Wrote {path}, a mail to {names}. Open it in your mail program, and send it.", path=path, names=who
    )
    return said if all(to) else f"{said} {tr('First put the address of {names} in its To line.', names=who)}"
