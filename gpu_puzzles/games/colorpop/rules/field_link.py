"""Reads the field in a puyop or ishikawapuyo link. The two sites write it alike."""

from string import ascii_lowercase, ascii_uppercase, digits

from gpu_puzzles.base.boards.links import Decoded
from gpu_puzzles.base.errors import quoted
from gpu_puzzles.games.colorpop.rules.field import LETTERS, WIDTH

_KINDS_IN_A_DIGIT = 8  # a digit is 8 × left + right, and the last one is at the bottom right
_PAIRS = {
    (digits + ascii_lowercase + ascii_uppercase)[_KINDS_IN_A_DIGIT * left + right]: one + other
    for left, one in enumerate(LETTERS)
    for right, other in enumerate(LETTERS)
}
_LONG_FORMS = ("=", "~")  # for fields with hard pieces, iron or walls


def decode(code: str) -> Decoded:
    field, _, moves = code.partition("#")[0].partition("_")
    if field.startswith(_LONG_FORMS):
        raise ValueError(
            "this link is in the long form, for pieces that Color Pop lacks; "
            "remove those in the simulator, or give the field as rows"
        )
    if not field:
        raise ValueError("this link has no field, and moves are not read; link to the field itself")
    if stray := next((digit for digit in field if digit not in _PAIRS), None):
        raise ValueError(f"{quoted(stray)} in this link is not two of Color Pop's cells")
    cells = "".join(_PAIRS[digit] for digit in field).lstrip(".") or "."
    cells = "." * (-len(cells) % WIDTH) + cells
    return Decoded(
        [cells[start : start + WIDTH] for start in range(0, len(cells), WIDTH)],
        ["the link's field is read, without its pairs and moves"] if moves.strip("_") else [],
    )
