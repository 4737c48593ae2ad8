"""`gpu_puzzles.film`, as a script uses it."""

import logging
import subprocess
import sys
from fractions import Fraction
from typing import get_args, get_type_hints

import numpy as np
import pytest

from gpu_puzzles import catalog, film
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.cli import program
from gpu_puzzles.film.options import Hud, Options, checked
from gpu_puzzles.gfx.look import HUDS, TIERS
from gpu_puzzles.sim.replay_file import format_replay
from tests.film.films import frames_of
from tests.support import cli, header

SMALL = {"size": (64, 36), "quality": "low"}
BOT = {"seed": 1, "bot": "casual", "start": 2, "camera": "play", **SMALL}


def test_the_keywords_are_the_flags():
    flags = {one.opts[-1][2:].replace("-", "_") for one in program.commands["record"].params[1:]}
    keywords = get_type_hints(film._RecordKeywords)
    assert set(keywords) == set(Options.__struct_fields__) == flags - {"output"}
    assert get_args(get_args(keywords["quality"])[0]) == tuple(TIERS)
    assert get_args(Hud) == tuple(HUDS) and film.__all__ == ["RefusalError", "frames", "record"]


def test_frames_are_those_that_the_command_writes(tmp_path):
    flags = "--seed 1 --bot casual --start 2 --camera play --size 64x36 --quality low"
    timing = ("--duration", 1, "--fps", 5, "--set", "size=5")
    assert cli("record", "2048", *flags.split(), *timing, "-o", tmp_path / "%d.png").status == 0
    frames = list(film.frames("2048", duration=1, fps=5, set={"size": 5}, **BOT))
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((36, 64, 3), "uint8")}
    written = [frames_of(tmp_path / f"{number}.png")[0] for number in range(1, 6)]
    assert np.array_equal(frames, written) and not np.array_equal(frames[0], frames[-1])


def test_two_runs_of_frames_can_be_drawn_in_turn():
    def run(start):
        return film.frames(catalog.bundled_path("2048"), start=start, duration=1, fps=5, **SMALL)

    assert np.array_equal(
        list(zip(run(1), run(9), strict=True)), np.stack([[*run(1)], [*run(9)]], 1)
    )


def test_a_script_needs_no_guard_and_a_compiled_bot_is_gone_before_the_filming(tmp_path):
    (tmp_path / "script.py").write_text(
        "import multiprocessing, sys\n"
        "from gpu_puzzles import film\n"
        "print('numpy' in sys.modules)\n"
        "film.record('2048', 'a.replay', seed=1, start=1, duration=1)\n"
        "print('numba' in sys.modules, multiprocessing.active_children())\n"
    )
    command = [sys.executable, "script.py"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("False\nFalse []\n", "")
    inline = Autopilot(header("2048", player="expert"))
    inline.play_until(240)
    inline.run.end()
    assert (tmp_path / "a.replay").read_text() == format_replay(inline.run.replay)


def test_a_picked_seed_is_logged_and_nothing_is_printed(tmp_path, caplog, capsys):
    with caplog.at_level(logging.INFO, "gpu_puzzles.film"):
        film.record("2048", tmp_path / "a.replay", bot="casual", start=0, duration=0.5)
    seed = catalog.load_replay(tmp_path / "a.replay").header.setup.seed
    assert caplog.messages[0] == f"seed {seed}" and capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("source", "wrong", "told"),
    [
        ("2048", {"sed": 1}, "did you mean seed?"),
        ("2048", {"seed": 1.5}, "--seed must be a whole number"),
        ("2048", {"fps": 0}, "from 1 to 240"),
        ("2048", {"duration": float("nan")}, "--duration must be a number"),
        ("2048", {"size": (640,)}, "is not a size"),
        ("2048", {"size": (8, 8)}, "16x16"),
        ("2048", {"quality": "hihg"}, "did you mean high?"),
        ("2048", {"camera": (0, 91)}, "PITCH"),
        ("2048", {"set": {"size": 9}}, "from 3 to 8"),
        ("2048", {"backgrounds": "nowhere"}, "no folder nowhere"),
        ("2048", {"max_size": "8MB"}, "does not apply"),
        ("attract", {"games": ["2048", "chess"]}, "no game 'chess'"),
        ("missing.replay", {}, "missing.replay: cannot be read"),
    ],
)
def test_a_wrong_call_is_refused_before_a_frame_is_asked_for(source, wrong, told):
    with pytest.raises(film.RefusalError, match=told.replace("?", r"\?")):
        film.frames(source, **SMALL | wrong)


def test_numbers_may_be_numpys_and_sizes_are_read_as_people_write_them():
    given = checked(seed=np.int64(3), fps=Fraction(25, 2), size=np.array([64, 36]), highlight=True)
    assert (given.seed, given.fps, given.size, given.highlight) == (3, 12.5, (64, 36), 1)
    typed = ("8MB", "8 mb", "8M", "1.5MB", "1,5MB", "500kB", "2MiB", 4096)
    sizes = [8e6, 8e6, 8e6, 1.5e6, 1.5e6, 5e5, 2 << 20, 4096]
    assert [checked(max_size=text).max_size for text in typed] == sizes
