"""Reads a game ID of Simon Tatham's Mines: the size, the first click, and a bit for each cell."""

import hashlib
import re
from itertools import chain, count

from gpu_puzzles.base.boards.links import Decoded
from gpu_puzzles.games.mines.rules.grid import LARGEST_SIDE

_PARTS = re.compile(r"(\d+)x(\d+)[^:]*:(?:(\d+),(\d+),)?([mu]?)(\w+)")
_DAMAGED = "this game ID is damaged or cut off; copy all of it again"


def decode(code: str) -> Decoded:
    parts = _PARTS.fullmatch(code.lower())
    assert parts  # as the link's own pattern has seen to
    width, height, digits = int(parts[1]), int(parts[2]), parts[6]
    if not (0 < width <= LARGEST_SIDE and 0 < height <= LARGEST_SIDE):
        raise ValueError(f"a board has sides of 1 to {LARGEST_SIDE}, not {width} × {height}")
    cells = width * height
    if len(digits) != -(-cells // 4):
        raise ValueError(_DAMAGED)
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if parts[5] == "m":
        bitmap = _unmasked(bitmap, cells)
    text = "".join(f"{byte:08b}" for byte in bitmap)[:cells].replace("1", "*")
    rows = [text[start : start + width] for start in range(0, cells, width)]
    if parts[3] is None:
        return Decoded(rows, [])
    x, y = int(parts[3]), int(parts[4])
    if x >= width or y >= height or rows[y][x] == "*":
        raise ValueError(_DAMAGED)
    return Decoded(rows, [f"this game starts with a click in column {x + 1} of row {y + 1}"])


def _unmasked(bitmap: bytes, bits: int) -> bytes:
    """Each half was XORed with SHA-1 digests of the other: the first half, and then the second."""
    first, second = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    second = _xor(second, first)
    second = second[:-1] + bytes([second[-1] & 0xFF << -bits % 8])
    return _xor(first, second) + second


def _xor(target: bytes, seed: bytes) -> bytes:
    digests = (hashlib.sha1(seed + b"%d" % n, usedforsecurity=False).digest() for n in count())
    return bytes(a ^ b for a, b in zip(target, chain.from_iterable(digests), strict=False))
