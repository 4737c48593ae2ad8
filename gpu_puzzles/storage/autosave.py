"""Writes a game to the library as it is played."""

import os
import secrets
import time

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.replay_file import format_record, format_replay
from gpu_puzzles.storage import files, library

RETRY_SECONDS = 5.0


class Autosave:
    """Keeps a file level with a growing replay. After a failed write it writes the whole anew."""

    def __init__(self, replay: Replay, report: files.Report, lineage: str | None = None) -> None:
        self.replay = replay
        self.lineage = lineage or secrets.token_hex(4)
        self.path = library.new_path(replay.header.game.name, self.lineage)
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
