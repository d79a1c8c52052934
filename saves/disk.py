"""Files that are replaced whole or not at all, by one program at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from saves.errors import BadFile, CannotWrite

LOCK_SECONDS = 10
MOST_FILE_BYTES = 32 * 2**20


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds the right to change `path`. The system frees it if the holder is killed."""
    # Slow to import, and the lobby starts without writing anything.
    from filelock import FileLock, Timeout

    lock = FileLock(path.with_name(path.name + ".lock"), timeout=LOCK_SECONDS, mode=0o600)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotWrite("locked", path=str(path)) from None
    except OSError as error:
        raise CannotWrite("cannot_write", path=str(path), reason=error.strerror) from None
    try:
        yield
    finally:
        lock.release()


def read(path: Path) -> bytes | None:
    """A file's content, or None only if there is no such file."""
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size.
            content = file.read(min(os.fstat(file.fileno()).st_size or MOST_FILE_BYTES, MOST_FILE_BYTES) + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise BadFile("cannot_read", path=str(path), reason=error.strerror) from None
    if len(content) > MOST_FILE_BYTES:
        raise BadFile("file_too_large", path=str(path), most=MOST_FILE_BYTES)
    return content


def replace(path: Path, content: bytes) -> None:
    """Replaces a file atomically. Call it under `locked(path)`, since all writers share one draft name."""
    draft = path.with_name(path.name + ".new")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise CannotWrite("cannot_write", path=str(path), reason=error.strerror) from None
    # The file is in place by now. Windows and some file systems cannot sync a folder at all.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_out(path: Path, content: bytes) -> None:
    """Writes to a place of the player's choosing, which may be a device or a pipe."""
    if not path.exists() or path.is_file():
        replace(path.resolve(), content)
        return
    try:
        path.write_bytes(content)
    except OSError as error:
        raise CannotWrite("cannot_write", path=str(path), reason=error.strerror) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise CannotWrite("cannot_write", path=str(path), reason=error.strerror) from None


def move(path: Path, target: Path) -> None:
    """Moves a file, if it exists."""
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        with suppress(FileNotFoundError):
            path.rename(target)
    except OSError as error:
        raise CannotWrite("cannot_write", path=str(target), reason=error.strerror) from None
