"""The mix of each game's bundled replay, as the speakers get it and before it is mastered."""

import io
from fractions import Fraction

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.mastering import Master
from gpu_puzzles.audio.synth import SAMPLE_RATE, times
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.clips.frame_source import ReplaySource
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.film.soundtrack import Soundtrack
from gpu_puzzles.gfx.look import Look
from tests.audio.meters import share_above, small_speaker_loss, true_peak_db

SECONDS = 30


def sine(hertz, decibels=0.0):
    wave = 10 ** (decibels / 20) * np.sin(2 * np.pi * hertz * times(2.0).astype(float))
    return np.stack([wave, wave], axis=1)


def test_the_meters_read_known_signals():
    assert loudness(sine(1000, -23)) == pytest.approx(-23, abs=0.1)
    assert loudness(np.concatenate([sine(1000, -23)] * 8 + [sine(1000, -50)] * 8)) > -23.2
    assert small_speaker_loss(sine(500)) == pytest.approx(3.0, abs=0.1)
    between_samples = np.tile([[1.0], [1.0], [-1.0], [-1.0]], (SAMPLE_RATE // 4, 2))
    assert true_peak_db(between_samples) == pytest.approx(3.0, abs=0.1)


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_a_mix_carries_on_a_small_speaker_as_loud_as_the_others_and_never_clips(name):
    source = ReplaySource(catalog.frame_builder(catalog.bundled_replay(name)))
    mix, settings = io.BytesIO(), Settings((16, 16), Fraction(60), Look())
    Soundtrack(Clip(source, 0.0, SECONDS), settings, Master(mix)).mix_until(SECONDS + 1)
    stereo = np.frombuffer(mix.getvalue(), np.float32).reshape(-1, 2)
    assert small_speaker_loss(stereo) < 3.5
    assert share_above(1000, stereo) > 0.15 and share_above(4000, stereo) > 0.01
    assert loudness(stereo) == pytest.approx(-19.0, abs=1.5)
    assert true_peak_db(stereo) < -1.0
