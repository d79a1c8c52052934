"""A host's whole folder as one file, and back."""

import io
import re
import secrets
import shutil
import zipfile
import zlib
from contextlib import ExitStack
from pathlib import Path

from engine.errors import Problem
from saves import disk
from sync.hosting.database import GAMES, LIBRARY, Database, HostMember, TableSettings
from sync.hosting.host import MOST_TABLES, Host
from sync.hosting.requests import check_exists, stopped

_KEY = "identity.key"
_OTHERS = (_KEY, "ssh_host_ed25519_key", "enrolled_keys", "clocks.json", LIBRARY)
_GAME = re.compile(rf"{GAMES}/[0-9a-f]+\.game")


def back_up(folder: Path, target: Path) -> tuple[int, int]:
    """Writes a backup, even while the host runs. Returns how many members and tables it has."""
    check_exists(folder)
    database, packed = Database(folder), io.BytesIO()
    # Its first entry's name stands at a fixed place.
    if (earlier := disk.overwritten(target)) and not earlier[30:].startswith(_KEY.encode()):
        raise Problem("not_an_earlier_backup", path=str(target))
    # No table comes or goes while the library is held, and each game's file is always whole.
    with disk.locked(folder / LIBRARY), zipfile.ZipFile(packed, "w") as archive:
        members, tables = database.read(HostMember), database.read(TableSettings)
        for name in (*_OTHERS, *(f"{GAMES}/{each.file}" for each in tables if each.file)):
            if (content := disk.read(folder / name)) is not None:
                archive.writestr(name, content)
    disk.write_out(target, packed.getvalue())
    return len(members), len(tables)


def restore(folder: Path, source: Path) -> Path | None:
    """Makes a stopped host what it was at a backup. Returns where any former folder was put."""
    suffix = secrets.token_hex(4)
    staged, former = (folder.with_name(f"{folder.name}-{each}-{suffix}") for each in ("restoring", "before"))
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, staged, ignore_errors=True)
        _unpack(source, staged)
        try:
            Host(staged, runs=False).close()
        except Problem:
            raise Problem("not_a_host_backup", path=str(source)) from None
        if had_one := disk.exists(folder):
            if not stack.enter_context(stopped(folder)):
                raise Problem("host_is_running")
            disk.move(folder, former)
        disk.move(staged, folder)
    return former if had_one else None


def _unpack(source: Path, folder: Path) -> None:
    refusal = Problem("not_a_host_backup", path=str(source))
    if not disk.exists(source):
        raise Problem("no_such_file", path=str(source))
    try:
        with disk.reading(source), zipfile.ZipFile(source) as archive:
            entries = archive.infolist()
            if not _is_a_backup(entries):
                raise refusal
            disk.make_folder(folder)
            disk.make_folder(folder / GAMES)
            for entry in entries:
                disk.replace(folder / entry.filename, archive.read(entry))
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise refusal from None


def _is_a_backup(entries: list[zipfile.ZipInfo]) -> bool:
    names = {entry.filename for entry in entries}
    return (
        names >= {_KEY, LIBRARY}
        and len(entries) <= MOST_TABLES + len(_OTHERS)
        and all(name in _OTHERS or _GAME.fullmatch(name) for name in names)
        and all(entry.file_size <= disk.MOST_FILE_BYTES for entry in entries)
    )
