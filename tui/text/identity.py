"""Keys and contact cards, in words."""

from pathlib import Path

from engine.errors import Problem
from sync.device.contacts import Card
from sync.device.keyring import Keyring
from tui.text.problems import explain
from tui.text.translator import Translator


def contact_added(tr: Translator, card: Card) -> str:
    return tr(
        "{name} is a contact. Check by phone or in person that their fingerprint is {fingerprint}.",
        name=card.name,
        fingerprint=card.holder.fingerprint,
    )


def contact_outcome(tr: Translator, result: Card | Problem) -> str:
    return explain(tr, result) if isinstance(result, Problem) else contact_added(tr, result)


def backup_written(tr: Translator, path: Path, locked: bool) -> str:
    if locked:
        return tr("Wrote {path}. Keep it off this machine. It is useless without its passphrase.", path=path)
    return tr(
        "Wrote {path}. Keep it off this machine, and private: whoever has it can play as you.", path=path
    )


def backup_printed(tr: Translator, locked: bool) -> str:
    if locked:
        return tr("Keep this backup off this machine. It is useless without its passphrase.")
    return tr("Keep this backup off this machine, and private: whoever has it can play as you.")


def key_restored(tr: Translator, keyring: Keyring, aside: Path | None) -> str:
    said = [
        tr(
            "Your key is {fingerprint}. To restore a game, ask any player for its latest turn file, and "
            "import it.",
            fingerprint=keyring.identity().holder.fingerprint,
        )
    ]
    if keyring.is_locked():
        said.append(tr("The key keeps the backup's passphrase."))
    if aside:
        said.append(tr("The key that was here is now in {path}.", path=aside))
    return " ".join(said)


def passphrase_set(tr: Translator, locked: bool) -> str:
    if locked:
        return tr("The key now has a passphrase, which cannot be recovered.")
    return tr("The key now has no passphrase.")
