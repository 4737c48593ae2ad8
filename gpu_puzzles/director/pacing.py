"""Which moments a film dwells on, and how its time ramps round them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gpu_puzzles.director.moments import Moment, Span, best_apart
from gpu_puzzles.director.time_map import Ramp, TimeMap
from gpu_puzzles.fx.easing import clamp

# The weights from which a moment gets shots of its own, slow motion, and a freeze.
FILMED_WEIGHT, SLOWED_WEIGHT, FROZEN_WEIGHT = 0.6, 2.0, 4.0

# Film seconds, unless they are named as the game's.
ARRIVAL_SECONDS = 1.2  # the camera is in place at least this long before a climax
RETURN_SECONDS = 2.2  # from a payoff's height back to the play view
BREATH_SECONDS = 5.0  # of the play view, at least, between two moments
ESTABLISHING_SECONDS = 4.2
LEAST_PAYOFF_SECONDS = 0.4  # a moment that the film's end would cut shorter gets no shots

FREEZE_RATE, SLOW_RATE = 1 / 30, 0.25
# The ramps of each: down to the peak, and up from it.
FREEZE = (
    (Ramp(0.3, 1.0, 0.4), Ramp(0.7, 0.4, FREEZE_RATE)),
    (Ramp(1.5, FREEZE_RATE, FREEZE_RATE), Ramp(0.6, FREEZE_RATE, 1.0)),
)
SLOW_MOTION = (
    (Ramp(0.3, 1.0, SLOW_RATE), Ramp(0.7, SLOW_RATE, SLOW_RATE)),
    (Ramp(0.5, SLOW_RATE, SLOW_RATE), Ramp(0.5, SLOW_RATE, 1.0)),
)

# A highlight:
RAMPS_FROM_SECONDS, WHOLE_RAMPS_FROM_SECONDS, SHORTEST_RAMPS = 2.0, 6.5, 0.55
WHOLE_RAMPS_LEFT_SECONDS = 4.5  # besides its build-up
LEAD_IN_GAME_SECONDS = 0.3  # before the moment starts
PAYOFF_SHARES = (0.13, 0.22)  # of its length
SPARE_LEAD_SHARE = 0.68  # of any time to spare
MOST_HURRY = 2.0  # a long build-up is hurried to fit. Any faster, and a chain's links would strobe
HURRY_EASE_SECONDS = 0.3
_CLIMAX_ITERATIONS, _HURRY_ITERATIONS = 8, 12


class Brief(NamedTuple):
    """What is wanted of an edit."""

    start: float  # the game time that may be used
    end: float
    seconds: float | None = None  # the film's length, unless the game runs out first
    speed: float = 1.0
    ramps: bool = True
    establish: bool = True  # it opens with a move through the place
    moving: bool = True  # the camera is the director's, so a climax may freeze for an orbit
    climax_at: float | None = None  # the film time for a highlight's climax


class Beat(NamedTuple):
    """A moment that gets shots of its own."""

    moment: Moment
    frozen: Span | None = None  # in film time


class Pacing(NamedTuple):
    time_map: TimeMap
    seconds: float
    beats: list[Beat]  # in order


class _Dwell(NamedTuple):
    """The ramps round a moment's peak."""

    down: Sequence[Ramp] = ()
    up: Sequence[Ramp] = ()

    @property
    def seconds(self) -> float:
        return sum(ramp.seconds for ramp in (*self.down, *self.up))

    def game_span(self, peak: float) -> Span:
        return peak - _covered(self.down), peak + _covered(self.up)

    def frozen(self, film_start: float) -> Span:
        """From halfway down to the freeze, until it thaws."""
        slowing = self.down[0].seconds + self.down[1].seconds / 2
        return film_start + slowing, film_start + self.seconds - self.up[-1].seconds / 2


def pace_stretch(moments: Iterable[Moment], brief: Brief) -> Pacing:
    speed, wanted = brief.speed, math.inf if brief.seconds is None else brief.seconds
    first = brief.start + brief.establish * ESTABLISHING_SECONDS * speed
    last = min(brief.end, brief.start + wanted * speed)
    ramps: list[Ramp] = []
    beats, film_time, game_time = [], 0.0, brief.start
    for moment in _chosen(moments, first, last, speed):
        freezes = brief.moving and moment.weight >= FROZEN_WEIGHT
        dwell = _dwell(freezes, speed)
        slows, resumes = dwell.game_span(moment.peak)
        until = film_time + (slows - game_time) / speed
        if film_time + (moment.climax - game_time) / speed + LEAST_PAYOFF_SECONDS > wanted:
            break
        fits = until + dwell.seconds + LEAST_PAYOFF_SECONDS <= wanted and resumes <= brief.end
        slowed = brief.ramps and fits and moment.weight >= SLOWED_WEIGHT
        beats.append(Beat(moment, dwell.frozen(until) if slowed and freezes else None))
        if slowed:
            ramps += (Ramp(until - film_time, speed, speed), *dwell.down, *dwell.up)
            film_time, game_time = until + dwell.seconds, resumes
    time_map = TimeMap(brief.start, speed, ramps)
    return Pacing(time_map, min(wanted, time_map.film_time(brief.end)), beats)


def pace_highlight(moments: Iterable[Moment], moment: Moment, brief: Brief) -> Pacing:
    """The whole moment where that can be fitted, and otherwise its climax and what leads to it."""
    speed, seconds = brief.speed, math.inf if brief.seconds is None else brief.seconds
    slowed = brief.ramps and seconds >= RAMPS_FROM_SECONDS
    opening = max(brief.start, moment.start - LEAD_IN_GAME_SECONDS)
    # What the build-up needs comes out of the ramps, and then out of the payoff.
    left = seconds - (moment.peak - opening) / (MOST_HURRY * speed)
    scale = clamp(
        min(seconds / WHOLE_RAMPS_FROM_SECONDS, left / WHOLE_RAMPS_LEFT_SECONDS), SHORTEST_RAMPS
    )
    dwell = _dwell(brief.moving, speed, scale) if slowed else _Dwell()
    slows, resumes = dwell.game_span(moment.peak)
    if slows < brief.start or resumes > brief.end:
        slowed, dwell = False, _Dwell()
        slows = resumes = min(moment.peak, brief.end)

    # Film seconds on either side of the dwell.
    most_before, most_after = (slows - brief.start) / speed, (brief.end - resumes) / speed
    free = min(seconds - dwell.seconds, most_before + most_after)
    title = brief.establish * ESTABLISHING_SECONDS
    least, most = (share * min(seconds, free + dwell.seconds) for share in PAYOFF_SHARES)
    after = clamp((moment.end - resumes) / speed, 0.0, clamp(left - dwell.seconds, least, most))
    spare = free - after - (slows - opening) / speed - title
    after += (1.0 - SPARE_LEAD_SHARE) * max(0.0, spare)
    before = clamp(free - after, max(0.0, free - most_after), most_before)

    def paced(before: float) -> TimeMap:
        if not slowed:
            return TimeMap(slows - before * speed, speed)
        lead = _lead_in(before, slows - max(opening, brief.start + title * speed), speed, title)
        return TimeMap(max(0.0, slows - _covered(lead)), speed, (*lead, *dwell.down, *dwell.up))

    # A hurried lead-in moves the climax too.
    for _ in range(_CLIMAX_ITERATIONS * (brief.climax_at is not None)):
        late = paced(before).film_time(moment.climax) - (brief.climax_at or 0.0)
        before = clamp(before - late, 0.0, most_before)
    time_map = paced(before)
    seconds = min(seconds, max(free + dwell.seconds, 0.0), time_map.film_time(brief.end) + 1e-9)
    star = Beat(moment, dwell.frozen(before) if slowed and brief.moving else None)
    start, end = _reserved(moment, speed)
    others = (
        *_chosen(moments, time_map.game_time(title), start - BREATH_SECONDS * speed, speed, True),
        *_chosen(moments, end + BREATH_SECONDS * speed, time_map.game_time(seconds), speed),
    )
    beats = sorted((star, *map(Beat, others)), key=lambda beat: beat.moment.climax)
    return Pacing(time_map, seconds, beats)


def _lead_in(seconds: float, game_seconds: float, speed: float, steady: float) -> list[Ramp]:
    """It covers this much of the game if it can, after `steady` seconds at the usual speed."""
    steady = min(steady, seconds)
    hurried, rate = seconds - steady - HURRY_EASE_SECONDS, speed
    if hurried <= 0.0 or game_seconds <= (seconds - steady) * speed:
        return [Ramp(seconds, speed, speed)]
    for _ in range(_HURRY_ITERATIONS):  # the ease covers more as the rate rises
        rate = (game_seconds - Ramp(HURRY_EASE_SECONDS, rate, speed).covered) / hurried
        rate = clamp(rate, speed, MOST_HURRY * speed)
    ease = Ramp(HURRY_EASE_SECONDS, rate, speed)
    return [Ramp(steady, speed, speed), Ramp(hurried, rate, rate), ease]


def _dwell(freezes: bool, speed: float, scale: float = 1.0) -> _Dwell:
    down, up = (
        [Ramp(scale * seconds, speed * first, speed * last) for seconds, first, last in ramps]
        for ramps in (FREEZE if freezes else SLOW_MOTION)
    )
    return _Dwell(down, up)


def _covered(ramps: Iterable[Ramp]) -> float:
    return sum(ramp.covered for ramp in ramps)


def _reserved(moment: Moment, speed: float) -> Span:
    """The game time for which a moment has the camera."""
    start = min(moment.start, moment.climax - ARRIVAL_SECONDS * speed)
    return start, max(moment.end, moment.peak + RETURN_SECONDS * speed)


def _chosen(
    moments: Iterable[Moment], first: float, last: float, speed: float, whole: bool = False
) -> list[Moment]:
    """In order. The first may lose its start, and unless `whole` the last its end."""

    def fits(moment: Moment) -> bool:
        end = _reserved(moment, speed)[1] if whole else moment.climax + LEAST_PAYOFF_SECONDS * speed
        in_time = first <= moment.climax - ARRIVAL_SECONDS * speed and end <= last
        return in_time and moment.weight >= FILMED_WEIGHT

    def span(moment: Moment) -> Span:
        start, end = _reserved(moment, speed)
        return start, end + BREATH_SECONDS * speed

    fitting = (one._replace(start=max(one.start, first)) for one in moments if fits(one))
    return sorted(best_apart(fitting, span))
