import inspect

import numpy as np
import pytest

from gpu_puzzles.audio import jingles, match_sounds
from gpu_puzzles.audio.synth import SAMPLE_RATE, bell, hiss, pitch
from gpu_puzzles.games.blockfall.audio import sounds as blockfall
from gpu_puzzles.games.bricks.audio import sounds as bricks
from gpu_puzzles.games.colorpop.audio import sounds as colorpop
from gpu_puzzles.games.mines.audio import sounds as mines
from gpu_puzzles.games.twenty48.audio import sounds as twenty48

PENTATONIC = np.array([0, 2, 4, 7, 9, 12])
RECIPES = [
    recipe
    for module in (jingles, match_sounds, twenty48, colorpop, bricks, blockfall, mines)
    for name, recipe in inspect.getmembers(module, inspect.isfunction)
    if recipe.__module__ == module.__name__ and not name.startswith("_")
]
CLIMBERS = [
    (twenty48.merge, range(2, 18)),
    (colorpop.pop, range(1, 20)),
    (bricks.shatter, range(12)),
    (blockfall.chime, range(4, 19)),
    (mines.tap, range(9)),
    (mines.bubble, range(1, 12)),
]


def note_of(wave, lowest_hz=120):
    """The strongest semitone-wide band, from middle C, if it has a fifth of the energy."""
    size = max(SAMPLE_RATE, len(wave))
    hertz, power = np.fft.rfftfreq(size, 1 / SAMPLE_RATE), np.abs(np.fft.rfft(wave, size)) ** 2
    heard = hertz > lowest_hz
    notes, power = 12 * np.log2(hertz[heard] / pitch(0)), power[heard]
    sums = np.append(0.0, np.cumsum(power))
    low, high = np.searchsorted(notes, notes - 0.5), np.searchsorted(notes, notes + 0.5)
    best = np.argmax(sums[high] - sums[low])
    band = slice(low[best], high[best])
    return notes[band][power[band].argmax()] if power[band].sum() > 0.2 * sums[-1] else None


def cents_off_key(note):
    return 100 * np.abs(note % 12 - PENTATONIC).min()


def test_the_ear_of_these_tests_hears_a_wrong_note_and_none_in_noise():
    assert cents_off_key(note_of(bell(pitch(18), 0.05))) == pytest.approx(100, abs=5)
    assert note_of(hiss(2000, 2.0, 0.001, 0.05)) is None


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda r: f"{r.__module__[12:]}.{r.__name__}")
def test_an_effect_is_in_key_if_it_has_a_pitch_and_neither_clips_nor_clicks(recipe):
    for step in range(5):
        wave = recipe(step)
        note = note_of(wave)
        assert note is None or cents_off_key(note) < 25, step
        assert 0.02 < np.abs(wave).max() < 0.8, step
        assert max(abs(wave[0]), abs(wave[-1])) < 0.001, step


@pytest.mark.parametrize(("recipe", "steps"), CLIMBERS, ids=lambda r: getattr(r, "__name__", ""))
def test_pitch_climbs_the_scale_with_the_feat(recipe, steps):
    notes = [note_of(recipe(step), lowest_hz=400) for step in steps]
    assert None not in notes, notes
    assert max(map(cents_off_key, notes)) < 25
    assert (np.diff(notes) > 1.5).all(), notes


def test_the_finer_a_tile_the_longer_it_rings():
    def mostly_over(rank):
        energy = np.cumsum(twenty48.merge(rank) ** 2)
        return np.searchsorted(energy, 0.9 * energy[-1])

    assert (np.diff([mostly_over(rank) for rank in (2, 4, 7, 10, 11)]) > 0).all()
