"""One catalog line gives a new game replays, recording and attract mode."""

import av
import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.play import PlayScreen
from tests.app.rig import next_round, showing
from tests.support import cli


@pytest.fixture(autouse=True)
def lamps(monkeypatch):
    monkeypatch.setitem(catalog.PACKAGES, "lamps", "tests.lights_out")


def add_lamps():
    catalog.PACKAGES["lamps"] = "tests.lights_out"


def test_it_is_played_replayed_and_recorded(tmp_path):
    replay, video = tmp_path / "lamps.replay", tmp_path / "lamps.mp4"
    assert cli("record", "lamps", "--seed", 3, "-o", replay).status == 0
    assert cli("verify", replay, "--json").json()["outcome"] == "won"
    assert (
        cli("record", replay, "--duration", 1, "--fps", 10, "--size", "160x90", "-o", video).status
        == 0
    )
    with av.open(video) as file:
        assert (file.streams.video[0].frames, len(file.streams.audio)) == (10, 1)


def test_its_board_file_is_read(tmp_path):
    (board := tmp_path / "lamps.txt").write_text("101100\r\n", encoding="utf-16")
    assert cli("analyze", "lamps", board, "--json").json() == {"lit": 3}


def is_baize(picture):
    red, green, blue = np.median(picture, axis=(0, 1))
    return green > 1.5 * max(red, blue)


def test_its_attract_mode_is_recorded_in_front_of_its_own_shader(tmp_path):
    flags = ("--games", "lamps", "--seed", 1, "--start", 1, "--size", "160x90")
    assert cli("record", "attract", *flags, "-o", tmp_path / "show.png").status == 0
    assert is_baize(np.array(Image.open(tmp_path / "show.png")))


def test_it_runs_in_live_attract_mode_with_no_bundled_replay_and_is_taken_over():
    with showing(games=("lamps",)) as rig:
        rig.worker.call(add_lamps)
        assert rig.screen.round.demo.stands_in and is_baize(rig.run(1).picture())
        live = next_round(rig).demo
        assert not live.stands_in and live.name == "lamps"
        assert is_baize(rig.run(0.5).picture())
        assert isinstance(rig.tap("_1").screen, PlayScreen) and rig.screen.game == "lamps"


def test_it_is_on_the_menu_and_on_the_wall():
    with showing(games=("lamps", "mines"), wall=True) as rig:
        assert is_baize(rig.run(1).picture()[100:260, 20:300])
        assert (
            rig.tap("ESCAPE").said == "Menu · Lamps · New game" and rig.run(1).picture().std() > 10
        )
