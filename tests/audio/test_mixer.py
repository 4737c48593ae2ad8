import numpy as np

from gpu_puzzles.audio import jingles
from gpu_puzzles.audio.mixer import CEILING, MAX_VOICES, Mixer
from gpu_puzzles.fx.cues import Sound


def test_the_mixer_places_a_sound_on_its_sample_and_pans_it():
    mixer = Mixer()
    mixer.add(Sound(0, 1, jingles.refused, 0, 1.0, -1.0), 1000)
    stereo = np.concatenate([mixer.render(333) for _ in range(20)])
    assert 1000 <= np.argmax(np.abs(stereo[:, 0]) > 1e-4) <= 1004
    assert np.abs(stereo[:, 1]).max() < 1e-6


def test_the_limiter_turns_a_pile_of_sounds_down_without_clipping_them():
    mixer = Mixer()
    for _ in range(500):
        mixer.add(Sound(0, 1, jingles.fanfare, 0, 1.0, 0.0), 600)
    assert len(mixer.voices) == MAX_VOICES
    loud = np.abs(mixer.render(48_000))
    assert 0.7 < loud.max() <= CEILING + 1e-6
    assert (loud > CEILING - 1e-6).mean() < 0.001
