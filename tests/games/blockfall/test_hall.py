"""The hall round the well, and how it answers the play."""

from collections import Counter

import numpy as np
import pytest

from gpu_puzzles.fx.cues import Wave
from gpu_puzzles.games.blockfall.place.hall import HALL
from gpu_puzzles.games.blockfall.view import gems
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.scene import Board, Mood
from gpu_puzzles.sim.clock import TICK_RATE
from tests.games.blockfall.test_pictures import after_line, halves
from tests.games.blockfall.wells import tap
from tests.support import new_builder, offscreen, wait

SIZE = (241, 135)


def scenery():
    HALL.scenery(board := Board("hall", Mood(HALL.accent), 0.0))
    return board.layers


def mood_of(builder):
    return builder.board(builder.run.tick / TICK_RATE, Look()).mood


def beside_the_board(builder, look):
    frame = builder.frame(builder.run.tick / TICK_RATE, SIZE, look)
    return offscreen(SIZE).render(frame)[:, :60].astype(float)


def test_the_scenery_keeps_to_its_budget():
    layers = scenery()
    triangles = sum(len(one.model().triangles) * len(layers[one].sprites) for one in layers)
    assert len(layers) <= 6 and triangles < 160_000


def test_no_stone_stands_where_two_boards_do():
    stones = [
        sprite
        for material, layer in scenery().items()
        for sprite in layer.sprites.values()
        if material.motion.endswith("loose.glsl")
    ]
    assert len(stones) > 500
    assert not [
        one
        for one in stones
        if abs(one.position[0]) < 29 and abs(one.depth) < 8 and one.position[1] < 35
    ]


def test_a_gem_is_closed_and_faces_outward():
    cut = gems.materials(meshes=True).stack.model()
    corners = [[tuple(point) for point in face] for face in cut.positions[cut.triangles].round(6)]
    edges = Counter((face[n - 1], face[n]) for face in corners for n in range(3))
    assert all(count == 1 and edges[end, start] == 1 for (start, end), count in edges.items())
    assert ((cut.positions * cut.normals).sum(axis=1) > 0).all()


def test_the_hall_builds_with_the_level():
    growth = [
        mood_of(new_builder("blockfall", mode="marathon", level=n)).growth for n in (1, 5, 10)
    ]
    assert growth[0] < growth[1] < growth[2] == 1.0


def test_more_lines_send_a_stronger_wave():
    def strength(rows):
        board = "\n".join(["X........."] + ["XXXXX.XXXX"] * rows)
        builder = new_builder("blockfall", mode="sprint", board=board, queue="I")
        builder.run.play((*tap("clockwise"), *tap("drop")))
        return max(wave.strength for wave in builder.presented.cues.of(Wave))

    assert 0 < strength(1) < strength(2) < strength(4) / 2


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_picture_floods_the_hall_at_a_stage_clear_and_ebbs_before_the_next(tmp_path, quality):
    halves().save(tmp_path / "1.png")
    look, builder = Look(quality, hud=HudPart.NONE, backgrounds=tmp_path), after_line(10)
    wait(builder.run, 1.4)
    flooded = beside_the_board(builder, look)[:20]
    wait(builder.run, 3.0)
    after = beside_the_board(builder, look)[:20]
    assert builder.run.state.level == 2
    assert np.median(flooded[..., 0]) > 130 > 90 > np.median(after[..., 0])


def test_with_reduced_motion_the_hall_stands_still():
    builder, views = new_builder("blockfall", mode="marathon"), []
    for _ in range(2):
        wait(builder.run, 0.7)
        look = Look("medium", reduced_motion=True, hud=HudPart.NONE)
        views.append(beside_the_board(builder, look))
    assert views[0].std() > 10 and np.array_equal(*views)
