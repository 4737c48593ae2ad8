"""What each pass draws, by its pixels."""

from itertools import product

import numpy as np
import pytest

from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.fx.cues import Burst, Particle, Spray
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.look import TIERS, HudPart, Look
from gpu_puzzles.gfx.scene import Board, Distortion, Mood
from gpu_puzzles.gfx.sprites.solids import Material, solid
from tests.support import new_builder, offscreen, pixel_of, scene_frame, wait

SIZE = (400, 400)
DEPTH_AS_RED = """#version 330
uniform sampler2D depth_map;
out vec4 out_color;
void main() { out_color = vec4(texelFetch(depth_map, ivec2(gl_FragCoord.xy), 0).r, 0.0, 0.0, 1.0); }
"""


def drawn(board, quality, burst=None):
    builder = new_builder("2048", board=board)
    wait(builder.run, 2)
    frame = builder.frame(2, SIZE, Look(quality, hud=HudPart.NONE))
    frame.scene.boards[0].bursts += [burst] if burst else []
    return frame, offscreen(SIZE).render(frame).astype(int)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_particle_on_the_gpu_flies_as_far_as_its_spray_says(quality):
    board = "2 0 0\n0 0 0\n0 0 0"
    spray = Spray(Particle.MOTE, 2.0, life=9.0, size=0.08, slowest=1.0, glow=3.0, spread=0.0)
    frame, lit = drawn(board, quality, Burst(1.2, 9.0, (0.0, 0.0, 0.1), WHITE, 1, spray, 7))
    rows, columns = np.nonzero((lit - drawn(board, quality)[1]).sum(axis=2) > 60)
    expected = np.multiply(frame.view.camera.project(spray.reach(0.8), 0.0, 0.1), 400 / 720)
    assert (columns.mean() + 0.5, rows.mean() + 0.5) == pytest.approx(expected, abs=1.0)


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_sparks_keep_off_the_digits(quality):
    board, digits = "0 0 0\n0 512 0\n0 0 0", np.s_[170:215, 165:235]
    spray = Spray(Particle.MOTE, 0.0, life=9.0, size=0.2, glow=5.0, width=1.0, height=1.0)
    clean = drawn(board, quality)[1][digits]
    lit = drawn(board, quality, Burst(1.0, 9.0, (0.0, 0.0, 0.6), WHITE, 200, spray, 7))[1][digits]
    change, ink = np.abs(lit - clean).max(axis=2), clean.max(axis=2) < 40
    assert ink.sum() > 200 and change[ink].max() <= 2 and change.max() > 100


def test_a_ring_bends_the_picture_all_round_and_nowhere_else():
    size, radius = (240, 240), 200.0
    screen, board = screen_for(*size), Board("grid", Mood(WHITE), 0.0)
    places = product(range(0, 720, 24), repeat=2)
    board.add(Material(), {at: solid((*at, 0), (14, 14, 1), (0.8, 0.8, 0.8)) for at in places})
    camera = Camera.framing(screen, screen, screen)
    frame = scene_frame([board], camera, size, TIERS["medium"])
    straight = offscreen(size).render(frame).astype(int)
    board.distortions.append(Distortion((360.0, 360.0, 0.0), radius, 2.0))
    rows, columns = np.nonzero(np.abs(offscreen(size).render(frame) - straight).max(axis=2) > 8)

    offsets = 3 * (columns + 1j * rows) - complex(*camera.project(360.0, 360.0))
    assert np.abs(np.abs(offsets) - radius * camera.scale).max() < 45
    assert len(set(np.floor(np.angle(offsets, deg=True) / 15).tolist()) - {12}) == 24


@pytest.mark.parametrize("quality", TIERS)
def test_a_pass_can_read_the_depth_of_the_solids(quality, tmp_path, monkeypatch):
    renderer = offscreen(SIZE)
    from gpu_puzzles.gfx.gpu import passes, programs, targets

    (tmp_path / "depth.frag").write_text(DEPTH_AS_RED)
    shader = programs.Shader("screen.vert", str(tmp_path / "depth.frag"))

    def show_depth(job):
        job.device.state()
        job.device.fill(job.device.program(shader))

    chosen = passes.passes_for
    last = passes.Pass(show_depth, reads=(targets.DEPTH,), writes=(passes.OUTPUT,))
    monkeypatch.setattr(
        passes,
        "passes_for",
        lambda view, place, finished=True: chosen(view, place, finished) + [last] * finished,
    )
    screen, board = screen_for(*SIZE), Board("steps", Mood(WHITE), 0.0)
    faces = [(-2.0, 0.0, -9.0), (0.0, 0.0, 0.0), (0.4, 0.0, 8.0)]
    board.add(Material(), {z: solid((x, y, z - 0.1), (0.5, 0.5, 0.2), WHITE) for x, y, z in faces})
    camera = Camera.looking_at((0.0, 0.0, 10.0), (0.0, 0.0, 0.0), screen)._replace(
        depth_range=(0.1, 3)
    )
    frame = scene_frame([board], camera, SIZE, TIERS[quality])
    depths = renderer.render(frame)[..., 0] / 255
    for face in faces:
        (column, row), clip = (
            pixel_of(frame, face),
            (*face, 1.0) @ np.reshape(camera.matrix(), (4, 4)),
        )
        assert depths[row, column] == pytest.approx((clip[2] / clip[3] + 1) / 2, abs=0.004)
    assert depths[0, 0] == 1.0
