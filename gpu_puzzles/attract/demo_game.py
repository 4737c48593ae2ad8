"""A game for the show: its replay, simulated a slice at a time, and its cuts."""

import math

from gpu_puzzles import catalog
from gpu_puzzles.attract.cutting import CutSearch
from gpu_puzzles.director.editing import Edit, edit_highlight, edit_stretch
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import Moment
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.indexer import catch_up
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Header, Replay


class DemoGame:
    builder: FrameBuilder  # only once it is loaded, and not to be used once it is broken

    def __init__(self, name: str, stands_in: bool = False) -> None:
        self.name = name
        self.stands_in = stands_in
        self.broken = False
        self.header: Header | None = None
        self._opening_tick: int | None = None  # once it is loaded
        self._indexer: ReplayIndexer | None = None
        self._searches: dict[tuple[float, bool], CutSearch] = {}

    def __str__(self) -> str:
        """What it takes to play it again."""
        if self.header is None:
            return self.name
        setup = self.header.setup
        flags = [f"--mode {setup.mode} --seed {setup.seed} --bot {self.header.player}"]
        flags += (f"--set {key}={value}" for key, value in setup.options.items())
        return f"{self.name} {' '.join(flags)}"

    @property
    def loaded(self) -> bool:
        return self._opening_tick is not None and not self.broken

    @property
    def ready(self) -> bool:
        return self.loaded and self._indexer is not None and self._indexer.done

    @property
    def moments(self) -> list[Moment]:
        return self._indexer.moments if self._indexer else []

    def load(self, replay: Replay, opening_tick: int = 0) -> None:
        """Nothing before the opening is shown."""
        self.header = replay.header
        self.builder = catalog.frame_builder(replay)
        self.builder.opens_at = opening_tick / TICK_RATE
        self._opening_tick = opening_tick

    def prepare(self, seconds: float = math.inf) -> None:
        """Simulates for about this long."""
        if self._opening_tick is None or self.broken:
            return
        if self._indexer is None:
            run = self.builder.run
            run.sparse = True  # checkpoints of the lead-in would only slow the garbage collector
            if catch_up(run, self._opening_tick, seconds):
                run.sparse = False
                self._indexer = ReplayIndexer(self.builder, from_tick=self._opening_tick)
        if self._indexer:
            self._indexer.work(seconds)
            if self._indexer.damage:
                raise self._indexer.damage

    def cut(self, length: float, directed: bool, seconds: float = math.inf) -> Edit | None:
        """Its best stretch of about this length, unless that takes more than `seconds` to find."""
        if not self.ready:
            self.prepare(seconds)
            if seconds < math.inf:
                return None
        builder, moments = self.builder, self.moments
        if (search := self._searches.get((length, directed))) is None:
            search = CutSearch(builder.run.replay, moments, builder.opens_at, length, directed)
            self._searches[length, directed] = search
        if not search.work(seconds):
            return None
        brief, star, *_ = search.best
        if star is None:
            return edit_stretch(builder, moments, brief)
        return edit_highlight(builder, moments, star, brief)

    def break_off(self) -> None:
        self.broken = True
