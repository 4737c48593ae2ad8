"""The folder of replays: which games it holds, which can be continued, and which are kept.

Files are in the order of their names. A name starts with the time, but never with one before the
last name's, so the order holds when the clock goes back.
"""

import contextlib
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import NewerVersionError, RefusalError, unwritable
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import files, home

SAVE_DEPTH = 20  # games; looking further back would mean opening every file
_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"([0-9]{8})-([0-9]{6})-([0-9]{6})-(\w+)-([0-9a-f]{8})\.replay")
_END = re.compile(rb"\n[0-9]+ end [0-9a-f]{16}\s*\Z")
_TICK = re.compile(rb"\n([0-9]{1,12}) ")
_MODE = re.compile(rb'"mode": "(\w+)"')
_HEAD_BYTES = _TAIL_BYTES = 256


class Progress(NamedTuple):
    tick: int | None  # None if the file's end does not show one
    finished: bool


class Entry(NamedTuple):
    folder: Path
    name: str
    game: str
    stamp: datetime
    lineage: str  # shared by the files of one game that was continued

    @property
    def path(self) -> Path:
        return self.folder / self.name

    @property
    def begun(self) -> datetime:
        """A stamp runs ahead of the file's own time if the clock had gone back."""
        try:
            return min(self.stamp, datetime.fromtimestamp(self.path.stat().st_mtime, UTC))
        except (OSError, OverflowError, ValueError):
            return self.stamp

    @property
    def mode(self) -> str:
        """Empty if the file's start does not show one."""
        try:
            with self.path.open("rb") as file:
                match = _MODE.search(file.read(_HEAD_BYTES))
        except OSError:
            return ""
        return match[1].decode() if match else ""

    @property
    def progress(self) -> Progress:
        try:
            with self.path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
                tail = file.read()
        except OSError:
            return Progress(None, True)
        return Progress(max(map(int, _TICK.findall(tail)), default=None), bool(_END.search(tail)))


def lineage_of(name: str) -> str:
    """A file that the program did not name is a game of its own."""
    return match[5] if (match := _NAME.fullmatch(name)) else name


def folder() -> Path:
    return home.data_folder() / "replays"


class Listing:
    """One look at the folder's names. No file is opened until it is asked about."""

    def __init__(self) -> None:
        self._folder = folder()
        try:
            self._names = sorted(os.listdir(self._folder), reverse=True)  # noqa: PTH208 (for speed)
        except OSError:
            self._names = []

    def entries(self, word: str = "") -> Iterator[Entry]:
        """The newest first: all, or one game's or lineage's."""
        part = f"-{word}" if word else ""
        found = self._named(name for name in self._names if part in name)
        return (one for one in found if word in ("", one.game, one.lineage))

    def games_played(self, game: str = "") -> Iterator[Entry]:
        """Each game once, as its newest file, the newest first."""
        seen = set()
        for found in self.entries(game):
            if found.lineage not in seen:
                seen.add(found.lineage)
                yield found

    def kept(self) -> Iterator[Entry]:
        """In no order."""
        marked = {name.replace(".keep", ".replay") for name in self._names if ".keep" in name}
        return self._named(marked.intersection(self._names) if marked else ())

    def furthest(self, newest: Entry) -> tuple[Entry, Progress]:
        """Of a game's files. Names that the first release gave follow the clock, even back."""
        best, most = newest, newest.progress
        if most.tick is not None and not most.finished:
            for other in self.entries(newest.lineage):
                if (progress := other.progress).tick is not None and progress > most:
                    best, most = other, progress
        return best, most

    def save(self, game: str) -> Entry | None:
        """The newest that is unfinished, unless many have been played since."""
        recent = map(self.furthest, itertools.islice(self.games_played(game), SAVE_DEPTH))
        return next((found for found, progress in recent if not progress.finished), None)

    def _named(self, names: Iterable[str]) -> Iterator[Entry]:
        """Leaves out the files that the program did not name, and so leaves them alone."""
        for match in filter(None, map(_NAME.fullmatch, names)):
            day, second, fraction, game, lineage = match.groups()
            try:
                stamp = datetime.fromisoformat(f"{day}T{second}.{fraction}Z")
            except ValueError:
                continue
            yield Entry(self._folder, match[0], game, stamp, lineage)


def entries() -> list[Entry]:
    """The newest first."""
    return list(Listing().entries())


def latest_replay() -> Path:
    listing = Listing()
    if newest := next(listing.entries(), None):
        return listing.furthest(newest)[0].path
    raise RefusalError(f"no game has been played yet: {folder()} holds no replay")


def saves() -> dict[str, Entry]:
    listing = Listing()
    return {game: found for game in catalog.PACKAGES if (found := listing.save(game))}


def open_save(game: str, report: files.Report) -> tuple[Entry, Replay] | None:
    """Where the newest file is damaged, the one before it serves."""
    tried = set()
    while (save := Listing().save(game)) and save not in tried:
        tried.add(save)
        try:
            return save, catalog.load_replay(save.path)
        except RefusalError as error:
            is_damage = not isinstance(error, NewerVersionError) and os.access(save.path, os.R_OK)
            report(files.set_aside(save.path) if is_damage else str(error))
    return None


def is_kept(path: Path) -> bool:
    return os.access(path.with_suffix(".keep"), os.F_OK)


def set_kept(path: Path, kept: bool) -> None:
    marker = path.with_suffix(".keep")
    try:
        marker.touch() if kept else marker.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(marker, error) from error


def delete_game(name: str) -> None:
    """Every file of its game, the oldest first, so that no earlier save is left to be continued."""
    for found in reversed(list(Listing().entries(lineage_of(name)))):
        try:
            found.path.unlink(missing_ok=True)
        except OSError as error:
            raise RefusalError(f"{found.path}: cannot be deleted ({error.strerror})") from error
        set_kept(found.path, False)


def new_path(game: str, lineage: str) -> Path:
    return folder() / f"{_next_stamp():{_STAMP}}-{game}-{lineage}.replay"


def _next_stamp() -> datetime:
    now = datetime.now(UTC)
    for found in Listing().entries():
        with contextlib.suppress(OverflowError):  # nothing can follow the year 9999
            return max(now, found.stamp + timedelta(microseconds=1))
    return now
