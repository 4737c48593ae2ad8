from fractions import Fraction

import numpy as np
import pytest

from gpu_puzzles import catalog, film
from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.synth import SAMPLE_RATE, times
from gpu_puzzles.film.clip import Clip
from gpu_puzzles.film.recording import write_sound
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.fx.color import BLACK
from gpu_puzzles.gfx.look import Look
from tests.audio.meters import true_peak_db
from tests.film.films import Card, stereo_of

REPLAY = catalog.bundled_path("2048")


def mixed(path, seconds, beeps=(), bed=None, **settings):
    clip = Clip(Card(lambda time: [BLACK], beeps), 0.0, seconds)
    settings = Settings((16, 16), Fraction(30), Look("low"), **settings)
    write_sound(clip, path / "a.wav", settings, lambda *_: 0, bed)
    return stereo_of(path / "a.wav")


def hum(seconds, level):
    wave = level * np.sin(2 * np.pi * 220.3 * times(seconds))
    return np.stack([wave, wave], axis=1).astype(np.float32)


def peak(stereo, start, end):
    return np.abs(stereo[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)]).max()


@pytest.mark.parametrize(
    ("suffix", "no_music"), [(".mp4", False), (".mp4", True), (".webm", True), (".wav", False)]
)
def test_a_file_has_the_loudness_that_sites_play_at(tmp_path, suffix, no_music):
    path, small = tmp_path / f"a{suffix}", {"size": (32, 18), "quality": "low", "fps": 1}
    film.record(REPLAY, path, start=3, duration=3, no_music=no_music, **small)
    stereo = stereo_of(path)
    assert loudness(stereo) == pytest.approx(-16.0, abs=1.0) and true_peak_db(stereo) < -1.0


def test_silence_stays_silent_and_a_film_of_one_frame_has_that_much_sound(tmp_path):
    assert not mixed(tmp_path, 1.0).any()
    assert len(mixed(tmp_path, 0.01, beeps=[0.01])) == SAMPLE_RATE // 30


def test_a_bed_starts_at_once_lies_under_the_effects_at_any_level_and_fades_with_the_film(tmp_path):
    loud, quiet = (mixed(tmp_path, 3.0, [1.0], hum(5.0, level)) for level in (1.0, 0.01))
    assert np.abs(loud - quiet).max() < 0.01 and len(loud) == 3 * SAMPLE_RATE
    level = peak(loud, 0.5, 0.9)
    assert peak(loud, 0.005, 0.02) > 0.9 * level and peak(loud, 1.0, 1.02) > 2 * level
    assert peak(loud, 2.9, 3.0) < 0.15 * level
    assert peak(mixed(tmp_path, 1.0, [0.5], hum(5.0, 1.0), music=False), 0.0, 0.49) < 1e-4


def test_a_loops_sound_runs_on_over_its_seam(tmp_path):
    def seam(loop):
        stereo = mixed(tmp_path, 1.0, bed=hum(3.0, 0.5), loop=loop)
        joined = np.roll(stereo[:, 0], 240)
        steps = np.abs(np.diff(joined))
        assert len(stereo) == SAMPLE_RATE and steps[:480].max() < 1.1 * steps[480:].max()
        return np.abs(joined[180:300]).max() / peak(stereo, 0.5, 0.6)

    assert seam(False) < 0.3 and seam(True) > 0.7
