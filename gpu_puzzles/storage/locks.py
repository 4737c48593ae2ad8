"""Locks between copies of the program. SQLite's work on every platform and die with a process."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

PATIENCE_SECONDS = 2.0


def take(lock: Path, patience: float = 0.0) -> sqlite3.Connection:
    """Close it to let go. Raises `sqlite3.Error` if it is still held after `patience` seconds."""
    connection = sqlite3.connect(lock.absolute(), timeout=patience)
    try:
        connection.execute("PRAGMA journal_mode = OFF")  # or it would make a second file
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes other copies wait their turn at a file.

    Where the lock cannot be had the work goes ahead, and meets any trouble by itself.
    """
    with contextlib.ExitStack() as held:
        with contextlib.suppress(sqlite3.Error):
            held.callback(take(path.with_name(f".{path.name}.lock"), PATIENCE_SECONDS).close)
        yield
