"""The name under which format 1's release offered `saves.turnfile`. Programs written for it import this."""

from saves.turnfile import EXTENSION, MOST_UNPACKED_BYTES, pack, release, unpack
from saves.turnfile import TurnFile as Parcel

__all__ = ["EXTENSION", "MOST_UNPACKED_BYTES", "Parcel", "pack", "release", "unpack"]
