"""A screen costs what it shows. Work is counted as calls, which no machine's speed changes."""

import contextlib
import gc
import os
import sys

import pytest

from gpu_puzzles.storage import library, scores_file
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.tables import Table
from tests.app.rig import Rig
from tests.storage.crowd import fill_home
from tests.support import cli

TABLE = Table("2048", "classic")


def calls(work):
    """Of Python functions, a generator's every step among them."""
    count = 0

    def note(frame, event, argument):
        nonlocal count
        count += event == "call"

    gc.disable()  # a collection would run the finalisers of other tests' objects
    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
        gc.enable()
    return count


def costs(rig):
    def press(*keys):
        for key in keys:
            rig.key_down(key)
            rig.key_up(key)
        if rig.screen.pages:
            rig.screen.frame(rig.size)

    rig.play("2048")
    rig.scores.add(TABLE, Result(1), "new.replay")
    found = {"back to the menu": calls(lambda: rig.perform("home"))}
    for action, keys in {
        "arrows": ("RIGHT", "LEFT"),
        "scores": ("DOWN", "DOWN", "DOWN", "RETURN"),
        "next table": ("RIGHT",),
        "leave scores": ("ESCAPE",),
        "replays": ("ESCAPE", "LEFT", "LEFT", "RETURN"),
        "next replay": ("DOWN",),
    }.items():
        found[action] = calls(lambda keys=keys: press(*keys))
    assert rig.screen.pages.page.title == "Replays"
    return found


def test_no_menu_action_does_work_for_each_replay_or_score(tmp_path, monkeypatch):
    few, many, found = 250, 1250, {}
    for count in (few, many):
        monkeypatch.setenv("GPU_PUZZLES_HOME", str(tmp_path / str(count)))
        fill_home(count)
        with Rig() as rig:
            costs(rig)  # fills the caches of fonts and previews
            found[count] = costs(rig)
    growth = {action: found[many][action] - found[few][action] for action in found[few]}
    assert {action: n for action, n in growth.items() if n > (many - few) / 10} == {}


def test_the_replays_page_opens_only_the_files_near_those_in_view(rig, monkeypatch):
    fill_home(300)
    oldest = library.entries()[-1]
    library.set_kept(oldest.path, True)
    rig.perform("home")
    opened, progress = [], library.Entry.progress.fget
    monkeypatch.setattr(
        library.Entry, "progress", property(lambda e: opened.append(e) or progress(e))
    )
    page = rig.tool("Replays").screen.pages.page
    rig.frame(rig.size)
    assert len(page.rows) == 201 and 0 < len(opened) <= 20
    assert rig.tap("UP").said.startswith("Replays · ★ · 2048") and rig.said.endswith("1,000")
    rig.tap("RETURN").choose("Keep the replay").tap("ESCAPE")
    assert rig.said.startswith("Replays · 2048") and not library.is_kept(oldest.path)


def test_scores_are_read_again_only_when_another_copy_has_changed_them(rig, monkeypatch):
    rig.scores.add(TABLE, Result(10), "a.replay")
    with contextlib.closing(Scores(pytest.fail)) as other:
        before = other.path.stat()
        other.add(TABLE, Result(20), "b.replay")
    os.utime(other.path, ns=(before.st_atime_ns, before.st_mtime_ns))  # as a coarse clock does
    checks, check = [], scores_file.check_contents
    monkeypatch.setattr(scores_file, "check_contents", lambda *given: checks.append(check(*given)))
    assert rig.scores.best(TABLE).result.score == 20
    rig.scores.add(TABLE, Result(30), "c.replay")
    assert [score.result.score for score in rig.scores.listed(TABLE)] == [30, 20, 10] and len(
        checks
    ) == 1


def test_leaving_a_game_makes_room_over_the_next_frames(rig):
    fill_home(150)
    for path in library.folder().parent.glob("scores.*"):
        path.unlink()
    (newest := library.entries()[0].path).write_bytes(newest.read_bytes() + b"\n" * 2**20)
    rig.settings.change(("replay_megabytes",), 1)
    rig.play("2048")
    rig.play("2048")
    assert len(library.entries()) == 150
    assert len(rig.run(1).scores.listed()) == 0 and len(library.entries()) == 5


def test_the_scores_command_does_little_for_each_row():
    fill_home(count := 500)
    lines = cli("scores").out.splitlines()
    assert lines[0] == "2048: Classic" and lines[1].split()[:4] == [
        "1",
        "ADA",
        "1,045",
        "2020-01-02",
    ]
    assert sum(".replay" in line for line in lines) == count
    assert calls(lambda: cli("scores")) < 200 * count
