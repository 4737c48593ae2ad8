"""Has a bot play the game that a clip is to show."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.bots.choosing import apart_if_compiled
from gpu_puzzles.film.clips.clip import ENDLESS_SECONDS, HIGHLIGHT_SECONDS, ClipRequest
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.sim.clock import ROUNDING_TICKS, TICK_RATE, tick_at
from gpu_puzzles.sim.replay import Header, Record, Replay

ENDING_REACH_SECONDS = 10.0  # a demo opens later to take in a game's end that comes this soon after
HIGHLIGHT_SEARCH_SECONDS = 180.0  # how long a bot plays for one


class _Played(NamedTuple):
    """The next part of a bot's game."""

    records: list[Record]
    share: float  # of the bot's work that is done
    request: ClipRequest  # with nothing left open; only the last part's is final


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
