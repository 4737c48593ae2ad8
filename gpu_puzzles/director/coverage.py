"""Chooses the shots: a sequence for each moment that is dwelt on, and the play between them.

The line is the play camera's axis. A cut never crosses it, but goes by way of the play view.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gpu_puzzles.director.moments import Moment
from gpu_puzzles.director.pacing import (
    ARRIVAL_SECONDS,
    ESTABLISHING_SECONDS,
    FROZEN_WEIGHT,
    RETURN_SECONDS,
    Beat,
    Pacing,
)
from gpu_puzzles.director.shots import Key, Move, Shot
from gpu_puzzles.director.time_map import TimeMap
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.easing import clamp, lerp
from gpu_puzzles.present.angles import Angle, Angles

# Film seconds.
SHORTEST_SHOT_SECONDS = 1.55
TRACKED_FROM_SECONDS = 3.0  # a build-up this long gets a tracking shot before its close-up
TRACK_KEY_SECONDS = 1.8
PULL_BACK_SECONDS, SETTLE_SECONDS = 1.5, 1.6
PLAY_SECONDS, INTERLUDE_SECONDS = 5.5, 4.5  # in turn, while nothing stands out
LAST_PLAY_SHARE = 0.7  # the play view after the last interlude, beside those before one
LEAST_KEY_GAP_SECONDS = 0.1
# Game seconds: a feat is in view for this long before and after it.
FEAT_LEAD_SECONDS, FEAT_HOLD_SECONDS = 0.6, 0.3

PLAY_FILL, DRIFT_FILL, DRIFT_DEGREES = 1.0, 0.94, 5.0
FAR_FILL, WIDE_FILL, PAYOFF_FILL, ARRIVAL_FILL = 0.5, 0.78, 0.8, 0.85
DEEP_APERTURE, PLAY_APERTURE, TRACK_APERTURE, CLOSE_APERTURE = 0.003, 0.006, 0.013, 0.024
TRACK_TRAVEL, CLOSE_TRAVEL = 0.45, 0.2  # the share of its yaw that each gives up as it goes
INTERLUDE_TRAVEL = 0.3
ORBIT_DEGREES_A_SECOND = 36.0  # at most
PAYOFF_ANGLE_SHARE, PAYOFF_DISTANCE = 0.7, 0.95
CENTRAL_SHARE = 0.25  # of its own width: a feat this near the middle is shot from either side
SIDE_FLIPS_A_SECOND = 7  # its time chooses which, as a coin would


def shots_for(pacing: Pacing, angles: Angles, establish: bool, sided: bool) -> list[Shot]:
    """`sided` is for a match, which is shot from behind the board that has the moment."""
    time_map, seconds, beats = pacing
    ways = [_way(beat.moment, sided) for beat in beats]
    takes: list[list[Key]] = []
    for beat, way in zip(beats, ways, strict=True):
        sequence = _sequence(beat, way, pacing, angles, opens=not takes and not establish)
        _bridge(takes, sequence[0][0].time, angles, establish, way)
        takes += sequence
    last = max(seconds, SHORTEST_SHOT_SECONDS * (not takes))  # even a still needs a shot
    _bridge(takes, last, angles, establish, 1.0 if round(time_map.start) % 2 else -1.0)
    starts = [0.0, *(take[0].time for take in takes[1:]), seconds]
    return [Shot(*span, tuple(take)) for span, take in zip(pairwise(starts), takes, strict=True)]


def _way(moment: Moment, sided: bool) -> float:
    """1 for the right of the line and -1 for the left: the side that the feat is on."""
    area = moment.feats[-1].area
    if sided:
        return 1.0 if moment.side > 0 else -1.0
    if area and abs(area.center[0]) > CENTRAL_SHARE * area.width:
        return 1.0 if area.center[0] > 0.0 else -1.0
    return 1.0 if round(moment.climax * SIDE_FLIPS_A_SECOND) % 2 else -1.0


def _turned(angle: Angle, share: float) -> Angle:
    return angle._replace(yaw=angle.yaw * share)


def _play(time: float, yaw: float = 0.0, fill: float = PLAY_FILL, rests: bool = False) -> Key:
    return Key(time, Move.PLAY, Angle(yaw), fill, PLAY_APERTURE, rests=rests)


def _bridge(
    takes: list[list[Key]], until: float, angles: Angles, establish: bool, way: float
) -> None:
    """Carries the film on to this time, where it cuts to a camera on this side, or ends."""
    if not takes and until >= SHORTEST_SHOT_SECONDS * (1 + establish):
        takes.append(_establishing(until, angles, way) if establish else [_play(0.0)])
    elif not takes and until > 0.0:
        takes.append([_play(0.0)])
    if not takes:
        return
    now = takes[-1][-1].time
    turns = int((until - now - PLAY_SECONDS / 2) // (PLAY_SECONDS + INTERLUDE_SECONDS))
    play = (
        (until - now - turns * INTERLUDE_SECONDS) / (turns + LAST_PLAY_SHARE) if turns > 0 else 0.0
    )
    for _ in range(turns):
        now = takes[-1][-1].time + play
        takes[-1].append(_play(now, -way * DRIFT_DEGREES, DRIFT_FILL))
        moves = (take[0].move for take in reversed(takes) if take[0].move != Move.PLAY)
        takes += _interlude(now, angles, -way, low=next(moves, None) != Move.TRACK)
        way = -way if turns % 2 == 0 else way
    if (drift := min((until - takes[-1][-1].time) / PLAY_SECONDS, 1.0)) > 0.0:
        fill = lerp(PLAY_FILL, DRIFT_FILL, drift)
        takes[-1].append(_play(until, way * DRIFT_DEGREES * drift, fill))


def _establishing(until: float, angles: Angles, way: float) -> list[Key]:
    seconds, far = min(until, ESTABLISHING_SECONDS), _turned(angles.far, way)
    return [Key(0.0, Move.ESTABLISH, far, FAR_FILL, DEEP_APERTURE), _play(seconds, rests=True)]


def _interlude(start: float, angles: Angles, way: float, low: bool) -> list[list[Key]]:
    """The whole game, from another angle. It ends in the play view, by a cut or by easing."""
    end = start + INTERLUDE_SECONDS
    if low:
        first = Key(start, Move.TRACK, _turned(angles.low, way), PLAY_FILL, TRACK_APERTURE)
        last = first._replace(time=end, angle=_turned(first.angle, 1.0 + INTERLUDE_TRAVEL))
        return [[first, last], [_play(end)]]
    high = Key(start, Move.WIDE, _turned(angles.high, way), WIDE_FILL, DEEP_APERTURE)
    middle = high._replace(time=end - SETTLE_SECONDS, angle=_turned(high.angle, 1 - TRACK_TRAVEL))
    return [[high, middle, _play(end, rests=True)]]


def _sequence(
    beat: Beat, way: float, pacing: Pacing, angles: Angles, opens: bool
) -> list[list[Key]]:
    """Perhaps a tracking shot; then a close-up, an orbit if time freezes, and a pull back."""
    (moment, frozen), time_map = beat, pacing.time_map
    start, climax, peak, end = map(time_map.film_time, moment[:4])
    cut = min(climax - ARRIVAL_SECONDS, pacing.seconds - SHORTEST_SHOT_SECONDS)
    start = min(start, cut)
    if start < SHORTEST_SHOT_SECONDS + opens * ARRIVAL_SECONDS:  # too little for a shot before it
        start = 0.0
    takes = []
    if cut - start >= TRACKED_FROM_SECONDS - ARRIVAL_SECONDS:
        takes.append(list(_tracking(start, cut, angles, way)))
    else:
        cut = start

    close = _turned(angles.close, way)
    held = _turned(close, 1.0 - CLOSE_TRAVEL)
    keys = [Key(cut, Move.CLOSE_UP, close, ARRIVAL_FILL, CLOSE_APERTURE)]
    earliest = cut + LEAST_KEY_GAP_SECONDS
    if frozen:
        goal = _turned(angles.orbit, way)
        share = clamp(ORBIT_DEGREES_A_SECOND * (frozen[1] - frozen[0]) / abs(goal.yaw - held.yaw))
        across = goal._replace(yaw=lerp(held.yaw, goal.yaw, share))
        keys.append(Key(max(frozen[0], earliest), Move.ORBIT, held, 1.0, CLOSE_APERTURE))
        keys.append(Key(frozen[1], Move.PULL_BACK, across, 1.0, CLOSE_APERTURE))
    else:
        keys.append(Key(max(peak, earliest), Move.PULL_BACK, held, 1.0, CLOSE_APERTURE))
    takes.append(keys)
    takes = _aimed(takes, moment, time_map, keys[-1].time + RETURN_SECONDS)

    keys, now = takes[-1], takes[-1][-1].time
    if frozen or moment.weight >= FROZEN_WEIGHT:
        yaw, pitch, _ = keys[-1].angle
        away = Angle(PAYOFF_ANGLE_SHARE * yaw, PAYOFF_ANGLE_SHARE * pitch, PAYOFF_DISTANCE)
        back = now + clamp(end - now, PULL_BACK_SECONDS, RETURN_SECONDS)
        whole = (None, *(feat.area for feat in moment.feats))
        keys.append(Key(back, Move.PULL_BACK, away, PAYOFF_FILL, DEEP_APERTURE, whole, moment.side))
        keys.append(_play(back + SETTLE_SECONDS, rests=True))
    else:
        keys.append(_play(now + RETURN_SECONDS, rests=True))
    return takes


def _tracking(start: float, end: float, angles: Angles, way: float) -> Iterator[Key]:
    legs = max(1, round((end - start) / TRACK_KEY_SECONDS))
    for leg in range(legs + 1):
        angle = _turned(angles.low, way * (1.0 - TRACK_TRAVEL * leg / legs))
        yield Key(lerp(start, end, leg / legs), Move.TRACK, angle, PLAY_FILL, TRACK_APERTURE)


def _aimed(
    takes: Sequence[Sequence[Key]], moment: Moment, time_map: TimeMap, until: float
) -> list[list[Key]]:
    """Each key takes in every feat that is alive on the way to it or from it."""
    aimed = []
    for take in takes:
        times = [take[0].time, *(key.time for key in take), take[-1].time]
        if take is takes[-1]:
            times[-1] = until
        spans = zip(
            map(time_map.game_time, times), map(time_map.game_time, times[2:]), strict=False
        )
        aimed.append([
            key._replace(areas=_areas(moment, *span), side=moment.side)
            for key, span in zip(take, spans, strict=True)
        ])  # fmt: skip
    return aimed


def _areas(moment: Moment, start: float, end: float) -> tuple[Box | None, ...]:
    """Between feats, the camera waits for the next."""
    feats = [feat for feat in moment.feats if feat.birth + FEAT_HOLD_SECONDS >= start]
    alive = [feat for feat in feats if feat.birth - FEAT_LEAD_SECONDS <= end]
    return tuple(feat.area for feat in alive or feats[:1] or moment.feats[-1:])
