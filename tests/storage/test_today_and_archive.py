import os
import time
from datetime import UTC, datetime

import pytest

from gpu_puzzles.storage import library, scores
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table
from tests.support import cli, full_disk, no_size_limit, not_on_windows

TABLE = Table("2048", "classic")


def listed(*flags):
    return [
        (row["place"], row["score"]) for row in cli("scores", "--json", *flags).json()["scores"]
    ]


@pytest.fixture
def tokyo():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", "JST-9")
        time.tzset()
        yield
    time.tzset()


@not_on_windows("a process cannot change its time zone")
def test_today_is_the_local_day_and_ranks_its_own_games(tokyo, monkeypatch):
    class Clock(datetime):
        @classmethod
        def now(cls, zone=None):
            return moment.astimezone(zone)

    monkeypatch.setattr(scores, "datetime", Clock)
    store = scores.Scores(pytest.fail)
    for score, hour in [(900 - n, 14) for n in range(10)] + [(8, 15), (16, 23)]:
        moment = datetime(2027, 5, 1, hour, tzinfo=UTC)
        store.add(TABLE, Result(score), f"{score}.replay")
    assert listed("--today") == [(1, 16), (2, 8)] and listed()[-1] == (10, 891)


def test_an_archive_keeps_the_old_tables_and_their_replays_while_a_kiosk_runs_on(home):
    kiosk, archives = scores.Scores(pytest.fail), []
    library.folder().mkdir(parents=True)
    for score in (64, 8):
        (replay := library.folder() / f"{score}.replay").touch()
        kiosk.add(TABLE, Result(score), replay.name)
        assert listed() == [(1, score)]
        archives.append(cli("scores", "--archive", "--json").json()["archive"])
        assert listed() == kiosk.listed() == [] and library.is_kept(replay)
    assert cli("scores", "--archive").out == "No scores yet.\n"
    assert f"scores-{datetime.now():%Y}-" in archives[0] and archives[0] != archives[1]
    (home / archives[0]).replace(home / "scores.sqlite")
    assert listed() == [(1, 64)]


@no_size_limit
def test_an_archive_that_cannot_be_written_loses_nothing():
    scores.Scores(pytest.fail).add(TABLE, Result(64), "a.replay")
    with full_disk():
        result = cli("scores", "--archive")
    assert result.status == 1 and "cannot be written" in result.err and listed() == [(1, 64)]
