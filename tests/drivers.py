"""What scripts/test-drivers runs: MESA FOLDER. Each driver draws in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from gpu_puzzles.film.shipped.references import REFERENCES
from tests.gfx.gpu.every_shader import frames, own_renderer

# In steps of 1/255. All of these rasterise alike, so `doctor`'s margins would be too wide.
MEAN_TOLERANCE, VISIBLE_DIFFERENCE, VISIBLE_SHARE = 1.0, 32, 0.01


def drivers(mesa, folder):
    """The settings of each, and what its version must contain. The first is the yardstick."""

    def level(version):
        glsl = version.replace(".", "") + "0"
        return {"MESA_GL_VERSION_OVERRIDE": f"{version}FC", "MESA_GLSL_VERSION_OVERRIDE": glsl}

    (library,) = mesa.glob("lib/libgallium-*.so")
    current = {
        "LD_LIBRARY_PATH": str(mesa / "lib"),
        "__EGL_VENDOR_LIBRARY_FILENAMES": str(mesa / "share/glvnd/egl_vendor.d/50_mesa.json"),
        "MESA_SHADER_CACHE_DIR": str(folder / "shader-cache"),
    }
    return {
        "installed": ({}, "Core Profile"),
        "gl-3.3": (level("3.3"), "3.3 (Core Profile)"),
        "gl-4.1": (level("4.1"), "4.1 (Core Profile)"),
        "current-mesa": (current, "Mesa " + library.stem.removeprefix("libgallium-")),
    }


def draw(folder):
    """Prints the driver's version, and fails on any GL error or on `doctor`'s verdict."""
    offscreen = own_renderer()
    from pyglet import gl

    ctx = offscreen.renderer.device.ctx
    folder.mkdir(parents=True, exist_ok=True)
    for name, frame in frames().items():
        Image.fromarray(offscreen.render(frame)).save(folder / f"{name}.png")
        assert ctx.error is None, f"a GL error in {name}"
    for reference in REFERENCES:
        Image.fromarray(drawn := reference.draw()).save(folder / f"{reference.name}.png")
        assert reference.difference(drawn).tolerable, f"doctor would refuse {reference.name}"
    print(ctx.info.get_str(gl.GL_VERSION))


def compare(folder, yardstick):
    """The count of pictures, the worst mean difference, and those that are out of tolerance."""
    means, wrong = [], []
    for path in sorted(yardstick.glob("*.png")):
        right, seen = (np.array(Image.open(p), int) for p in (path, folder / path.name))
        error = np.abs(seen - right)
        means.append(error.mean())
        visible = (error.max(axis=2) > VISIBLE_DIFFERENCE).mean()
        wrong += [path.name] * bool(means[-1] > MEAN_TOLERANCE or visible > VISIBLE_SHARE)
    return len(means), max(means), wrong


def main(mesa, folder):
    failed = False
    for name, (settings, expected) in drivers(mesa, folder).items():
        environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
        command = [sys.executable, "-m", "tests.drivers", folder / name]
        version = subprocess.check_output(command, env=environment | settings, text=True).strip()
        assert expected in version, f"{name} turned out to be {version}"
        count, worst, wrong = compare(folder / name, folder / "installed")
        print(f"{name:<14}{version}: {count} pictures, within {worst:.2f}/255 on average")
        for picture in wrong:
            print(f"  differs: {folder / name / picture}")
        failed |= bool(wrong)
    return failed


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:]]
    sys.exit(main(*paths) if len(paths) == 2 else draw(*paths))
