"""The wheel must carry everything: it is built, unpacked elsewhere and made to record."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import av

ROOT = Path(__file__).parent.parent


def test_the_wheel_records_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import gpu_puzzles.cli as c; print(c.__file__); c.main()"
    record = "record 2048 --seed 1 --bot casual --start 1 --duration 0.2 --size 160x90 -o demo.mp4"
    done = subprocess.run(
        [sys.executable, "-c", script, *record.split()],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        check=True,
        capture_output=True,
        text=True,
    )
    assert done.stdout.startswith(str(tmp_path / "site"))
    with av.open(tmp_path / "demo.mp4") as file:
        assert file.streams.video[0].frames == 12
