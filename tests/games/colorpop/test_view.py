import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles.fx.cues import Burst, Light, Shake, Sound, Wave
from gpu_puzzles.games.colorpop.audio import sounds
from gpu_puzzles.games.colorpop.view import jellies
from gpu_puzzles.games.colorpop.view.controls import PairControls
from gpu_puzzles.games.colorpop.view.palette import JELLY_Z, center
from gpu_puzzles.gfx.camera import Pose
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.controls import Pointer
from tests.games.colorpop.fields import LONG_CHAIN, LONG_CHAIN_LINKS, text_of
from tests.support import new_builder, picture, wait

SIZE = (360, 480)
STILL = Look("medium", reduced_motion=True, hud=HudPart.NONE)
both_kinds_of_jelly = pytest.mark.parametrize(
    "look", [STILL, replace(STILL, quality="low")], ids=["mesh", "sheet"]
)


def sampler(rows, look=STILL):
    """Gives the pixels around a cell, which may be a fractional one."""
    builder = new_builder("colorpop", board=text_of(rows))
    pixels = picture(builder, 0, SIZE, look).astype(float)
    camera = builder.frame(0, SIZE, look).view.camera

    def around(x, y, reach=0, z=JELLY_Z):
        u, v = (int(n * SIZE[0] / camera.screen.width) for n in camera.project(*center(x, y), z))
        return pixels[v - reach : v + reach + 1, u - reach : u + reach + 1]

    return around


@both_kinds_of_jelly
def test_neighbours_melt_together_only_if_they_match(look):
    around = sampler("RRG.OO", look)
    assert around(0.5, 0.2)[0, 0, 0] > 150
    assert around(1.5, 0.2).max() < 110 and around(4.5, 0.2).max() < 110


def test_a_jelly_is_plump_from_the_side():
    around = sampler(".....R .....B .....G", replace(STILL, camera=Pose(yaw=90.0)))
    for z in (-0.25, 0.0, 0.25):
        red, green, _ = around(5, 2, z=z)[0, 0]
        assert red > 120 and red > 1.5 * green


def test_each_link_wakes_more_of_the_reef_which_then_sleeps_again():
    builder = new_builder("colorpop", mode="tournament", board=text_of(LONG_CHAIN))
    wait(builder.run, 13)
    moments = [0.3 + 0.64 * link for link in range(10)]
    *waking, after = (builder.board(time, Look()).mood.signals[0] for time in (*moments, 13.0))
    assert waking[0] == 0 and (np.diff(waking) > 0).all() and waking[-1] > 0.8
    assert after < 0.05


@both_kinds_of_jelly
def test_the_colours_differ_in_greyscale_by_their_shapes(look):
    around, shapes = sampler("RGBYPO", look), []
    for x in range(6):
        grey = around(x, 0, reach=7) @ (0.2126, 0.7152, 0.0722)
        shapes.append((grey - grey.mean()).ravel())
    assert max(np.corrcoef(a, b)[0, 1] for a, b in combinations(shapes, 2)) < 0.8


def test_pitch_light_spray_and_shake_climb_with_the_chain():
    builder = new_builder("colorpop", mode="tournament", board=text_of(LONG_CHAIN))
    links = []
    while builder.run.state.pair is None:
        builder.run.play()
        if builder.run.state.links > len(links):
            new = [cue for cue in builder.presented.cues if cue.birth == builder.run.tick / 120]
            links.append(
                (
                    max(c.step for c in new if isinstance(c, Sound) and c.recipe is sounds.pop),
                    max(c.power for c in new if isinstance(c, Light)),
                    max(c.spray.speed for c in new if isinstance(c, Burst)),
                    max(c.strength for c in new if isinstance(c, Wave)),
                    max(c.amount for c in new if isinstance(c, Shake)),
                )
            )
    assert len(links) == LONG_CHAIN_LINKS and (np.diff(links, axis=0) > 0).all()
    assert builder.presented.status.startswith(f"chain of {LONG_CHAIN_LINKS} · ")


def test_a_landing_ripples_down_its_column_and_fades():
    builder = new_builder("colorpop", mode="tournament", board=text_of("..P... ..O... " * 2))
    builder.run.play((("drop", 0),))
    animation = builder.presented.animation
    moments = np.arange(0.1, 1.2, 0.005)
    talls = np.array(
        [
            [p.tall for p in jellies.column_poses(animation.columns[2], animation.ripples[2], t)]
            for t in moments
        ]
    )[:, :5]
    assert (np.diff(talls.argmin(axis=0)) < 0).all(), "lower pieces are squashed later"
    assert (np.diff(talls.min(axis=0)) < 0).all(), "and less"
    assert talls.min() < 0.85 and (talls[-1] == 1).all()


@settings(max_examples=20)
@given(
    st.sampled_from(["classic", "tournament"]),
    st.lists(
        st.sampled_from(["left", "right", "clockwise", "anticlockwise", "drop"]),
        min_size=60,
        max_size=120,
    ),
)
def test_the_animation_keeps_to_the_field(mode, keys):
    builder = new_builder("colorpop", mode=mode, colors=3)
    for key in keys:
        builder.run.play(((key, 1), (key, 0)) if key in ("left", "right") else ((key, 0),))
        wait(builder.run, 0.1)
        animation, state = builder.presented.animation, builder.run.state
        assert animation.field == state.field
        for x, column in enumerate(animation.columns):
            assert [j.path[:2] for j in column] == [center(x, y) for y in range(len(column))]
        if state.pair:
            poses = animation.flight.poses(builder.run.tick / 120 + 5)
            assert animation.flight.colors == state.pair.colors
            for pose, cell in zip(poses, state.pair.cells, strict=True):
                assert math.dist(pose[:2], center(*cell)) < 1e-6


@pytest.mark.parametrize(
    ("dx", "dy", "inputs"),
    [
        (0, 0, [("clockwise", 0)]),
        (0, -60, [("clockwise", 0)]),
        (0, 60, [("drop", 0)]),
        (-30, 0, [("left", 1), ("left", 0)]),
        (100, 5, [("right", 1), ("right", 0)] * 2),
        (60, 60, []),
    ],
)
def test_swipes_send_the_keys_inputs(dx, dy, inputs):
    builder = new_builder("colorpop")
    camera, state = builder.frame(0, (1280, 720), Look()).view.camera, builder.run.state
    controls = PairControls(builder.run.replay.header.setup)
    start, end = (600, 300), (600 + dx, 300 + dy)
    assert controls.pointer(Pointer("press", "left", start, start, camera, 0.0), state) == ()
    assert (
        list(controls.pointer(Pointer("release", "left", end, end, camera, 0.2), state)) == inputs
    )
