import contextlib
import os
import sqlite3
import subprocess
import sys
import tomllib

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.storage import library
from gpu_puzzles.storage.autosave import Autosave
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.scores_format import PLACES
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.tables import Table
from tests.app.rig import Rig
from tests.support import cli, full_disk, header, new_builder, no_size_limit, only_on_linux

TABLE = Table("2048", "classic")
DAMAGE = {
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "cut early": lambda data: data[:19],
    "cut late": lambda data: data[:-7],
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lived_in():
    with Rig() as rig:
        rig.settings.change(("initials",), "ADA")
        rig.scores.add(TABLE, Result(500), "old.replay")
        rig.play("2048")
        rig.tap("LEFT", "UP", "RIGHT").run(1.5).perform("home")
        rig.choose("Continue").tap("DOWN").run(1.5)


def test_a_change_keeps_comments_unknown_keys_and_bad_values(home):
    home.mkdir()
    text = "# mine\r\nshake = 30 # gently\r\nflash = 900\r\nfuture = 1\r\n"
    (home / "settings.toml").write_text(text, encoding="utf-16", newline="")
    told = []
    settings = Settings(told.append)
    assert (settings["shake"], settings["flash"]) == (30, 100)
    assert len(told) == 2 and "flash must be a whole number from 0 to 100" in told[0]
    assert "line 4: there is no setting 'future'" in told[1]
    settings.change(("keys", "2048", "left"), ["J"])
    settings.change(("music",), False)
    assert (home / "settings.toml").read_text().startswith(text.replace("\r", ""))
    again = Settings(print)
    assert again["music"] is False and again.table("keys", "2048") == {"left": ["J"]}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("file", ["settings.toml", "scores.sqlite", "replay"])
def test_a_damaged_file_stops_nothing_and_is_not_written_over(home, file, damage):
    lived_in()
    path = library.latest_replay() if file == "replay" else home / file
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    with Rig() as rig:
        rig.perform("home")
        rig.choose("Continue")
        assert rig.screen.session.run.summary.moves >= 2
        assert rig.screen.keeper.best == 500
        rig.settings.change(("shake",), 50)
        rig.scores.add(TABLE, Result(700), "new.replay")
    assert [score.result.score for score in Scores(print).listed()] == [700, 500]
    if file == "settings.toml" and damage.startswith("cut"):  # it waits to be mended
        assert "is not TOML" in rig.told[0] and path.read_bytes() == damaged
    else:
        assert Settings(print)["shake"] == 50
    if damaged:
        assert any(data.startswith(damaged) for data in contents(home).values())
    if damage == "zeros":
        assert "set aside" in rig.told[0]


def test_files_from_a_newer_version_are_refused_by_name_and_left_alone(home):
    lived_in()
    (home / "settings.toml").write_text("version = 2\nshake = 10\n")
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as db:
        db.execute("PRAGMA user_version = 3")
    for entry in library.entries():
        entry.path.write_text(entry.path.read_text().replace("replay 1", "replay 2"))
    before = contents(home)
    with Rig() as rig:
        rig.perform("home")
        rig.choose("Continue")
        rig.settings.change(("shake",), 50)
        rig.scores.add(TABLE, Result(700), "new.replay")
    assert contents(home) == before
    assert sum("update GPU Puzzles" in line for line in rig.told) == 3
    result = cli("scores")
    assert result.status == 1 and "scores.sqlite: scores format 3" in result.err


@no_size_limit
def test_a_full_disk_loses_nothing_and_all_is_saved_once_there_is_room(home, capsys):
    lived_in()
    before = contents(home)
    with Rig() as rig:
        with full_disk():
            rig.perform("home")
            rig.choose("Continue").tap("LEFT", "UP")
            rig.settings.change(("shake",), 50)
            rig.scores.add(TABLE, Result(700), "new.replay")
            assert rig.scores.best(TABLE).result.score == 700 and rig.run().look.shake == 0.5
        assert sum("not being saved" in line for line in rig.told) == 3
        assert contents(home) == before
        moves = rig.screen.session.run.summary.moves
    with Rig() as rig:
        rig.perform("home")
        assert rig.choose("Continue").screen.session.run.summary.moves == moves
        assert (rig.look.shake, rig.screen.keeper.best) == (0.5, 700)


@no_size_limit
def test_a_disk_that_fills_in_mid_line_leaves_a_replay_that_loads(capsys):
    run, told = new_builder("2048").run, []
    save = Autosave(run.replay, told.append)
    run.play((("left", 0),))
    save.write()
    run.play((("right", 0),))
    with full_disk(room=save.path.stat().st_size + 6):
        save.write()
    assert told and catalog.load_replay(save.path).records == run.replay.records[:1]
    save.write(durably=True)
    assert catalog.load_replay(save.path).records == run.replay.records


@only_on_linux("folders have no read-only mode on Windows, and setpriv is Linux's")
def test_a_read_only_home_still_plays(home):
    lived_in()
    for path in [home, *home.rglob("*")]:
        path.chmod(0o555 if path.is_dir() else 0o444)
    before = contents(home)
    script = """if True:
        from tests.app.rig import Rig, header
        from gpu_puzzles.storage.results import Result
        from gpu_puzzles.storage.tables import Table
        with Rig() as rig:
            rig.perform("home")
            rig.choose("Continue").tap("LEFT")
            rig.settings.change(("shake",), 50)
            rig.scores.add(Table("2048", "classic"), Result(700), "new.replay")
            print(rig.settings["initials"], [score.result.score for score in rig.scores.listed()])
    """
    # Root may write anywhere, so the child gives that right up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    done = subprocess.run([*as_user, sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "ADA [700, 500]\n", done.stderr
    assert done.stderr.count("not being saved") == 3 and contents(home) == before


def test_two_copies_at_once_keep_all_that_both_store(home):
    script = """if True:
        import sys
        from gpu_puzzles.storage.results import Result
        from gpu_puzzles.storage.scores import Scores
        from gpu_puzzles.storage.tables import Table
        from gpu_puzzles.storage.settings import Settings
        scores, settings, name = Scores(sys.exit), Settings(sys.exit), sys.argv[1]
        print(flush=True)
        input()
        for n in range(15):
            scores.add(Table(name, str(n)), Result(1), f"{name}{n}")
            settings.change(("modes", f"{name}{n}"), "x")
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", script, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        os.write(copy.stdin.fileno(), b"\n")
    for copy in copies:
        copy.communicate()
        assert copy.returncode == 0
    modes = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))["modes"]
    assert len(Scores(print).listed()) == len(modes) == 30


def test_pruning_takes_the_oldest_but_no_high_score_kept_replay_or_save(rig):
    paths = []
    for index in range(7):
        run = new_builder("2048").run
        if index != 2:
            run.end()
        save = Autosave(run.replay, print)
        save.write()
        save.path.write_text(save.path.read_text().replace("\n", f"\n#{'.' * 180_000}\n", 1))
        os.utime(save.path, (0, 0))
        paths.append(save.path)
    (stranger := library.folder() / "mine.replay").write_text("not the program's")
    rig.scores.add(TABLE, Result(5), paths[0].name)
    library.set_kept(paths[1], True)
    rig.settings.change(("replay_megabytes",), 1)
    rig.prune()
    assert [path.exists() for path in paths] == [True, True, True, False, False, True, True]
    assert stranger.exists()


def test_assisted_scores_push_no_one_off_and_options_make_their_own_table(rig):
    rig.scores.add(TABLE, Result(10), "honest.replay")
    for n in range(PLACES + 2):
        rig.scores.add(TABLE, Result(100 + n, True), f"{n}.replay")
    rig.scores.add(Table.of(header("2048", size=5, swipe_min=50)), Result(900), "big.replay")
    listed = cli("scores", "2048", "--json").json()["scores"]
    assert [row["score"] for row in listed] == [10, *range(111, 101, -1), 900]
    assert listed[-1]["variant"] == "size=5" and listed[1]["assisted"]
    assert listed[0]["replay"] == str(library.folder() / "honest.replay")
    assert rig.scores.best(TABLE).result.score == 10
    assert (
        "Classic, size 5" in cli("scores").out and cli("scores", "bricks").out == "No scores yet.\n"
    )
    assert cli("scores", "pong").status == 2
