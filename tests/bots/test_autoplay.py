"""Summaries, think time, the choice of a bot and the public API."""

import dataclasses
import os
import re
import runpy
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gpu_puzzles import bots, catalog
from gpu_puzzles.bots import choosing, statistics, trials
from gpu_puzzles.bots.setting_up import chosen_bot
from gpu_puzzles.games.twenty48 import game as twenty48
from gpu_puzzles.games.twenty48.bots.casual import CasualBot
from gpu_puzzles.sim.replay import Header
from tests.support import cli, header

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


def test_intervals_match_the_tables():
    assert statistics.share(36, 40) == pytest.approx((0.9, 0.7695, 0.9604), abs=1e-4)
    assert statistics.share(10, 10) == pytest.approx((1, 0.7225, 1), abs=1e-4)
    assert statistics.mean([1, 2, 3, 4, 5]) == pytest.approx((3, 1.0368, 4.9632), abs=0.01)
    assert statistics.mean([1, 3]) == pytest.approx((2, -10.706, 14.706))
    assert statistics.mean([7]) == (7, None, None)
    assert statistics.percentile(range(200, 0, -1), 99) == 198


def test_the_summary_counts_the_games_and_jobs_change_no_result():
    arguments = ("autoplay", "2048", "--seed", 1, "--count", 4, "--max-moves", 30, "--json")
    alone, shared = cli(*arguments).json(), cli(*arguments, "--jobs", 2).json()
    tiles, summary = [game["best_tile"] for game in alone["games"]], alone["summary"]
    assert summary["games"] == 4 and summary["shares"]["won"]["value"] == 0
    assert summary["shares"][f"best_tile>={max(tiles)}"]["value"] == tiles.count(max(tiles)) / 4
    assert summary["means"]["score"]["value"] == sum(game["score"] for game in alone["games"]) / 4
    assert summary["means"] == shared["summary"]["means"]
    told = cli(*arguments[:-1])
    assert "95% interval" in told.out and "4/4: seed 4" in told.err


def test_think_time_counts_the_bot_but_neither_the_rules_nor_the_compiler(monkeypatch):
    from numba.core.compiler_lock import global_compiler_lock

    now = [0.0]
    monkeypatch.setattr(time, "thread_time", lambda: now[0])

    class Slow(CasualBot):
        def plan(self, observation):
            with global_compiler_lock, global_compiler_lock:
                now[0] += 5
            now[0] += 0.002
            return super().plan(observation)

    def slow_step(state, inputs):
        now[0] += 1
        return twenty48.GAME.step(state, inputs)

    bots = dataclasses.replace(twenty48.GAME.bots, makers={"slow": Slow})
    game = dataclasses.replace(twenty48.GAME, step=slow_step, bots=bots)
    result = trials.trial(Header(game, header("2048").setup, "slow"), 5).result
    assert (result["moves"], result["ms_per_move"], result["ms_p99"]) == (5, 2, 2)


def recorded_by(path, *arguments):
    done = cli("record", *arguments, "--seed", 1, "--start", 0, "--duration", 1, "-o", path)
    assert done.status == 0, done.err
    return catalog.load_replay(path).header.player, done.err


def test_the_expert_records_and_the_casual_bot_analyzes(tmp_path):
    assert recorded_by(tmp_path / "a.replay", "2048")[0] == "expert"
    (board := tmp_path / "board.txt").write_text("2 _ _ 2\n4 2 _ _\n8 16 4 2\n64 32 8 4\n")
    assert cli("analyze", "2048", board, "--json").json()["leaves"] == 1660
    assert cli("autoplay", "2048", "--bot", "genius").status == 2


def test_without_numba_the_casual_bot_stands_in_and_says_so(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    player, told = recorded_by(tmp_path / "a.replay", "2048")
    assert player == "casual" and "needs numba" in told
    assert recorded_by(tmp_path / "b.replay", "bricks")[0] == "expert"
    assert chosen_bot("expert", ["2048", "bricks"], None, print) == "expert"
    assert choosing.choose_bot(catalog.game("bricks"), "expert") == "expert"
    assert choosing.choose_bot(twenty48.GAME, "expert") == "casual"


def test_a_game_with_no_expert_gets_the_casual_bot(tmp_path, monkeypatch):
    monkeypatch.delitem(twenty48.GAME.bots.makers, "expert")
    player, told = recorded_by(tmp_path / "a.replay", "2048")
    assert player == "casual" and "2048 has no expert" in told


def test_a_read_only_install_keeps_compiled_code_in_the_cache_folder(home, monkeypatch):
    monkeypatch.setattr(os, "environ", {"GPU_PUZZLES_HOME": str(home)})
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    chosen_bot("expert", ["2048"], None, print)
    assert os.environ["NUMBA_CACHE_DIR"] == str(home / "cache" / "numba")


def test_the_process_that_shows_an_experts_round_never_loads_numba():
    script = """
import sys, time
from gpu_puzzles import catalog
import gpu_puzzles.cli
from gpu_puzzles.bots.setting_up import chosen_bot
from gpu_puzzles.bots.autopilot import perform_round
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.base.worker import Worker
bot = chosen_bot("expert", list(catalog.PACKAGES), None, print)
for name in catalog.PACKAGES:
    catalog.presentation(name)
game, worker = catalog.game("2048"), Worker()
job = worker.stream(perform_round, Header(game, game.setup(), bot), 120)
job.want(9)
while not job.done:
    worker.poll()
    time.sleep(0.05)
print(bot, job.failure, len(job.results), "numba" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["expert", "None", "2", "False"], done.stderr


def test_the_manuals_bot_plays_and_its_replay_verifies(tmp_path, monkeypatch):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    Path("example.py").write_text(example, encoding="utf-8")
    result = runpy.run_path("example.py", run_name="__main__")["result"]
    verified = cli("verify", "corner.replay", "--json").json()
    assert result["outcome"] == verified["outcome"] == "lost"
    assert result["score"] == verified["score"] and result["best_tile"] >= 64
    with pytest.raises(bots.RefusalError, match="already exists"):
        runpy.run_path("example.py", run_name="__main__")
    monkeypatch.syspath_prepend(tmp_path)  # so that the path is put back
    played = cli("autoplay", "2048", "--bot", "example.py:CornerBot", "--seed", 1, "--json").json()
    assert played["games"][0]["score"] == result["score"]


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_the_manual_names_real_fields_and_actions(name):
    rows = MANUAL.read_text(encoding="utf-8").splitlines()
    _, _, sight_text, action_text, _ = next(r for r in rows if r.startswith(f"| `{name}`")).split(
        "|"
    )
    game = catalog.game(name)
    observation = game.bots.observe(game.start(game.setup()))
    outside_brackets = re.sub(r"\([^()]*\)", "", sight_text.replace("(cell)", ""))
    fields = set(re.findall(r"`([a-z_]+)`", outside_brackets))
    assert fields and fields <= set(observation._fields)
    assert set(re.findall(r"`([a-z_]+)`", action_text)) <= game.actions.keys()


def test_an_idle_bot_is_stopped_and_a_wrong_input_is_refused():
    class Sends:
        def __init__(self, *steps):
            self.steps = steps

        def plan(self, observation):
            return bots.Plan(self.steps, 10)

    assert bots.play("2048", Sends(), max_seconds=2)["outcome"] == "playing"
    with pytest.raises(bots.RefusalError, match="jump"):
        bots.play("2048", Sends((1, ("jump", 0))))
