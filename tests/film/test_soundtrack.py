import io
from fractions import Fraction

import numpy as np
import pytest

from gpu_puzzles import catalog, film
from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.mastering import Master
from gpu_puzzles.audio.synth import SAMPLE_RATE, times
from gpu_puzzles.director.time_map import Ramp, TimeMap
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.output.recording import write_film, write_sound
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.film.soundtrack import Soundtrack
from gpu_puzzles.fx.color import BLACK, WHITE
from gpu_puzzles.gfx.look import Look
from tests.audio.meters import true_peak_db
from tests.film.films import Card, frames_of, stereo_of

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


SLOWED = TimeMap(5.0, 1.0, [Ramp(0.3, 1, 1), Ramp(0.3, 1, 0.05), Ramp(1.0, 0.05, 0.05)])


@pytest.mark.parametrize(("seconds", "pitch"), [(0.32, 1.0), (0.52, 0.5), (0.91, 0.5), (1.71, 1.0)])
def test_in_a_ramp_a_sound_lands_with_its_picture_an_octave_down(tmp_path, seconds, pitch):
    at = SLOWED.game_time(seconds)
    card = Card(lambda time: [WHITE if time >= at else BLACK], beeps=[at])
    clip, path = Clip(card, 5.0, seconds + 0.1, ramped=SLOWED), tmp_path / "a.mov"
    write_film(clip, path, Settings((16, 16), Fraction(20), Look("low")), lambda *_: 0)
    seen = [frame.mean() > 128 for frame in frames_of(path)].index(True) / 20
    sound = stereo_of(path)[:, 0]
    heard = np.argmax(np.abs(sound) > 0.3 * sound.max()) / SAMPLE_RATE
    assert heard == pytest.approx(seconds, abs=0.001) and 0 <= seen - heard < 1 / 20
    hertz = np.abs(np.fft.rfft(sound, 2 * SAMPLE_RATE)).argmax() / 2
    assert hertz == pytest.approx(pitch * 0.2 * SAMPLE_RATE / (2 * np.pi), rel=0.03)


def test_music_dips_in_a_ramp():
    card = Card(lambda time: [BLACK])
    card.music = lambda time: (catalog.presentation("2048").tune, 0.0)

    def mix(ramped):
        samples, settings = io.BytesIO(), Settings((16, 16), Fraction(30), Look("low"))
        Soundtrack(Clip(card, 5.0, 1.5, ramped=ramped), settings, Master(samples)).mix_until(2.0)
        return np.frombuffer(samples.getvalue(), np.float32).reshape(-1, 2)

    even, slowed = mix(None), mix(SLOWED)
    assert peak(slowed - even, 0.0, 0.15) < 1e-6
    assert 0.3 < peak(slowed, 1.2, 1.5) / peak(even, 1.2, 1.5) < 0.6


def test_a_loops_sound_runs_on_over_its_seam(tmp_path):
    def seam(loop):
        stereo = mixed(tmp_path, 1.0, bed=hum(3.0, 0.5), loop=loop)
        joined = np.roll(stereo[:, 0], 240)
        steps = np.abs(np.diff(joined))
        assert len(stereo) == SAMPLE_RATE and steps[:480].max() < 1.1 * steps[480:].max()
        return np.abs(joined[180:300]).max() / peak(stereo, 0.5, 0.6)

    assert seam(False) < 0.3 and seam(True) > 0.7
