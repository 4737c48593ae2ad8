"""The scripts that the manual sends a maintainer to."""

import runpy
from pathlib import Path

import numpy as np
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.base import resources
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import ticks
from tests.support import cli, picture

SCRIPTS = Path(__file__).parents[1] / "scripts"


def run(script, *arguments):
    command = runpy.run_path(str(SCRIPTS / script))["main"]
    command([str(argument) for argument in arguments], standalone_mode=False)


def test_a_replay_is_bundled(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "resource", lambda name: tmp_path / Path(name).name)
    run("bundle_replays.py", "2048", "--seed", 7, "--seconds", 2, "--bot", "casual")
    replay = catalog.load_replay(path := tmp_path / "2048.replay")
    assert (replay.header.setup.seed, replay.header.player) == (7, "casual")
    assert replay.ended and replay.length > ticks(2) and cli("verify", path).status == 0


def test_a_strip_has_its_frames_in_rows(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    flags = ("--step", 2, "--count", 3, "--columns", 2, "--size", 64, 36, "--quality", "low")
    run("strip.py", catalog.bundled_path("2048"), path := tmp_path / "strip.png", *flags)
    third = picture(catalog.frame_builder(catalog.bundled_replay("2048")), 4, (64, 36), Look("low"))
    with Image.open(path) as strip:
        assert strip.size == (128, 72) and np.array_equal(np.array(strip)[36:, :64], third)
