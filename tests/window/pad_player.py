"""Opens the menu with a pad that is read from stdin, one JSON event a line."""

import json
import queue
import sys
import threading

from gpu_puzzles.app.launch import WindowOptions, launch
from gpu_puzzles.app.pads import PadEvent

events = queue.SimpleQueue()


def listen():
    for line in sys.stdin:
        events.put(PadEvent(*json.loads(line)))


def pad():
    return [] if events.empty() else [events.get()]


if __name__ == "__main__":
    threading.Thread(target=listen, daemon=True).start()
    options = WindowOptions((320, 240), False, quality="low", announce=True)
    launch(options, lambda cabinet: cabinet.menu_screen(), pad)
