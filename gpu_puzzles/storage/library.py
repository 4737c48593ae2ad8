"""The folder of replays: games being played, games to continue, and pruning the old ones."""

import contextlib
import os
import re
import secrets
import time
from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import NewerVersionError, RefusalError
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.replay_file import format_record, format_replay
from gpu_puzzles.storage import files, home

SAVE_DEPTH = 20  # games; looking further back would mean opening every file
RETRY_SECONDS = 5.0
FRESH_SECONDS = 3600.0  # another copy of the program may still be playing a file this new
_STAMP = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"([0-9]{8}-[0-9]{6}-[0-9]{6})-(\w+)-([0-9a-f]{8})\.replay")
_END = re.compile(rb"\n[0-9]+ end [0-9a-f]{16}\s*\Z")
_TAIL_BYTES = 128


class Entry(NamedTuple):
    path: Path
    game: str
    begun: datetime
    lineage: str  # shared by the files of one game that was continued

    @property
    def finished(self) -> bool:
        try:
            with self.path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
                return bool(_END.search(file.read()))
        except OSError:
            return True


def folder() -> Path:
    return home.data_folder() / "replays"


def entry(path: Path) -> Entry | None:
    """None for a file that the program did not name, which it then leaves alone."""
    if match := _NAME.fullmatch(path.name):
        with contextlib.suppress(ValueError):
            begun = datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC)
            return Entry(path, match[2], begun, match[3])
    return None


def entries() -> list[Entry]:
    """The newest first."""
    try:
        paths = sorted(folder().iterdir(), reverse=True)
    except OSError:
        return []
    return [found for path in paths if (found := entry(path))]


def games_played() -> list[Entry]:
    """Each game once, as its latest file, the newest first."""
    latest: dict[str, Entry] = {}
    for found in entries():
        latest.setdefault(found.lineage, found)
    return list(latest.values())


def latest_replay() -> Path:
    if found := entries():
        return found[0].path
    raise RefusalError(f"no game has been played yet: {folder()} holds no replay")


def saves() -> dict[str, Entry]:
    """For each game, its newest that is unfinished, unless many have been played since."""
    found: dict[str, Entry] = {}
    seen: Counter[str] = Counter()
    for played in games_played():
        seen[played.game] += 1
        if played.game not in found and seen[played.game] <= SAVE_DEPTH and not played.finished:
            found[played.game] = played
    return found


def open_save(game: str, report: files.Report) -> tuple[Entry, Replay] | None:
    """Where the newest file is damaged, the one before it serves."""
    tried = set()
    while (save := saves().get(game)) and save not in tried:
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
        raise RefusalError(f"{marker}: cannot be written ({error.strerror})") from error


def prune(cap_bytes: int, spared: Collection[str]) -> None:
    """Deletes the oldest, but for saves, the kept ones and the file names in `spared`."""
    facts = {}
    for found in entries():
        with contextlib.suppress(OSError):
            facts[found] = found.path.stat()
    excess = sum(stat.st_size for stat in facts.values()) - cap_bytes
    if excess <= 0:
        return
    waiting = set(saves().values())
    for found, stat in reversed(facts.items()):
        fresh = time.time() - stat.st_mtime < FRESH_SECONDS
        if excess > 0 and not (
            fresh or found in waiting or found.path.name in spared or is_kept(found.path)
        ):
            with contextlib.suppress(OSError):
                found.path.unlink()
                excess -= stat.st_size


class Autosave:
    """Keeps a file level with a growing replay. After a failed write it writes the whole anew."""

    def __init__(self, replay: Replay, report: files.Report, lineage: str | None = None) -> None:
        self.replay = replay
        self.lineage = lineage or secrets.token_hex(4)
        name = f"{datetime.now(UTC):{_STAMP}}-{replay.header.game.name}-{self.lineage}.replay"
        self.path = folder() / name
        self._report = report
        self._written: int | None = None  # how many records the file is known to hold
        self._failed_at: float | None = None

    def write(self, durably: bool = False) -> None:
        """What is written survives the death of the process; `durably`, a power cut too."""
        records, failed_at = self.replay.records, self._failed_at
        resting = failed_at is not None and time.monotonic() - failed_at < RETRY_SECONDS
        if not durably and (resting or self._written == len(records)):
            return
        try:
            if self._written is None or not self._append(self._written, durably):
                files.make_folder(self.path.parent)
                files.write_text(self.path, format_replay(self.replay))
        except RefusalError as error:
            if failed_at is None:
                self._report(f"This game is not being saved. {error}")
            self._written, self._failed_at = None, time.monotonic()
        else:
            self._written, self._failed_at = len(records), None

    def _append(self, first: int, durably: bool) -> bool:
        try:
            with self.path.open("rb+") as file:
                file.seek(0, os.SEEK_END)
                file.write("".join(map(format_record, self.replay.records[first:])).encode())
                file.flush()
                if durably:
                    os.fsync(file.fileno())
        except OSError:
            return False
        return True
