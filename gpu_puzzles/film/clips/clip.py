"""A clip is what is to be recorded: a stretch of a replay, of a bot's game or of another source."""

from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.director.editing import Brief, edit_highlight, edit_stretch
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import Moment, highlights
from gpu_puzzles.director.time_map import TimeMap
from gpu_puzzles.film.clips.frame_source import EditedSource, FrameSource, ReplaySource
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.shot_view import Vantage
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.ui.words import counted

ENDLESS_SECONDS = 20.0  # the default length, for a source with no end of its own
HIGHLIGHT_SECONDS = 12.0


class ClipRequest(NamedTuple):
    """What was asked for. `start` is in the game's time and `duration` in the recording's."""

    start: float | None = None
    duration: float | None = None
    speed: float = 1.0
    highlight: bool = False
    directed: bool = False  # whether the director has the camera
    slow_motion: bool = False  # whether it may ramp the time; a highlight always may
    nth: int = 1  # which highlight, the best being 1
    steady: bool = False  # then nothing ramps, not even a highlight
    held: Vantage | None = None  # where the camera stays, if it is not directed


class Still(NamedTuple):
    """One view of a replay, to be rendered well."""

    time: float
    size: tuple[int, int]
    vantage: Vantage | None  # or else the play view


class Clip(NamedTuple):
    source: FrameSource
    start: float
    duration: float
    speed: float = 1.0
    highlight: Moment | None = None
    ramped: TimeMap | None = None  # in place of `start` and `speed`, where the time is not even

    @property
    def time_map(self) -> TimeMap:
        return self.ramped or TimeMap(self.start, self.speed)

    @property
    def climax(self) -> float | None:
        """The point of the recording at which its highlight has it."""
        return None if self.highlight is None else self.film_time(self.highlight.climax)

    def source_time(self, seconds: float) -> float:
        """The source's time at this point of the recording."""
        return self.time_map.game_time(seconds)

    def film_time(self, source_time: float) -> float:
        """The point of the recording at which the source reaches this time."""
        return self.time_map.film_time(source_time)


def of_endless(source: FrameSource, request: ClipRequest) -> Clip:
    duration = ENDLESS_SECONDS if request.duration is None else request.duration
    return Clip(source, request.start or 0.0, duration, request.speed)


def of_replay(replay: Replay, request: ClipRequest, progress: Progress) -> Clip:
    """Checks every hash up to the clip's end, so that damage is found before the first frame."""
    length, (start, span) = replay.length / TICK_RATE, _stretch(replay, request)
    last_tick = replay.length if request.highlight else min(replay.length, ticks(start + span) + 1)
    builder, moments = indexed(replay, last_tick, progress)
    best = _highlight(moments, start, request.nth) if request.highlight else None
    still = request.duration == 0.0
    seconds = HIGHLIGHT_SECONDS if request.highlight and not request.duration else request.duration
    brief = Brief(
        start,
        length,
        seconds,
        request.speed,
        ramps=(request.highlight or request.slow_motion) and not request.steady,
        establish=not (best or still),
        moving=request.directed,
    )
    if best:
        edit = edit_highlight(builder, moments, best, brief)
    else:
        edit = edit_stretch(builder, moments, brief)
    source = EditedSource(edit) if request.directed else ReplaySource(builder, request.held)
    time_map = edit.time_map
    if still:
        return Clip(source, min(best.peak, length) if best else start, 0.0, request.speed, best)
    ramped = time_map if time_map.ramps else None
    return Clip(source, time_map.start, edit.duration, request.speed, best, ramped)


def indexed(replay: Replay, tick: int, progress: Progress) -> tuple[FrameBuilder, list[Moment]]:
    """Plays it up to this tick, checking its hashes and finding its moments."""
    builder = catalog.frame_builder(replay)
    builder.run.sparse = True
    indexer = ReplayIndexer(builder)
    while indexer.tick < tick:
        indexer.advance(tick - indexer.tick)
        if indexer.damage:
            raise indexer.damage
        progress(indexer.tick, tick)
    return builder, indexer.moments


def _highlight(moments: list[Moment], start: float, nth: int) -> Moment | None:
    """A game with no feats has no best stretch, and is filmed from its start."""
    found = highlights(moments, start, count=nth)
    if len(found) < nth and nth > 1:
        has = counted(len(found), "highlight")
        raise WrongCallError(f"there is no highlight {nth}: the game has {has}")
    return found[-1] if found else None


def ended_after(replay: Replay, request: ClipRequest) -> Replay:
    """A checked copy that runs from the first tick to the clip's end."""
    run: Run[object] = Run(replay)
    run.seek(ticks(sum(_stretch(replay, request))))
    if run.tick == replay.length:
        return replay
    run.replay = replay.up_to(run.tick)
    run.end()
    return run.replay


def _stretch(replay: Replay, request: ClipRequest) -> tuple[float, float]:
    """The clip's start and span in the game's time, as far as the replay reaches."""
    length, start = replay.length / TICK_RATE, request.start or 0.0
    if start > length:
        raise WrongCallError(f"--start {start:g} is past the end: the game lasts {length:.2f} s")
    wanted = (
        HIGHLIGHT_SECONDS if request.highlight and request.duration is None else request.duration
    )
    return start, length - start if wanted is None else min(wanted * request.speed, length - start)
