import gc
import sys
import threading

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio import jingles
from gpu_puzzles.audio.bus import MAX_VOICES, sampled
from gpu_puzzles.audio.mixer import CEILING, Mixer
from gpu_puzzles.audio.music import rehearse
from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.fx.cues import Sound


def test_the_mixer_places_a_sound_on_its_sample_and_pans_it():
    mixer = Mixer()
    mixer.add(Sound(0, 1, jingles.refused, 0, 1.0, -1.0), 1000)
    stereo = np.concatenate([mixer.render(333) for _ in range(20)])
    assert 1000 <= np.argmax(np.abs(stereo[:, 0]) > 1e-4) <= 1004
    direct, room = np.abs(stereo[:2000, 1]), np.abs(stereo[2000:, 1])
    assert direct.max() < 1e-6 < room.max() < 0.1 * stereo[:, 0].max()


def test_the_limiter_turns_a_pile_of_sounds_down_without_clipping_them():
    mixer = Mixer()
    for _ in range(500):
        mixer.add(Sound(0, 1, jingles.fanfare, 0, 10.0, 0.0), 600)
    assert len(mixer.voices) == MAX_VOICES
    loud = np.abs(mixer.render(48_000))
    assert 0.7 < loud.max() <= CEILING + 1e-6
    assert (loud > CEILING - 1e-6).mean() < 0.001


def test_a_crowd_of_one_sound_is_louder_than_one_but_no_roar():
    def peak(count, gap=0):
        mixer = Mixer()
        for index in range(count):
            mixer.add(Sound(0, 1, jingles.refused, 0, 0.1, 0.0), index * gap)
        return np.abs(mixer.render(count * gap + 9600)[(count - 1) * gap :]).max()

    assert peak(3) == pytest.approx(3 * peak(1))
    assert peak(3) < peak(30) < 15 * peak(1)
    assert peak(8, gap=12_000) == pytest.approx(peak(1), rel=0.05)


def test_a_full_bus_drops_a_sound_that_is_nearly_over_and_not_a_longer_older_one():
    def after_the_knocks(knocks):
        mixer = Mixer()
        mixer.add(Sound(0, 1, jingles.fanfare, 0, 1.0, 0.0), 0)
        for index in range(knocks):
            mixer.add(Sound(0, 1, jingles.refused, 0, 0.0, 0.0), 10 + index)
        return mixer.render(SAMPLE_RATE // 2)

    assert np.array_equal(after_the_knocks(2 * MAX_VOICES), after_the_knocks(0))


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_after_a_rehearsal_the_stream_synthesises_nothing_and_keeps_the_interpreter(name):
    tune, mixer = catalog.presentation(name).tune, Mixer()
    sampled.cache_clear()
    rehearse(tune)
    misses = sampled.cache_info().misses
    assert misses <= sampled.cache_info().maxsize
    mixer.set_music(tune, 1.0)
    mixer.add(Sound(0, 1, jingles.fanfare, 0, 10.0, 0.0))
    mixer.render(SAMPLE_RATE)
    turns, done = [], threading.Event()

    def rival():
        while not done.wait(0.0001):
            turns.append(None)

    interval, thread = sys.getswitchinterval(), threading.Thread(target=rival)
    sys.setswitchinterval(600.0)  # so that the rival runs only if the mixer lets it
    gc.disable()  # a finaliser of another test's would let it
    try:
        thread.start()
        before = len(turns)
        for _ in range(300):
            mixer.render(336)
        given = len(turns) - before
    finally:
        done.set()
        gc.enable()
        sys.setswitchinterval(interval)
        thread.join()
    assert (given, sampled.cache_info().misses) == (0, misses)
