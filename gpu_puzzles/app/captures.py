"""Screenshots, and videos that are made while play goes on."""

import math
from datetime import datetime
from pathlib import Path

from PIL import Image

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.export import Export, start_export
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import files, home, partials

CLIP_SECONDS = 30.0


class Captures:
    def __init__(self, report: files.Report) -> None:
        self._report = report
        self._video: Export | None = None
        partials.remove_abandoned(home.captures_folder())

    @property
    def busy(self) -> bool:
        return self._video is not None

    @property
    def status(self) -> str:
        return f"Saving a video · {self._video.progress:.0%}" if self._video else ""

    def save_picture(self, picture: Image.Image) -> None:
        try:
            path = _new_path(".png")
            with files.replacing(path) as partial:
                picture.save(partial, compress_level=1)
            self._report(f"Saved {path}")
        except RefusalError as error:
            self._report(f"The screenshot was not saved. {error}")

    def save_video(self, replay: Replay, look: Look, last_seconds: float | None) -> None:
        if self._video:
            self._report("A video is being saved already.")
            return
        start = max(0.0, replay.length / TICK_RATE - (last_seconds or math.inf))
        try:
            self._video = start_export(replay, _new_path(".mp4"), look, start)
        except RefusalError as error:
            self._report(f"The video was not saved. {error}")

    def poll(self) -> None:
        if self._video and (message := self._video.poll()):
            self._video = None
            partials.remove_abandoned(home.captures_folder())  # its process may have been killed
            self._report(message)

    def cancel(self) -> None:
        if self._video:
            self._video.cancel()


def _new_path(suffix: str) -> Path:
    """In a folder that exists. Milliseconds keep two copies of the program apart."""
    files.make_folder(home.captures_folder())
    stamp = datetime.now().isoformat(" ", "milliseconds").replace(":", ".")
    return home.captures_folder() / f"{stamp}{suffix}"
