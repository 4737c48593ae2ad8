"""Writes a take as a video, a picture or a replay."""

import contextlib
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from PIL import Image

from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.stage import Stage
from gpu_puzzles.storage.files import replacing, write_text
from gpu_puzzles.studio.darkroom import Darkroom
from gpu_puzzles.studio.soundtrack import Soundtrack
from gpu_puzzles.studio.take import Progress, Take


@dataclass(frozen=True)
class Format:
    size: tuple[int, int]
    fps: Fraction
    look: Look
    sound: bool


def write_replay(take: Take, path: Path, form: Format, progress: Progress) -> None:
    write_text(path, format_replay(take.replay))


def write_picture(take: Take, path: Path, form: Format, progress: Progress) -> None:
    frame = Stage(take.replay).frame(take.start, form.size, form.look)
    pixels = Darkroom(form.size).develop(frame)
    with replacing(path) as partial:
        Image.fromarray(pixels).save(partial)


def write_video(take: Take, path: Path, form: Format, progress: Progress) -> None:
    from gpu_puzzles.studio.encoder import Mp4Encoder

    stage, darkroom, soundtrack = Stage(take.replay), Darkroom(form.size), Soundtrack(take)
    count, pixels = max(1, round(take.duration * form.fps)), None
    with (
        replacing(path) as partial,
        contextlib.closing(Mp4Encoder(partial, form.size, form.fps, form.sound)) as encoder,
    ):
        for index in range(count):
            darkroom.draw(stage.frame(take.start + index / form.fps, form.size, form.look))
            pixels = darkroom.read(pixels)
            encoder.add_frame(pixels)
            if form.sound:
                encoder.add_sound(soundtrack.until(float((index + 1) / form.fps)))
            progress(index + 1, count)
        encoder.finish()


WRITERS = {".mp4": write_video, ".png": write_picture, ".replay": write_replay}
