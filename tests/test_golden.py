"""What people stored must open whole in every later version. These files are never regenerated."""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.tables import Table
from tests.support import cli

GOLDEN = Path(__file__).parent / "golden"
RESULTS = json.loads((GOLDEN / "results.json").read_text())


@pytest.mark.parametrize("file", RESULTS)
def test_a_golden_replay_verifies_to_its_result(file):
    assert cli("verify", GOLDEN / file, "--json").json().items() >= RESULTS[file].items()


def test_every_game_and_mode_has_a_golden_replay_of_its_current_rules():
    headers = [catalog.load_replay(GOLDEN / file).header for file in RESULTS]
    games = [catalog.game(name) for name in catalog.PACKAGES]
    assert {(h.game.name, h.game.version, h.setup.mode) for h in headers} >= {
        (game.name, game.version, mode) for game in games for mode in game.modes
    }


def test_the_golden_settings_and_scores_open_whole(home):
    shutil.copytree(GOLDEN / "home", home)
    troubles = []
    settings, scores = Settings(troubles.append), Scores(troubles.append)
    assert (settings["quality"], settings["music_volume"], settings["fullscreen"]) == (
        "medium",
        40,
        False,
    )
    listed = scores.listed()
    assert [(s.table.game, s.result.score, s.initials, s.result.assisted) for s in listed] == [
        ("2048", 20316, "ABC", False),
        ("2048", 512, "XYZ", True),
        ("bricks", 9000, "ABC", False),
    ]
    assert scores.part_bests(Table("bricks", "campaign")) == {"Sunrise": 4200}
    mines = chosen_header(settings, catalog.game("mines")).setup
    assert (mines.mode, mines.options["width"]) == ("custom", 24)
    assert chosen_header(settings, catalog.game("blockfall")).setup.options["das_ms"] == 120
    keymap = Keymap.stored(settings, "2048")
    assert keymap.command("U") == keymap.command("pad:leftshoulder") == "undo"
    assert not troubles


def test_the_golden_scores_of_format_2_open_whole(home):
    home.mkdir()
    shutil.copy(GOLDEN / "scores-2.sqlite", home / "scores.sqlite")
    keys = ("table", "group", "initials", "score", "seconds", "assists", "rules")
    assert [tuple(map(row.get, keys)) for row in cli("scores", "--json").json()["scores"]] == [
        ("Classic", "unassisted", "ADA", 1948, None, [], 1),
        ("Classic", "assisted", "ADA", 32, None, ["hint"], 1),
        ("Sprint", "unassisted", "ADA", 511437, 4772 / 120, [], 1),
        ("Sprint", "earlier", "ADA", 72, None, [], None),
        ("Beginner", "unassisted", "ADA", 5065, 1342 / 120, [], 1),
        ("Expert", "earlier", "ADA", 3790, None, [], 1),
        ("Daily intermediate, 26 Dec 2026", "unassisted", "---", 17413, 2696 / 120, [], 1),
    ]
    with contextlib.closing(Scores(pytest.fail)) as scores:
        assert scores.part_bests(Table("bricks", "campaign")) == {"Sunrise": 4200}
    assert (home / "scores.sqlite").read_bytes() == (GOLDEN / "scores-2.sqlite").read_bytes()
