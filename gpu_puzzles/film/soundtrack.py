"""A clip's sound, mixed offline with every cue on its exact sample."""

import numpy as np

from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE, Wave
from gpu_puzzles.film.clip import Clip

_STRIDE_SECONDS = 0.1  # of the source; cues are gathered in steps no longer than this
_TAIL_SECONDS = 1.5  # sounds that began this long before the clip may still ring in it
_LAG_SAMPLES = 3 * BLOCK_SAMPLES  # the mixer works ahead, and must have been told every cue by then
_DECLICK_SECONDS = 0.005  # even a hard cut ramps for this long


class Soundtrack:
    """Trails the picture by a few milliseconds, so the source is never asked to go back."""

    def __init__(self, clip: Clip, seconds: float, fade_seconds: float = 0.0) -> None:
        self._clip = clip
        self._mixer = Mixer()
        self._heard = max(-_STRIDE_SECONDS, clip.start - _TAIL_SECONDS * clip.speed)
        self._length = round(seconds * SAMPLE_RATE)
        self._ramp = max(fade_seconds, _DECLICK_SECONDS) * SAMPLE_RATE
        self._mixed = 0

    def until(self, seconds: float) -> Wave:
        """The stereo samples from the last call to just short of this point of the recording."""
        clip, parts = self._clip, [np.zeros((0, 2), np.float32)]
        end = clip.source_time(seconds)
        while self._heard < end:
            after, self._heard = self._heard, min(self._heard + _STRIDE_SECONDS, end)
            for sound in clip.source.sounds(after, self._heard):
                self._mixer.add(sound, self._sample_at(sound.birth))
            self._mixer.set_music(*clip.source.music(self._heard))
            count = min(self._sample_at(self._heard) - _LAG_SAMPLES, self._length) - self._mixed
            if count > 0:
                parts.append(self._mix(count))
        return np.concatenate(parts)

    def rest(self) -> Wave:
        return self.until((self._length + _LAG_SAMPLES + 1) / SAMPLE_RATE)

    def _sample_at(self, source_time: float) -> int:
        return round((source_time - self._clip.start) / self._clip.speed * SAMPLE_RATE)

    def _mix(self, count: int) -> Wave:
        places = np.arange(self._mixed, self._mixed + count)
        self._mixed += count
        gain = np.minimum(1.0, np.minimum(places, self._length - 1 - places) / self._ramp)
        faded: Wave = self._mixer.render(count) * gain.astype(np.float32)[:, None]
        return faded
