"""A real X server with a window manager, and the program running on it."""

import contextlib
import os
import queue
import re
import subprocess
import sys
import threading
import time

from gpu_puzzles import catalog
from gpu_puzzles.storage import library

PATIENCE_SECONDS = 120  # only a test that fails waits this long
POLL_SECONDS = 0.02


def latest_replay():
    """The game being played, as far as it has been saved."""
    return next((catalog.load_replay(entry.path) for entry in library.entries()), None)


def eventually(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(POLL_SECONDS)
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
    """Runs with `--announce`, whose status lines are how a test sees what happened.

    Its time passes only while the test waits in `until` or `expect`, so however either of them
    lags, no piece falls, no key repeats and no menu goes idle. The module "gpu_puzzles" runs free.
    """

    def __init__(self, display, *arguments, module="tests.app.window.puppet"):
        self._environment = {**os.environ, "DISPLAY": display, "PYTHONIOENCODING": "utf-8"}
        flags = ["--announce", "--quality", "low"]
        command = [sys.executable, "-m", module, *map(str, arguments), *flags]
        self.process = subprocess.Popen(
            command, env=self._environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self._lines, self.said = queue.SimpleQueue(), []
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()

    def _listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line.decode().strip())

    def tell(self, line):
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(f"{line}\n".encode())

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    def keys(self, *names):
        self.xdotool("key", "--delay", 60, *names)

    def until(self, condition, what="the condition"):
        """Lets time pass, a frame at a time, until the condition holds."""

        def met():
            running = self._listener.is_alive()
            if found := condition():
                return found
            assert running, f"it ended before {what}"
            self.tell("")
            return None

        return eventually(met, what)

    def heard(self):
        """Every status line so far."""
        while not self._lines.empty():
            self.said.append(self._lines.get())
        return self.said

    def expect(self, pattern):
        """Waits for a status line that matches."""

        def heard():
            while not self._lines.empty():
                self.said.append(self._lines.get())
                if match := re.search(pattern, self.said[-1]):
                    return match
            return None

        try:
            return self.until(heard, repr(pattern))
        except AssertionError:
            raise AssertionError(f"nothing matched {pattern!r} in {self.said}") from None

    def ends(self):
        """Returns its exit status."""
        return self.process.wait(PATIENCE_SECONDS)

    def size(self):
        facts = self.xdotool("getactivewindow", "getwindowgeometry")
        match = re.search(r"Geometry: (\d+)x(\d+)", facts)
        return match and (int(match[1]), int(match[2]))

    def await_size(self, size):
        eventually(lambda: self.size() == size, f"a window of {size}")

    def minimise(self):
        """Returns the window, once the keyboard has left it."""
        window = self.xdotool("getactivewindow").strip()
        self.xdotool("windowminimize", "--sync", window)
        eventually(lambda: self._focus() != window, "the focus to go")
        return window

    def restore(self, window):
        self.xdotool("windowactivate", "--sync", window)
        eventually(lambda: self._focus() == window, "the focus to return")

    def _focus(self):
        return self.xdotool("getwindowfocus").strip()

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
