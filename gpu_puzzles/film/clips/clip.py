"""A clip is what is to be recorded: a stretch of a replay, of a bot's game or of another source."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.choosing import apart_if_compiled
from gpu_puzzles.director.editing import Brief, edit_highlight, edit_stretch
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import Moment, highlights
from gpu_puzzles.director.time_map import TimeMap
from gpu_puzzles.film.clips.source import EditedSource, FrameSource, ReplaySource
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.shot_view import Vantage
from gpu_puzzles.sim.clock import ROUNDING_TICKS, TICK_RATE, tick_at, ticks
from gpu_puzzles.sim.replay import Header, Record, Replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.ui.words import counted

ENDLESS_SECONDS = 20.0  # the default length, for a source with no end of its own
ENDING_REACH_SECONDS = 10.0  # a demo opens later to take in a game's end that comes this soon after
HIGHLIGHT_SECONDS = 12.0
HIGHLIGHT_SEARCH_SECONDS = 180.0  # how long a bot plays for one

# Is told how much is done, and of how much. It may raise to stop the work.
Progress = Callable[[float, float], None]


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


class _Played(NamedTuple):
    """The next part of a bot's game."""

    records: list[Record]
    share: float  # of the bot's work that is done
    request: ClipRequest  # with nothing left open; only the last part's is final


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


def bot_game(
    header: Header, request: ClipRequest, progress: Progress
) -> tuple[Replay, ClipRequest]:
    """Has the bot play for as long as the clip needs, and fills in what was left open."""
    replay = Replay(header)
    for played in apart_if_compiled(_play, header, request):
        replay.extend(played.records)
        progress(played.share, 1.0)
    return replay, played.request


def _play(header: Header, asked: ClipRequest) -> Iterator[_Played]:
    pilot = Autopilot(header)
    run, start, duration = pilot.run, asked.start, asked.duration
    opens_freely = start is None and header.setup.board is None
    if start is None:
        start = pilot.lead_in() / TICK_RATE if opens_freely else 0.0
    if duration is None:
        duration = HIGHLIGHT_SECONDS if asked.highlight else ENDLESS_SECONDS
    request = asked._replace(start=start, duration=duration)
    span = max(duration * request.speed, HIGHLIGHT_SEARCH_SECONDS * request.highlight)
    reach = ENDING_REACH_SECONDS * (
        opens_freely and asked.duration is None and not request.highlight
    )
    end_tick = math.ceil((start + span + reach) * TICK_RATE - ROUNDING_TICKS)
    # One tick past the start at least, since a bot's note on a tick is made as it leaves it.
    last_tick, records, sent = max(end_tick, tick_at(start) + 1), run.replay.records, 0
    while pilot.playing and run.tick < last_tick:
        pilot.play_until(min(run.tick + TICK_RATE, last_tick))
        yield _Played(records[sent:], run.tick / last_tick, request)
        sent = len(records)
    if pilot.playing:
        run.end()
    else:
        pilot.finish()
        if reach:
            request = request._replace(start=max(start, run.tick / TICK_RATE - span))
    yield _Played(records[sent:], 1.0, request)


def up_to(replay: Replay, tick: int) -> Replay:
    """A copy that stops at this tick. Unlike a branch, it keeps its player and their notes."""
    copy = Replay(replay.header, (record for record in replay.records if record.tick <= tick))
    copy.length = tick
    return copy


def ended_after(replay: Replay, request: ClipRequest) -> Replay:
    """A checked copy that runs from the first tick to the clip's end."""
    run: Run[object] = Run(replay)
    run.seek(ticks(sum(_stretch(replay, request))))
    if run.tick == replay.length:
        return replay
    run.replay = up_to(replay, run.tick)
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
