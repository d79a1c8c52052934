"""Real servers on loopback: aiosmtpd takes mail, and delivers it to a pymap folder for each player."""

import datetime
import ipaddress
import socket
import ssl
import subprocess
import sys
import threading
import time
from base64 import b64decode
from contextlib import contextmanager, suppress

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from imapclient import IMAPClient

HOST, USER, PASSWORD, TOKEN = "127.0.0.1", "player", "app-password", "access-token"
# Its usual hashing would cost a quarter of a second at each sign-in.
_PYMAP = """
from pymap import config, main
from pysasl.hashing import BuiltinHash
config.BuiltinHash = lambda: BuiltinHash(rounds=1)
main.main()
"""


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def _certificate(name, key, issuer, signer, extension):
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    subject, issuer = (x509.Name.from_rfc4514_string(f"CN={each}") for each in (name, issuer))
    serial = x509.random_serial_number()
    builder = x509.CertificateBuilder(issuer, subject, key.public_key(), serial, now - day, now + day)
    signed = builder.add_extension(extension, critical=False).sign(signer, hashes.SHA256())
    return signed.public_bytes(serialization.Encoding.PEM)


def make_certificate(folder, authority=None):
    """A server's certificate and key. It is signed by itself, unless an authority's key is given."""
    key, name = ec.generate_private_key(ec.SECP256R1()), f"Regalia tests {x509.random_serial_number():x}"
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))])
    certificate = _certificate(name, key, "Authority" if authority else name, authority or key, address)
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "cert.pem").write_bytes(certificate)
    (folder / "key.pem").write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain))
    return folder / "cert.pem", folder / "key.pem"


def home_made_certificates(folder):
    """An authority with none of the extensions that strict checking wants, and a server's files under it."""
    key = ec.generate_private_key(ec.SECP256R1())
    authority = _certificate("Authority", key, "Authority", key, x509.BasicConstraints(True, None))
    (folder / "authority.pem").write_bytes(authority)
    return folder / "authority.pem", *make_certificate(folder, key)


class Imap:
    def __init__(self, folder):
        self.certificate, self.key = make_certificate(folder)
        self.port = free_port()
        services = ("--no-service", "managesieve", "--no-service", "admin")
        tls = ("--cert", self.certificate, "--key", self.key)
        backend = ("dict", "--demo-user", USER, "--demo-password", PASSWORD)
        command = [sys.executable, "-c", _PYMAP, "--host", HOST]
        self._process = subprocess.Popen(
            [*command, "--port", str(self.port), *services, *tls, *backend], cwd=folder
        )
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex((HOST, self.port)) == 0:
                    return
            time.sleep(0.05)
        self.stop()
        raise RuntimeError("pymap did not start")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    @contextmanager
    def client(self):
        with IMAPClient(HOST, self.port, ssl=False) as client:
            client.starttls(ssl.create_default_context(cafile=self.certificate))
            client.login(USER, PASSWORD)
            yield client

    def put(self, folder, message):
        with self.client() as client:
            client.append(folder, message)

    def contents(self, folder):
        with self.client() as client:
            client.select_folder(folder, readonly=True)
            found = client.fetch(client.search(), ["FLAGS", "BODY.PEEK[]"]).values()
            return [(set(each[b"FLAGS"]) - {b"\\Recent"}, each[b"BODY[]"]) for each in found]


class Smtp:
    """Mail for `name@…` goes to the folder `prefix` + `name`."""

    def __init__(self, imap, prefix, implicit_tls=False, tls=True):
        self._imap, self._prefix, self.port = imap, prefix, free_port()
        self.password, self.bounce, self.sent, self.sign_ins = PASSWORD, set(), [], 0
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(imap.certificate, imap.key)
        self._security = {"ssl_context" if implicit_tls else "tls_context": context} if tls else {}
        self._controller = None
        # Each may give a reply in the server's place. `route` may put a mail somewhere else, or nowhere.
        self.at_recipient = self.at_data = lambda _: None
        self.route = self.deliver

    def settings(self, name):
        """Makes a player's folder, and returns what `make_account` needs for it."""
        with self._imap.client() as client:
            if not client.folder_exists(folder := self._prefix + name.lower()):
                client.create_folder(folder)
        return {
            "imap": f"{HOST}:{self._imap.port}:starttls",
            "smtp": f"{HOST}:{self.port}:{'tls' if 'ssl_context' in self._security else 'starttls'}",
            "user": USER,
            "password": PASSWORD,
            "folder": folder,
            "ca_file": str(self._imap.certificate),
        }

    def deliver(self, name, message):
        self._put(self._prefix + name.lower(), message)

    def file_away(self, name, message, folder="Junk"):
        self._put(f"{self._prefix}{name.lower()}/{folder}", message)

    def _put(self, path, message):
        with self._imap.client() as client:
            if not client.folder_exists(path):
                client.create_folder(path)
            client.append(path, message)

    def start(self):
        more = {"authenticator": self._authenticate, "auth_require_tls": False, "server_hostname": HOST}
        self._controller = Controller(self, HOST, self.port, ready_timeout=30, **more, **self._security)
        self._controller.start()
        return self

    def stop(self):
        if self._controller:
            self._controller.stop()
        self._controller = None

    def _authenticate(self, server, session, envelope, mechanism, login):
        self.sign_ins += 1
        return AuthResult(success=login == (USER.encode(), self.password.encode()), handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        if b64decode(arguments[1]) == f"user={USER}\1auth=Bearer {TOKEN}\1\1".encode():
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if reply := self.at_recipient(address):
            return reply
        if address in self.bounce:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Sign in first"
        if reply := self.at_data(envelope):
            return reply
        self.sent.append(envelope)
        for address in envelope.rcpt_tos:
            self.route(address.partition("@")[0], envelope.content)
        return "250 OK"


class ImapProxy:
    """Stands before the IMAP server. `answer` may reply in its place, and `alter` change its replies."""

    def __init__(self, imap):
        self._imap, self.commands = imap, []
        self.answer, self.alter = lambda tag, command: None, lambda line: line
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(imap.certificate, imap.key)
        self._listener = socket.create_server((HOST, 0))
        self.server = f"{HOST}:{self._listener.getsockname()[1]}:tls"
        threading.Thread(target=self._accept, daemon=True).start()

    def stop(self):
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            for _ in range(200):
                threading.Thread(target=self._serve, args=[self._listener.accept()[0]], daemon=True).start()

    def _serve(self, link):
        trust = ssl.create_default_context(cafile=self._imap.certificate)
        with (
            suppress(OSError),
            self._tls.wrap_socket(link, server_side=True) as client,
            client.makefile("rb") as commands,
            IMAPClient(HOST, self._imap.port, ssl=False) as upstream,
        ):
            upstream.starttls(trust)
            with upstream.socket().makefile("rb") as replies:
                client.sendall(b"* OK ready\r\n")
                for line in commands:
                    client.sendall(self._reply(line, upstream.socket(), replies))

    def _reply(self, line, upstream, replies):
        tag, _, command = line.decode().strip().partition(" ")
        self.commands.append(command)
        if answer := self.answer(tag, command):
            return f"{answer}\r\n".encode()
        if command == "LOGOUT":
            return f"* BYE\r\n{tag} OK done\r\n".encode()
        upstream.sendall(line)
        said = [replies.readline()]
        while said[-1] and not said[-1].startswith(f"{tag} ".encode()):
            said.append(replies.readline())
        # Without IDLE every command has one reply, so a single thread will do.
        return b"".join(map(self.alter, said)).replace(b" IDLE", b"")


def bounce_of(mail, address, action="failed"):
    """A report as RFC 3464 lays it out, with the whole mail returned."""
    head = (
        "From: MAILER-DAEMON@example.org\nSubject: Returned mail\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=part\n\n"
        "--part\n\nSorry.\n--part\nContent-Type: message/delivery-status\n\n"
        "Reporting-MTA: dns; example.org\n\n"
        f"Final-Recipient: rfc822; {address}\nAction: {action}\nStatus: 5.2.2\n"
        "Diagnostic-Code: smtp; 552 Mailbox full\n\n--part\nContent-Type: message/rfc822\n\n"
    )
    return head.replace("\n", "\r\n").encode() + mail + b"\r\n--part--\r\n"
