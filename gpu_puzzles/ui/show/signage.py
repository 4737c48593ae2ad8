"""The foot of the show: the owner's sign, the invitation to play, and the QR code.

So that nothing burns in, they change sides from round to round and drift in between.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.font import Face
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style
from gpu_puzzles.ui.show.brand import Brand, Logo, QrCode

PLAY = "play"  # the invitation's hotspot

MARGIN, FOOT_MARGIN, GAP = 40.0, 22.0, 26.0
SIGN_HEIGHT, INVITATION_HEIGHT = 88.0, 68.0
CROWDED_FROM, CROWDED_SIGN_HEIGHT = 1.5, 170.0  # lines of words; an upright screen has room
GROUND_ALPHA, GROUND_FADE, GROUND_RISE = 0.66, 40.0, 8.0  # it is dark enough over white
ONE_ROW_FROM_WIDTH = 1200.0
INVITATION_SIZE, INVITATION_WIDTH = 46.0, 480.0  # the width is its room beside a sign
BREATH_SECONDS = 4.0
WIDEST_LOGO, WIDEST_WORDS = 190.0, 760.0
TITLE_SIZES, MESSAGE_SIZES = (
    (36.0, 30.0, 25.0, 21.0),
    (23.0, 20.0, 18.0),
)  # the first that fits is used
LINE_SPACING = 1.25
PAGE_SECONDS, PAGE_FADE_SECONDS = 6.5, 0.35  # of a message that does not fit at once
SMALLEST_CODE, MODULE_UNITS, CODE_PAD_MODULES = 132.0, 3.2, 1.5
CARD = rgb(0xE9EBF5)  # a little under white, which is kinder to a screen
DRIFT_UNITS, DRIFT_SECONDS = (14.0, 7.0), (83.0, 59.0)  # across and down
SWEEP_SHARE = 0.45  # of the free width, which an invitation that is alone drifts over


class SignageLayout(NamedTuple):
    height: float  # what the game leaves free at the foot
    sign: Rect | None
    invitation: Rect | None
    code: Rect | None

    @property
    def whole_height(self) -> float:
        """With a code that stands taller in its corner."""
        return max(self.height, self.code.height + FOOT_MARGIN if self.code else 0.0)


def drift(time: float) -> tuple[float, float]:
    across, down = (math.sin(math.tau * time / seconds) for seconds in DRIFT_SECONDS)
    return DRIFT_UNITS[0] * across, DRIFT_UNITS[1] * down


@lru_cache(maxsize=8)
def arrange(screen: Rect, brand: Brand, invites: bool, mirrored: bool = False) -> SignageLayout:
    area, code = screen.inset(MARGIN, FOOT_MARGIN), None
    signed = bool(brand.title or brand.message or brand.logo)
    one_row = screen.width >= ONE_ROW_FROM_WIDTH
    if brand.code:
        side = max(SMALLEST_CODE, MODULE_UNITS * (brand.code.modules + 2 * CODE_PAD_MODULES))
        code = Rect(area.right - side, area.bottom - side, side, side)
        area = area._replace(width=area.width - side - GAP)
    height = SIGN_HEIGHT if signed else INVITATION_HEIGHT * invites
    if screen.height > screen.width and _sign_width(brand) > CROWDED_FROM * area.width:
        height = CROWDED_SIGN_HEIGHT
    sign = invitation = whole = area._replace(y=area.bottom - height, height=height)
    if signed and invites and one_row:
        sign = whole._replace(width=min(_sign_width(brand), area.width - INVITATION_WIDTH - GAP))
        invitation = whole._replace(x=area.right - INVITATION_WIDTH, width=INVITATION_WIDTH)
    elif signed and invites:
        height += INVITATION_HEIGHT + GAP / 2
        top = area.bottom - (INVITATION_HEIGHT if mirrored else height)
        invitation = whole._replace(y=top, height=INVITATION_HEIGHT)
        sign = whole._replace(y=area.bottom - height) if mirrored else whole
    elif signed:
        sign = whole._replace(width=min(_sign_width(brand), area.width))
    if code and not one_row:  # a wide screen has room for it beside the board
        height = max(height, code.height)
    rects = [sign if signed else None, invitation if invites else None, code]
    if mirrored:
        rects = [rect and rect._replace(x=screen.width - rect.right) for rect in rects]
    return SignageLayout(height and height + FOOT_MARGIN, *rects)


def draw_signage(
    screen: Rect,
    brand: Brand,
    keys: tuple[str, ...],
    accent: Color,
    time: float,
    mirrored: bool,
    still: bool,
) -> Canvas:
    """`keys` are those that start a game. With none, there is no invitation."""
    canvas, layout = Canvas(screen), arrange(screen, brand, bool(keys), mirrored)
    canvas.shift = across, down = drift(time)
    if layout.sign or layout.invitation:
        ground = screen.inset(-4 * GROUND_FADE, 0)._replace(
            y=screen.bottom - layout.height - GROUND_RISE
        )
        canvas.panel(ground, style.PANEL, GROUND_ALPHA, softness=GROUND_FADE)
    if layout.sign:
        _draw_sign(canvas, layout.sign, brand, accent, time)
    if layout.invitation:
        breath = 0.5 if still else 0.5 - 0.5 * math.cos(math.tau * time / BREATH_SECONDS)
        free = _draw_invitation(canvas, layout.invitation, keys, accent, breath)
        if not (layout.sign or layout.code):
            canvas.shift = (max(DRIFT_UNITS[0], SWEEP_SHARE * free) * across / DRIFT_UNITS[0], down)
        canvas.hotspots.append((layout.invitation.inset(-GAP), PLAY))
    if layout.code and brand.code:
        _draw_code(canvas, layout.code, brand.code)
    return canvas


def _draw_invitation(
    canvas: Canvas, area: Rect, keys: tuple[str, ...], accent: Color, breath: float
) -> float:
    """Returns the width that it leaves free."""
    parts = ["Press", *(part for key in keys for part in (key, "or"))]
    parts[-1] = "to play"
    space, pad, key_scale = 0.34, 0.42, 0.8  # in ems
    widths = [
        font.measure(part, key_scale, "heavy") + 2 * pad
        if n % 2
        else font.measure(part, 1, "heavy")
        for n, part in enumerate(parts)
    ]
    ems = sum(widths) + space * (len(parts) - 1)
    size = min(INVITATION_SIZE, area.width / ems)
    x, y, lit = area.center_x - ems * size / 2, area.center_y, blend(accent, WHITE, 0.55)
    for index, (part, width) in enumerate(zip(parts, widths, strict=True)):
        if index % 2:
            cap = Rect(x, y - 0.66 * size, width * size, 1.26 * size)
            radius, side = 0.28 * size, cap._replace(y=cap.y + 0.12 * size)
            canvas.panel(cap, accent, 0.25 + 0.45 * breath, radius=radius, softness=0.5 * size)
            canvas.panel(side, blend(accent, style.PANEL, 0.45), radius=radius)
            canvas.panel(cap, blend(lit, WHITE, round(0.4 * breath, 2)), radius=radius, edge=0.5)
            canvas.text(
                part, cap.center_x, cap.center_y, key_scale * size, style.PANEL,
                align=CENTER, face="heavy",
            )  # fmt: skip
        else:
            canvas.text(part, x, y, size, style.TEXT, face="heavy")
        x += (width + space) * size
    return area.width - ems * size


def _draw_sign(canvas: Canvas, area: Rect, brand: Brand, accent: Color, time: float) -> None:
    if brand.logo:
        width = _logo_width(brand.logo)
        _draw_logo(
            canvas, Rect(area.x, area.center_y - SIGN_HEIGHT / 2, width, SIGN_HEIGHT), brand.logo
        )
        area = area._replace(x=area.x + width + 0.8 * GAP, width=area.width - width - 0.8 * GAP)
    room = min(area.width, WIDEST_WORDS)
    title_size, title, size, pages = _typeset(brand.title, brand.message, room, area.height)
    page = pages[int(time // PAGE_SECONDS) % len(pages)]
    y = area.center_y - LINE_SPACING * (title_size * len(title) + size * len(pages[0])) / 2
    for line in title:
        middle = y + LINE_SPACING * title_size / 2
        canvas.text(line, area.x, middle, title_size, style.TEXT, face="heavy", fit=room)
        y += LINE_SPACING * title_size
    if len(pages) > 1:
        age = time % PAGE_SECONDS
        canvas.opacity = clamp(min(age, PAGE_SECONDS - age) / PAGE_FADE_SECONDS)
    for line in page:
        ink = blend(accent, WHITE, 0.8)
        canvas.text(line, area.x, y + LINE_SPACING * size / 2, size, ink, fit=room)
        y += LINE_SPACING * size
    canvas.opacity = 1.0


@lru_cache(maxsize=8)
def _typeset(
    title: str, message: str, width: float, height: float
) -> tuple[float, list[str], float, list[list[str]]]:
    """The title's size and lines, and the message's size and pages."""
    for title_size in TITLE_SIZES:
        if len(heading := _wrapped(title, title_size, width, "heavy")) <= 1:
            break
    while len(heading) > 2:
        heading = _wrapped(title, title_size := 0.9 * title_size, width, "heavy")
    left = height + FOOT_MARGIN / 2 - LINE_SPACING * title_size * len(heading)
    for size in MESSAGE_SIZES:
        lines, most = (
            _wrapped(message, size, width, "text"),
            max(1, int(left / LINE_SPACING / size)),
        )
        if len(lines) <= most:
            break
    pages = [lines[first : first + most] for first in range(0, len(lines), most)]
    return title_size, heading, size, pages or [[]]


def _wrapped(text: str, size: float, width: float, face: Face) -> list[str]:
    """A title is one paragraph. A word that is longer than a line is broken anywhere."""
    lines = []
    for paragraph in [text] if face == "heavy" else text.splitlines():
        for line in font.wrap(paragraph, size, width, face):
            step = math.ceil(len(line) / max(1, math.ceil(font.measure(line, size, face) / width)))
            lines += [line[first : first + step] for first in range(0, len(line), step)]
    return lines


def _sign_width(brand: Brand) -> float:
    """No more than it needs, so that it keeps to its side."""
    lines = (font.measure(line, MESSAGE_SIZES[0]) for line in brand.message.splitlines())
    words = max([font.measure(brand.title, TITLE_SIZES[0], "heavy"), *lines]) + 1
    return min(words, WIDEST_WORDS) + (_logo_width(brand.logo) + GAP if brand.logo else 0.0)


def _logo_width(logo: Logo) -> float:
    width, height = logo.bitmap.size
    return clamp(SIGN_HEIGHT * width / height, SIGN_HEIGHT / 2, WIDEST_LOGO)


def _draw_logo(canvas: Canvas, area: Rect, logo: Logo) -> None:
    width, height = logo.bitmap.size
    if logo.needs_card:
        area = area.inset(10)
        canvas.panel(area.fit(width / height).inset(-10), CARD, radius=12)
    canvas.bitmaps.append((logo.bitmap, area.fit(width / height), 1.0))


def _draw_code(canvas: Canvas, card: Rect, code: QrCode) -> None:
    module = card.width / (code.modules + 2 * CODE_PAD_MODULES)
    canvas.panel(card._replace(y=card.y + 5), style.PANEL, 0.5, radius=14, softness=16)
    canvas.panel(card, CARD, radius=12)
    canvas.bitmaps.append((code.bitmap, card.inset(CODE_PAD_MODULES * module), 1.0))
