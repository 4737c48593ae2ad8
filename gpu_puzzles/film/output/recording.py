"""Writes a clip as a film or as sound.

The picture is encoded while later frames are drawn, and the sound is mixed alongside. Its loudness
is known only at the end, so the two are joined then.
"""

import contextlib
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from gpu_puzzles.audio.mastering import Master
from gpu_puzzles.audio.synth import Wave
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.encoding import formats
from gpu_puzzles.film.encoding.encoder import encoding, video_frame
from gpu_puzzles.film.encoding.formats import Format
from gpu_puzzles.film.encoding.muxing import Picture, write_with_sound
from gpu_puzzles.film.flashes import FlashCheck
from gpu_puzzles.film.output import fitting
from gpu_puzzles.film.output.background import in_background
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.film.rendering import ClipRenderer, Settings
from gpu_puzzles.film.soundtrack import Soundtrack
from gpu_puzzles.storage.files import replacing
from gpu_puzzles.storage.partials import partial_file

_SOUND_STEP_SECONDS = 1.0


def write_film(
    clip: Clip,
    path: Path,
    settings: Settings,
    progress: Progress,
    check: FlashCheck | None = None,
    bed: Wave | None = None,
) -> list[str]:
    """Returns what was given up to fit it into `settings.most_bytes`."""
    form = formats.of_file(path, settings.look.transparent, settings.hardware)
    count = settings.count(clip)
    if settings.loop and not settings.most_bytes:
        form = form.looping(count)
    with replacing(path) as whole, contextlib.ExitStack() as held:
        track = None
        if settings.sound and form.audio_codec:
            track = held.enter_context(_soundtrack(clip, path, settings, bed))
        if not (track or settings.most_bytes):
            _write_picture(clip, whole, form, settings, progress, check, None)
            return []
        picture = held.enter_context(partial_file(path))
        first = formats.intermediate(form) if settings.most_bytes else form.unfinished
        _write_picture(clip, picture, first, settings, progress, check, track)
        master = track.finished(partial(progress, 1, 1)) if track else None
        if settings.most_bytes:
            film = fitting.Film(picture, master, form, settings, count)
            return fitting.write_within(settings.most_bytes, film, whole, path, progress)
        write_with_sound(Picture(picture, settings.fps), master, whole, form)
        return []


def write_sound(
    clip: Clip, path: Path, settings: Settings, progress: Progress, bed: Wave | None = None
) -> None:
    seconds = settings.seconds(clip)
    with replacing(path) as whole, _soundtrack(clip, path, settings, bed) as track:
        for step in range(int(seconds / _SOUND_STEP_SECONDS)):
            track.mix_until(step * _SOUND_STEP_SECONDS)
            progress(step * _SOUND_STEP_SECONDS, seconds)
        write_with_sound(None, track.finished(partial(progress, 1, 1)), whole, formats.WAV)


@contextlib.contextmanager
def _soundtrack(
    clip: Clip, path: Path, settings: Settings, bed: Wave | None
) -> Iterator[Soundtrack]:
    """Its samples wait beside the film, since the temporary folder may be in memory."""
    with tempfile.TemporaryFile(dir=path.parent) as samples:
        yield Soundtrack(clip, settings, Master(samples), bed)


def _write_picture(
    clip: Clip,
    path: Path,
    form: Format,
    settings: Settings,
    progress: Progress,
    check: FlashCheck | None,
    track: Soundtrack | None,
) -> None:
    def between_frames(drawn: float, total: float) -> None:
        if track:
            track.mix_until(settings.instants(int(drawn))[0])
        progress(drawn, total)

    film, copy = ClipRenderer(clip, settings), partial(video_frame, form.input_format)
    with encoding(path, form, settings.size, settings.fps, range(film.count)) as encoder:
        with in_background(threads=1) as later:
            for frame in film.pictures(form.input_format, copy, between_frames, check):
                later(encoder.add_frame, frame)
        encoder.finish()
