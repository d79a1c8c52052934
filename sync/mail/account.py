"""A mailbox: its servers, and the way to sign in to them."""

import re
import subprocess
from dataclasses import dataclass
from typing import Self

import msgspec

from engine.errors import BadSetup, Problem
from engine.values import Value
from saves import names
from sync.device.contacts import tidy_address
from sync.home import Home

COMMAND_SECONDS = 120

_SERVER = re.compile(r"(?P<host>[\w.-]{1,253}|\[[0-9a-f:]+\])(:(?P<port>\d{1,5}))?(:(?P<mode>tls|starttls))?")
_ENDING = re.compile(r"\.(com|((co|com)\.)?[a-z]{2})$")
_STARTTLS_PORTS = (25, 143, 587)


class Server(Value, frozen=True):
    """A mail server. TLS is never optional: it starts either at once or by STARTTLS."""

    host: str
    port: int
    starttls: bool

    def __str__(self) -> str:
        usual = self.starttls == (self.port in _STARTTLS_PORTS)
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}" + ("" if usual else ":starttls" if self.starttls else ":tls")

    @classmethod
    def read(cls, text: str, usual_port: int) -> Self:
        found = _SERVER.fullmatch(text.strip().lower())
        if not found or not 0 < (port := int(found["port"] or usual_port)) < 2**16:
            raise BadSetup("bad_server", given=text[:80])
        starttls = found["mode"] == "starttls" if found["mode"] else port in _STARTTLS_PORTS
        return cls(found["host"].strip("[]"), port, starttls)


@dataclass(frozen=True)
class Provider:
    domains: tuple[str, ...]  # a final * stands for .com or a country's ending, such as .fr or .co.uk
    imap: str
    smtp: str
    oauth2_only: bool = False


PROVIDERS = {
    "gmail": Provider(("gmail.com", "googlemail.com"), "imap.gmail.com:993", "smtp.gmail.com:587"),
    "outlook": Provider(
        ("outlook.*", "hotmail.*", "live.*", "msn.com", "windowslive.com"),
        "outlook.office365.com:993",
        "smtp-mail.outlook.com:587",
        oauth2_only=True,
    ),
    "fastmail": Provider(("fastmail.com", "fastmail.fm"), "imap.fastmail.com:993", "smtp.fastmail.com:465"),
    "icloud": Provider(("icloud.com", "me.com", "mac.com"), "imap.mail.me.com:993", "smtp.mail.me.com:587"),
    "yahoo": Provider(
        ("yahoo.*", "ymail.com", "rocketmail.com"), "imap.mail.yahoo.com:993", "smtp.mail.yahoo.com:465"
    ),
    "qq": Provider(("qq.com", "vip.qq.com", "foxmail.com"), "imap.qq.com:993", "smtp.qq.com:465"),
    "163": Provider(("163.com",), "imap.163.com:993", "smtp.163.com:465"),
    "126": Provider(("126.com",), "imap.126.com:993", "smtp.126.com:465"),
}


def provider_of(address: str) -> str | None:
    domain = address.rpartition("@")[2].lower()
    # Yahoo! Japan is another company, with servers of its own.
    forms = {domain} if domain == "yahoo.co.jp" else {domain, _ENDING.sub(".*", domain)}
    return next((name for name, provider in PROVIDERS.items() if forms & set(provider.domains)), None)


class Account(Value, frozen=True):
    """A mail account, kept in the encrypted library. `command` prints the password or the OAuth2 token."""

    address: str
    imap: Server
    smtp: Server
    user: str
    password: str = ""
    command: str = ""
    oauth2: bool = False
    folder: str = "INBOX"
    ca_file: str = ""

    @classmethod
    def of(cls, home: Home) -> Self | None:
        stored = home.settings().get("mail")
        return msgspec.convert(stored, cls) if stored else None

    def settings(self) -> dict[str, str]:
        """The account's fields, as `make_account` takes them."""
        fields = ("imap", "smtp", "user", "password", "command", "folder", "ca_file")
        return {name: str(getattr(self, name)) for name in fields}

    def keep(self, home: Home) -> None:
        earlier = self.of(home)
        home.remember(mail=msgspec.to_builtins(self))
        if home.card().address in ("", earlier.address if earlier else ""):
            home.card(address=self.address)

    def secret(self) -> str:
        """The password or token. The command is the player's own, so a shell runs it, as in mail programs."""
        if not self.command:
            return self.password
        try:
            done = subprocess.run(
                self.command,
                shell=True,
                capture_output=True,
                stdin=subprocess.DEVNULL,
                timeout=COMMAND_SECONDS,
                encoding="utf-8",
                errors="replace",
            )
        except subprocess.TimeoutExpired:
            raise Problem("password_command_hung", seconds=COMMAND_SECONDS) from None
        if done.returncode or not done.stdout.strip():
            raise Problem(
                "password_command_failed", said=" ".join(done.stderr.split())[:200] or done.returncode
            )
        return done.stdout.strip().splitlines()[0]


def make_account(
    address: str,
    provider: str | None = None,
    oauth2: bool = False,
    imap: str = "",
    smtp: str = "",
    user: str = "",
    password: str = "",
    command: str = "",
    folder: str = "",
    ca_file: str = "",
) -> Account:
    """Checks and builds an account. Missing servers come from the provider, which the address may imply."""
    if not (address := tidy_address(address)):
        raise BadSetup("bad_address", given=address)
    preset = PROVIDERS.get(provider or provider_of(address) or "")
    if preset:
        oauth2 = oauth2 or (preset.oauth2_only and smtp in ("", preset.smtp))
        imap, smtp = imap or preset.imap, smtp or preset.smtp
    if not (imap and smtp):
        raise BadSetup("servers_wanted", known=tuple(PROVIDERS))
    if oauth2 and not command:
        raise BadSetup("token_command_wanted")
    if not (password or command):
        raise BadSetup("password_wanted")
    if names.safe(ca_file) != ca_file:
        raise BadSetup("bad_path", path=ca_file)
    servers = Server.read(imap, 993), Server.read(smtp, 587)
    password = "" if command else password.strip()
    return Account(
        address, *servers, user.strip() or address, password, command, oauth2, folder or "INBOX", ca_file
    )
