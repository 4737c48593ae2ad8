"""The `doctor` command: what works on this machine, and how to mend what does not."""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import DriverError, RefusalError
from gpu_puzzles.cli import flags, output


def _driver() -> str:
    from gpu_puzzles.gfx.gpu.driver import offscreen_context

    ctx = offscreen_context()
    from pyglet import gl

    return f"{ctx.info.RENDERER}, OpenGL {ctx.info.get_str(gl.GL_VERSION)}"


def _pictures() -> str:
    from PIL import Image

    from gpu_puzzles.film.shipped.references import REFERENCES

    differences, faults, wrong = [], [], {}
    with output.progress_bar("Drawing") as progress:
        for done, reference in enumerate(REFERENCES):
            progress(done, len(REFERENCES))
            try:
                drawn = reference.draw()
            except DriverError as error:
                faults.append(f"{reference.name}: {error}")
                continue
            differences.append(reference.difference(drawn))
            if not differences[-1].tolerable:
                wrong[reference.name] = drawn
    if wrong:
        folder = Path(tempfile.mkdtemp(prefix="gpu-puzzles-doctor-"))
        for name, drawn in wrong.items():
            Image.fromarray(drawn).save(folder / f"{name}.png")
        faults.append(f"drawn wrongly: {', '.join(wrong)}; see {folder}")
    if faults:
        raise RefusalError(f"{'; '.join(faults)}. Update the driver, or use another --quality")
    mean, block = map(max, zip(*differences, strict=True))
    return (
        f"all {len(REFERENCES)} match their references, "
        f"within {mean:.2f}/255 on average and {block:.0f}/255 in any block"
    )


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
    from gpu_puzzles.film.encoding import formats

    formats.require_codecs([codec for form in formats.MOVING.values() for codec in form.codecs])
    import av

    from gpu_puzzles.film.encoding.encoder_check import check_encoding

    for suffix, form in formats.MOVING.items():
        try:
            check_encoding(form)
        except Exception as error:  # a PyAV that does not suit fails in any way at all
            raise RefusalError(
                f"PyAV {av.__version__} cannot write {suffix} ({error}); upgrade it from its wheel"
            ) from error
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
    needed: dict[str, Callable[[], str]] = {"graphics": _driver, "pictures": _pictures}
    needed["encoders"] = _encoders
    needed |= {name: partial(_rules, name) for name in catalog.PACKAGES}
    optional = {"display": _display, "sound": _sound, "pads": _pads, "folders": _folders}
    checks = []
    for name, check in (needed | optional).items():
        try:
            status, detail = "ok", check()
        except (RefusalError, ImportError, OSError) as error:
            status, detail = "failed" if name in needed else "note", " ".join(str(error).split())
        checks.append({"name": name, "status": status, "detail": detail})
        if not as_json:
            click.echo(f"{status:<7}{name:<11}{detail}")
    healthy = all(check["status"] != "failed" for check in checks)
    if as_json:
        output.print_json({"ok": healthy, "checks": checks})
    return 0 if healthy else 1
