"""Real servers on loopback: aiosmtpd takes mail, and delivers it to a pymap folder for each player."""

import datetime
import ipaddress
import socket
import ssl
import subprocess
import sys
import time
from base64 import b64decode
from contextlib import contextmanager

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from imapclient import IMAPClient

HOST, USER, PASSWORD, TOKEN = "127.0.0.1", "player", "app-password", "access-token"


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def make_certificate(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=Regalia tests"), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))]), critical=False
        )
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (folder / "cert.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain))
    return folder / "cert.pem", folder / "key.pem"


class Imap:
    def __init__(self, folder):
        self.certificate, self.key = make_certificate(folder)
        self.port = free_port()
        services = ("--no-service", "managesieve", "--no-service", "admin")
        tls = ("--cert", self.certificate, "--key", self.key)
        backend = ("dict", "--demo-user", USER, "--demo-password", PASSWORD)
        command = [sys.executable, "-c", "from pymap.main import main; main()", "--host", HOST]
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
        self._imap.put(self._prefix + name.lower(), message)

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
        if address in self.bounce:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Sign in first"
        self.sent.append(envelope)
        for address in envelope.rcpt_tos:
            self.deliver(address.partition("@")[0], envelope.content)
        return "250 OK"
