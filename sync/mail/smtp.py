"""Handing one mail to a server, and learning exactly whom it was taken for."""

import smtplib
from collections.abc import Sequence
from email.message import EmailMessage
from typing import NamedTuple

from sync.mail import servers
from sync.mail.account import Account

_CLOSING = 421


class Refused(NamedTuple):
    said: str
    is_lasting: bool


def submit(
    account: Account, client: smtplib.SMTP, mail: EmailMessage, to: Sequence[str]
) -> dict[str, Refused]:
    """Sends a mail, with a copy for the sender. Returns the addresses that it was not taken for.

    It raises if the server takes no mail at all just now, and then this one may not have gone to anyone.
    """
    with servers.explained(account, account.smtp):
        code, words = client.mail(account.address)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, words, account.address)
        refused = {each: why for each in to if (why := _refusal(*client.rcpt(each)))}
        if len(refused) == len(to):
            client.rset()
            return refused
        if account.address not in to:
            # So that a restored or second computer knows the move. The turn goes even if this is refused.
            _refusal(*client.rcpt(account.address))
        try:
            why = _refusal(*client.data(mail.as_bytes()))
        except smtplib.SMTPDataError as error:
            why = _refusal(error.smtp_code, error.smtp_error) or Refused(servers.said(error), False)
            client.rset()
        return dict.fromkeys(to, why) | refused if why else refused


def _refusal(code: int, words: bytes | str) -> Refused | None:
    error = smtplib.SMTPResponseException(code, words)
    if code == _CLOSING:
        raise error
    return None if 250 <= code <= 252 else Refused(servers.said(error), servers.is_lasting(code))
