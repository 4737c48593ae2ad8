import numpy as np
import pytest

from gpu_puzzles.audio import jingles
from gpu_puzzles.audio.mixer import CEILING, MAX_VOICES, Mixer
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.fx.cues import Burst, Particle, Sound, Spray
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.gfx.camera import Camera, Pose
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from tests.support import new_builder, offscreen, wait


@pytest.mark.parametrize("spring", [Spring(600, 16), Spring.critical(9)])
def test_retargeting_a_track_keeps_its_value_and_velocity(spring):
    before = Track(spring).toward(5, 0.0)
    after = before.toward(-3, 0.1)
    assert after.at(0.1) == pytest.approx(before.at(0.1))
    assert after.at(0.100001) == pytest.approx(before.at(0.100001), abs=1e-7)
    assert after.at(9) == -3


def test_the_matrix_the_projection_and_the_pick_agree():
    screen = Rect(0, 0, 1280, 720)
    camera = Camera(Rect(-3, 1, 8, 5), Rect(300, 40, 800, 500), screen, Pose(3, 7, 1.1, 0.2, 0.1))
    x, y = camera.project(2.5, 4.0, 0.3)
    assert camera.pick(x, y, 0.3) == pytest.approx((2.5, 4.0))
    clip = np.array([2.5, 4.0, 0.3, 1.0]) @ np.reshape(camera.matrix(), (4, 4))
    assert clip[:2] / clip[3] == pytest.approx((x / 640 - 1, 1 - y / 360))


def test_a_particle_on_the_gpu_flies_as_far_as_its_spray_says():
    builder, size = new_builder("2048", board="2 0 0\n0 0 0\n0 0 0"), (400, 400)
    wait(builder.run, 2)
    spray = Spray(Particle.MOTE, 2.0, life=9.0, size=0.08, slowest=1.0, glow=3.0, spread=0.0)
    frame = builder.frame(2, size, Look("low", hud=HudPart.NONE))
    empty = offscreen(size).render(frame).astype(int)
    frame.bursts.append(Burst(1.2, 9.0, (0.0, 0.0, 0.1), WHITE, 1, spray, 7))
    rows, columns = np.nonzero((offscreen(size).render(frame) - empty).sum(axis=2) > 60)
    expected = np.multiply(frame.camera.project(spray.reach(0.8), 0.0, 0.1), 400 / 720)
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(expected, abs=1.0)


def test_sparks_keep_off_the_digits():
    builder, size = new_builder("2048", board="0 0 0\n0 512 0\n0 0 0"), (400, 400)
    wait(builder.run, 2)
    frame = builder.frame(2, size, Look("medium", hud=HudPart.NONE))
    clean = offscreen(size).render(frame).astype(int)[170:215, 165:235]
    spray = Spray(Particle.MOTE, 0.0, life=9.0, size=0.2, glow=5.0, width=1.0, height=1.0)
    frame.bursts.append(Burst(1.0, 9.0, (0.0, 0.0, 0.6), WHITE, 200, spray, 7))
    change = np.abs(offscreen(size).render(frame)[170:215, 165:235] - clean).max(axis=2)
    ink = clean.max(axis=2) < 40
    assert ink.sum() > 200 and change[ink].max() <= 2 and change.max() > 100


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
