"""Call-outs and the verdict of a finished game, set beside the board and never over it."""

import math
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.fx.easing import clamp, ease_in, ease_out, progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import block_letters
from gpu_puzzles.present.presentation import Hud

# A call-out of size 1 has letters this large at most, and takes this share of its area's width.
HEADLINE_SIZE, FIGURE_SIZE, WIDTH_SHARE = 104.0, 36.0, 0.88
HEIGHT_SHARE = 0.9  # at most, which leaves room for letters to overshoot
GROWTH = 1.7  # letters grow with this power of the call-out's size
CAPITALS_PITCH, LINE_PITCH, DESCENT = 0.9, 1.1, 0.35  # ems
UNSPACED_BREAK_WORTH = 0.62  # a break inside Japanese, say, must buy much larger letters
MOST_LINES, MOST_BREAKS = 3, 12  # only so many places to break a text are tried
DETAIL_SIZES, DETAIL_EMS_A_LINE, DETAIL_PITCH = (15.0, 21.0), 10.0, 1.3
DETAIL_DELAY_SECONDS, DETAIL_SECONDS = 0.14, 0.2
LEAVE_SECONDS = 0.16
GROWN_WHILE_HELD = 0.04  # it keeps coming toward the viewer, by this share of its size
RAYS_FROM_SIZE, RAYS, RAY_SECONDS = 0.85, 14, 0.5
VERDICT_SIZE = 1.0


class _Line(NamedTuple):
    text: str
    size: float
    y: float  # from the middle of the whole


class _Lockup(NamedTuple):
    """Words stacked so that each line fills the same width, over the lines of their detail."""

    lines: tuple[_Line, ...]
    details: tuple[_Line, ...]


def draw_callouts(hud: Hud, callouts: list[Callout], time: float, still: bool) -> None:
    """Only the newest headline and the newest figure show, so that they never pile up."""
    layout = hud.layout
    live = [one for one in (*callouts, *hud.callouts) if 0.0 <= time - one.birth < one.life]
    live.sort(key=lambda one: (one.birth, one.size))
    headlines, figures = [one for one in live if not one.at], [one for one in live if one.at]
    if headlines:
        draw_lockup(hud.canvas, headlines[-1], layout.headline, HEADLINE_SIZE, time, still)
    crowded = layout.figure == layout.headline
    if figures and not (headlines and (crowded or headlines[-1].birth > figures[-1].birth)):
        draw_lockup(hud.canvas, figures[-1], layout.figure, FIGURE_SIZE, time, still)


def draw_verdict(hud: Hud, headline: str, detail: str, age: float) -> None:
    verdict = Callout(0.0, math.inf, headline, detail, hud.accent, VERDICT_SIZE, None)
    draw_lockup(hud.canvas, verdict, hud.layout.headline, HEADLINE_SIZE, age, still=False)


def draw_lockup(
    canvas: Canvas, callout: Callout, area: Rect, usual: float, time: float, still: bool
) -> None:
    age = time - callout.birth
    share = min(WIDTH_SHARE * math.sqrt(callout.size), 1.0 - GROWN_WHILE_HELD)
    room = (share * area.width, HEIGHT_SHARE * area.height)
    lockup = _set(callout.text, callout.detail, *room, usual * callout.size**GROWTH)
    x, y = area.center_x, area.center_y
    gone = ease_in(progress(age, callout.life - LEAVE_SECONDS, LEAVE_SECONDS))
    scale = 1.0 if still else 1.0 + GROWN_WHILE_HELD * age / callout.life - 0.5 * gone
    age = math.inf if still else age

    canvas.opacity = 1.0 - gone**3
    if callout.size >= RAYS_FROM_SIZE and not callout.at and math.isfinite(callout.life):
        _draw_rays(canvas, area, callout.color, callout.size, progress(age, 0.0, RAY_SECONDS))
    lines = [(line.text, y + scale * line.y, scale * line.size) for line in lockup.lines]
    block_letters.draw(canvas, lines, x, callout.color, age)
    arrived = ease_out(progress(age, DETAIL_DELAY_SECONDS, DETAIL_SECONDS))
    canvas.opacity *= arrived
    for text, size, down in lockup.details:
        top = y + scale * down - 8 * (1.0 - arrived)
        block_letters.draw_small(canvas, text, x, top, size, callout.color, room[0])
    canvas.opacity = 1.0


@lru_cache(maxsize=64)
def _set(text: str, detail: str, width: float, height: float, largest: float) -> _Lockup:
    """Breaks the words wherever that makes their smallest line the largest."""
    small = clamp(width / DETAIL_EMS_A_LINE, *DETAIL_SIZES)
    clauses = [detail] if font.measure(detail, small) <= width else detail.split(" · ")
    details = [line for clause in clauses for line in font.wrap(clause, small, width)]
    below = DETAIL_PITCH * small * len(details) + 6 * bool(details)
    words = font.words(text)
    step = 1 + len(words) // MOST_BREAKS
    leading = CAPITALS_PITCH if text.isupper() else LINE_PITCH

    def sized(breaks: tuple[int, ...]) -> list[tuple[str, float]]:
        texts = [
            "".join(words[start:end]).strip() for start, end in pairwise((0, *breaks, len(words)))
        ]
        sizes = [min(largest, width / block_letters.width(one)) for one in texts]
        hanging = 0.0 if details else DESCENT * sizes[-1]
        shrink = clamp((height - below) / (leading * sum(sizes) + hanging), 0.1)
        return [(one, size * shrink) for one, size in zip(texts, sizes, strict=True)]

    def worth(breaks: tuple[int, ...]) -> float:
        unspaced = sum(not words[at - 1].endswith(" ") for at in breaks)
        return min(size for _, size in sized(breaks)) * UNSPACED_BREAK_WORTH**unspaced

    ways = (
        cuts for n in range(MOST_LINES) for cuts in combinations(range(step, len(words), step), n)
    )
    best = sized(max(ways, key=worth))
    total = leading * sum(size for _, size in best) + below
    lines, top = [], -total / 2
    for one, size in best:
        lines.append(_Line(one, size, top + 0.46 * leading * size))
        top += leading * size
    pitch = DETAIL_PITCH * small
    under = (_Line(one, small, top + 6 + pitch * (row + 0.5)) for row, one in enumerate(details))
    return _Lockup(tuple(lines), tuple(under))


def _draw_rays(canvas: Canvas, area: Rect, color: Color, size: float, spent: float) -> None:
    """Strokes that fly out from behind a headline as it lands, to the edge of its area."""
    if spent >= 1.0:
        return
    count, tint = round(RAYS * size * size), blend(color, WHITE, 0.35)
    head, tail = 1.0 - (1.0 - spent) ** 4, ease_out(spent)
    for index in range(count):
        angle, reach = math.tau * (index + 0.3) / count, 1.0 - 0.18 * (index % 2)
        dx, dy = math.cos(angle) * area.width / 2, math.sin(angle) * area.height / 2
        start, end = (
            (area.center_x + dx * along, area.center_y + dy * along)
            for along in (reach * (0.45 + 0.55 * tail), reach * (0.45 + 0.55 * head))
        )
        canvas.line(start, end, 4.0 * (1.0 - spent), tint, min(1.0, 8 * spent))
