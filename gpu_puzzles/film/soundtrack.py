"""A clip's sound, mixed offline with every cue on its exact sample."""

from collections.abc import Callable
from functools import cache

import numpy as np

from gpu_puzzles.audio.loudness import loudness_of_parts
from gpu_puzzles.audio.mastering import Master
from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE, Wave
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.rendering import FADES_A_FILM, Settings
from gpu_puzzles.fx.cues import Recipe, Sound
from gpu_puzzles.fx.easing import clamp, lerp

_STRIDE_SECONDS = 0.02  # of the film and of the source; cues and volume follow in steps no longer
_TAIL_SECONDS = 1.5  # sounds that began this long before the clip may still ring in it
_LAG_SAMPLES = 3 * BLOCK_SAMPLES  # the mixer works ahead, and must have been told every cue by then
_DECLICK_SECONDS = 0.005  # even a hard cut ramps for this long
_RING_OUT_SECONDS = 0.75  # for so long a loop's end sounds on over its start
_SLOW_PACE = 0.5  # effects that start while a ramp is slower than this sound an octave down
_FROZEN_MUSIC_VOLUME = 0.35  # music keeps its tempo through a ramp, and dips toward this
_PACE_SECONDS = 0.01
_BED_LUFS, _BED_FADE_SECONDS = -21.0, 1.0  # a bed is about as loud as a tune, under the effects


def sounds_of(clip: Clip, after: float, until: float) -> list[Sound]:
    """Those that start in this short stretch of the film, in its time and as it plays them."""
    found = []
    for sound in clip.source.sounds(clip.source_time(after), clip.source_time(until)):
        birth = clip.film_time(sound.birth)
        recipe = _lowered(sound.recipe) if _pace(clip, birth) < _SLOW_PACE else sound.recipe
        found.append(sound._replace(birth=birth, recipe=recipe))
    return found


class Soundtrack:
    """Trails the picture by a few milliseconds, so the source is never asked to go back."""

    def __init__(
        self, clip: Clip, settings: Settings, master: Master, bed: Wave | None = None
    ) -> None:
        self._clip, self._settings, self._master = clip, settings, master
        self._mixer = Mixer()
        self._heard = max(-_TAIL_SECONDS, clip.film_time(-_STRIDE_SECONDS))
        self._length, self._mixed = round(settings.seconds(clip) * SAMPLE_RATE), 0
        self._ramp = max(settings.fade_seconds(clip), _DECLICK_SECONDS) * SAMPLE_RATE
        self._rings_out = settings.loop and not settings.fade
        self._bed = np.zeros((0, 2), np.float32)
        if bed is not None and settings.music:
            self._bed = _levelled(bed, self._length, fades=not self._rings_out)

    def mix_until(self, seconds: float) -> None:
        """To just short of this point of the film."""
        clip, mixer = self._clip, self._mixer
        while self._heard < seconds:
            after = self._heard
            self._heard = min(after + _STRIDE_SECONDS / max(clip.speed, 1.0), seconds)
            for sound in sounds_of(clip, after, self._heard):
                mixer.add(sound, round(sound.birth * SAMPLE_RATE))
            mixer.set_music(*clip.source.music(clip.source_time(self._heard)))
            volume = lerp(_FROZEN_MUSIC_VOLUME, 1.0, clamp(_pace(clip, self._heard)))
            mixer.music_volume = volume if self._settings.music else 0.0
            end = min(round(self._heard * SAMPLE_RATE) - _LAG_SAMPLES, self._length)
            if end > self._mixed:
                places = np.arange(self._mixed, end)
                inside = (
                    places if self._rings_out else np.minimum(places, self._length - 1 - places)
                )
                self._master.add(self._mix(np.minimum(1.0, inside / self._ramp)))

    def finished(self, still_wanted: Callable[[], None]) -> Master:
        self.mix_until((self._length + _LAG_SAMPLES + 1) / SAMPLE_RATE)
        if self._rings_out:
            self._mixer.set_music(None)
            count = min(round(_RING_OUT_SECONDS * SAMPLE_RATE), self._length)
            self._master.add_to_start(self._mix(np.linspace(1.0, 0.0, count) ** 2))
        self._master.settle(still_wanted)
        return self._master

    def _mix(self, gains: Wave) -> Wave:
        stereo, bed = self._mixer.render(len(gains)), self._bed[self._mixed :][: len(gains)]
        stereo[: len(bed)] += bed
        stereo *= gains[:, None]
        self._mixed += len(gains)
        return stereo


def _pace(clip: Clip, seconds: float) -> float:
    """How fast the source's time runs, as a share of the clip's usual speed."""
    passed = clip.source_time(seconds + _PACE_SECONDS) - clip.source_time(seconds)
    return passed / _PACE_SECONDS / clip.speed


@cache
def _lowered(recipe: Recipe) -> Recipe:
    """By a whole octave, so that it stays in the tune's key."""

    def at_half_speed(step: int) -> Wave:
        wave = recipe(step)
        places = np.arange(2 * len(wave)) / 2
        return np.interp(places, np.arange(len(wave)), wave).astype(np.float32)

    return at_half_speed


def _levelled(bed: Wave, length: int, fades: bool) -> Wave:
    """Music that outlasts the film fades out with it."""
    heard = bed[: length + SAMPLE_RATE]
    seconds = (heard[start : start + SAMPLE_RATE] for start in range(0, len(heard), SAMPLE_RATE))
    levelled: Wave = heard * np.float32(10 ** ((_BED_LUFS - loudness_of_parts(seconds)) / 20))
    if fades and len(bed) > length:
        count = min(round(_BED_FADE_SECONDS * SAMPLE_RATE), length // FADES_A_FILM)
        levelled[length - count : length] *= np.linspace(1.0, 0.0, count)[:, None]
    return levelled
