"""Public keys as people send them."""

import pytest

from tests.tui.host.clients import IDS, KEYS, public
from tui.host import key_files

LINE = public("Ann").strip()
BODY = LINE.split()[1]
PUTTYGEN = b'---- BEGIN SSH2 PUBLIC KEY ----\nComment: "%s"\n%s\n%s\n---- END SSH2 PUBLIC KEY ----\n'


def fingerprints(keys):
    return [each.key.get_fingerprint() for each in keys]


@pytest.mark.parametrize(
    "content",
    [
        LINE + " zoé@portable".encode(),
        LINE + " zoé@portable".encode("cp1252"),
        LINE + " 小明@DESKTOP".encode("gbk"),
        b"  " + LINE.replace(b" ", b"\t") + b"  a comment of several words  ",
        b"restrict,pty,no-port-forwarding " + LINE,
        b'from="127.0.0.0/8,!127.0.0.2,::1" ' + LINE,
        PUTTYGEN % (b"eddsa-key-20261231", BODY[:64], BODY[64:]),
        PUTTYGEN % ("clé de Zoé".encode("cp1252"), BODY[:64], BODY[64:]),
    ],
)
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_key_is_read_among_others_however_it_was_saved(content, newline):
    keys, faults = key_files.read((public("Bo") + content + b"\n" + public("Cy")).replace(b"\n", newline))
    assert (fingerprints(keys), faults) == ([IDS["Bo"], IDS["Ann"], IDS["Cy"]], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"cert-authority " + LINE, "key_option"),
        (b'command="ls" ' + LINE, "key_option"),
        (b"no-such-option " + LINE, "key_option"),
        (b"no-pty " + LINE, "key_option"),
        (b'from="laptop.example" ' + LINE, "key_from_name"),
        (LINE + b" ann@home" + public("Di"), "keys_run_together"),
        (LINE + public("Di"), "keys_run_together"),
        (LINE[:-9], "key_unreadable"),
        (PUTTYGEN % (b"cut short", BODY[:40], b""), "key_unreadable"),
        (KEYS["Ann"].export_private_key("pkcs8-pem"), "key_is_private"),
        (b"PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nPrivate-MAC: 00", "key_is_private"),
    ],
)
def test_a_line_that_cannot_be_honoured_is_named_and_admits_nobody(content, cause):
    keys, (fault,) = key_files.read(public("Bo") + b"\n" + content + b"\n" + public("Cy"))
    assert fingerprints(keys) == [IDS["Bo"], IDS["Cy"]]
    assert (fault.facts["line"], fault.facts["cause"].id) == (3, cause)
