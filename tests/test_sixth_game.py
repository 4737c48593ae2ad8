"""One catalog line gives a new game replays, recording and attract mode."""

import av
import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog
from tests.support import cli


@pytest.fixture(autouse=True)
def lamps(monkeypatch):
    monkeypatch.setitem(catalog.PACKAGES, "lamps", "tests.lights_out")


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


def test_it_gets_attract_mode(tmp_path):
    flags = ("--games", "lamps", "--seed", 1, "--start", 1, "--size", "160x90")
    assert cli("record", "attract", *flags, "-o", tmp_path / "show.png").status == 0
    assert np.array(Image.open(tmp_path / "show.png")).std() > 10
