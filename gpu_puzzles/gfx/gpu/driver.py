"""Gets a GL context, with or without a display, or says what is missing."""

import contextlib
import gc
import os
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from gpu_puzzles.base.errors import RefusalError

if TYPE_CHECKING:
    from arcade import ArcadeContext

DRIVER_MEND = (
    "On Debian or Ubuntu: sudo apt-get install libegl1 libgl1 libgl1-mesa-dri libfontconfig1"
    if sys.platform == "linux"
    else "Update the graphics driver."
)


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


@contextlib.contextmanager
def explaining_failure() -> Iterator[None]:
    """Turns the many ways in which pyglet fails to start into one message."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pyglet's would bury the message
            yield
    except RefusalError:
        raise
    except Exception as error:
        if type(error).__name__ == "NoSuchDisplayException":
            raise RefusalError(
                f"the display {os.environ.get('DISPLAY')} does not answer. "
                "Set DISPLAY to a running one, or unset it to record without one."
            ) from error
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise RefusalError(f"no working OpenGL 3.3 driver ({cause}).\n{DRIVER_MEND}") from error


def prepare(headless: bool) -> None:
    """Imports Arcade. It reads these settings once, as it loads."""
    if "arcade" in sys.modules:
        return
    os.environ["ARCADE_HEADLESS"] = "True" if headless else ""
    with explaining_failure():
        import pyglet

        pyglet.options.debug_gl = False  # it would check for errors after every call
        pyglet.options.audio = ("silent",)  # sound goes through our own mixer
        import arcade  # noqa: F401
    del os.environ["ARCADE_HEADLESS"]  # or child processes would inherit it
    gc.freeze()  # a collection that walks all of Arcade's objects would drop several frames


@cache
def offscreen_context() -> "ArcadeContext":
    """One hidden window's context, shared by everything that draws off screen."""
    prepare(headless=not has_display())
    import arcade

    with explaining_failure():
        return arcade.Window(64, 64, visible=False, antialiasing=False).ctx
