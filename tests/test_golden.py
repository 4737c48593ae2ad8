"""What people stored must open whole in every later version. These files are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.storage.scores import Scores, Table
from gpu_puzzles.storage.settings import Settings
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
    assert [(s.table.game, s.score, s.initials, s.assisted) for s in scores.listed()] == [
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
