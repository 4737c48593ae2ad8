import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.watch import WatchScreen
from gpu_puzzles.app.watch.bar import TIMELINE
from gpu_puzzles.app.watch.inputs import InputLamps
from gpu_puzzles.app.watch.playback import MOMENT_LEAD_SECONDS, Playback
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.sim.replay_file import format_replay, parse_replay
from gpu_puzzles.storage import library
from tests.app.rig import Rig
from tests.app.window.desktop import eventually
from tests.support import bot_replay, cli, new_builder, offscreen, picture, wait

SIZE = (640, 360)


def indexed(playback):
    while not playback.indexer.done:
        playback.index()
    return playback


@pytest.fixture
def screen():
    with Rig() as rig:
        rig.show(WatchScreen(rig, bot_replay("2048", 60), lambda: rig.perform("quit")))
        indexed(rig.screen.playback)
        yield rig.screen


def tap(screen, *keys):
    for key in keys:
        screen.key_down(key)
        screen.key_up(key)


def run_for(screen, seconds):
    for _ in range(round(seconds * 50)):
        screen.update(0.02)


def point(screen, kind, command, across=0.5, size=SIZE):
    frame = screen.frame(size)
    (rect,) = (rect for rect, name in frame.hotspots if name == command)
    scale = screen_for(*size).width / frame.screen.width
    hud = ((rect.x + across * rect.width) * scale, rect.center_y * scale)
    screen.mouse(Mouse(kind, "left", (0.0, 0.0), hud, 0.0))


def test_speed_runs_from_a_quarter_to_sixteen(screen):
    tap(screen, *["DOWN"] * 5)
    run_for(screen, 1)
    assert screen.playback.seconds == pytest.approx(0.25)
    tap(screen, *["UP"] * 9)
    run_for(screen, 1)
    assert screen.playback.seconds == pytest.approx(16.25)
    assert screen.host.said == "watching at 16×"


def test_steps_pause_and_a_held_key_repeats(screen):
    tap(screen, "RIGHT", "N", "PERIOD", "PERIOD", "COMMA")
    run_for(screen, 1)
    assert screen.host.said == "paused at 0:05.11"
    screen.key_down("RIGHT")
    run_for(screen, 0.5)
    screen.lose_focus()
    reached = screen.playback.seconds
    run_for(screen, 0.5)
    assert 15 < reached == screen.playback.seconds < 30


def test_it_stops_at_the_end_and_plays_again_from_the_start(screen):
    tap(screen, "END")
    run_for(screen, 0.1)
    assert screen.playback.paused and screen.host.said.startswith("the replay ends")
    tap(screen, "SPACE")
    run_for(screen, 0.1)
    assert screen.playback.seconds == pytest.approx(0.1)
    tap(screen, "F1", "ESCAPE")
    assert not screen.host.closing, "the first Esc closes the help"
    tap(screen, "ESCAPE")
    assert screen.host.closing


def test_page_keys_visit_the_big_moments(screen):
    first, second, *_ = screen.playback.marks
    tap(screen, "PAGEDOWN", "PAGEDOWN")
    assert screen.playback.seconds == pytest.approx(second.start - MOMENT_LEAD_SECONDS)
    tap(screen, "PAGEUP")
    assert screen.playback.seconds == pytest.approx(first.start - MOMENT_LEAD_SECONDS)


@pytest.mark.parametrize("size", [SIZE, (360, 640), (400, 400), (840, 360), (480, 360)])
def test_the_pointer_scrubs_and_no_buttons_overlap(screen, size):
    point(screen, "press", TIMELINE, 0.75, size)
    point(screen, "move", TIMELINE, 0.25, size)
    run_for(screen, 0.2)
    point(screen, "release", TIMELINE, 0.25, size)
    assert screen.playback.seconds == pytest.approx(screen.playback.length / 4)
    point(screen, "press", "faster", size=size)
    assert screen.playback.speed == 2
    buttons = sorted(r for r, name in screen.frame(size).hotspots if name != TIMELINE)
    assert all(one.right < other.x for one, other in pairwise(buttons))


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_taking_over_by_pad_saves_a_new_replay_that_verifies(name):
    replay = catalog.bundled_replay(name)
    text = format_replay(replay)
    with Rig() as rig:
        rig.show(viewer := WatchScreen(rig, replay, pytest.fail))
        rig.tap("pad:a", "pad:dpright").run_until(lambda: rig.said == "paused at 0:05.00")
        rig.tap("pad:righttrigger", "pad:x")
        assert rig.screen is not viewer and rig.screen.session.run.replay.header.player == "human"
        rig.run(3.0)
    facts = cli("verify", library.latest_replay(), "--json").json()
    assert facts["assisted"] and 602 <= facts["ticks"] < 1000 and format_replay(replay) == text


def test_the_clip_key_saves_what_led_up_to_here(screen):
    asked = []
    screen.host.export = lambda replay, seconds: asked.append((replay.length, seconds))
    tap(screen, "RIGHT", "F9")
    assert asked == [(600, 30.0)]


def test_seeking_back_shows_the_effects_that_playing_showed():
    played, sought = (Playback(bot_replay("2048", 30)) for _ in range(2))
    target = indexed(sought).marks[0].climax + 0.1
    while played.seconds < target:
        played.index()
        played.advance(1 / 60)
    sought.seek(sought.length)
    sought.seek(played.seconds)
    assert sought.builder.board(sought.seconds, Look()).bursts
    assert np.array_equal(*(picture(p.builder, p.seconds) for p in (played, sought)))


def test_a_seek_past_the_index_waits_without_simulating():
    playback = Playback(catalog.bundled_replay("2048"))
    playback.seek(200.0)
    assert playback.builder.run.tick == playback.indexer.tick == 0
    assert playback.status == "seeking 3:20" and not playback.can_take_over
    indexed(playback).advance(0.01)
    assert playback.seconds == 200.0 and playback.can_take_over


def test_a_tampered_replay_plays_to_its_last_good_hash_and_names_the_next():
    text = re.sub(r"(?m)^4[0-7]\d in \w+\n", "", format_replay(bot_replay("2048", 8)))
    playback = indexed(Playback(parse_replay(Source.of_text(text), catalog.rules)))
    playback.seek(8.0)
    assert playback.seconds == playback.length == 3.0
    assert "first bad checkpoint is at tick 480" in playback.status


def test_a_lamp_stays_lit_while_held_and_fades_after_a_tap():
    run = new_builder("bricks").run
    run.play((("left", 1), ("launch", 0)))
    wait(run, 1.0)
    run.play((("left", 0),))
    lamps = InputLamps(run.replay)
    assert lamps.glows(0.0) == lamps.glows(2.0) == {"left": 0.0, "launch": 0.0}
    assert lamps.glows(0.9) == {"left": 1.0, "launch": 0.0}
    assert 0.3 < lamps.glows(0.1)["launch"] < 1.0


def drag(screen, across, down, button="left"):
    for kind, hud in (("press", (600, 300)), ("move", (600 + across, 300 + down))):
        screen.mouse(Mouse(kind, button if kind == "press" else "none", hud, hud, 0.0))
    screen.mouse(Mouse("release", button, hud, hud, 0.0))
    return screen.frame(SIZE).view.camera


def test_the_director_takes_the_camera_and_slows_the_big_moments():
    with Rig(quality="medium") as rig:
        rig.show(screen := WatchScreen(rig, catalog.bundled_replay("blockfall"), pytest.fail))
        playback = indexed(screen.playback)
        best = max(playback.marks, key=lambda mark: mark.weight)

        def second_from_the_peak():
            playback.seek(best.peak)
            run_for(screen, 1)
            return playback.seconds - best.peak, screen.frame(SIZE).view.camera.back

        plain = second_from_the_peak()
        tap(screen, "C")
        slowed = second_from_the_peak()
        assert rig.said == "watching at 1× · director, slow motion"
        tap(screen, "S")
        even = second_from_the_peak()
    assert plain[0] == pytest.approx(1.0) == even[0] and slowed[0] < 0.1
    assert abs(plain[1][0]) < 0.01 and abs(even[1][0]) > 0.1


def test_a_drag_or_the_stick_looks_round_and_a_click_pauses():
    with Rig(quality="medium") as rig:
        rig.show(screen := WatchScreen(rig, bot_replay("2048", 3), pytest.fail))
        play = screen.frame(SIZE).view.camera
        turned = drag(screen, -200, 0)
        assert turned.back[0] > 0.5 and not screen.playback.paused
        screen.mouse(Mouse("scroll", "none", (0, 0), (0, 0), 0.0, 3.0, 1))
        assert screen.frame(SIZE).view.camera.distance < 0.7 * turned.distance
        assert screen.playback.speed == 1.0
        assert drag(screen, 0, 100, "right").back == pytest.approx(turned.back, abs=0.01)
        drag(screen, 1, 1)
        assert screen.playback.paused
        rig.pad(PadEvent(1, "rightstick xy", -1.0, 0.0))
        assert rig.run(1.0).screen.frame(SIZE).view.camera.back[0] < 0.0 and not screen.still
        rig.pad(PadEvent(1, "rightstick xy", 0.1, 0.0))
        assert screen.still
        rig.tap("pad:rightstick").choose("Put the camera back", down="pad:dpdown", accept="pad:a")
        assert rig.tap("pad:b").screen.frame(SIZE).view.camera.back == play.back


def test_a_still_is_saved_from_another_process_as_it_is_seen(screen):
    rig = screen.host
    tap(screen, "RIGHT", "P")
    screen.frame((160, 90))
    tap(screen, *["EQUAL"] * 3, "F8")
    assert rig.captures.status == "Saving a still"
    eventually(lambda: rig.follow_video() or not rig.captures.busy, "the still")
    saved = np.array(Image.open(rig.told[-1].removeprefix("Saved ")), int)
    look, builder = replace(rig.look, hud=HudPart.NONE), screen.playback.builder
    zoomed, plain = (
        offscreen((160, 90)).render(builder.frame(5.0, (160, 90), look, filming=filming))
        for filming in (screen.camera.filming((160, 90), look), None)
    )
    assert np.abs(saved - zoomed).mean() < 0.4 * np.abs(saved - plain).mean()
