from itertools import pairwise

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio import loops
from gpu_puzzles.audio.ambience import Ambience, AmbiencePlayer, Bed, calls_in, looped
from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.reverb import Reverb, Room
from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE

BLOCKS_PER_SECOND = SAMPLE_RATE // BLOCK_SAMPLES
every_game = pytest.mark.parametrize("name", catalog.PACKAGES)


def ambience_of(name):
    return catalog.presentation(name).tune.ambience


def played(ambience, seconds):
    player = AmbiencePlayer(ambience, 0)
    positions = range(0, seconds * SAMPLE_RATE, BLOCK_SAMPLES)
    return np.concatenate([player.block_at(position).T for position in positions])


def seam(loop):
    """The click where its end meets its start, against the worst one anywhere else."""
    clicks = np.abs(np.diff(np.roll(loop, 100), 8))
    return clicks[:200].max() / clicks[200:].max()


@every_game
def test_a_bed_has_no_seam(name):
    assert len(ambience_of(name).beds) >= 2
    for bed in ambience_of(name).beds:
        assert seam(looped(bed)) < 1.0, bed


def test_a_texture_that_is_cut_short_would_have_one():
    loop = loops.wash(SAMPLE_RATE, 900, 2.6, 1)
    assert seam(loop) < 1.0 < 10.0 < seam(loop[:-777])


def test_what_is_sprinkled_over_a_loops_end_comes_round_to_its_start():
    hump = np.hanning(9000).astype(np.float32)
    loop = loops.sprinkled(10_000, [hump], 50.0, 1)
    assert abs(loop[0] - loop[-1]) < 0.01 * loop[0]


def test_the_player_joins_a_loop_without_a_break():
    def hum(samples):
        return np.sin(2 * np.pi * 100 * np.arange(samples) / samples + 1.0)

    stereo = played(Ambience(Room(1.0, 0.0, 0.0), (Bed(hum, 0.503, -20.0),)), 3)
    assert np.abs(np.diff(stereo, axis=0)).max() < 0.04 * np.abs(stereo).max()


@every_game
def test_a_place_is_wide_and_heard_but_well_under_the_play(name):
    stereo = played(ambience_of(name), 15)
    assert -40 < loudness(stereo) < -30
    assert abs(np.corrcoef(stereo.T)[0, 1]) < 0.8


@every_game
def test_swells_and_calls_never_come_round_again(name):
    ambience = ambience_of(name)
    for bed in ambience.beds:
        gains = np.log([bed.gain_at(tenth / 10) for tenth in range(6000)])
        lags = range(round(5 * bed.swell_seconds), 1200)
        assert max(np.corrcoef(gains[:-lag], gains[lag:])[0, 1] for lag in lags) < 0.9
    heard = [call for second in range(600) for call in calls_in(ambience, second)]
    for call in ambience.calls:
        own = [one for one in heard if one.recipe is call.recipe]
        assert len(own) == pytest.approx(600 / call.every_seconds, abs=1)
        assert all(a.take != b.take for a, b in pairwise(own))
        assert np.std([b.start - a.start for a, b in pairwise(own)]) > SAMPLE_RATE


def test_a_place_fades_in_and_out_and_leaves_silence():
    mixer = Mixer()
    mixer.set_music(catalog.presentation("bricks").tune._replace(gain=0.0))
    heard = np.abs(mixer.render(SAMPLE_RATE))
    assert heard[:BLOCK_SAMPLES].max() < 0.05 * heard.max()
    mixer.set_music(None)
    assert np.abs(mixer.render(SAMPLE_RATE // 10)[-2000:]).max() > 0.2 * heard.max()
    assert not mixer.render(7 * SAMPLE_RATE)[-SAMPLE_RATE:].any()


@pytest.mark.parametrize("seconds", [0.8, 2.8])
def test_a_room_rings_for_its_time_and_differently_in_each_ear(seconds):
    reverb = Reverb(Room(seconds, wet=0.5, damping=0.0))
    blocks = np.zeros((3 * BLOCKS_PER_SECOND, 2, BLOCK_SAMPLES), np.float32)
    blocks[0, :, 0] = 1.0
    for block in blocks:
        reverb.add_to(block)
    left, right = np.concatenate(blocks[1:], axis=1).astype(float)
    remaining = np.cumsum(left[::-1] ** 2)[::-1]
    early, late = (np.argmax(remaining < share * remaining[0]) for share in (1e-1, 1e-4))
    assert 2 * (late - early) / SAMPLE_RATE == pytest.approx(seconds, rel=0.1)
    assert np.sqrt(remaining[0]) == pytest.approx(0.5, rel=0.2)
    assert abs(np.corrcoef(left, right)[0, 1]) < 0.2
