"""The real frame loop and governor, on models of the ways in which drivers wait for a display."""

import math
from itertools import groupby
from statistics import fmean

import pytest

from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.app.screens.base import Screen
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.gfx.look import TIERS
from tests.app.rig import Rig
from tests.support import new_builder

SIZE = (320, 180)
KINDS = ("swap blocks", "next draw blocks", "fence waits for swaps", "nothing blocks")
RATES = (60, 144, 240)
FAST = dict(zip(TIERS, (0.0002, 0.0004, 0.0007, 0.0011), strict=True))  # seconds on the GPU
SLOW = dict(zip(TIERS, (0.001, 0.003, 0.02, 0.05), strict=True))
DEEPEST_QUEUE = 3


class Machine(Screen):
    """A screen that costs Python's time, the driver that it is drawn by, and their clock."""

    def __init__(self, rig, kind, hz, costs, python_seconds=0.002, timers=True):
        super().__init__(rig)
        self.kind, self.hz, self.costs = kind, hz, costs
        self.python_seconds, self.timers = python_seconds, timers
        self.now = self.drawn_at = 0.0031
        self.shown_at, self.began_at, self.tiers, self.queued = [0.0], [0.0], [], []
        self.picture = new_builder("2048").frame(0.0, SIZE, rig.look)
        rig.screen = self
        self.loop = FrameLoop(rig, self, "high", lambda: self.now)
        self.loop.refresh_hz = hz

    def frame(self, size):
        self.now += self.python_seconds / 2
        return self.picture

    def wait(self):
        signalled = self.shown_at[-1] if self.kind == "fence waits for swaps" else self.drawn_at
        self.now = max(self.now, signalled)

    def warm(self, frame):
        return iter(())

    def draw(self, frame):
        if self.kind == "next draw blocks":
            self.now = max(self.now, self.shown_at[-1])
        self.now += self.python_seconds / 2
        cost = self.costs[self.host.look.quality]
        self.drawn_at = max(self.now, self.drawn_at) + cost
        self.tiers.append(self.host.look.quality)
        return FrameStats(cost * self.timers, 1, 0)

    def swap(self):
        blank = max(math.ceil(self.drawn_at * self.hz), round(self.shown_at[-1] * self.hz) + 1)
        self.shown_at.append(blank / self.hz)
        self.queued.append(sum(at > self.now for at in self.shown_at[-DEEPEST_QUEUE - 1 :]))
        blocked_by = self.shown_at[-1 if self.kind == "swap blocks" else -DEEPEST_QUEUE - 1 :][0]
        self.now = max(self.now, blocked_by)

    def run(self, seconds):
        """Returns the frames a second that were shown."""
        frames, end = len(self.tiers), self.now + seconds
        while self.now < end:
            self.began_at.append(self.now)
            self.loop.update()
            self.loop.paint(SIZE)
            self.swap()
            self.now += self.loop.seconds_to_next_frame() + 0.0001  # a sleep always overruns
        return (len(self.tiers) - frames) / seconds

    def history(self):
        return [tier for tier, _ in groupby(self.tiers)]


@pytest.fixture
def auto():
    with Rig(quality="auto") as rig:
        yield rig


every_driver = pytest.mark.parametrize(("kind", "hz"), [(k, hz) for k in KINDS for hz in RATES])


@every_driver
def test_a_fast_gpu_reaches_ultra_at_the_full_rate_with_no_queue(auto, kind, hz):
    machine = Machine(auto, kind, hz, FAST)
    machine.run(2)
    assert machine.run(6) == pytest.approx(hz, rel=0.01)
    assert machine.history() == ["high", "ultra"]
    # Where GL cannot see the queue, a frame may be swapped just before the last one is shown.
    assert max(machine.queued) <= (2 if kind == "nothing blocks" else 1)
    lags = [shown - began for shown, began in zip(machine.shown_at, machine.began_at, strict=True)]
    assert fmean(lags[-hz:]) < 1 / hz + 0.005


@every_driver
def test_a_slow_gpu_settles(auto, kind, hz):
    machine = Machine(auto, kind, hz, SLOW)
    machine.run(15)
    assert machine.history() == ["high", "medium"] * 2  # it tries once more
    assert machine.run(25) >= 0.99 * min(hz, 120)
    assert machine.history() == ["high", "medium"] * 2


@every_driver
def test_a_hitch_costs_no_tier_and_a_bad_spell_none_for_good(auto, kind, hz):
    machine = Machine(auto, kind, hz, FAST)
    machine.run(2)
    machine.now += 0.7
    machine.run(2)
    assert machine.history() == ["high", "ultra"]
    machine.costs = dict.fromkeys(TIERS, 0.03)  # another program takes the GPU
    machine.run(2)
    assert machine.tiers[-1] != "ultra"
    machine.costs = FAST
    machine.run(13)
    assert machine.tiers[-1] == "ultra"


def test_no_tier_is_given_up_when_python_is_the_limit(auto):
    machine = Machine(auto, KINDS[0], 60, FAST, python_seconds=0.025)
    assert machine.run(5) < 40 and machine.history() == ["high"]


@pytest.mark.parametrize(("costs", "tier"), [(FAST, "ultra"), (SLOW, "medium")])
def test_a_driver_without_timers_is_judged_by_late_frames(auto, costs, tier):
    machine = Machine(auto, KINDS[1], 60, costs, timers=False)
    machine.run(8)
    assert machine.tiers[-1] == tier


def test_a_chosen_quality_is_kept_however_slow():
    with Rig(quality="ultra") as rig:
        machine = Machine(rig, KINDS[0], 60, SLOW)
        machine.run(5)
        assert machine.history() == ["ultra"]
