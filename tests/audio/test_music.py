import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio import music
from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.synth import SAMPLE_RATE, pitch, scale

TONICS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9}
MAJOR, MINOR = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 10)
LOOP_STEPS = len(music.FORM) * music.BARS_PER_THEME * music.STEPS_PER_BAR
TUNES = [catalog.presentation(name).tune for name in catalog.PACKAGES]


def notes_of(key):
    return {(TONICS[key[0]] + n) % 12 for n in (MINOR if key.endswith("m") else MAJOR)}


def heard(tune, tension, volume=1.0):
    mixer = Mixer()
    mixer.music_volume = volume
    mixer.set_music(tune, tension)
    return np.sqrt(np.mean(mixer.render(3 * SAMPLE_RATE) ** 2))


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_stays_in_key_and_loops_after_minutes(tune):
    def notes(step):
        return [played[:2] for played in music.notes_at(tune, step, 1.0)]

    played = {note % 12 for step in range(LOOP_STEPS) for _, note in notes(step)}
    assert played == notes_of(tune.key)
    assert all(notes(step) == notes(step + LOOP_STEPS) for step in range(LOOP_STEPS))
    assert tune.sample_of(LOOP_STEPS) > 120 * SAMPLE_RATE


def test_each_tune_has_a_key_of_its_own_and_effects_are_in_every_key():
    assert len({tune.key for tune in TUNES}) == len(TUNES)
    effects = {round(12 * np.log2(scale(step) / pitch(0))) % 12 for step in range(-12, 24)}
    assert all(effects <= notes_of(key) for key in music.KEYS)


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_grows_with_the_tension_and_stays_under_the_effects(tune):
    assert 0.01 < heard(tune, 0.0) < heard(tune, 1.0) < 0.12
    assert heard(tune, 1.0, volume=0.0) == 0
