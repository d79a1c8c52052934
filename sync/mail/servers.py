"""Signed-in connections over verified TLS, and what their failures mean."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from engine.errors import Problem
from saves import disk
from sync.mail.account import Account, Server

TIMEOUT_SECONDS = 30


class SignInFailed(Problem):
    """A server refused the password or token. Trying again would only get the account locked."""


@contextmanager
def reading(account: Account) -> Iterator[IMAPClient]:
    server, secret, tls = account.imap, account.secret(), _tls(account)
    with _explained(account, server):
        client = IMAPClient(
            server.host, server.port, ssl=not server.starttls, ssl_context=tls, timeout=TIMEOUT_SECONDS
        )
        with client:
            if server.starttls:
                if not client.has_capability("STARTTLS"):
                    raise Problem("no_tls", server=str(server))
                client.starttls(tls)
            (client.oauth2_login if account.oauth2 else client.login)(account.user, secret)
            yield client


@contextmanager
def sending(account: Account) -> Iterator[smtplib.SMTP]:
    server, secret, tls = account.smtp, account.secret(), _tls(account)
    # Named by a literal, since the machine's own name is nobody's business and can be slow to look up.
    where = (server.host, server.port, "[127.0.0.1]")
    with _explained(account, server):
        if server.starttls:
            client = smtplib.SMTP(*where, timeout=TIMEOUT_SECONDS)
        else:
            client = smtplib.SMTP_SSL(*where, timeout=TIMEOUT_SECONDS, context=tls)
        try:
            client.ehlo()
            if server.starttls:
                if not client.has_extn("starttls"):
                    raise Problem("no_tls", server=str(server))
                client.starttls(context=tls)
                client.ehlo()
            if account.oauth2:
                token = f"user={account.user}\1auth=Bearer {secret}\1\1"
                # A refusal comes as a challenge, to which the answer is empty.
                client.auth("XOAUTH2", lambda challenge=None: "" if challenge else token)
            else:
                client.login(account.user, secret)
            yield client
            with suppress(OSError):
                client.quit()
        finally:
            client.close()


def _tls(account: Account) -> ssl.SSLContext:
    with disk.reading(Path(account.ca_file)):
        return ssl.create_default_context(cafile=account.ca_file or None)


@contextmanager
def _explained(account: Account, server: Server) -> Iterator[None]:
    try:
        yield
    except (smtplib.SMTPAuthenticationError, LoginError, UnicodeEncodeError) as error:
        # The library reports a dropped link during sign-in as a refusal too, and 4xx means "not now".
        if isinstance(error.__context__, IMAPClientAbortError) or getattr(error, "smtp_code", 500) < 500:
            raise Problem("server_unreachable", server=str(server), reason=said(error)) from None
        reason = "ASCII" if isinstance(error, UnicodeEncodeError) else said(error)
        facts = {"server": str(server), "user": account.user, "said": reason}
        raise SignInFailed("token_refused" if account.oauth2 else "password_refused", **facts) from None
    except ssl.SSLCertVerificationError as error:
        raise Problem("bad_certificate", server=str(server), reason=error.verify_message) from None
    except (smtplib.SMTPServerDisconnected, IMAPClientAbortError) as error:
        raise Problem("server_unreachable", server=str(server), reason=said(error)) from None
    except (smtplib.SMTPException, IMAPClientError) as error:
        raise Problem("server_refused", server=str(server), said=said(error)) from None
    except (OSError, UnicodeError) as error:
        raise Problem("server_unreachable", server=str(server), reason=said(error)) from None


def said(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPResponseException):
        words = error.smtp_error
        text = f"{error.smtp_code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"
    else:
        text = getattr(error, "strerror", None) or str(error).removeprefix("b'").rstrip("'")
    return " ".join(text.split())[:200].rstrip(".")
