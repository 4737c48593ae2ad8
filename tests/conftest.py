import gc
import os
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings

from gpu_puzzles.base.worker import Job, Worker
from tests.app.rig import Rig
from tests.spoiling import spoiler
from tests.support import only_on_linux

LEFT_OUT = pytest.StashKey()

# Tests draw headless, and windows get a display of their own.
os.environ.pop("DISPLAY", None)
# Frames are few and small, so Mesa's optimiser costs more than it saves. The pixels are the same.
os.environ.setdefault("GALLIVM_PERF", "nopt")
gc.set_threshold(
    50_000, 20, 20
)  # a worker's caches hold millions of objects, which are slow to walk

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Nothing touches the real settings, scores or replays."""
    monkeypatch.setenv("GPU_PUZZLES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def rig():
    with Rig() as app:
        yield app


@pytest.fixture
def late_bots(monkeypatch):
    """No bot is ever ready, so what is on show does not depend on another process's speed."""
    monkeypatch.setattr(Worker, "stream", lambda worker, *_: Job(worker, 0))


def pytest_collection_modifyitems(config, items):
    """Leaves out what this system lacks the means for. A skip would fail in CI."""
    for item in items:
        if "display" in item.fixturenames:
            item.add_marker(only_on_linux("it drives an X11 window with xdotool"))
    marks = {item: list(item.iter_markers("needs")) for item in items}
    left_out = [item for item in items if any(sys.platform not in m.args[0] for m in marks[item])]
    items[:] = [item for item in items if item not in left_out]
    config.hook.pytest_deselected(items=left_out)
    config.stash[LEFT_OUT] = Counter(
        mark.args[1]
        for item in left_out
        for mark in marks[item]
        if sys.platform not in mark.args[0]
    )


def pytest_terminal_summary(terminalreporter, config):
    for reason, count in config.stash.get(LEFT_OUT, {}).items():
        terminalreporter.line(f"Left out {count}: {reason}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skipped test: {report.longrepr}"
    return report


@pytest.fixture
def spoil(monkeypatch):
    return spoiler(monkeypatch)
