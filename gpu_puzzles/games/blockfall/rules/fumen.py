"""Reads the field of a fumen's first page."""

from gpu_puzzles.base.boards.links import Decoded
from gpu_puzzles.games.blockfall.rules.well import EMPTY_ROW

_VERSION = "115"
_DAMAGED = "this fumen is damaged or cut off; copy all of it again"


def decode(code: str) -> Decoded:
    # Its `decode` plays every page, which is slow, and fails on one whose garbage rises.
    from py_fumen_py import FieldConstants, Mino, Page, encode
    from py_fumen_py.fumen_buffer import FumenBufferReader

    version, _, data = code.partition("@")
    if version != _VERSION:
        raise ValueError(
            f"this is a fumen of version {version}; open it in a fumen editor, "
            f"and copy it from there as v{_VERSION}"
        )
    data = data.partition("&")[0].partition("#")[0].replace("?", "")
    try:
        reader = FumenBufferReader(FieldConstants, data)
        field, _ = reader.read_field()
        field_length = len(data) - len(reader)
        action = reader.read_action()
        comment = reader.read_comment() if action.comment else ""
    except (ValueError, IndexError) as error:
        raise ValueError(_DAMAGED) from error
    # Almost any letters decode to some field, but only a whole one is written the same again.
    again = encode([Page(field=field, comment="")]).partition("@")[2].replace("?", "")
    if again[:2] != data[:2] or (field.string() and again[:field_length] != data[:field_length]):
        raise ValueError(_DAMAGED)
    parts = {
        "its piece": action.operation.mino is not Mino.EMPTY,
        "its garbage row": any(field[-1]),
        "its queue (see --set queue)": comment.startswith("#Q="),
        "its later pages": bool(reader),
    }
    left_out = ", ".join(part for part, is_there in parts.items() if is_there)
    return Decoded(
        field.string(with_garbage=False).split() or [EMPTY_ROW],
        [f"the fumen's first field is read, without {left_out}"] if left_out else [],
    )
