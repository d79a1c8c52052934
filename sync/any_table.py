"""The type of table that a screen is given."""

from typing import TYPE_CHECKING, TypeAlias, Union

from sync.table import Table

# Not at run time, since a player's own device starts without loading the host.
if TYPE_CHECKING:
    from sync.hosting.member_table import MemberTable

# A game on this device, or a hosted one as one member may use it. mypy allows only what both offer.
AnyTable: TypeAlias = Union[Table, "MemberTable"]
