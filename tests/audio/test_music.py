import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio import music
from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.synth import SAMPLE_RATE

WHITE_KEYS = {0, 2, 4, 5, 7, 9, 11}
LOOP_STEPS = len(music.FORM) * music.BARS_PER_THEME * music.STEPS_PER_BAR
TUNES = [catalog.presentation(name).tune for name in catalog.PACKAGES]


def heard(tune, tension, volume=1.0):
    mixer = Mixer()
    mixer.music_volume = volume
    mixer.set_music(tune, tension)
    return np.sqrt(np.mean(mixer.render(3 * SAMPLE_RATE) ** 2))


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_stays_in_key_and_loops_after_minutes(tune):
    def notes(step):
        return [played[:2] for played in music.notes_at(tune, step, 1.0)]

    assert {note % 12 for step in range(LOOP_STEPS) for _, note in notes(step)} <= WHITE_KEYS
    assert all(notes(step) == notes(step + LOOP_STEPS) for step in range(LOOP_STEPS))
    assert tune.sample_of(LOOP_STEPS) > 120 * SAMPLE_RATE


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_grows_with_the_tension_and_stays_under_the_effects(tune):
    assert 0.01 < heard(tune, 0.0) < heard(tune, 1.0) < 0.12
    assert heard(tune, 1.0, volume=0.0) == 0
