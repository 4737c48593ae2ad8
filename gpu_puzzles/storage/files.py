"""Writes a file whole or not at all, and never over one that is damaged."""

import contextlib
import os
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from gpu_puzzles.base.errors import unwritable
from gpu_puzzles.storage.partials import partial_file

# Is told, in a line, of trouble that the program has worked around.
Report = Callable[[str], object]


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary path to write, which takes the final name only if all went well."""
    try:
        with partial_file(path) as partial:
            yield partial
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
            partial.replace(path)
    except OSError as error:
        raise unwritable(path, error) from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error


def set_aside(path: Path) -> str:
    """Renames a damaged file, and returns the words that tell of it."""
    aside = path.with_name(f"{path.name}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    try:
        path.rename(aside)
    except OSError as error:
        return f"{path} is damaged, and cannot be set aside ({error.strerror})"
    return f"{path} is damaged, and was set aside as {aside.name}"
