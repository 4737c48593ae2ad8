"""The words of a cut film: its cards and its captions. A first line is a heading."""

import math

from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.fx.easing import progress
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.font import Face
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import block_letters, callouts
from gpu_puzzles.ui import style, title_card

CARD_SIZE, CARD_HEADING_HEIGHT, CARD_LINE_SIZE, CARD_LINES_HEIGHT = 170.0, 330.0, 32.0, 130.0
CARD_HEAD_START_SECONDS = 0.3  # so that a film's first frame, its usual thumbnail, can be read
WORDS_SHARE = (0.5, 0.36)  # of a wide screen's width, and of a tall one's height
MARGIN = 44.0

HEADING_SIZE, LINE_SIZE, LINE_PITCH = 56.0, 28.0, 1.25
CAPTION_WIDTH, CAPTION_HEIGHT, SHRINK = 470.0, 190.0, 0.88
CAPTION_DELAY_SECONDS, CAPTION_LEAVE_SECONDS, CAPTION_SECONDS = 0.2, 0.25, 4.0
READING_CHARACTERS_PER_SECOND = 14.0
TALL_FOOT_SHARE = 0.07  # phones lay their own controls over the foot of a tall film
_NOTHING = Rect(-1e4, -1e4, 0.0, 0.0)


def card_layout(screen: Rect) -> tuple[Rect, Rect]:
    """The words' area, and the board's."""
    inner = screen.inset(MARGIN)
    if screen.width > screen.height:
        words = inner._replace(width=WORDS_SHARE[0] * inner.width)
        return words, Rect(words.right, inner.y, inner.right - words.right, inner.height)
    words = inner._replace(height=WORDS_SHARE[1] * inner.height)
    return words, Rect(inner.x, words.bottom, inner.width, inner.bottom - words.bottom)


def draw_card(
    canvas: Canvas, area: Rect, text: str, accent: Color, age: float, still: bool
) -> None:
    heading, *rest = filter(None, map(str.strip, text.splitlines()))
    size = min(CARD_LINE_SIZE, CARD_LINES_HEIGHT / LINE_PITCH / max(1, len(rest)))
    lines = [line for one in rest for line in font.wrap(one, size, area.width)]
    below = LINE_PITCH * size * len(lines)
    height = min(CARD_HEADING_HEIGHT, area.height - below)
    above = Rect(area.x, area.center_y - (height + below) / 2, area.width, height)
    words = Callout(-CARD_HEAD_START_SECONDS, math.inf, heading, "", accent, 1.0, None)
    callouts.draw_lockup(canvas, words, above, CARD_SIZE, age, still)
    for order, line in enumerate(lines):
        rise = title_card.arrival(canvas, math.inf if still else age, order + 2) / 3
        y = above.bottom + LINE_PITCH * size * (order + 0.2) + rise
        block_letters.draw_small(canvas, line, area.center_x, y, size, accent, area.width)


def draw_caption(
    canvas: Canvas, text: str, accent: Color, age: float, seconds: float, still: bool
) -> None:
    """At the bottom left, for long enough to be read."""
    seconds = min(seconds, CAPTION_SECONDS + len(text) / READING_CHARACTERS_PER_SECOND)
    shown = 1.0 - progress(age, seconds - CAPTION_LEAVE_SECONDS, CAPTION_LEAVE_SECONDS)
    age = math.inf if still else age - CAPTION_DELAY_SECONDS
    if age <= 0.0 or shown <= 0.0:
        return
    screen, tall = canvas.screen, canvas.screen.height > canvas.screen.width
    width = screen.width - 3 * MARGIN if tall else CAPTION_WIDTH
    lines = _set(text, width)
    height = LINE_PITCH * sum(size for _, size, _ in lines)
    y = screen.bottom - MARGIN - tall * TALL_FOOT_SHARE * screen.height - height
    with canvas.shaded(_NOTHING):
        title_card.arrival(canvas, age, 0, shown)
        canvas.panel(Rect(MARGIN, y + 4, 6, height - 8), accent, radius=3)
        for order, (line, size, face) in enumerate(lines):
            x = MARGIN + 22 + title_card.arrival(canvas, age, order, shown)
            canvas.text(line, x, y + LINE_PITCH * size / 2, size, style.TEXT, face=face, fit=width)
            y += LINE_PITCH * size


def _set(text: str, width: float, scale: float = 1.0) -> list[tuple[str, float, Face]]:
    """Wrapped, and made smaller until it fits."""
    lines: list[tuple[str, float, Face]] = []
    for paragraph in filter(None, map(str.strip, text.splitlines())):
        face: Face = "text" if lines else "heavy"
        size = scale * (LINE_SIZE if lines else HEADING_SIZE)
        lines += ((line, size, face) for line in font.wrap(paragraph, size, width, face))
    fits = LINE_PITCH * sum(size for _, size, _ in lines) <= CAPTION_HEIGHT
    return lines if fits else _set(text, width, scale * SHRINK)
