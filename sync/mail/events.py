"""The events that the mail client reports."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import Problem
from sync.table import Table
from sync.turnfiles.call_files import CallSent
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.incoming import Receipt, Refusal


@dataclass(frozen=True)
class Sent:
    table: Table
    to: tuple[int, ...]
    reminder: bool


MailEvent: TypeAlias = Receipt | Refusal | Sent | Called | Answered | CallSent | Problem
