import time

import av

from gpu_puzzles.film.export import start_export
from gpu_puzzles.gfx.look import Look
from tests.support import new_builder, wait

SMALL = {"look": Look("low"), "size": (96, 54)}


def outcome(export):
    deadline = time.monotonic() + 120
    while export.poll() is None:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return export.poll()


def game_in_progress(seconds):
    run = new_builder("2048").run
    run.play((("left", 0),))
    wait(run, seconds)
    return run


def test_a_clip_reaches_the_present_tick_of_a_game_that_goes_on(tmp_path):
    run, path = game_in_progress(1.5), tmp_path / "new folder" / "clip.mp4"
    export = start_export(run.replay, path, start=run.tick / 120 - 0.25, **SMALL)
    wait(run, 1.0)
    assert outcome(export) == f"Saved {path}" and export.progress == 1.0
    with av.open(path) as file:
        assert len(list(file.decode(video=0))) == 15


def test_a_cancelled_clip_leaves_nothing(tmp_path):
    export = start_export(game_in_progress(60).replay, tmp_path / "clip.mp4", **SMALL)
    while not export.progress and not export.poll():
        time.sleep(0.05)
    export.cancel()
    assert "cancelled" in outcome(export) and not list(tmp_path.iterdir())


def test_a_clip_that_cannot_be_written_says_why(tmp_path):
    (path := tmp_path / "clip.mp4").write_text("mine")
    message = outcome(start_export(game_in_progress(1).replay, path, **SMALL))
    assert "not saved" in message and "already exists" in message and path.read_text() == "mine"
