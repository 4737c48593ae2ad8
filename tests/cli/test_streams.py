"""A stdout or stderr that is full, closed or no longer read."""

import json
import subprocess
import sys

import pytest

from tests.cli.streams import CLOSED, FAULTS, FULL, UNREAD, run
from tests.film.films import frames_of
from tests.support import no_size_limit, not_on_windows, only_on_linux

AUTOPLAY = ("autoplay", "2048", "--seed", 1, "--count", 2, "--max-moves", 2)
RECORD = ("record", "2048", "--bot", "casual", "--start", 1, "--duration", 1, "--fps", 2, "--mute")
SMALL = ("--size", "64x36", "--quality", "low")
NO_ROOM = "gpu-puzzles: stdout: cannot be written (No space left on device)\n"


@only_on_linux("only Linux has /dev/full")
@pytest.mark.parametrize("arguments", [["--help"], ["scores"], ["scores", "--json"]], ids=" ".join)
def test_a_result_that_a_full_disk_loses_is_an_error_of_one_line(arguments):
    assert run(arguments, stdout=FULL) == (1, None, NO_ROOM)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_table_that_cannot_be_printed_gives_no_traceback(fault):
    status, _, told = run(AUTOPLAY, stdout=fault)
    after_progress = "".join(told.splitlines(keepends=True)[2:])
    assert (status, after_progress) == {FULL: (1, NO_ROOM), UNREAD: (1, ""), CLOSED: (0, "")}[fault]


@pytest.mark.parametrize("fault", FAULTS)
def test_without_stderr_the_result_and_the_exit_status_are_the_same(fault):
    status, result, _ = run([*AUTOPLAY, "--json"], stderr=fault)
    assert status == 0 and len(json.loads(result)["games"]) == 2
    assert run(["play", "chess"], stderr=fault)[:2] == (2, "")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_recording_needs_neither_stream(tmp_path, fault):
    """With no seed given, it prints one before it starts."""
    path = tmp_path / "a.mp4"
    assert run([*RECORD, *SMALL, "-o", path], stdout=fault, stderr=fault)[0] == 0
    assert len(frames_of(path)) == 2


@not_on_windows("it has no shell that closes a stream")
def test_no_file_takes_the_place_of_a_closed_stream(tmp_path):
    script = (
        "import os, sys; from gpu_puzzles.base import streams; streams.guard()\n"
        "with open(sys.argv[1], 'wb'): os.write(1, b'from C'), os.write(2, b'from C')"
    )
    command = [sys.executable, "-c", script, tmp_path / "save"]
    subprocess.run(["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command], check=True)
    assert (tmp_path / "save").read_bytes() == b""


@no_size_limit
def test_a_log_goes_on_once_its_disk_has_room_again(tmp_path):
    script = (
        "import sys; from resource import *; from gpu_puzzles.base import streams\n"
        "streams.guard(); limits = getrlimit(RLIMIT_FSIZE)\n"
        "setrlimit(RLIMIT_FSIZE, (0, limits[1])); print('lost', file=sys.stderr)\n"
        "setrlimit(RLIMIT_FSIZE, limits); print('kept', file=sys.stderr)"
    )
    with (tmp_path / "log").open("wb") as log:
        subprocess.run([sys.executable, "-c", script], stderr=log, check=True)
    assert (tmp_path / "log").read_bytes() == b"kept\n"
