"""What every game in the catalog must keep to, in every mode."""

import json
import subprocess
import sys
from copy import copy
from functools import cache
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.film.bench import busiest_seconds
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.scene import Board, Scene
from gpu_puzzles.present.presentation import Prompt, UserState
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Record, Replay
from gpu_puzzles.sim.replay_file import format_replay, parse_replay
from gpu_puzzles.sim.run import Run
from tests.support import bot_replay, cli, header, offscreen, picture

GAMES = list(catalog.PACKAGES)
every_game = pytest.mark.parametrize("name", GAMES)
every_mode = pytest.mark.parametrize(
    ("name", "mode"), [(name, mode) for name in GAMES for mode in catalog.game(name).modes]
)
# `ultra` has every pass of `high`, and `medium` differs in having one sample a pixel.
distinct_tiers = pytest.mark.parametrize("quality", ["low", "medium", "ultra"])


@cache
def played(name, mode=None):
    return bot_replay(name, 8, mode=mode)


@every_mode
def test_the_seed_decides_the_hashes(name, mode):
    assert bot_replay(name, 8, mode=mode).hashes == played(name, mode).hashes
    assert bot_replay(name, 8, mode=mode, seed=2).hashes != played(name, mode).hashes


@every_mode
def test_a_replay_survives_its_file_and_verifies(name, mode):
    text = format_replay(played(name, mode))
    replay = parse_replay(Source.of_text(text), catalog.rules)
    assert format_replay(replay) == text
    run = Run(replay)
    run.seek(replay.length)
    assert run.game.hash(run.state) == played(name, mode).records[-1].value


@every_game
def test_the_bundled_replay_verifies(name):
    replay = catalog.bundled_replay(name)
    run = Run(replay)
    run.seek(replay.length)
    assert run.game.hash(run.state) == replay.hashes[replay.length]


@every_game
@distinct_tiers
def test_seeking_draws_the_same_pixels_as_playing(name, quality):
    replay, look, size = catalog.bundled_replay(name), Look(quality), (192, 108)
    seeker, kept = catalog.frame_builder(replay), offscreen(size).renderer.boards
    time = busiest_seconds(name)[0] + 0.104
    seeker.run.seek(replay.length)
    kept.clear()
    sought = picture(seeker, time, size, look)
    for fps in (24, 144):
        player = catalog.frame_builder(replay)
        for frames_before in range(fps, 0, -1):
            # The kept sprites go through every frame, as they do when each is drawn.
            kept[name, 0].follow(player.board(max(0, time - frames_before / fps), look))
        picture(player, max(0, time - 1 / fps), size, look)
        assert np.array_equal(picture(player, time, size, look), sought)
    assert not np.array_equal(picture(seeker, time + 0.05, size, look), sought)


@every_game
@distinct_tiers
def test_rendering_changes_no_hash_and_stays_inside_the_draw_call_budget(name, quality):
    replay = played(name)
    builder, device = catalog.frame_builder(replay), offscreen(size := (128, 72)).renderer.device
    picture(builder, 0, size, Look(quality))  # the first also captures the place's light
    for second in (0, 6):
        device.draw_calls = 0
        assert picture(builder, second + 1, size, Look(quality)).std() > 10
        assert device.draw_calls <= 60
        assert builder.run.game.hash(builder.run.state) == replay.hashes[(second + 1) * TICK_RATE]


@every_game
def test_reduced_motion_has_no_particles_trails_or_camera_moves(name):
    builder, size = catalog.frame_builder(catalog.bundled_replay(name)), (640, 360)
    calm = Look(reduced_motion=True, cinematic=True)
    seen, camera = set(), builder.frame(0, size, Look(reduced_motion=True)).view.camera

    def moving_trails(time, look):
        """Within one tick. Lines that stand still, such as 2048's links, are marks and may stay."""
        return builder.board(time, look).trails != builder.board(time + 0.004, look).trails

    for time in np.arange(0, 20, 0.05):
        seen |= {"bursts"} if builder.board(time, Look()).bursts else set()
        seen |= {"trails"} if moving_trails(time, Look()) else set()
        frame = builder.frame(time, size, calm)
        (board,) = frame.scene.boards
        assert not (board.bursts or board.distortions or moving_trails(time, calm)), time
        assert frame.view.camera == camera
    assert seen == {"bursts", "trails"}


@every_game
@pytest.mark.parametrize("size", [(480, 270), (630, 270), (360, 270), (270, 270), (270, 480)])
def test_the_board_and_the_hud_are_drawn_on_screen_and_apart(name, size):
    builder = catalog.frame_builder(played(name))
    user = UserState(
        best=12345, prompts=(Prompt("menu", "Menu", "Esc"), Prompt("hint", "Hint", "H"))
    )
    frames = {
        part: builder.frame(6, size, Look("low", True, hud=part | HudPart.STATUS), user)
        for part in HudPart.AROUND_BOARD
    }
    status = frames[HudPart.STATUS].overlay[0].quads  # it is in all, since it moves the rest
    for part, frame in frames.items():
        (canvas,) = frame.overlay
        canvas.shades.clear()
        canvas.quads = [one for one in canvas.quads if part == HudPart.STATUS or one not in status]
    scene, view, _ = frames[HudPart.TITLE]
    bare = Board("bare", scene.world.mood, 0.0)
    bare.picture = scene.boards[0].picture  # which the place may show
    empty = Frame(Scene(scene.world, (bare,)), view)
    ground = offscreen(size).render(empty).astype(int)
    frames = {part: empty.under(*frame.overlay) for part, frame in frames.items()}
    frames["board"] = Frame(scene, view)
    inked = {
        part: np.abs(offscreen(size).render(frame) - ground).max(axis=2) > 40
        for part, frame in frames.items()
    }
    # A board's fixed stand may reach past what is framed, down to the ground: that is the place's.
    stand = copy(scene.boards[0])
    stand.layers = {material: one for material, one in stand.layers.items() if material.fixed}
    standing = offscreen(size).render(Frame(Scene(scene.world, (stand,)), view))
    is_stand = np.abs(standing - ground).max(axis=2) > 40
    left, top, width, height = (round(n * size[1] / view.camera.screen.height) for n in view.focus)
    is_stand[top : top + height, left : left + width] = False
    inked["board"] &= ~is_stand
    sometimes = (HudPart.PANEL, HudPart.ADVICE, HudPart.CALLOUTS)
    assert all(inked[part].sum() > 20 for part in inked if part not in sometimes)
    for part, ink in inked.items():
        assert not (ink[[0, -1]].any() or ink[:, [0, -1]].any()), part
    boxes = {part: np.argwhere(ink) for part, ink in inked.items() if ink.any()}
    for one, other in permutations(boxes, 2):
        (top, left), (bottom, right) = boxes[one].min(axis=0), boxes[one].max(axis=0)
        assert not inked[other][top : bottom + 1, left : right + 1].any(), (one, other)


@every_game
def test_a_hud_with_no_parts_draws_nothing_and_leaves_the_board_more_room(name):
    builder = catalog.frame_builder(played(name))
    bare, usual = (
        builder.frame(6, (320, 320), Look(hud=parts)) for parts in (HudPart.NONE, HudPart.ALL)
    )
    assert usual.overlay and not bare.overlay and bare.view.focus.width > usual.view.focus.width


@every_game
def test_every_sound_is_audible_and_within_range(name):
    builder, heard = catalog.frame_builder(catalog.bundled_replay(name)), set()
    for tick in range(0, builder.run.replay.length, TICK_RATE):
        builder.run.seek(tick)
        heard |= {
            (cue.recipe, cue.step) for cue in builder.presented.cues if isinstance(cue, Sound)
        }
    assert len(heard) > 3
    for recipe, step in heard:
        wave = recipe(step)
        assert 0.02 < np.abs(wave).max() <= 1.0, recipe
        assert abs(wave[-1]) < 0.01, "it must end without a click"


@every_mode
@settings(max_examples=12)
@given(data=st.data())
def test_random_input_never_crashes_and_replays_alike(name, mode, data):
    builder = catalog.frame_builder(Replay(header(name, mode, seed=data.draw(st.integers(0, 99)))))
    run, game = builder.run, builder.run.game
    one_input = st.one_of(
        st.tuples(st.just(action), st.integers(values[0], values[-1]))
        for action, values in game.actions.items()
    )
    moves = st.tuples(st.lists(one_input, max_size=3), st.integers(0, 40))
    for inputs, pause in data.draw(st.lists(moves, min_size=10, max_size=50)):
        run.play(tuple(inputs))
        for _ in range(pause):
            run.play()
        assert builder.frame(run.tick / TICK_RATE, (640, 360), Look()).scene.boards[0].layers
    run.end()
    again = Run(parse_replay(Source.of_text(format_replay(run.replay)), catalog.rules))
    again.seek(run.tick)
    assert game.hash(again.state) == game.hash(run.state)


@every_game
def test_every_note_of_our_bots_is_read_as_the_games_own_type(name):
    for replay in (catalog.bundled_replay(name), played(name)):
        notes = [
            replay.note_at(record.tick)[1] for record in replay.records if record.kind == "note"
        ]
        assert {type(note) for note in notes} == {replay.header.game.bots.note_type}


@every_game
@settings(max_examples=25)
@given(data=st.data())
def test_a_nonsensical_note_is_survived(name, data):
    replay = played(name)
    keys = st.sampled_from(catalog.game(name).bots.note_type.__struct_fields__)
    scalars = st.none() | st.integers(-(10**400), 10**400) | st.floats() | st.text(max_size=4)
    junk = st.recursive(
        scalars, lambda s: st.lists(s) | st.dictionaries(st.text(max_size=4), s), max_leaves=8
    )
    real = replay.note_at(replay.length)[1].as_json()
    spoiled = replay.branch(3 * TICK_RATE)
    spoiled.header = replay.header
    note = json.dumps({**real, data.draw(keys): data.draw(junk)})
    spoiled.append(Record(spoiled.length, "note", note))
    assert catalog.frame_builder(spoiled).frame(3.01, (640, 360), Look()).overlay


@every_game
def test_rules_and_bots_load_no_drawing_code(name):
    script = (
        "import sys; from gpu_puzzles.cli import main\n"
        f"try: main(['autoplay', '{name}', '--max-moves', '3', '--bot', 'casual'])\n"
        "finally: print(sorted({'pyglet', 'arcade', 'numba'} & set(sys.modules)))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "[]"


@every_game
def test_autoplay_reports_consecutive_seeds(name):
    arguments = ("autoplay", name, "--seed", 5, "--count", 2, "--max-moves", 2, "--bot", "casual")
    games = cli(*arguments, "--json").json()["games"]
    assert [game["seed"] for game in games] == [5, 6]
    assert {"score", "outcome", "moves", "ms_per_move"} < games[0].keys()
