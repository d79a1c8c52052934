"""Backing up this device's key, restoring it, and locking it with a passphrase."""

from collections.abc import Callable

from engine.errors import Problem
from sync.home import Home
from sync.turnfiles import incoming, outgoing
from tui.paths import LONGEST_PATHS, typed_path, typed_target, usual_folder
from tui.screens.dialogs.file_picker import FilePicker
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.text import identity
from tui.text.translator import Translator
from tui.widgets.fields import LONGEST_SECRET, Field, TextField


def _new_passphrase(tr: Translator, about: str) -> tuple[list[tuple[str, Field]], Callable[[], str]]:
    first, again = (TextField(about, "", LONGEST_SECRET, masked=True) for _ in range(2))

    def chosen() -> str:
        if first.text != again.text:
            raise Problem("passphrases_differ")
        return first.text

    return [(tr("Passphrase"), first), (tr("Once more"), again)], chosen


async def back_up_key(flow: Flow, home: Home) -> None:
    tr, keyring = flow.tr, home.keyring
    about = tr("It restores your seats on a new machine. Never put it in a folder that you share.")
    where = TextField(about, str(typed_path("~") / "regalia-key.txt"), LONGEST_PATHS)
    rows, chosen = _new_passphrase(tr, tr("Optional. It cannot be recovered."))

    def write() -> str:
        outgoing.write_backup(path := typed_target(where.text), keyring.backup(chosen()))
        return identity.backup_written(tr, path, bool(chosen()) or keyring.is_locked())

    form = Form(tr, tr("Back up my key"), [(tr("Save as"), where), *rows], tr("Save"), write)
    if said := await flow.show(form):
        await flow.ask(tr("Saved"), said)


async def restore_key(flow: Flow, home: Home) -> None:
    tr, keyring = flow.tr, home.keyring
    about = tr("Choose the backup, drop it here, or paste its text.")
    if not (found := await flow.show(FilePicker(tr, tr("Restore a key"), about, usual_folder(home)))):
        return
    source = tr("The pasted text") if isinstance(found, str) else str(found[0])
    data = found.encode(errors="replace") if isinstance(found, str) else incoming.read(found[0])
    typed = TextField(tr("Leave it empty if the backup has none."), "", LONGEST_SECRET, masked=True)

    def restore() -> str:
        return identity.key_restored(tr, keyring, keyring.restore(data, source, lambda: typed.text))

    form = Form(tr, tr("Restore a key"), [(tr("Passphrase"), typed)], tr("Restore"), restore)
    if said := await flow.show(form):
        await flow.ask(tr("Restored"), said)


async def set_passphrase(flow: Flow, home: Home) -> None:
    tr = flow.tr
    rows, chosen = _new_passphrase(tr, tr("Asked for whenever Regalia starts. Leave both empty for none."))

    def lock() -> str:
        home.keyring.lock(chosen())
        return identity.passphrase_set(tr, bool(chosen()))

    if said := await flow.show(Form(tr, tr("Passphrase"), rows, tr("Save"), lock)):
        await flow.ask(tr("Passphrase"), said)
