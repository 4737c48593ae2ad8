"""Keeps the library under its size, by deleting the oldest games that no one will miss."""

import contextlib
import time
from collections.abc import Callable, Iterator

from gpu_puzzles.storage.library import Entry, Listing, is_kept

FRESH_SECONDS = 3600.0  # another copy of the program may still be playing a file this new


def pruning(cap_bytes: int, is_spared: Callable[[str], bool]) -> Iterator[None]:
    """Deletes the oldest, but for saves, the kept ones and the file names that `is_spared`.

    It does one file's work each time that it is advanced.
    """
    listing, sizes, latest = Listing(), {}, dict[str, Entry]()
    for found in listing.entries():
        latest.setdefault(found.game, found)
        with contextlib.suppress(OSError):
            sizes[found] = found.path.stat().st_size
        yield
    excess = sum(sizes.values()) - cap_bytes
    if excess <= 0:
        return
    waiting = {*latest.values(), *map(listing.save, latest)}
    for found, size in reversed(sizes.items()):
        if excess <= 0:
            return
        if not (found in waiting or is_kept(found.path) or is_spared(found.name)):
            with contextlib.suppress(OSError):
                if abs(time.time() - found.path.stat().st_mtime) > FRESH_SECONDS:
                    found.path.unlink()
                    excess -= size
        yield
