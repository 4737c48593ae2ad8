"""The director's promises, over many seeds. Nothing is drawn."""

from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.director.editing import Brief, edit_highlight, edit_stretch
from gpu_puzzles.director.moments import highlights
from gpu_puzzles.director.shots import Move
from gpu_puzzles.film.clips.clip import indexed
from gpu_puzzles.fx.cues import BOTH_SIDES
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.place import stand
from gpu_puzzles.present.frame_builder import USUAL
from gpu_puzzles.present.presentation import NO_USER
from gpu_puzzles.present.shot_view import box_of
from gpu_puzzles.sim.run import Run
from tests.director import scenery
from tests.support import bot_replay, new_builder, wait

SEEDS, GAME_SECONDS = range(1, 21), 16
SHAPES = ((1920, 1080), (2520, 1080), (1080, 1080), (1080, 1920))
LOOK = Look("high", shake=0.0, hud=HudPart.CLEAN)
# From these, a feat soon comes.
SETUPS = {
    "2048": [
        {"board": "256 128 64 32\n_ _ _ 16\n_ _ _ _\n_ _ _ _"},
        {"board": "_ _ _ 1024 _\n256 _ _ _ _\n_ _ 512 512 _\n_ _ _ _ _\n256 _ _ 128 128"},
    ],
    "colorpop": [{"colors": 3}, {"colors": 3, "mode": "tournament"}],
    "bricks": [{}, {"mode": "rush"}],
    "blockfall": [{}, {"mode": "marathon"}],
    "mines": [{"mode": "beginner"}, {"mode": "intermediate"}, {"mode": "expert"}],
}
# These games' bots are too slow for so many seeds, and keys at random make feats enough.
MASHED = {
    "2048": ("left", "right", "up", "down"),
    "colorpop": ("left", "left", "right", "right", "clockwise", "drop"),
}
MATCH_SEEDS = (7,)
NEUTRAL_DEGREES = 6.0  # a camera this near the line is on it
CLEARANCE = 0.6  # round the eye, in the place's units
BOARD_REACH = 1.5  # what is this near the board's plane is its stand


def played(name, seed):
    if seed in MATCH_SEEDS and catalog.game(name).match:
        setup = {"mode": "versus", "opponent": "casual"}
    else:
        setup = SETUPS[name][seed % len(SETUPS[name])]
    if name not in MASHED or "opponent" in setup:
        return bot_replay(name, 13 if name == "blockfall" else GAME_SECONDS, seed=seed, **setup)
    builder, dice = new_builder(name, seed=seed, **setup), Random(seed)
    run, controls = (
        Run(builder.run.replay),
        builder.presentation.controls(builder.run.replay.header.setup),
    )
    while run.tick < GAME_SECONDS * 120:
        run.play(controls.tap(dice.choice(MASHED[name])))
        wait(run, 0.1 if name == "colorpop" else 0.4)
    return run.replay


@cache
def edits(name):
    """For each seed and the bundled game: from its start, and its best moment, short or long."""
    made = []
    for seed in (*SEEDS, None):
        replay = played(name, seed) if seed else catalog.bundled_replay(name)
        builder, moments = indexed(replay, replay.length, lambda *_: None)
        builder.run.sparse = False
        brief = Brief(0.0, replay.length / 120)
        made.append((edit_stretch(builder, moments, brief._replace(seconds=60.0)), None))
        for moment in highlights(moments, count=1 if seed else 5):
            brief = brief._replace(seconds=(4.0, 12.0)[len(made) // 2 % 2], establish=False)
            made.append((edit_highlight(builder, moments, moment, brief), moment))
    return made


def times(edit, step):
    """Both ends of every shot, and steps between."""
    for shot in edit.shots:
        yield from np.linspace(shot.start, shot.end - 1e-6, 2 + int((shot.end - shot.start) / step))


def seen(edit, time, size, look=LOOK):
    return edit.builder.shot_view(edit.filming(time, size, look).vantage, size, look)


games = pytest.mark.parametrize("name", catalog.PACKAGES)


@games
def test_no_shot_is_short_and_no_cut_crosses_the_line_or_jumps(name):
    cuts = 0
    for edit, _ in edits(name):
        assert (edit.shots[0].start, edit.shots[-1].end) == (0.0, edit.duration)
        assert min(shot.end - shot.start for shot in edit.shots) >= 1.5
        staging = edit.builder.staging(SHAPES[0])
        for shot, following in pairwise(edit.shots):
            a, b = (one.vantage(shot.end, edit.builder, staging) for one in (shot, following))
            assert a.yaw * b.yaw > 0.0 or min(abs(a.yaw), abs(b.yaw)) <= NEUTRAL_DEGREES
            assert np.hypot(a.yaw - b.yaw, a.pitch - b.pitch) >= 20.0
            cuts += 1
    assert cuts > 20


@games
def test_every_kind_of_shot_is_used_and_most_of_the_time_shows_the_whole_game(name):
    moves, whole = set(), []
    for edit, moment in edits(name):
        staging = edit.builder.staging(SHAPES[0])
        for time in np.arange(0.0, edit.duration, 0.5):
            moves.add((shot := edit.shot_at(time)).move_at(time))
            subject = shot.vantage(time, edit.builder, staging).subject
            share = subject.width * subject.height / np.prod(staging.bounds[2:])
            whole += [share > 0.9] * (moment is None)
    assert moves >= set(Move) - {Move.WIDE} and np.mean(whole) > 0.65


@games
@pytest.mark.parametrize("quality", ["high", "low"])
def test_a_feat_is_in_frame_and_clear_of_the_hud_from_its_trigger_to_its_payoff(name, quality):
    look, checked = Look(quality, shake=0.0, hud=HudPart.CLEAN), 0
    for (edit, moment), size in product(edits(name), SHAPES):
        if moment is None:
            continue
        staging, time_map = edit.builder.staging(size), edit.time_map
        screen, layout = edit.builder.layout(size, look, NO_USER, USUAL, filmed=True)
        score = layout.info._replace(height=min(layout.info.height, 90.0))
        for feat in moment.feats[:1] + moment.feats[1:][-3:]:
            area = (feat.area or box_of(staging.board)).moved(*staging.spots[feat.side])
            area = box_of(staging.bounds) if feat.side == BOTH_SIDES else area
            first = moment.start if feat is moment.feats[0] else feat.birth - 0.5
            last = moment.end if feat is moment.feats[-1] else feat.birth + 0.25
            for game_time in (first, feat.birth, (feat.birth + last) / 2, last):
                if 0.0 <= (time := time_map.film_time(game_time)) <= edit.duration:
                    camera = seen(edit, time, size, look).camera
                    for point in (camera.project(*corner) for corner in area.corners):
                        assert screen.contains(*point), (moment[:5], time, size)
                        assert not score.contains(*point), (moment[:5], time, size)
                    checked += 1
    assert checked > 300


@games
def test_the_camera_is_never_in_the_scenery_nor_behind_it(name):
    place = catalog.presentation(name).place
    near = CLEARANCE * np.array(list(product((-1, 0, 1), repeat=3)))
    for (edit, _), size in product(edits(name), SHAPES[::3]):
        if size != SHAPES[0] and not edit.builder.run.game.board:
            continue  # only the lens follows the screen's shape, unless it stacks two boards
        staging = edit.builder.staging(size)
        bounds, standing = staging.bounds, stand(place, staging.bounds)
        grid = scenery.filled(
            place, round(standing.scale * (bounds.width - bounds.height) / 2) * (name == "mines")
        )
        for time in times(edit, 0.4):
            camera = seen(edit, time, size).camera
            eye = np.array(standing.point_from_board(camera.eye))
            where = (
                edit.builder.run.replay.header.setup.mode,
                edit.shot_at(time).move_at(time),
                eye,
            )
            assert eye[1] > CLEARANCE and not scenery.touches(grid, eye + near).any(), where
            subject = edit.filming(time, size, LOOK).vantage.subject
            (x, y, z), across, up = subject.center, 0.35 * subject.width, 0.35 * subject.height
            aims = [(x + a * across, y + b * up, z) for a, b in product((-1, 0, 1), repeat=2)]
            ends = np.array([standing.point_from_board(aim) for aim in aims])
            reach = 1.0 - BOARD_REACH / ((camera.eye[2] - z) * standing.scale)
            rays = eye + np.linspace(0.0, reach, 150)[:, None, None] * (ends - eye)
            blocked = rays[scenery.touches(grid, rays)]
            assert not blocked.size, (*where, blocked[0])


def test_the_scenery_grid_knows_a_rock_from_open_water():
    grid = scenery.filled(catalog.presentation("colorpop").place, 0)
    through_a_rock = np.linspace((-12.5, 1.5, 0.0), (-12.5, 1.5, -15.0), 60)
    assert scenery.touches(grid, through_a_rock).any()
    assert not scenery.touches(grid, through_a_rock + np.array((12.5, 12.0, 10.0))).any()
