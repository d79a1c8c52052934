"""What a postman has to tell."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.errors import Problem
from sync.incoming import Receipt, Refusal
from sync.table import Table


@dataclass(frozen=True)
class Sent:
    table: Table
    to: tuple[int, ...]
    reminder: bool


Happening: TypeAlias = Receipt | Refusal | Sent | Problem
