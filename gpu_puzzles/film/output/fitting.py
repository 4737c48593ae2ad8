"""Fits a film under a size. It is drawn once, and then encoded as often as that takes.

One number, the squeeze, says how many times the picture's bytes are meant to be halved. It spends
quality first, then every other frame, and then pixels.
"""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import av
from av.video.reformatter import Interpolation, VideoReformatter

from gpu_puzzles.audio.synth import Wave
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.encoding.encoder import encoding
from gpu_puzzles.film.encoding.formats import Format, Quality
from gpu_puzzles.film.encoding.muxing import Picture, write_with_sound
from gpu_puzzles.film.options import SMALLEST_SIDE
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.storage.partials import partial_file

_AIM_SHARE, _ENOUGH_SHARE = 0.95, 0.85  # of the limit
_USUAL_TRIES = 4  # after these, the first that fits will do
_LEAST_STEP = 0.1  # of the squeeze
_HALVINGS_BY_SIDE = 1.7  # at half the width and height, where each pixel holds more detail
_SOUND_SHARE, _LEAST_AUDIO_BIT_RATE, _AUDIO_BIT_RATE_STEP = 0.15, 32_000, 8000


class Film(NamedTuple):
    picture: Path  # in `formats.intermediate`
    sound: Iterable[Wave] | None
    form: Format
    settings: Settings
    frames: int


class _Plan(NamedTuple):
    quality: int  # the value of the format's own option
    frame_step: int
    size: tuple[int, int]
    audio_bit_rate: int
    thorough: bool


def check_room(limit: int, seconds: float, sound: bool) -> None:
    """Refuses a limit that the sound alone would fill."""
    if sound and (needed := round(seconds * _LEAST_AUDIO_BIT_RATE / 8)) >= limit:
        raise RefusalError(
            f"the sound of {seconds:g} s alone takes {in_words(needed)}; "
            "raise --max-size, lower --duration or add --mute"
        )


def write_within(limit: int, film: Film, whole: Path, path: Path, progress: Progress) -> list[str]:
    """Returns what it gave up. `whole` gets the film, and `path` is what it will be called."""
    tried: dict[_Plan, int] = {}
    over: tuple[float, int] | None = None  # the tightest squeeze that was too large, and its bytes
    under: tuple[float, int] | None = None  # and the loosest that fitted
    squeeze, best = 0.0, None
    with partial_file(path) as trial:
        while (plan := _plan(film, limit, squeeze)) not in tried or not under:
            if plan not in tried:
                tried[plan] = _write(film, plan, trial, path, progress)
            if (written := tried[plan]) <= limit:
                trial.replace(whole)
                under, best = (squeeze, written), plan
            elif plan == _plan(film, limit, math.inf):
                raise RefusalError(
                    f"{path} takes {in_words(written)} at the very least, which is over "
                    f"{in_words(limit)}; raise --max-size or lower --duration"
                )
            else:
                over = (squeeze, written)
            good_enough = under and (
                under[1] >= _ENOUGH_SHARE * limit or len(tried) >= _USUAL_TRIES
            )
            if good_enough or not over:
                break
            squeeze = _next_squeeze(over, under, _AIM_SHARE * limit)
    assert best
    return _given_up(film, _plan(film, limit, 0.0), best)


def in_words(count: int) -> str:
    return f"{count / 1e6:.3g} MB" if count >= 999_500 else f"{count / 1e3:.3g} kB"


def _next_squeeze(over: tuple[float, int], under: tuple[float, int] | None, aim: float) -> float:
    excess = math.log2(over[1] / aim)
    if not under:
        return over[0] + max(excess, _LEAST_STEP)
    return over[0] + (under[0] - over[0]) * excess / math.log2(over[1] / under[1])


def _quality(form: Format) -> Quality:
    assert form.quality
    return form.quality


def _plan(film: Film, limit: int, squeeze: float) -> _Plan:
    form, quality, frame_step = film.form, _quality(film.form), 1
    audio_bit_rate, thorough = form.audio_bit_rate, squeeze > 0
    if squeeze and film.sound:
        rate = _SOUND_SHARE * 8 * limit * film.settings.fps / film.frames
        share = round(rate / _AUDIO_BIT_RATE_STEP) * _AUDIO_BIT_RATE_STEP
        audio_bit_rate = min(max(share, _LEAST_AUDIO_BIT_RATE), audio_bit_rate)
    if squeeze > quality.halvings and film.settings.fps / 2 >= quality.least_fps:
        squeeze, frame_step = squeeze - quality.halvings_by_fps, 2
    best, spent = int(form.video_options[quality.option]), min(squeeze / quality.halvings, 1.0)
    scale = max(
        2 ** ((quality.halvings - squeeze) / _HALVINGS_BY_SIDE),
        SMALLEST_SIDE / min(film.settings.size),
    )
    width, height = (
        2 * round(side * scale / 2) if scale < 1 else side for side in film.settings.size
    )
    value = round(best + (quality.worst - best) * spent)
    return _Plan(value, frame_step, (width, height), audio_bit_rate, thorough)


def _write(film: Film, plan: _Plan, trial: Path, path: Path, progress: Progress) -> int:
    quality = _quality(film.form)
    options = {**film.form.video_options, **(quality.thorough if plan.thorough else {})}
    options[quality.option] = str(plan.quality)
    form = film.form._replace(video_options=options, audio_bit_rate=plan.audio_bit_rate)
    if film.settings.loop:
        form = form.looping(math.ceil(film.frames / plan.frame_step))
    if film.sound:
        with partial_file(path) as picture:
            _encode(film, plan, picture, form.unfinished, progress)
            write_with_sound(
                Picture(picture, film.settings.fps / plan.frame_step), film.sound, trial, form
            )
    else:
        _encode(film, plan, trial, form, progress)
    return trial.stat().st_size


def _encode(film: Film, plan: _Plan, path: Path, form: Format, progress: Progress) -> None:
    numbers, scaler = range(0, film.frames, plan.frame_step), VideoReformatter()
    with (
        encoding(path, form, plan.size, film.settings.fps, numbers) as encoder,
        av.open(str(film.picture.absolute())) as source,
    ):
        for number, frame in enumerate(source.decode(video=0)):
            if number in numbers:
                scaled = scaler.reformat(frame, *plan.size, interpolation=Interpolation.BICUBIC)
                encoder.add_frame(scaled)
            progress(number + 1, film.frames)
        encoder.finish()


def _given_up(film: Film, asked: _Plan, kept: _Plan) -> list[str]:
    def facts(plan: _Plan) -> dict[str, object]:
        return {
            "size": "{}x{}".format(*plan.size),
            "fps": f"{float(film.settings.fps / plan.frame_step):.4g}",
            _quality(film.form).name: plan.quality,
            "sound": f"{plan.audio_bit_rate // 1000} kbit/s",
        }

    before, now = facts(asked), facts(kept)
    return [f"{key} from {before[key]} to {now[key]}" for key in now if now[key] != before[key]]
