"""A real X server with a window manager, and the program running on it."""

import contextlib
import os
import queue
import re
import subprocess
import sys
import threading
import time

PATIENCE_SECONDS = 60


def eventually(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def desktop(size=(800, 450)):
    """Yields the value for DISPLAY."""
    screen = f"{size[0]}x{size[1]}x24"
    quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, **quiet) as server:
        display = f":{server.stdout.readline().strip()}"
        environment = {**os.environ, "DISPLAY": display}
        with subprocess.Popen(["openbox", "--startup", "echo up"], env=environment, **quiet) as wm:
            try:
                wm.stdout.readline()
                yield display
            finally:
                wm.kill()
                server.terminate()


class Program:
    """Runs with `--announce`, whose status lines are how a test sees what happened."""

    def __init__(self, display, *arguments, module="gpu_puzzles"):
        self._environment = {**os.environ, "DISPLAY": display}
        flags = ["--announce", "--quality", "low"]
        command = [sys.executable, "-m", module, *map(str, arguments), *flags]
        self.process = subprocess.Popen(
            command, env=self._environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._lines, self.said = queue.Queue(), []
        threading.Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def _listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.strip())
        self._lines.put(None)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def keys(self, *names):
        self.xdotool("key", "--delay", 60, *names)

    def expect(self, pattern):
        """Waits for a status line that matches."""
        while True:
            try:
                line = self._lines.get(timeout=PATIENCE_SECONDS)
            except queue.Empty:
                line = None
            assert line is not None, f"nothing matched {pattern!r} in {self.said}"
            self.said.append(line)
            if match := re.search(pattern, line):
                return match

    def size(self):
        facts = self.xdotool("getactivewindow", "getwindowgeometry")
        match = re.search(r"Geometry: (\d+)x(\d+)", facts)
        return match and (int(match[1]), int(match[2]))

    def await_size(self, size):
        eventually(lambda: self.size() == size, f"a window of {size}")

    def click(self, x, y, button=1):
        """In pixels from the window's top left."""
        window = self.xdotool("getactivewindow").strip()
        self.xdotool(
            "mousemove", "--window", window, round(x), round(y), "sleep", 0.1, "click", button
        )

    def drag(self, start, end):
        self.xdotool(
            "mousemove", *start, "mousedown", 1, "sleep", 0.1, "mousemove", *end, "mouseup", 1
        )
