"""Screenshots, and videos and stills that are made while play goes on."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from PIL import Image

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.clips.clip import Still
from gpu_puzzles.film.export import Export, start_export, start_still
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import files, home, partials

CLIP_SECONDS = 30.0


class Captures:
    def __init__(self, report: files.Report) -> None:
        self._report = report
        self._export: Export | None = None
        self.noun = "video"  # for what is being saved
        partials.remove_abandoned(home.captures_folder())

    @property
    def busy(self) -> bool:
        return self._export is not None

    @property
    def status(self) -> str:
        if not self._export:
            return ""
        share = f" · {self._export.progress:.0%}" * (self.noun == "video")
        return f"Saving a {self.noun}{share}"

    def save_picture(self, picture: Image.Image) -> None:
        try:
            path = _new_path(".png")
            with files.replacing(path) as partial:
                picture.save(partial, compress_level=1)
            self._report(f"Saved {path}")
        except RefusalError as error:
            self._report(f"The screenshot was not saved. {error}")

    def save_video(self, replay: Replay, look: Look, last_seconds: float | None) -> None:
        start = max(0.0, replay.length / TICK_RATE - (last_seconds or math.inf))
        self._start("video", lambda: start_export(replay, _new_path(".mp4"), look, start))

    def save_still(self, replay: Replay, look: Look, still: Still) -> None:
        """It has no HUD. Time is no object, so `medium` gives way to `high`."""
        quality = "high" if look.quality == "medium" else look.quality
        look = replace(look, quality=quality, hud=HudPart.NONE)
        self._start("still", lambda: start_still(replay, _new_path(".png"), look, still))

    def _start(self, noun: str, start: Callable[[], Export]) -> None:
        if self._export:
            self._report(f"A {self.noun} is being saved already.")
            return
        try:
            self._export, self.noun = start(), noun
        except RefusalError as error:
            self._report(f"The {noun} was not saved. {error}")

    def poll(self) -> None:
        if self._export and (message := self._export.poll()):
            self._export = None
            partials.remove_abandoned(home.captures_folder())  # its process may have been killed
            self._report(message)

    def cancel(self) -> None:
        if self._export:
            self._export.cancel()


def _new_path(suffix: str) -> Path:
    """In a folder that exists. Milliseconds keep two copies of the program apart."""
    files.make_folder(home.captures_folder())
    stamp = datetime.now().isoformat(" ", "milliseconds").replace(":", ".")
    return home.captures_folder() / f"{stamp}{suffix}"
