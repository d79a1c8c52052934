"""Files that are replaced whole or not at all, by one program at a time.

A path that cannot be used raises a `Problem` that names it and the cause.
"""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from engine.errors import Problem
from saves.errors import BadFile, CannotWrite

LOCK_SECONDS = 10
MOST_FILE_BYTES = 32 * 2**20

_RETRY_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5)

T = TypeVar("T")


@contextmanager
def _explained(kind: type[Problem], id: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise kind(id, path=str(path), reason=error.strerror or str(error)) from None
    except ValueError:
        # A NUL, or a character that the system's encoding lacks.
        raise kind("bad_path", path=str(path)) from None


def reading(path: Path) -> AbstractContextManager[None]:
    """Turns the system's refusal to read a path into a `BadFile`."""
    return _explained(BadFile, "cannot_read", path)


def _writing(path: Path) -> AbstractContextManager[None]:
    return _explained(CannotWrite, "cannot_write", path)


class Lock:
    """The right to change a path. The system frees it if the holder is killed."""

    def __init__(self, path: Path) -> None:
        # Slow to import, and the lobby starts without writing anything.
        from filelock import FileLock

        self._path = path
        with _writing(path):
            self._lock = FileLock(path.with_name(path.name + ".lock"), mode=0o600)

    @contextmanager
    def held(self, seconds: float | None = None) -> Iterator[None]:
        """Waits for the lock for so many seconds, or else for the usual time."""
        with _writing(self._path):
            if not is_folder(self._path.parent):
                _make_folder(self._path.parent, parents=True)
            try:
                self._lock.acquire(LOCK_SECONDS if seconds is None else seconds)
            except TimeoutError:
                raise CannotWrite("locked", path=str(self._path)) from None
        try:
            yield
        finally:
            self._lock.release()


def locked(path: Path) -> AbstractContextManager[None]:
    return Lock(path).held()


def exists(path: Path) -> bool:
    """Whether a file is there. Raises if the system will not say."""
    with reading(path):
        return _mode(path) is not None


def is_folder(path: Path) -> bool:
    """Whether a folder is there. If the system will not say, using the path as a file reports why."""
    return os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises)


def resolved(path: Path) -> Path:
    """The absolute path, with its symbolic links followed."""
    with reading(path):
        return Path(os.path.realpath(path))


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The files with this suffix, sorted. Unlike `glob`, it never takes a forbidden folder for empty."""
    with reading(folder):
        try:
            return sorted(path for path in folder.iterdir() if path.name.endswith(suffix))
        except FileNotFoundError:
            # Windows says the same when a file stands where one of the folders should be.
            if any(parent.is_file() for parent in folder.parents):
                raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None
            return []


def read(path: Path) -> bytes | None:
    """A file's content, or None only if there is no such file."""
    content = _read_start(path)
    if content is not None and len(content) > MOST_FILE_BYTES:
        raise BadFile("file_too_large", path=str(path), most=MOST_FILE_BYTES)
    return content


def overwritten(path: Path) -> bytes:
    """What `write_out` would destroy at this path, up to just past the limit of a file's size."""
    with _writing(path):
        mode = _mode(path)
    if mode is None or not stat.S_ISREG(mode):
        return b""
    return _read_start(path) or b""


def replace(path: Path, content: bytes, locked: bool = True) -> None:
    """Replaces a file atomically.

    Under `locked(path)` all writers share one draft name, so a killed one leaves nothing behind for long.
    Elsewhere the draft is a new file, with a name short enough to fit wherever the path's own does.
    """
    draft = path.parent / (f"{path.name}.new" if locked else f".{os.urandom(4).hex()[:7]}")
    with _writing(path):
        file = open(draft, "wb" if locked else "xb", opener=_private)  # noqa: SIM115
        try:
            with file:
                file.write(content)
                file.flush()
                _sync(file.fileno())
            _retried(lambda: draft.replace(path))
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
    # The file is in place by now. Windows and some file systems cannot sync a folder at all.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def write_out(path: Path, content: bytes) -> None:
    """Writes to a place of the player's choosing, which may be a link, a device or a pipe."""
    with _writing(path):
        mode = _mode(path)
        if mode is None or stat.S_ISREG(mode):
            replace(resolved(path) if path.is_symlink() else path, content, locked=False)
        else:
            path.write_bytes(content)


def remove(path: Path) -> None:
    with _writing(path):
        _retried(lambda: path.unlink(missing_ok=True))


def move(path: Path, target: Path) -> None:
    """Moves a file, if it exists."""
    with _writing(target):
        _make_folder(target.parent, parents=False)
        with suppress(FileNotFoundError):
            _retried(lambda: path.rename(target))


def make_folder(folder: Path) -> None:
    with _writing(folder):
        _make_folder(folder, parents=True)


def _make_folder(folder: Path, parents: bool) -> None:
    try:
        folder.mkdir(mode=0o700, parents=parents, exist_ok=True)
    except FileExistsError:
        # "File exists" would seem to speak of the file that is being written.
        raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR)) from None


def _mode(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def _read_start(path: Path) -> bytes | None:
    if sys.platform == "win32" and is_folder(path):
        # Windows would only say that permission is denied.
        raise BadFile("cannot_read", path=str(path), reason=os.strerror(errno.EISDIR))
    with reading(path), suppress(FileNotFoundError), _retried(lambda: path.open("rb")) as file:
        # A pipe or a device has no size.
        return file.read(min(os.fstat(file.fileno()).st_size or MOST_FILE_BYTES, MOST_FILE_BYTES) + 1)
    return None


def _private(name: str, flags: int) -> int:
    return os.open(name, flags, 0o600)


def _retried(action: Callable[[], T]) -> T:
    """Windows will not rename over a file that is being read, nor open one that is being renamed."""
    if sys.platform == "win32":
        for seconds in _RETRY_SECONDS:
            with suppress(PermissionError):
                return action()
            time.sleep(seconds)
    return action()


def _sync(descriptor: int) -> None:
    """Waits for the disk itself. On macOS, `fsync` returns once the drive has the data in its cache."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            # Network drives do not offer it.
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):
                raise
    os.fsync(descriptor)
