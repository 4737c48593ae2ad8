"""The program, with luck and the machine's speed taken out. Its arguments are the usual ones.

Seeds are fixed, and time stands still but for one frame after each empty line on stdin. Any other
line is a pad's event, as JSON.
"""

import json
import queue
import secrets
import sys
import threading

from gpu_puzzles.app import launch
from gpu_puzzles.app.application import Application
from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.cli import main
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS

SEED = 1
pad_events = queue.SimpleQueue()
time_may_pass = threading.Event()


class HeldApplication(Application):
    def update(self, elapsed):
        passes = time_may_pass.is_set()
        time_may_pass.clear()
        super().update(min(elapsed, MAX_FRAME_SECONDS) if passes else 0.0)


def listen():
    # Unbuffered, because Python cannot end while a thread holds the lock of a buffered stdin.
    for line in sys.stdin.buffer.raw:
        if line.strip():
            pad_events.put(PadEvent(*json.loads(line)))
        else:
            time_may_pass.set()


def pad():
    return [] if pad_events.empty() else [pad_events.get()]


if __name__ == "__main__":
    threading.Thread(target=listen, daemon=True).start()
    secrets.randbelow = secrets.randbits = lambda _: SEED
    launch.Application, launch.SystemPads = HeldApplication, lambda: pad
    main(sys.argv[1:])
