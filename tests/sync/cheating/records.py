"""Records built entry by entry and merged with no devices. Holder n has `KEYS[n]`, and Bo is holder 1."""

from msgspec.structs import replace

from saves.ledger import Ledger
from saves.record import FORMAT, Adopt, Aside, Decline, Echo, Join, Motion, Play, Reseat, Stray, encode
from sync.merging.disputes import Disputes
from sync.merging.merge import merge
from tests.support import identity, ledger_for

KEYS = [identity(number) for number in range(4)]
ANN, BO, CY, DI = (key.holder for key in KEYS)
KEY_OF = {key.holder: key for key in KEYS}


def entry(ledger, author, content):
    """An entry, signed by whoever holds that author's place."""
    return ledger.chain.sign(KEY_OF[ledger.due.holder(ledger.tip, author)], ledger.position, author, content)


def toast(ledger, words="Hail"):
    return entry(ledger, ledger.due.authors[0], Play(b'{"type":"toast","words":"%s"}' % words.encode()))


def join(ledger, author, value=0):
    return entry(ledger, author, Join(bytes([value]) * 32))


def loan(ledger, grain=1):
    """Seat 0 adopts its own aside. With 19 grain, that ends the game."""
    aside = Aside(ledger.tip.turns[0], bytes(16), b'{"type":"borrow","grain":%d}' % grain)
    return entry(ledger, 0, Adopt(ledger.chain.sign_note(KEYS[0], 0, aside)))


def add(ledger, *entries):
    for each in entries:
        ledger, _ = ledger.add(each)
    return ledger


def toasted(ledger, words="Hail"):
    return add(ledger, toast(ledger, words))


def rejoined(ledger):
    return add(ledger, *(join(ledger, author) for author in ledger.due.authors))


def rewind(serial=1, resume=1):
    return Motion(serial, resume, (ANN, BO, CY))


def without_bo(serial=1, resume=1):
    return Motion(serial, resume, (ANN, CY), (Reseat(1, ANN),))


def coup(serial=1, resume=1):
    return Motion(serial, resume, (ANN,), (Reseat(1, ANN), Reseat(2, ANN)))


def stray(ledger, *entries):
    return Stray(ledger.tip.step, ledger.tip.head, entries)


def _votes(ledger, motion, content, voters):
    sign = ledger.chain.sign
    return stray(ledger, *(sign(KEY_OF[v], ledger.position, motion.number_of(v), content) for v in voters))


def ayes(ledger, motion, *voters):
    return _votes(ledger, motion, motion, voters or motion.stay)


def nays(ledger, motion, *voters, echo=False):
    return _votes(ledger, motion, (Echo if echo else Decline)(encode(motion)), voters)


def carried(ledger, motion):
    steps = (*ledger.record.steps, ayes(ledger, motion).entries)
    return Ledger.verified(replace(ledger.record, steps=steps, pending=()))


def merging(mine, theirs, *strays, me=BO, **more):
    return merge(mine, replace(theirs.record, strays=(*theirs.record.strays, *strays)), me, **more)


def merged(mine, theirs, *strays, **more):
    return merging(mine, theirs, *strays, **more).ledger


def disputes(ledger, *strays, me=BO):
    return Disputes(merged(ledger, ledger, *strays, me=me), me)


def unjoined(holders=(0, 1, 2), **options):
    header = ledger_for("mini", holders, options).chain.header
    return Ledger.begin(encode(replace(header, format=FORMAT)))


def begun(holders=(0, 1, 2), **options):
    return rejoined(unjoined(holders, **options))
