"""Runs the program with standard streams that cannot be written."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import not_on_windows, only_on_linux

FULL, UNREAD, CLOSED = "full", "unread", "closed"
FAULTS = [
    pytest.param(FULL, marks=only_on_linux("only Linux has /dev/full")),
    UNREAD,
    pytest.param(CLOSED, marks=not_on_windows("it has no shell that closes a stream")),
]


def start(arguments, stdout=None, stderr=None, module="gpu_puzzles", **options):
    """Each stream has one of the faults, or else is a pipe that works."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with contextlib.ExitStack() as opened:
        streams = {}
        for number, name, fault in ((1, "stdout", stdout), (2, "stderr", stderr)):
            streams[name] = subprocess.PIPE
            if fault == FULL:
                streams[name] = opened.enter_context(Path("/dev/full").open("wb"))
            elif fault == UNREAD:
                reader, streams[name] = os.pipe()
                os.close(reader)
                opened.callback(os.close, streams[name])
            elif fault == CLOSED:
                command = ["sh", "-c", f'exec "$@" {number}>&-', "sh", *command]
        return subprocess.Popen(command, encoding="utf-8", **streams, **options)


def run(arguments, **streams):
    """Returns the exit status, stdout and stderr."""
    with start(arguments, **streams) as process:
        out, err = process.communicate()
    return process.returncode, out, err
