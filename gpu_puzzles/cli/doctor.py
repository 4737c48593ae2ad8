"""The `doctor` command: what works on this machine, and how to mend what does not."""

import os
from collections.abc import Callable
from functools import partial

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.cli import flags, output


def _driver() -> str:
    from gpu_puzzles.film.offscreen import OffscreenRenderer
    from gpu_puzzles.gfx.look import Look

    offscreen = OffscreenRenderer((64, 64))
    builder = catalog.frame_builder(catalog.bundled_replay(next(iter(catalog.PACKAGES))))
    if not offscreen.render(builder.frame(1.0, offscreen.size, Look())).any():
        raise RefusalError("the driver draws only black; update it")
    return str(offscreen.renderer.device.ctx.info.RENDERER)


def _display() -> str:
    from gpu_puzzles.gfx.gpu.driver import has_display

    if not has_display():
        raise RefusalError("none. Recording works; to play, run on a desktop or set DISPLAY")
    return os.environ.get("DISPLAY", "found")


def _sound() -> str:
    from gpu_puzzles.audio.output import open_device

    device = open_device()
    if device is None:
        raise RefusalError("no device, so play is silent; recordings still have sound")
    device.close()
    return str(device.backend)


def _pads() -> str:
    try:
        import pyglet.input

        names = [pad.name for pad in pyglet.input.get_controllers()]
    except Exception:  # pyglet fails in several ways on a machine with no input devices
        names = []
    if not names:
        raise RefusalError("none found; plug one in if you want to use one")
    return ", ".join(names)


def _encoders() -> str:
    from gpu_puzzles.film import formats

    formats.require_codecs([codec for form in formats.MOVING.values() for codec in form.codecs])
    import av

    return f"PyAV {av.__version__} writes {', '.join(formats.MOVING)}"


def _folders() -> str:
    from gpu_puzzles.storage import home

    folders = dict.fromkeys((home.config_folder(), home.data_folder()))
    for folder in folders:
        nearest = next(filter(os.path.exists, (folder, *folder.absolute().parents)))
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise RefusalError(f"{folder} cannot be written; set GPU_PUZZLES_HOME to one that can")
    return ", ".join(map(str, folders))


def _rules(name: str) -> str:
    from gpu_puzzles.sim.run import Run

    replay = catalog.bundled_replay(name)
    Run(replay).seek(replay.length)
    return f"{len(replay.hashes)} hashes of the bundled replay match"


@click.command()
@flags.json
def doctor(as_json: bool) -> int:
    """Check this machine, and say how to mend what is missing."""
    needed: dict[str, Callable[[], str]] = {"graphics": _driver, "encoders": _encoders}
    needed |= {name: partial(_rules, name) for name in catalog.PACKAGES}
    optional = {"display": _display, "sound": _sound, "pads": _pads, "folders": _folders}
    checks = []
    for name, check in (needed | optional).items():
        try:
            status, detail = "ok", check()
        except (RefusalError, ImportError) as error:
            status, detail = "failed" if name in needed else "note", " ".join(str(error).split())
        checks.append({"name": name, "status": status, "detail": detail})
        if not as_json:
            click.echo(f"{status:<7}{name:<11}{detail}")
    healthy = all(check["status"] != "failed" for check in checks)
    if as_json:
        output.print_json({"ok": healthy, "checks": checks})
    return 0 if healthy else 1
