"""Helpers that the tests share."""

import contextlib
import io
import json
import signal
from functools import cache
from typing import NamedTuple

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.cli import main
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.fx.color import WHITE, luminance
from gpu_puzzles.gfx.frame import Frame, View
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Mood, Scene, World
from gpu_puzzles.present.presentation import NO_USER
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.players import HUMAN
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.run import Run


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def cli(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            return Result(stop.code, out.getvalue(), err.getvalue())
    raise AssertionError("main() must exit")


def header(name, mode=None, seed=1, board=None, player=HUMAN, **options):
    game = catalog.game(name)
    source = None if board is None else Source.of_text(board, "board.txt")
    return Header(game, game.setup(mode, seed, options, source), player)


def new_builder(name, **setup):
    return catalog.frame_builder(Replay(header(name, **setup)))


def wait(run, seconds):
    """Plays on with no input, and returns the events."""
    return [event for _ in range(ticks(seconds)) for event in run.play()]


def bot_replay(name, seconds, **setup):
    pilot = Autopilot(header(name, player="casual", **setup))
    pilot.play_until(ticks(seconds))
    pilot.finish()
    return pilot.run.replay


offscreen = cache(OffscreenRenderer)


def picture(builder, time, size=(320, 180), look=None, user=NO_USER):
    return offscreen(size).render(builder.frame(time, size, look or Look("medium"), user))


def contrast(one, other):
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


# Its coordinates are the scene's, and it has no scenery.
STUDIO = Place("lib/place/studio.glsl", board_center=(0.0, 0.0, 0.0))


def scene_frame(boards, camera, size, options, place=STUDIO):
    """These boards in a bare place, with no HUD."""
    bounds = Rect.around(0.0, 0.0, place.board_height, place.board_height)
    world = World(place, bounds, Mood(WHITE))
    return Frame(Scene(world, tuple(boards)), View(camera, size, options, camera.screen))


def pixel_of(frame, point, board=0):
    """The column and row that show a point of a board."""
    camera = frame.view.camera.relative_to(frame.scene.boards[board].transform)
    return [int(n * frame.view.size[1] / frame.screen.height) for n in camera.project(*point)]


def not_on_windows(reason):
    """For a test of something that Windows lacks."""
    return pytest.mark.needs(("linux", "darwin"), reason)


def only_on_linux(reason):
    return pytest.mark.needs(("linux",), reason)


def only_on_windows(reason):
    return pytest.mark.needs(("win32",), reason)


no_size_limit = not_on_windows("it has no limit on the size of a process's files")
no_signals = not_on_windows("one process cannot send another a signal that it may catch")


@contextlib.contextmanager
def full_disk(room=0):
    """No file may grow past this size, which the kernel enforces on every write."""
    import resource

    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def replayed(path, rules, until=None):
    """The inputs of a replay under this version of the rules: the run, and each (tick, event)."""
    replay = catalog.load_replay(path)
    game, setup = catalog.rules(replay.header.game.name, rules), replay.header.setup
    board = setup.board and Source.of_text(setup.board)
    run = Run(Replay(Header(game, game.setup(setup.mode, setup.seed, setup.options, board))))
    ticks_played = range(1, (until or replay.length) + 1)
    return run, [(t, event) for t in ticks_played for event in run.play(replay.inputs.get(t, ()))]
