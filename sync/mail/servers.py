"""Signed-in connections over verified TLS, and what their failures mean."""

import re
import smtplib
import ssl
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from engine.errors import Problem
from saves import disk, turnfile
from sync.mail.account import Account, Server

TIMEOUT_SECONDS = 30

# The response codes of RFC 5530 that mean "not now", and those that refuse a sign-in whatever the password.
_BUSY = re.compile(r"\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]", re.IGNORECASE)
_NOT_THE_PASSWORD = re.compile(r"\[(PRIVACYREQUIRED|CONTACTADMIN|CANNOT|CLIENTBUG|NOPERM)\]|error: BAD")
_WRONG_PASSWORD = (534, 535)
# OpenSSL's errors that only strict checking gives. Python turns that on from 3.13.
_STRICT_ONLY = range(81, 95)


class SignInFailed(Problem):
    """A server refused the password or token. Trying again would only get the account locked."""


@contextmanager
def reading(account: Account) -> Iterator[IMAPClient]:
    """A connection for reading. Make each call on it under `explained`."""
    server, secret, tls = account.imap, account.secret(), _tls(account)
    with explained(account, server):
        client = IMAPClient(
            server.host, server.port, ssl=not server.starttls, ssl_context=tls, timeout=TIMEOUT_SECONDS
        )
    with client:
        with explained(account, server):
            if server.starttls:
                if not client.has_capability("STARTTLS"):
                    raise Problem("no_tls", server=str(server))
                client.starttls(tls)
            _sign_in_to_imap(client, account, secret)
        yield client


def _sign_in_to_imap(client: IMAPClient, account: Account, secret: str) -> None:
    if account.oauth2:
        client.oauth2_login(account.user, secret)
    elif (account.user + secret).isascii():
        client.login(account.user, secret)
    else:
        client.plain_login(account.user, secret)
    # Some servers open no folder without it. One that does not understand it is no worse off.
    if client.has_capability("ID"):
        with suppress(IMAPClientError):
            client.id_({"name": "Regalia", "version": turnfile.release()})


@contextmanager
def sending(account: Account) -> Iterator[smtplib.SMTP]:
    """A connection for sending. Make each call on it under `explained`."""
    server, secret, tls = account.smtp, account.secret(), _tls(account)
    # Named by a literal, since the machine's own name is nobody's business and can be slow to look up.
    where = (server.host, server.port, "[127.0.0.1]")
    with explained(account, server):
        if server.starttls:
            client = smtplib.SMTP(*where, timeout=TIMEOUT_SECONDS)
        else:
            client = smtplib.SMTP_SSL(*where, timeout=TIMEOUT_SECONDS, context=tls)
    try:
        with explained(account, server):
            client.ehlo_or_helo_if_needed()
            if server.starttls:
                if not client.has_extn("starttls"):
                    raise Problem("no_tls", server=str(server))
                client.starttls(context=tls)
                client.ehlo_or_helo_if_needed()
            _sign_in_to_smtp(client, account, secret)
        yield client
        with suppress(OSError):
            client.quit()
    finally:
        client.close()


def _sign_in_to_smtp(client: smtplib.SMTP, account: Account, secret: str) -> None:
    """Signs in once, in UTF-8. `smtplib` takes only ASCII, and tries a wrong password in several ways."""
    offered = client.esmtp_features.get("auth", "").upper().split()
    if account.oauth2:
        # A refusal comes as a challenge, to which the answer is empty.
        mechanism, answers = "XOAUTH2", [f"user={account.user}\1auth=Bearer {secret}\1\1", ""]
    elif "LOGIN" in offered and "PLAIN" not in offered:
        mechanism, answers = "LOGIN", [account.user, secret]
    elif offered == ["CRAM-MD5"]:
        client.login(account.user, secret)
        return
    else:
        mechanism, answers = "PLAIN", [f"\0{account.user}\0{secret}"]
    lines = [b64encode(each.encode()).decode() for each in answers]
    code, words = client.docmd("AUTH", mechanism if mechanism == "LOGIN" else f"{mechanism} {lines.pop(0)}")
    while code == 334 and lines:
        code, words = client.docmd(lines.pop(0))
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, words)


def _tls(account: Account) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if account.ca_file:
        with disk.reading(Path(account.ca_file)):
            try:
                context.load_verify_locations(account.ca_file)
            except ssl.SSLError:
                raise Problem("not_a_certificate", path=account.ca_file) from None
    return context


def is_lasting(code: int) -> bool:
    """Whether an SMTP reply refuses for good. Anything else, even nonsense, is worth another try."""
    return 500 <= code < 600


@contextmanager
def explained(account: Account, server: Server) -> Iterator[None]:
    """Turns whatever a server does into a `Problem`. Only calls to the mail libraries belong inside."""
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        facts = {"server": str(server), "reason": error.verify_message}
        raise Problem(
            "sloppy_certificate" if error.verify_code in _STRICT_ONLY else "bad_certificate", **facts
        ) from None
    except (smtplib.SMTPResponseException, IMAPClientError) as error:
        raise _refusal(account, server, error) from None
    except (OSError, UnicodeError) as error:
        raise Problem("server_unreachable", server=str(server), reason=said(error)) from None
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        # The libraries' parsers fail in all these ways on a reply that is empty or cut short.
        raise Problem("odd_reply", server=str(server)) from None


def _refusal(account: Account, server: Server, error: Exception) -> Problem:
    # The library reports a link that drops during sign-in as a refusal.
    if isinstance(error, IMAPClientAbortError) or isinstance(error.__context__, IMAPClientAbortError):
        return Problem("server_unreachable", server=str(server), reason=said(error))
    if isinstance(error, smtplib.SMTPResponseException):
        is_busy = not is_lasting(error.smtp_code)
        is_password = (
            isinstance(error, smtplib.SMTPAuthenticationError) and error.smtp_code in _WRONG_PASSWORD
        )
    else:
        is_busy = bool(_BUSY.search(str(error)))
        is_password = isinstance(error, LoginError) and not _NOT_THE_PASSWORD.search(str(error))
    if is_password and not is_busy:
        facts = {"server": str(server), "user": account.user, "said": said(error)}
        return SignInFailed("token_refused" if account.oauth2 else "password_refused", **facts)
    return Problem("server_busy" if is_busy else "server_refused", server=str(server), said=said(error))


def said(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPResponseException):
        words = error.smtp_error
        text = f"{error.smtp_code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"
    else:
        text = getattr(error, "strerror", None) or str(error).removeprefix("b'").rstrip("'")
    return " ".join(text.split())[:200].rstrip(".")
