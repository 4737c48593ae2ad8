"""Where a recording goes: one file, or a numbered sequence. Either appears whole or not at all."""

import contextlib
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError, WrongCallError, unwritable
from gpu_puzzles.storage.partials import partial_file

_NUMBER = re.compile(r"%([0-9]{1,2})d|%d(?![a-z])")  # but not as in "100%done"


def check_destination(path: Path, overwrite: bool) -> None:
    folder = path.parent
    if os.path.isdir(path):  # noqa: PTH112 (unlike pathlib, these never raise on an odd name)
        raise RefusalError(f"{path} is a folder; name a file")
    if not os.path.isdir(folder):  # noqa: PTH112
        raise RefusalError(f"{path}: there is no folder {folder}; make it first")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise RefusalError(f"{path}: the folder {folder} cannot be written; choose another")
    try:
        path.touch(exist_ok=False)  # Windows tells of a bad name or a closed folder no other way
        path.unlink()
    except FileExistsError:
        if not overwrite:
            raise _exists(path) from None
    except OSError as error:
        raise unwritable(path, error) from error


class Sequence(NamedTuple):
    """Files numbered from 1, such as frames/f_%04d.png. Their own folder need not exist yet."""

    pattern: Path
    before: str
    digits: int
    after: str

    @classmethod
    def named_by(cls, path: Path) -> "Sequence | None":
        name, found = path.name, list(_NUMBER.finditer(path.name))
        if len(found) > 1:
            raise WrongCallError(f"{path}: a sequence has one number, such as %04d")
        if not found:
            return None
        return cls(path, name[: found[0].start()], int(found[0][1] or 1), name[found[0].end() :])

    def path(self, number: int) -> Path:
        return self.pattern.with_name(f"{self.before}{number:0{self.digits}}{self.after}")

    def check(self, overwrite: bool) -> None:
        if not os.path.lexists(folder := self.pattern.parent):
            return check_destination(folder, overwrite=False)
        check_destination(self.path(1), overwrite)
        if not overwrite and (existing := self._existing()):
            raise _exists(self.path(min(existing)))
        return None

    @contextlib.contextmanager
    def replacing(self, count: int) -> Iterator[Callable[[int], Path]]:
        """Gives a hidden path for each number. They take their names only if all went well."""
        try:
            with _made(self.pattern.parent), partial_file(self.pattern) as partial:

                def hidden(number: int) -> Path:
                    return partial.with_suffix(f".{number}")

                try:
                    yield hidden
                    # What is left of a longer sequence would pass for this one's end.
                    for stale in self._existing() - set(range(1, count + 1)):
                        self.path(stale).unlink()
                    for number in range(1, count + 1):
                        hidden(number).replace(self.path(number))
                finally:
                    for left in partial.parent.iterdir():
                        if left.stem == partial.stem and left.suffix[1:].isdecimal():
                            left.unlink()
        except OSError as error:
            raise unwritable(self.pattern, error) from error

    def _existing(self) -> set[int]:
        shape = re.compile(f"{re.escape(self.before)}([0-9]+){re.escape(self.after)}")
        found = filter(None, (shape.fullmatch(one.name) for one in self.pattern.parent.iterdir()))
        numbers = (int(one[1]) for one in found if self.path(int(one[1])).name == one[0])
        return {number for number in numbers if number}


@contextlib.contextmanager
def _made(folder: Path) -> Iterator[None]:
    """One that was made here goes again if it stays empty."""
    is_new = not folder.exists()
    folder.mkdir(exist_ok=True)
    try:
        yield
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _exists(path: Path) -> RefusalError:
    return RefusalError(f"{path} already exists; add --force to overwrite it")
