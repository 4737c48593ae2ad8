"""A bot's note: JSON in a replay, and a checked value of the game's own type for the view."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from gpu_puzzles.base.errors import RefusalError

NoteJson = Mapping[str, Any]

LONGEST_NOTE = 1 << 20  # characters of JSON
DEEPEST_NOTE = 200  # lists and dicts; how deep JSON can be read depends on the caller's stack


class Note(msgspec.Struct, frozen=True, eq=False, omit_defaults=True):
    """Its fields' types are its schema. It is compared by identity, so it is a cheap cache key."""

    def as_json(self) -> NoteJson:
        fields: NoteJson = msgspec.to_builtins(self)
        return fields


def encode_note(note: NoteJson) -> str:
    """Refuses one that would make the replay's file unreadable."""
    try:
        text = json.dumps({**note}, separators=(",", ":"), allow_nan=False, default=_from_numpy)
    except (TypeError, ValueError, RecursionError) as error:
        raise RefusalError(f"a bot's note must be a dict of JSON values: {error}") from error
    if len(text) > LONGEST_NOTE:
        raise RefusalError(f"a bot's note is at most {LONGEST_NOTE:,} characters of JSON")
    if text.count("[") + text.count("{") > DEEPEST_NOTE and _depth(note) > DEEPEST_NOTE:
        raise RefusalError(f"a bot's note is at most {DEEPEST_NOTE} lists or dicts deep")
    return text


def _from_numpy(value: Any) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError(f"a {type(value).__name__} is not one")
    return value.tolist()


def _depth(note: NoteJson) -> int:
    depth, level = 0, list[Any]([dict(note)])
    while level := [value for value in level if isinstance(value, dict | list | tuple)]:
        depth += 1
        level = [inner for v in level for inner in (v.values() if isinstance(v, dict) else v)]
    return depth


@lru_cache(maxsize=16)
def decode_note(text: str, kind: type[Note] | None) -> Note | None:
    """None for a note of another shape, such as that of someone's own bot: it is not drawn."""
    try:
        return msgspec.json.decode(text, type=kind) if kind else None
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
