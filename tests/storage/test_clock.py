"""Nothing that is stored is ordered or deleted by the wall clock alone."""

import os
import time
from datetime import UTC, datetime, timedelta

import pytest

from gpu_puzzles.storage import library, scores
from gpu_puzzles.storage.autosave import Autosave
from gpu_puzzles.storage.pruning import pruning
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores_format import PLACES
from gpu_puzzles.storage.tables import Table
from tests.support import cli, new_builder

DAY_SECONDS = 86400


@pytest.fixture
def clock(monkeypatch):
    class Clock(datetime):
        days_ahead = 0

        @classmethod
        def now(cls, zone=None):
            return datetime.now(zone) + timedelta(days=cls.days_ahead)

    for module in (library, scores):
        monkeypatch.setattr(module, "datetime", Clock)
    return Clock


def play_on(rig, *keys):
    """Continues the game, and gives how many moves it had."""
    rig.perform("home")
    moves = rig.choose("Continue").screen.session.run.summary.moves
    rig.tap(*keys).perform("home")
    return moves


def finished_game(name="2048"):
    run = new_builder(name).run
    run.end()
    save = Autosave(run.replay, pytest.fail)
    save.write()
    return save.path


def test_continue_has_all_progress_after_the_clock_goes_back(rig, clock):
    clock.days_ahead = 400
    rig.play("2048")
    rig.tap("LEFT", "UP")
    rig.perform("home")
    clock.days_ahead = 0
    seen = [play_on(rig, "RIGHT", "DOWN"), play_on(rig, "LEFT", "UP"), play_on(rig)]
    assert seen[0] < seen[1] < seen[2]


def test_a_new_game_is_the_latest_after_the_clock_goes_back_and_shows_its_true_day(rig, clock):
    clock.days_ahead = 400
    rig.play("2048")
    rig.tap("LEFT", "UP").perform("home")
    clock.days_ahead = 0
    path = rig.play("2048", seed=2).keeper.save.path
    rig.tap("LEFT", "UP").perform("home")
    assert library.saves()["2048"].path == library.latest_replay() == path
    assert library.entries()[0].begun < datetime.now(UTC) + timedelta(days=1)


@pytest.mark.parametrize("given_up", [False, True])
def test_of_files_that_were_named_by_a_clock_that_went_back_the_furthest_counts(rig, given_up):
    first = rig.play("2048").keeper.save.path
    rig.tap("LEFT", "UP").perform("home")
    later = rig.choose("Continue").screen.keeper.save.path
    session = rig.tap("RIGHT", "DOWN").screen.session
    session.close(for_good=given_up)
    rig.perform("home")
    first.rename(first.with_name("2999" + first.name[4:]))
    assert library.latest_replay() == later
    assert cli("verify", later, "--json").json()["ticks"] == session.run.tick
    if given_up:
        assert not library.saves()
    else:
        assert play_on(rig) == session.run.summary.moves


def test_pruning_takes_the_first_played_whatever_times_the_files_have(clock):
    paths = []
    for clock.days_ahead in (400, 401, -3, -2):
        paths.append(finished_game())
        os.utime(paths[-1], (time.time() + clock.days_ahead * DAY_SECONDS,) * 2)
    list(pruning(2 * paths[0].stat().st_size, lambda name: False))
    assert [path.exists() for path in paths] == [False, False, True, True]


def test_a_clock_that_jumps_ahead_does_not_cost_the_game_just_played():
    paths = [finished_game(name) for name in ("2048", "mines", "2048")]
    for path in paths:
        os.utime(path, (time.time() - DAY_SECONDS,) * 2)
    list(pruning(0, lambda name: False))
    assert [path.exists() for path in paths] == [False, True, True]


def test_an_equal_score_pushes_no_one_off_after_the_clock_goes_back(rig, clock):
    table, names = Table("2048", "classic"), [f"{n}.replay" for n in range(PLACES + 1)]
    for name in names:
        clock.days_ahead -= 1
        rig.scores.add(table, Result(8), name)
    for listed in (rig.scores.listed(), rig.scores.listed(table)):
        assert [score.replay for score in listed] == names[:PLACES]
    assert [name for name in names if rig.scores.place_of(name)] == names[:PLACES]
