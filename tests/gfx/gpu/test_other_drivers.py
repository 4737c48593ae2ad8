"""What this driver forgives and others do not: excess, undefined results, stale pixels."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from gpu_puzzles.base.resources import resource
from tests.gfx.gpu.every_shader import drawn_over_junk, frames, large_frame, own_renderer
from tests.support import only_on_linux

# GL 3.3's guaranteed minimums. Between stages each variable is counted as whole vectors.
VERTEX_INPUTS, VERTEX_OUTPUTS, GEOMETRY_INPUTS, FRAGMENT_INPUTS = 16, 15, 15, 32
GEOMETRY_VERTICES, GEOMETRY_COMPONENTS = 256, 1024
UNIFORM_VECTORS, SAMPLERS, BLOCK_BYTES = 256, 16, 16384
STRICT = (Path(__file__).parent / "strict.glsl").read_text().replace("\\\n", "")
MARKS = {  # of a stage that has done something undefined
    ".vert": "gl_Position = vec4(2.0, 2.0, 2.0, 1.0);",
    ".frag": "out_color = vec4(9.0, 0.0, 9.0, 1.0);",
    ".geom": "",  # its shapes are those of the vertex shaders
}


@pytest.fixture(scope="module")
def drawn():
    offscreen = own_renderer()
    pictures = {name: offscreen.render(frame) for name, frame in frames().items()}
    offscreen.draw(large_frame())
    offscreen.draw_average([frames()["inset"]] * 2)
    offscreen.readback("yuva444p10le", True, list).push(offscreen.target)
    return offscreen, pictures


def stages(shader):
    return {
        Path(s).suffix: shader.source(s)
        for s in (shader.vertex, shader.geometry, shader.fragment)
        if s
    }


def test_the_frames_use_every_shader_file(drawn, monkeypatch):
    from gpu_puzzles.gfx.gpu import programs

    used = {"passes/copy.frag", "lib/place/studio.glsl"}  # bench's own, and a new game's
    read, folder = programs._read, resource("shaders")
    monkeypatch.setattr(
        programs, "_read", lambda name: used.add(Path(name).as_posix()) or read(name)
    )
    for shader in drawn[0].renderer.device.shaders.values():
        stages(shader)
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")} - used == set()


def glslang(*arguments):
    done = subprocess.run(["glslangValidator", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def whole(length):
    """An array's length, which may be a quotient."""
    dividend, _, divisor = length.partition("/")
    return int(dividend.strip() or 1) // int(divisor or 1)


def vectors(text, qualifier):
    """How many a preprocessed stage declares, leaving out blocks and samplers."""
    declared = re.findall(rf"\b{qualifier}\s+(?!sampler)(\w+)\s+([^;(){{]+);", text)
    return sum(
        int(kind[3] if kind.startswith("mat") else 1) * whole(length)
        for kind, names in declared
        for length in re.findall(r"\w+\s*(?:\[([^]]*)\])?", names)
    )


def test_vectors_are_counted():
    text = "flat out mat3x4 a; out vec2 b, c[12 / 2]; void f(out float d) {} in vec4 e[], f[];"
    assert (vectors(text, "out"), vectors(text, "in")) == (10, 2)


def written(shader, folder):
    folder.mkdir()
    for suffix, source in stages(shader).items():
        (folder / f"stage{suffix}").write_text(source)
    return sorted(folder.iterdir())


def excesses(shader, files, preprocessed):
    reflection = glslang("-l", "-q", *files)
    texts = {file.suffix: preprocessed[file] for file in files}
    blocks = reflection.partition("Uniform block reflection:")[2].partition("Buffer variable")[0]
    needs = [
        ("vertex inputs", vectors(texts[".vert"], "in"), VERTEX_INPUTS),
        ("vertex outputs", vectors(texts[".vert"], "out"), VERTEX_OUTPUTS),
        ("fragment inputs", vectors(texts[".frag"], "in"), FRAGMENT_INPUTS),
        ("samplers", len(re.findall("type 8b5e", reflection)), SAMPLERS),
        *(("uniforms", vectors(text, "uniform"), UNIFORM_VECTORS) for text in texts.values()),
        *(("block", int(size), BLOCK_BYTES) for size in re.findall(r"size (\d+)", blocks)),
    ]
    if text := texts.get(".geom"):
        vertices = int(re.search(r"max_vertices\s*=\s*(\d+)", text)[1])
        needs += [
            ("geometry inputs", vectors(text, "in"), GEOMETRY_INPUTS),
            ("geometry vertices", vertices, GEOMETRY_VERTICES),
            ("geometry outputs", vertices * 4 * (vectors(text, "out") + 1), GEOMETRY_COMPONENTS),
        ]
    return [(shader.name, what, need) for what, need, most in needs if need > most]


@only_on_linux("glslang is installed only there, and gives the same verdict everywhere")
def test_another_compiler_links_every_program_within_the_limits_of_gl_3_3(drawn, tmp_path):
    if not shutil.which("glslangValidator"):
        pytest.skip("needs glslang-tools")
    shaders = list(drawn[0].renderer.device.shaders.values())
    files = [written(shader, tmp_path / str(n)) for n, shader in enumerate(shaders)]
    every = [file for some in files for file in some]  # at once, since glslang is slow to start
    preprocessed = dict(zip(every, glslang("-E", *every).split("#version")[1:], strict=True))
    found = (excesses(*one, preprocessed) for one in zip(shaders, files, strict=True))
    assert [excess for one in found for excess in one] == []


def test_no_pixel_is_stale_and_none_is_nan(drawn):
    offscreen, pictures = drawn
    for name, frame in frames().items():
        assert np.array_equal(drawn_over_junk(offscreen, frame), pictures[name]), name


def strictly_drawn(monkeypatch, names, spoil=lambda source: source):
    from gpu_puzzles.gfx.gpu.programs import Shader

    lenient = Shader.source

    def source(shader, stage):
        version, body = spoil(lenient(shader, stage)).split("\n", 1)
        mark = "" if stage.endswith("depth.frag") else MARKS[stage[-5:]]  # it has no colour
        main = f"void main() {{ lenient_main(); if (is_undefined) {{ {mark} }} }}"
        return f"{version}\n{STRICT}\n{body}\n#undef main\n{main}\n"

    monkeypatch.setattr(Shader, "source", source)
    offscreen = own_renderer()
    return {name: offscreen.render(frames()[name]).astype(int) for name in names}


def marked(strict, pictures):
    """Rounding may differ a little, since the compiler is given other code."""
    return [name for name in strict if np.abs(strict[name] - pictures[name]).max() > 24]


def test_no_shader_does_what_glsl_leaves_undefined(drawn, monkeypatch):
    names = [name for name in frames() if " high " not in name]
    assert marked(strictly_drawn(monkeypatch, names), drawn[1]) == []


def test_an_undefined_clamp_would_be_seen(drawn, monkeypatch):
    names = ["bricks low 2.0"]

    def spoil(source):
        return source.replace("max(count - 1.0, 0.0)", "count - 1.0")

    assert marked(strictly_drawn(monkeypatch, names, spoil), drawn[1]) == names
