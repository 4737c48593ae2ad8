"""Mixes sound cues, music and ambience in one room. The speakers and the recordings both use it."""

from collections import deque
from functools import lru_cache

import numpy as np

from gpu_puzzles.audio import music
from gpu_puzzles.audio.ambience import NOWHERE, AmbiencePlayer
from gpu_puzzles.audio.bus import MAX_VOICES, Bus, sampled
from gpu_puzzles.audio.reverb import Reverb
from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE, Wave
from gpu_puzzles.fx.cues import Recipe, Sound

CEILING = 0.79  # -2 dB, which leaves room for peaks between samples and for a lossy encoder's
_RELEASE_PER_BLOCK = BLOCK_SAMPLES / (0.25 * SAMPLE_RATE)
# More of one sound than this at once share their loudness, or a chain of blasts would be one roar.
_CROWD, _CROWD_SAMPLES, _CROWD_POWER = 3, round(0.16 * SAMPLE_RATE), 0.8
_RAMP = np.linspace(0.0, 1.0, BLOCK_SAMPLES, dtype=np.float32)


@lru_cache(maxsize=128)
def synthesised(recipe: Recipe, step: int) -> Wave:
    return np.asarray(recipe(step), np.float32)


class Mixer:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 1.0  # the music's is the ambience's too
        self.voices = Bus()
        self.position = 0  # the first sample that is not mixed yet
        self._started: deque[tuple[int, Recipe]] = deque(maxlen=2 * MAX_VOICES)
        self._notes = Bus()
        self._places: list[AmbiencePlayer] = []
        self._reverb = Reverb(NOWHERE.room)
        self._tune: music.Tune | None = None
        self._tension = 0.0
        self._tune_start = self._step = 0
        self._gain = 1.0
        self._ahead: Wave | None = None
        self._ready: Wave = np.zeros((0, 2), np.float32)

    def add(self, sound: Sound, start: int | None = None) -> None:
        """Starts a sound on an exact sample, or else as soon as possible."""
        start = self.position if start is None else start
        self._started.append((start, sound.recipe))
        alike = sum(
            recipe is sound.recipe and abs(start - then) < _CROWD_SAMPLES
            for then, recipe in self._started
        )
        gain = sound.gain * min(1.0, _CROWD / alike) ** _CROWD_POWER
        self.voices.add(start, synthesised(sound.recipe, sound.step), gain, sound.pan)

    def set_music(self, tune: music.Tune | None, tension: float = 0.0) -> None:
        """Another tune starts from its top, in its own place, while the last one rings out."""
        if tune != self._tune:
            self._tune, self._tune_start, self._step = tune, self.position, 0
            for place in self._places:
                place.leaving = True
            if tune:
                self._places.append(AmbiencePlayer(tune.ambience, self.position))
                self._reverb.move_to(tune.ambience.room)
        self._tension = tension

    def render(self, samples: int) -> Wave:
        """The next stereo samples. It mixes up to two blocks further than it returns."""
        result, done = np.empty((samples, 2), np.float32), 0
        while done < samples:
            if not len(self._ready):
                self._ready = self._limited_block().T
            part, self._ready = self._ready[: samples - done], self._ready[samples - done :]
            result[done : done + len(part)] = part
            done += len(part)
        return result

    def _limited_block(self) -> Wave:
        """Looks one block ahead, so that the gain is already down when a peak arrives."""
        block = self._mixed_block() if self._ahead is None else self._ahead
        self._ahead = self._mixed_block()
        peak = max(float(np.abs(block).max()), float(np.abs(self._ahead).max()), 1e-9)
        gain = min(1.0, CEILING / peak, self._gain + _RELEASE_PER_BLOCK)
        if min(gain, self._gain) == 1.0:
            return block
        ramp = self._gain + (gain - self._gain) * _RAMP
        self._gain = gain
        limited: Wave = np.clip(block * ramp, -CEILING, CEILING)
        return limited

    def _mixed_block(self) -> Wave:
        self._play_tune()
        block = self._notes.block_at(self.position)
        for place in self._places:
            block += place.block_at(self.position)
        self._places = [place for place in self._places if not place.gone]
        block *= self.music_volume
        block += self.voices.block_at(self.position) * self.effects_volume
        self._reverb.add_to(block)
        self.position += BLOCK_SAMPLES
        return block

    def _play_tune(self) -> None:
        tune, end = self._tune, self.position + BLOCK_SAMPLES
        while tune and (start := self._tune_start + tune.sample_of(self._step)) < end:
            if self.music_volume:
                for instrument, note, level, pan in music.notes_at(tune, self._step, self._tension):
                    self._notes.add(start, sampled(instrument, note), level * tune.gain, pan)
            self._step += 1
