"""A match, as it is seen and heard."""

import weakref
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.audio import jingles, match_sounds
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.versus.arena import METER
from gpu_puzzles.present.versus.hud import names_of, short_names_of
from gpu_puzzles.present.versus.look import SIDE_COLORS
from gpu_puzzles.present.versus.supports import CHAIN, PLINTH
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.versus.match import Phase
from tests.support import new_builder, picture

every_game = pytest.mark.parametrize("name", ["blockfall", "colorpop"])
LOW = Look("low")


@cache
def played(name):
    """The second side wins two rounds."""
    return catalog.load_replay(Path(__file__).parents[1] / "golden" / f"{name}-versus-2.replay")


def first_time(builder, condition):
    while not condition(builder.run.state):
        assert builder.run.tick < builder.run.replay.length
        builder.run.seek(builder.run.tick + 1)
    return builder.run.tick / TICK_RATE


@every_game
@pytest.mark.parametrize("size", [(1280, 720), (720, 720), (720, 1280)])
def test_the_wells_are_on_screen_and_apart(name, size):
    frame, well = (
        catalog.frame_builder(played(name)).frame(1, size, LOW),
        catalog.presentation(name).versus.well,
    )
    wells = []
    for board in frame.scene.boards[:2]:
        project = frame.view.camera.relative_to(board.transform).project
        corners = [project(x, y) for x in (well.x, well.right) for y in (well.y, well.bottom)]
        assert all(frame.screen.contains(*corner) for corner in corners)
        wells.append(Rect.bounding([Rect(*corner, 0, 0) for corner in corners]))
    assert not wells[0].overlaps(wells[1]) and min(one.height for one in wells) > 300


@every_game
def test_stacked_boards_stand_on_the_ground_and_hang_from_above_the_screen(name):
    builder = catalog.frame_builder(played(name))
    abreast, stacked = (builder.frame(1, size, LOW) for size in ((1280, 720), (540, 1280)))
    lower, upper, _ = stacked.scene.boards
    assert not any(CHAIN in board.layers for board in (lower, *abreast.scene.boards))
    camera, length = stacked.view.camera.relative_to(upper.transform), CHAIN.model().positions.max()
    (plinth,) = lower.layers[PLINTH].sprites.values()
    base = lower.transform.point_from_board((0, plinth.position[1] - plinth.size[1] / 2, 0))
    assert plinth.size[1] > 0
    assert stacked.scene.world.stand.point_from_board(base)[1] == pytest.approx(0, abs=0.01)
    left, right = upper.layers[CHAIN].sprites.values()
    for chain in (left, right):
        x, y = chain.position
        assert camera.project(x, y + length * chain.size[1])[1] < 0 < camera.project(x, y)[1]


def test_a_bot_is_called_one_so_that_its_win_does_not_read_as_an_easy_win():
    assert names_of(("human", "easy")) == ("you", "easy bot")
    assert short_names_of(("human", "easy")) == ("you", "bot")
    assert short_names_of(("hard", "expert")) == ("hard", "expert")


@every_game
def test_an_attack_flies_across_and_waits_in_the_meter(name):
    builder, look = catalog.frame_builder(played(name)), catalog.presentation(name).versus
    sent = first_time(builder, lambda match: look.rows(match.sides[0].board.garbage.waiting) >= 2)
    first, second, between = builder.frame(sent + 0.15, (320, 180), LOW).scene.boards
    assert between.trails and len(first.layers[METER].sprites) >= 2
    assert not second.layers[METER].sprites
    assert (
        not builder.frame(sent + 0.15, (320, 180), Look(reduced_motion=True)).scene.boards[2].trails
    )


@every_game
def test_the_winner_has_the_bar_and_seeking_draws_what_playing_drew(name):
    builder, size = catalog.frame_builder(played(name)), (320, 180)
    ended = first_time(builder, lambda match: match.phase == Phase.RESULT)
    drawn = picture(builder, ended + 1.5, size, LOW)
    band = drawn[:24, :, :3] / 255
    shares = [(np.abs(band - color).max(axis=2) < 0.1).sum() for color in SIDE_COLORS]
    assert shares[1] > 4 * shares[0] > 0
    picture(builder, ended + 6, size, LOW)
    assert np.array_equal(picture(builder, ended + 1.5, size, LOW), drawn)


def test_a_person_who_is_beaten_hears_no_fanfare():
    def heard(replay):
        builder, recipes = catalog.frame_builder(replay), set()
        for second in range(1, replay.length // TICK_RATE):
            builder.run.seek(second * TICK_RATE)
            recipes |= {sound.recipe for sound in builder.sounds(second - 1, second)}
        return recipes

    replay = played("blockfall")
    watched = heard(replay)
    lost = heard(Replay(replay.header.played_by("human", "expert"), replay.records))
    assert watched >= {match_sounds.launch, match_sounds.land, match_sounds.round_won}
    assert jingles.fanfare in watched and jingles.defeat not in watched
    assert lost - watched == {jingles.defeat, match_sounds.round_lost}


def test_a_match_is_freed_without_the_garbage_collector():
    builder = new_builder("blockfall", mode="versus")
    builder.frame(0.0, (320, 180), LOW)
    kept = [weakref.ref(one) for one in (builder, builder.run)]
    del builder
    assert [one() for one in kept] == [None, None]
