import re
import signal
from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.film.clips import bot_game, clip, sources
from gpu_puzzles.film.clips.frame_source import EditedSource
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.film.options import checked
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.film.reporter import Reporter
from gpu_puzzles.fx.cues import Feat
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.storage.autosave import Autosave
from tests.film.films import frames_of, sound_of
from tests.support import bot_replay, cli, full_disk, no_signals, no_size_limit

SMALL = ("--size", "96x54", "--quality", "low")
BOT = ("record", "2048", "--seed", 1, "--bot", "casual", "--start", 2, "--camera", "play", *SMALL)


@pytest.fixture
def replay(tmp_path):
    (path := tmp_path / "game.replay").write_text(format_replay(bot_replay("2048", 6)))
    return path


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "out").mkdir()
    return path


def test_a_bot_and_its_replay_give_the_same_frames_at_any_speed(replay, folder):
    fast = ("--duration", 1, "--speed", 2, "--fps", 4, "--start", 2, *SMALL)
    assert cli(*BOT, *fast, "-o", folder / "bot.webp").status == 0
    assert cli("record", replay, *fast, "-o", folder / "file.webp").status == 0
    assert (folder / "bot.webp").read_bytes() == (folder / "file.webp").read_bytes()
    slow = ("--duration", 2, "--fps", 2, "-o", folder / "slow.webp")
    assert cli(*BOT, *slow).status == 0
    assert np.array_equal(frames_of(folder / "slow.webp"), frames_of(folder / "bot.webp"))


def test_music_plays_where_no_effect_does_unless_muted(tmp_path, folder):
    idle = bot_replay("2048", 0)
    (path := tmp_path / "idle.replay").write_text(format_replay(idle))
    quiet = ("record", path, "--start", 2.5, "--fps", 2, *SMALL)
    assert cli(*quiet, "-o", folder / "a.mp4").status == 0
    assert cli(*quiet, "--mute", "-o", folder / "b.mp4").status == 0
    assert np.abs(sound_of(folder / "a.mp4")).max() > 0.01
    with av.open(folder / "b.mp4") as file:
        assert not file.streams.audio


def test_last_is_the_latest_game_played(replay, folder):
    still = ("--start", 3, *SMALL, "-o")
    refused = cli("record", "last", *still, folder / "last.png")
    assert refused.status == 1 and "no game has been played" in refused.err
    Autosave(catalog.load_replay(replay), pytest.fail).write()
    assert cli("record", "last", *still, folder / "last.png").status == 0
    assert cli("record", replay, *still, folder / "file.png").status == 0
    assert (folder / "last.png").read_bytes() == (folder / "file.png").read_bytes()


def test_attract_mode_is_recorded_with_sound_and_opens_on_a_full_picture(folder):
    show = ("record", "attract", "--games", "bricks", "--bot", "casual", "--seed", 1, *SMALL)
    stretch = ("--duration", 2, "--fps", 5)
    assert cli(*show, *stretch, "-o", folder / "a.webm").status == 0
    levels = [frame.std() for frame in frames_of(folder / "a.webm")]
    assert len(levels) == 10 and levels[0] > 0.7 * levels[-1]
    assert np.abs(sound_of(folder / "a.webm")).max() > 0.05


def test_a_demo_of_mines_fills_its_twenty_seconds_and_takes_in_the_win():
    chosen = sources.footage("mines", checked(seed=1), Reporter()).clip
    run = chosen.source.builder.run
    run.seek(round(120 * chosen.source_time(17.0)))
    assert chosen.duration == pytest.approx(20.0) and run.summary.outcome == "won"
    assert sources.footage("mines", checked(seed=1, start=0), Reporter()).clip.start == 0.0
    asked = sources.played("mines", checked(seed=1, set={"mines": 12}), Reporter())[0]
    assert asked.header.setup.mode == "beginner"


def test_a_clip_keeps_few_checkpoints_and_still_seeks_anywhere():
    replay = catalog.bundled_replay("2048")
    sparse, full = (
        clip.of_replay(replay, clip.ClipRequest(), lambda *_: None).source.builder.run,
        catalog.frame_builder(replay).run,
    )
    assert sum(kept is not None for kept in sparse._checkpoints) <= 6
    for tick in (20_000, 19_900, 700, replay.length):
        sparse.seek(tick)
        full.seek(tick)
        assert sparse.game.hash(sparse.state) == full.game.hash(full.state)
        assert sparse.presented.cues == full.presented.cues and len(sparse.history) == len(
            full.history
        )


def test_a_replay_is_cut_short_and_still_verifies(replay, folder):
    path = folder / "short.replay"
    assert cli("record", replay, "--start", 1, "--duration", 1.5, "-o", path).status == 0
    assert cli("verify", path, "--json").json()["ticks"] == 300


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_a_highlight_leads_into_a_great_feat(name):
    replay = catalog.bundled_replay(name)
    chosen = clip.of_replay(replay, clip.ClipRequest(duration=5.0, highlight=True), lambda *_: None)
    moment, run = chosen.highlight, chosen.source.builder.run
    assert chosen.duration == 5.0 and 0.0 < chosen.climax < 5.0
    run.seek(round(moment.climax * 120) + 1)
    assert moment.label in [cue.label for cue in run.presented.cues if isinstance(cue, Feat)]


def test_the_highlight_is_the_biggest_merge_and_not_the_first_or_last(tmp_path):
    replay = bot_replay("2048", 30, board="256 128 64 32\n_ _ _ 16\n_ _ _ _\n_ _ _ _")
    run = catalog.frame_builder(replay).run
    while max(run.state.cells) < 9:
        run.seek(run.tick + 1)
    (path := tmp_path / "a.replay").write_text(format_replay(replay))
    told = cli("record", path, "--highlight", *SMALL, "-o", tmp_path / "a.png").err
    assert float(re.search(r"Highlight: 512 at ([\d.]+)", told)[1]) == pytest.approx(
        run.tick / 120, abs=0.2
    )


def test_a_tampered_replay_names_its_first_bad_checkpoint(replay, folder):
    text = re.sub(r"(?m)^(3[7-9]\d|4[0-7]\d) in \w+\n", "", replay.read_text())
    replay.write_text(text)
    result = cli("record", replay, *SMALL, "-o", folder / "a.mp4")
    assert result.status == 1 and not list(folder.iterdir())
    assert "game.replay: the first bad checkpoint is at tick 480 (4 s)" in result.err


@pytest.mark.parametrize(
    ("arguments", "status", "mend"),
    [
        ("2048", 2, "-o FILE"),
        ("2048 -o a.mp4 --size 101x57", 2, "--size 102x58"),
        ("2048 -o a.webm --size 100x57", 2, "--size 100x58"),
        ("2048 -o a.gif --fps 60", 2, "50 frames a second"),
        ("2048 -o a.mp4 --fps 241", 2, "240"),
        ("2048 -o a.mp4 --speed 0", 2, "--speed"),
        ("2048 -o a.mp4 --bot nobody", 2, "choose from"),
        ("2048 -o a.png --check-flashes", 2, "does not apply to a .png"),
        ("2048 -o a.replay --highlight", 2, "does not apply to a .replay"),
        ("2048 -o a.png --loop", 2, "--loop does not apply to a .png"),
        ("2048 -o a.mp4 --transparent", 2, "does not apply to a .mp4"),
        ("2048 -o a.mov --max-size 8MB", 2, "does not apply to a .mov"),
        ("2048 -o a.gif --max-size 8", 2, "such as 8MB"),
        ("2048 -o a.mp4 --max-size 8MB --encoder h264_nvenc", 2, "in software"),
        ("2048 -o a.wav --mute", 2, "does not apply to a .wav"),
        ("2048 -o %d_%d.png", 2, "one number"),
        ("2048 -o nowhere/frames/%d.png", 1, "there is no folder nowhere"),
        ("missing.replay -o frames/%d.png", 1, "missing.replay: cannot be read"),
        ("attract -o a.mp4 --show missing.toml", 1, "missing.toml: cannot be read"),
        ("2048 -o nowhere/a.mp4", 1, "there is no folder nowhere"),
        (f"2048 -o {'a' * 300}.mp4", 1, "cannot be written"),
        ("chess -o a.mp4", 2, "last, attract"),
        ("last -o a.mp4 --seed 0", 2, "--seed does not apply"),
        ("attract -o a.replay", 2, "name a game"),
        ("attract -o a.mp4 --mode rush", 2, "--mode does not apply"),
    ],
)
def test_a_wrong_call_is_refused_before_a_bot_plays(folder, monkeypatch, arguments, status, mend):
    monkeypatch.chdir(folder)
    monkeypatch.delattr(bot_game, "Autopilot")
    result = cli("record", *arguments.split())
    assert result.status == status and mend in result.err and len(result.err.splitlines()) <= 2
    assert not list(folder.iterdir())


def test_a_missing_encoder_is_named(folder, monkeypatch):
    monkeypatch.setattr(av, "codecs_available", av.codecs_available - {"libopus"})
    result = cli(*BOT, "-o", folder / "a.webm")
    assert (result.status, list(folder.iterdir())) == (1, [])
    assert "lacks the encoder libopus" in result.err and len(result.err.splitlines()) == 1


@pytest.mark.parametrize("suffix", [".mp4", ".webm", ".mov", ".gif", ".webp", ".png", ".wav"])
@no_size_limit
def test_a_full_disk_gives_one_message_and_keeps_the_old_file(folder, suffix):
    (path := folder / f"a{suffix}").write_text("the old one")
    command = (*BOT, "--duration", 0.4, "--fps", 10, "--force", "-o")
    # A first run writes the caches of modules and shaders, which the limit would cut short.
    assert cli(*command, folder.parent / path.name).status == 0
    with full_disk(room=2000):
        result = cli(*command, path)
    assert result == (1, "", f"gpu-puzzles: {path}: cannot be written (File too large)\n")
    assert list(folder.iterdir()) == [path] and path.read_text() == "the old one"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@no_signals
def test_an_interruption_gives_one_message_and_leaves_nothing(replay, folder, number, monkeypatch):
    draw, drawn = OffscreenRenderer.draw, []

    def interrupted(self, frame):
        draw(self, frame)
        drawn.append(frame)
        if len(drawn) == 8:
            assert list(folder.iterdir())
            signal.raise_signal(number)

    monkeypatch.setattr(OffscreenRenderer, "draw", interrupted)
    result = cli("record", replay, *SMALL, "-o", folder / "a.mp4")
    assert (result.status, result.err.strip()) == (130, "gpu-puzzles: interrupted")
    assert len(drawn) == 8 and not list(folder.iterdir())


def test_the_director_films_a_bot_and_a_highlight_with_a_clean_hud_but_not_a_replay(replay):
    def chosen(source, **more):
        found, look, _ = sources.footage(str(source), checked(duration=4, **more), Reporter())
        return isinstance(found.source, EditedSource) and bool(found.source.edit.shots), look.hud

    bot, directed, play = {"seed": 1, "bot": "casual"}, (True, HudPart.CLEAN), (False, HudPart.FULL)
    assert chosen("2048", **bot) == chosen(replay, highlight=True) == directed
    assert chosen(replay, camera="director") == directed
    assert chosen(replay) == chosen(replay, highlight=True, camera=(20, 5)) == play
    assert chosen(replay, camera="director", reduced_motion=True) == play
    assert chosen(replay, camera="director", hud="full") == (True, HudPart.FULL)


def test_only_slow_motion_changes_the_games_time_and_never_the_length():
    def chosen(**more):
        options = checked(start=40, duration=16, camera="director", **more)
        return sources.footage(str(catalog.bundled_path("colorpop")), options, Reporter()).clip

    even, slowed = chosen(), chosen(slow_motion=True)
    assert even.duration == slowed.duration == 16 and even.start == slowed.start == 40
    assert slowed.source_time(16) < even.source_time(16) == 56
    assert chosen(slow_motion=True, reduced_motion=True).source_time(16) == 56


def test_each_hud_shows_less_than_the_one_before_and_no_hud_is_none(folder):
    def still(*flags):
        path = folder / "still.png"
        assert cli(*BOT, "--size", "320x180", "--force", "-o", path, *flags).status == 0
        return path.read_bytes()

    full, clean, none = (still("--hud", name) for name in ("full", "clean", "none"))
    assert len({full, clean, none, still("--bot-view")}) == 4
    assert (still(), still("--no-hud")) == (full, none)


@pytest.mark.parametrize("flags", [("--no-hud", "--hud", "clean"), ("--hud", "none", "--bot-view")])
def test_flags_that_disagree_about_the_hud_are_refused(folder, flags):
    result = cli(*BOT, "-o", folder / "still.png", *flags)
    assert result.status == 2 and flags[-1] in result.err


def test_a_held_camera_turns_the_view_and_at_no_angle_is_the_play_view(replay, folder):
    def still(*flags):
        path = folder / f"{len(list(folder.iterdir()))}.png"
        assert cli("record", replay, "--start", 3, *SMALL, *flags, "-o", path).status == 0
        return frames_of(path)[0]

    play = still()
    assert all(np.array_equal(still("--camera", one), play) for one in ("play", "0,0", "0, 0, 1"))
    assert np.abs(still("--camera", "-40,10") - play).mean() > 10
    assert 0.1 < np.abs(still("--samples", 5) - play).mean() < 6


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--camera", "40", "such as 40,15"),
        ("--camera", "left,up", "such as 40,15"),
        ("--camera", "1,2,3,4", "such as 40,15"),
        ("--camera", "nan,0", "YAW is from -360 to 360"),
        ("--camera", "0,91", "PITCH is from -90 to 90"),
        ("--camera", "0,0,0", "ZOOM is from 0.25 to 8"),
        ("--samples", "257", "256"),
    ],
)
def test_a_wrong_camera_or_count_of_samples_is_named(flag, value, message, folder):
    result = cli(*BOT, flag, value, "-o", folder / "a.png")
    assert result.status == 2 and message in result.err and not list(folder.iterdir())


def test_samples_span_the_shutter_only_with_motion_blur():
    sharp = Settings((16, 16), Fraction(10), Look("low"), samples=4)
    assert sharp.instants(2) == [0.2] * 4
    blurred = replace(sharp, sub_frames=2).instants(2)
    assert blurred == pytest.approx([0.18125, 0.19375, 0.20625, 0.21875])
