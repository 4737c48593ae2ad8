import os
import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import Image

from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.storage.autosave import Autosave
from tests.support import bot_replay, cli, only_on_linux

DEMO = ("record", "2048", "--seed", 1, "--bot", "casual", "--start", 2, "--quality", "low")


def test_a_video_has_every_frame_and_sound(tmp_path):
    demo = (*DEMO, "--size", "640x360", "--camera", "play")
    assert cli(*demo, "--duration", 1, "--fps", 10, "-o", tmp_path / "demo.mp4").status == 0
    assert cli(*demo, "-o", tmp_path / "still.png").status == 0
    with av.open(tmp_path / "demo.mp4") as file:
        frames = [frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)]
    with av.open(tmp_path / "demo.mp4") as file:
        sound = np.concatenate([frame.to_ndarray() for frame in file.decode(audio=0)], axis=1)
    assert len(frames) == 10
    assert np.abs(frames[0] - np.array(Image.open(tmp_path / "still.png"), int)).mean() < 4
    assert 0.05 < np.abs(sound).max() < 1.0


def test_a_recorded_replay_verifies_and_is_overwritten_only_by_force(tmp_path):
    path = tmp_path / "démo.replay"
    assert cli(*DEMO, "--duration", 3, "-o", path).status == 0
    facts, written = cli("verify", path, "--json").json(), path.read_bytes()
    assert facts.keys() >= {"game", "mode", "seed", "ticks", "score", "outcome", "hash", "assisted"}
    assert (facts["ticks"], facts["outcome"], facts["assisted"]) == (600, "playing", False)
    refused = cli(*DEMO, "-o", path)
    assert refused.status == 1 and "--force" in refused.err and path.read_bytes() == written
    assert cli(*DEMO, "-o", path, "--force").status == 0 and path.read_bytes() != written


def test_verify_takes_last_for_the_latest_game_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = cli("verify", "last")
    assert refused.status == 1 and "no game has been played" in refused.err
    Autosave(bot_replay("2048", 1, seed=7), pytest.fail).write()
    assert cli("verify", "last", "--json").json()["seed"] == 7
    (tmp_path / "last").write_text(format_replay(bot_replay("2048", 1, seed=8)))
    assert cli("verify", "last", "--json").json()["seed"] == 8


@pytest.mark.parametrize(
    ("arguments", "status", "mend"),
    [
        ("play 2048 --wndowed", 2, "--windowed"),
        ("play chess", 2, "choose from: 2048"),
        ("play 2048 --set size=9", 2, "from 3 to 8"),
        ("play 2048 --set colour=red", 2, "this game has: size"),
        ("play 2048 --mode hard", 2, "choose from: classic"),
        pytest.param(
            "play 2048", 1, "set DISPLAY", marks=only_on_linux("the others always have a display")
        ),
        ("record 2048 -o x.avi", 2, ".mp4"),
        ("record 2048 -o x.mp4 --size 9999x9999", 2, "7680x4320"),
        ("record 2048 -o x.mp4 --duration nan", 2, "must be a number"),
        ("verify missing.replay", 1, "missing.replay: cannot be read"),
    ],
)
def test_a_mistake_gets_a_short_message_that_names_the_mend(arguments, status, mend):
    result = cli(*arguments.split())
    assert result.status == status and mend in result.err and len(result.err.splitlines()) <= 2


@only_on_linux("only there can a driver be hidden, through EGL")
def test_a_missing_driver_names_the_packages_and_leaves_no_file(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "gpu_puzzles", *map(str, DEMO), "-o", tmp_path / "x.png"],
        env={**os.environ, "__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "apt-get install libegl1" in done.stderr
    assert len(done.stderr.splitlines()) == 2 and not list(tmp_path.glob("*.png"))


def test_bench_reports_frame_time_the_share_of_python_and_draw_calls():
    arguments = ("--games", "2048", "--quality", "low", "--frames", 3, "--size", "160x90")
    (result,) = cli("bench", *arguments, "--json").json()["results"]
    assert 0 < result["gpu_ms"] <= result["frame_p99_ms"]
    assert 0 < result["python_ms"] < result["frame_ms"] and result["draw_calls"] > 3
