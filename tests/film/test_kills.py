"""Recordings and exports that are hung up on, killed, or left without their window."""

import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
from PIL import Image

from gpu_puzzles.film.export import start_export
from gpu_puzzles.film.interrupts import stopping_cleanly
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay_file import format_replay
from tests.app.window.desktop import PATIENCE_SECONDS, eventually
from tests.support import bot_replay, cli, new_builder, no_signals

SMALL = ("--size", "64x36", "--quality", "low")

WINDOW = """
import sys, time, pathlib
from tests.film.test_kills import long_export
export = long_export(pathlib.Path(sys.argv[1]))
while not (export.progress or export.poll()):
    time.sleep(0.02)
print(export._process.pid, flush=True)
sys.stdin.read()
"""


def long_export(path):
    replay = new_builder("2048").run.replay
    replay.length = 120 * 1200  # far more than can be drawn while a test waits
    return start_export(replay, path, Look("low"), size=(64, 36))


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "out").mkdir()
    return path


@pytest.fixture
def replay(tmp_path):
    (path := tmp_path / "game.replay").write_bytes(format_replay(bot_replay("2048", 6)).encode())
    return path


@contextlib.contextmanager
def handled_by(handler, number):
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@pytest.fixture
def hang_up():
    """The signal. Children get its default action, even if the tests run under `nohup`."""
    with handled_by(lambda *_: pytest.fail("it was not handled"), signal.SIGHUP):
        yield signal.SIGHUP


@contextlib.contextmanager
def recording(replay, path):
    slowly = ("record", replay, *SMALL, "--mute", "--speed", "0.02", "-o", path)
    command = [sys.executable, "-m", "gpu_puzzles", *slowly]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            eventually(lambda: list(path.parent.glob("*.partial.mp4")), "the partial file")
            yield process
        finally:
            process.kill()


def test_an_export_ends_with_its_killed_window_and_leaves_nothing(folder):
    command = [sys.executable, "-c", WINDOW, folder / "a.mp4"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as window:
        export = int(window.stdout.readline())
        assert list(folder.iterdir())
        window.kill()
        try:
            eventually(lambda: not list(folder.iterdir()), "the export to clear up")
        except AssertionError:
            os.kill(export, signal.SIGTERM)
            raise
        window.communicate(timeout=PATIENCE_SECONDS)  # until none of its children holds the pipe


@no_signals
def test_a_hang_up_cancels_an_export(folder, hang_up):
    others = set(multiprocessing.active_children())
    export = long_export(folder / "a.mp4")
    (process,) = set(multiprocessing.active_children()) - others
    eventually(lambda: export.progress or export.poll(), "frames")
    os.kill(process.pid, hang_up)
    assert "cancelled" in eventually(export.poll) and not list(folder.iterdir())


@no_signals
def test_a_hang_up_stops_a_recording_and_leaves_nothing(replay, folder, hang_up):
    with recording(replay, folder / "a.mp4") as process:
        process.send_signal(hang_up)
        told = process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert (process.returncode, told.strip()) == (130, "gpu-puzzles: interrupted")
    assert not list(folder.iterdir())


def test_the_next_recording_removes_what_a_killed_one_left(replay, folder):
    with recording(replay, folder / "a.mp4") as process:
        process.kill()
        process.communicate(timeout=PATIENCE_SECONDS)
    assert list(folder.iterdir())
    assert cli("record", replay, "-o", folder / "b.replay").status == 0
    assert list(folder.iterdir()) == [folder / "b.replay"]


@no_signals
def test_a_signal_while_a_picture_is_saved_leaves_nothing(replay, folder, hang_up, monkeypatch):
    monkeypatch.setattr(Image.Image, "save", lambda *_: signal.raise_signal(hang_up))
    assert cli("record", replay, *SMALL, "-o", folder / "a.png").status == 130
    assert not list(folder.iterdir())


@no_signals
def test_a_signal_waits_for_a_replay_that_is_being_saved(replay, folder, hang_up, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(hang_up))
    assert cli("record", replay, "-o", folder / "a.replay").status == 0
    assert [path.read_bytes() for path in folder.iterdir()] == [replay.read_bytes()]


@no_signals
def test_the_two_hang_ups_of_a_closing_terminal_still_stop_between_frames(hang_up):
    reached = []
    with pytest.raises(KeyboardInterrupt), stopping_cleanly(print) as progress:
        signal.raise_signal(hang_up)
        signal.raise_signal(hang_up)
        reached.append("the frame's end")
        progress(1, 2)
    assert reached


@no_signals
def test_under_nohup_a_hang_up_stops_nothing():
    with handled_by(signal.SIG_IGN, signal.SIGHUP), stopping_cleanly(print):
        assert signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
