"""What a killed writer leaves is removed, and nothing else is."""

import contextlib
import os
import socket
import sqlite3
import subprocess
import sys

import pytest

from gpu_puzzles.storage import files
from tests.app.rig import Rig
from tests.support import not_on_windows

WRITER = """
import os, pathlib, sys
from gpu_puzzles.storage.files import replacing
with replacing(pathlib.Path(sys.argv[1])) as partial:
    partial.write_bytes(b"whole")
    print(flush=True)
    if sys.stdin.read():
        os._exit(1)  # as a kill does, with no clearing up
"""


@contextlib.contextmanager
def writing(path):
    """Another process, which is half-way through the file until the block ends."""
    command = [sys.executable, "-c", WRITER, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield process


def kill_while_writing(path):
    with writing(path) as process:
        process.communicate(b"die")
    assert any(".partial" in name for name in names(path.parent))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def make_old(folder):
    for path in folder.iterdir():
        os.utime(path, (1e9, 1e9))


@pytest.mark.parametrize("name", ["a.mp4", "my [best] game.v2.replay", "é" * 90 + ".png"])
def test_the_next_write_in_a_folder_removes_what_a_kill_left(tmp_path, name):
    kill_while_writing(tmp_path / name)
    files.write_text(tmp_path / "b.txt", "")
    assert names(tmp_path) == ["b.txt"]


def test_the_window_clears_its_captures_as_it_opens(home):
    (folder := home / "captures").mkdir(parents=True)
    kill_while_writing(folder / "a.mp4")
    with Rig():
        assert not names(folder)


def test_a_live_writers_file_stays_however_old_it_is(tmp_path):
    with writing(tmp_path / "live.mp4"):
        kill_while_writing(tmp_path / "dead.mp4")
        make_old(tmp_path)
        files.write_text(tmp_path / "b.txt", "")
    assert names(tmp_path) == ["b.txt", "live.mp4"]
    assert (tmp_path / "live.mp4").read_bytes() == b"whole"


def test_a_file_of_this_process_stays_and_stays_locked(home):
    (folder := home / "captures").mkdir(parents=True)
    with files.replacing(folder / "a.png") as partial:
        partial.write_bytes(b"mine")
        with Rig(), writing(folder / "b.png"):
            pass
    assert (folder / "a.png").read_bytes() == b"mine"


def test_another_machines_file_stays_while_it_is_fresh(tmp_path, monkeypatch):
    kill_while_writing(tmp_path / "a.mp4")  # its lock is free, as one out of sight would seem
    left = names(tmp_path)
    monkeypatch.setattr(socket, "gethostname", lambda: "another machine")
    files.write_text(tmp_path / "b.txt", "")
    assert names(tmp_path) == [*left, "b.txt"]


def test_a_file_with_no_lock_goes_after_a_day_and_other_files_never(tmp_path):
    others = [
        "a.0123abcd.partial.mp4",
        ".a.partial.mp4",
        ".a.0123abc.partial.mp4",
        ".a.0123abcd.partial.mp4.bak",
        ".a.0123abcd.partially.mp4",
        ".a.0123abcd.partial",
        "a.mp4.partial",
    ]
    for name in (*others, ".old.0123abcd.partial.mp4"):
        (tmp_path / name).touch()
    (folder := tmp_path / ".folder.0123abcd.partial.mp4").mkdir()
    make_old(tmp_path)
    (fresh := tmp_path / ".fresh.0123abcd.partial.mp4").touch()
    files.write_text(tmp_path / "b.txt", "")
    assert names(tmp_path) == sorted([*others, folder.name, fresh.name, "b.txt"])


@not_on_windows("making a symbolic link takes a privilege")
def test_a_link_is_not_ours(tmp_path):
    (tmp_path / "mine").touch()
    (link := tmp_path / ".a.0123abcd.partial.mp4").symlink_to("mine")
    os.utime(link, (1e9, 1e9), follow_symlinks=False)
    make_old(tmp_path)
    files.write_text(tmp_path / "b.txt", "")
    assert names(tmp_path) == [link.name, "b.txt", "mine"]


def test_where_locks_do_not_work_a_file_is_written_and_does_not_look_abandoned(
    tmp_path, monkeypatch
):
    def no_locks(path, **_):
        path.touch()
        raise sqlite3.OperationalError("database is locked")

    monkeypatch.setattr(sqlite3, "connect", no_locks)
    with files.replacing(tmp_path / "a.txt") as partial:
        assert names(tmp_path) == [partial.name]
    assert names(tmp_path) == ["a.txt"]
