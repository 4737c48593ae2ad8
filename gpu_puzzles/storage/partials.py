"""Files that are still being written, and the removal of those whose writer was killed.

A writer holds a lock beside its partial file. The lock dies with the process, so one that can be
taken proves that the file is abandoned.
"""

import contextlib
import os
import re
import secrets
import socket
import sqlite3
import stat
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gpu_puzzles.storage import locks

ABANDONED_AFTER_SECONDS = 24 * 3600  # untouched, for files with no lock of this machine's
_STEM_CHARACTERS = 40
_NAME = re.compile(
    rf"(\..{{1,{_STEM_CHARACTERS}}}\.[0-9a-f]{{8}}\.partial)(?:\.[\w-]+|-lock-[0-9a-f]{{8}})"
)


@contextlib.contextmanager
def partial_file(path: Path) -> Iterator[Path]:
    """Makes a hidden file beside `path`, and removes it afterwards unless it has been renamed."""
    _remove_abandoned_once(path.parent.absolute())
    prefix = f".{path.stem[:_STEM_CHARACTERS]}.{secrets.token_hex(4)}.partial"
    partial, lock = path.with_name(prefix + path.suffix), path.with_name(_lock_name(prefix))
    with _holding(lock):
        partial.touch(exist_ok=False)
        try:
            yield partial
        finally:
            _remove(partial)


def remove_abandoned(folder: Path) -> None:
    """Whatever cannot be examined or removed is left as it is."""
    writes: defaultdict[str, list[Path]] = defaultdict(list)
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if match := _NAME.fullmatch(entry.name):
                writes[match[1]].append(folder / entry.name)
    for prefix, paths in writes.items():
        lock = folder / _lock_name(prefix)
        with contextlib.suppress(OSError, sqlite3.Error):
            if _is_abandoned(paths, lock):
                # The lock goes last, so that a kill here leaves the proof for the next time.
                for path in sorted(paths, key=lambda path: path == lock):
                    path.unlink()


# Listing the folder at each write would make saving N files cost N².
_remove_abandoned_once = cache(remove_abandoned)


def _is_abandoned(paths: list[Path], lock: Path) -> bool:
    facts = [path.lstat() for path in paths]
    if not all(stat.S_ISREG(fact.st_mode) for fact in facts):
        return False
    if lock in paths:
        locks.take(lock).close()
        return True
    return time.time() - max(fact.st_mtime for fact in facts) > ABANDONED_AFTER_SECONDS


def _lock_name(prefix: str) -> str:
    """It names the machine, since a shared or synced folder may not show another's locks."""
    return f"{prefix}-lock-{zlib.crc32(os.fsencode(socket.gethostname())):08x}"


@contextlib.contextmanager
def _holding(lock: Path) -> Iterator[None]:
    """Where it cannot be had the write goes ahead, with no lock file to pass for a dead one."""
    with contextlib.ExitStack() as held:
        held.callback(_remove, lock)
        try:
            held.callback(locks.take(lock).close)
        except sqlite3.Error:
            _remove(lock)
        yield


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
