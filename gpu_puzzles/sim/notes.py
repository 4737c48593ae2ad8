"""A bot's note: JSON in a replay, and a checked value of the game's own type for the view."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

NoteJson = Mapping[str, Any]


class Note(msgspec.Struct, frozen=True, eq=False, omit_defaults=True):
    """Its fields' types are its schema. It is compared by identity, so it is a cheap cache key."""

    def as_json(self) -> NoteJson:
        fields: NoteJson = msgspec.to_builtins(self)
        return fields


@lru_cache(maxsize=16)
def decode_note(text: str, kind: type[Note] | None) -> Note | None:
    """None for a note of another shape, such as that of someone's own bot: it is not drawn."""
    try:
        return msgspec.json.decode(text, type=kind) if kind else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
