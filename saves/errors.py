"""What can go wrong with a record or a file. `tui.text` puts it into words."""

from engine.errors import Problem


class BadRecord(Problem):
    """A record breaks the protocol."""


class BadFile(Problem):
    """A file cannot be read. It is left as it is."""


class CannotWrite(Problem):
    """The disk refused. The file is as it was before."""
