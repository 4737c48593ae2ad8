"""`--bot module:Class`."""

import sys
from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.bots.autopilot import Autopilot
from tests.support import cli, header

MODULE = """
from itertools import cycle
from gpu_puzzles.bots import Plan

class Circler:
    def __init__(self):
        self.ways = cycle(("left", "down", "right", "up"))

    def plan(self, seen):
        return Plan([(20, (next(self.ways), 0))], 20)

class Clumsy:
    def plan(self, seen):
        return 1 / 0

helper = 3
"""


@pytest.fixture(autouse=True)
def module(tmp_path, monkeypatch):
    (tmp_path / "circling.py").write_text(MODULE)
    (tmp_path / "unfinished.py").write_text("class Bot(")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("circling", None)


def test_it_plays_the_same_here_and_in_other_processes():
    def scores(name, jobs):
        flags = ("--seed", 1, "--count", 2, "--max-moves", 30, "--jobs", jobs, "--json")
        report = cli("autoplay", "2048", "--bot", name, *flags).json()
        assert report["bot"] == "Circler"
        return [game["score"] for game in report["games"]]

    assert scores("circling:Circler", 1) == scores("circling.py:Circler", 2) != [0, 0]


def test_its_replay_has_only_its_name_and_it_can_be_filmed():
    flags = ("--bot", "circling:Circler", "--seed", 1, "--start", 0, "--duration", 1)
    assert cli("record", "2048", *flags, "-o", "a.replay").status == 0
    assert cli("verify", "a.replay", "--json").json()["score"] > 0
    assert catalog.load_replay(Path("a.replay")).header.player == "Circler"
    show = cli("record", "attract", "--games", "2048", *flags, "-o", "a.wav")
    assert show.status == 0, show.err


def test_a_name_that_came_from_a_file_is_never_imported():
    with pytest.raises(WrongCallError, match="no bot"):
        Autopilot(header("2048", player="circling:Circler"))
    assert "circling" not in sys.modules


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("absent:Bot", "No module named 'absent'"),
        ("circling:Square", "has no attribute 'Square'"),
        ("circling:helper", "not a class with a `plan` method"),
        ("circling:", "name a bot as module:Class"),
        ("unfinished:Bot", "SyntaxError"),
        ("circling:Clumsy", "circling.py, line 14)"),
    ],
)
def test_what_is_wrong_with_it_is_one_message(name, told):
    result = cli("autoplay", "2048", "--bot", name, "--seed", 1)
    assert result.status in (1, 2) and told in result.err and result.err.count("\n") == 1
