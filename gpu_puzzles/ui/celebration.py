"""Medals, rays and confetti. All are functions of an age, and at rest when that is endless."""

import math
from collections.abc import Sequence

from gpu_puzzles.fx.color import WHITE, Color, blend, rgb
from gpu_puzzles.fx.easing import lerp, progress
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.sim.rng import mix
from gpu_puzzles.ui import style

METALS = {1: style.GOLD, 2: rgb(0xD9E0F5), 3: rgb(0xF0A070)}
MEDAL_TEETH, LAUREL_LEAVES = 6, 7
RAYS, RAY_TURNS_A_SECOND = 12, 0.02
CONFETTI, CONFETTI_SECONDS = 110, 4.5
CONFETTI_BEHIND_WORDS, CONFETTI_FADE = 0.22, 40.0  # its opacity, and HUD units
CONFETTI_DRAG, CONFETTI_FALL = 2.6, 110.0  # 1/s, and HUD units a second


def medal(canvas: Canvas, x: float, y: float, radius: float, mark: str, metal: Color) -> None:
    dark, side = blend(metal, style.PANEL, 0.3), 1.56 * radius
    for tooth in range(MEDAL_TEETH):
        angle = tooth * math.pi / 2 / MEDAL_TEETH
        canvas.panel(Rect.around(x, y, side, side), dark, radius=0.16 * radius, angle=angle)
    canvas.disc(x, y, 0.88 * radius, metal)
    canvas.disc(
        x - 0.2 * radius, y - 0.25 * radius, 0.4 * radius, WHITE, 0.5, softness=0.7 * radius
    )
    canvas.disc(x, y, 0.74 * radius, dark, stroke=max(1.0, 0.04 * radius))
    canvas.text(mark, x, y, radius, style.PANEL, align=CENTER, face="heavy", fit=1.1 * radius)


def laurel(canvas: Canvas, x: float, y: float, radius: float, color: Color, grown: float) -> None:
    """Two branches around a point, which grow from below as `grown` goes to 1."""
    for leaf in range(LAUREL_LEAVES):
        size = radius * progress(grown, 0.7 * leaf / LAUREL_LEAVES, 0.3) * (1.0 - 0.04 * leaf)
        turn = 0.35 + 0.29 * leaf  # radians from straight down
        for side in (-1, 1) if size else ():
            for out, lean in ((1.1, -0.6), (0.96, 0.25)):
                reach = out * radius
                at = x + side * reach * math.sin(turn), y + reach * math.cos(turn)
                shade = color if out > 1 else blend(color, style.PANEL, 0.25)
                leaf_box = Rect.around(*at, 0.3 * size, 0.11 * size)
                canvas.panel(leaf_box, shade, radius=size, angle=-side * (turn + lean))


def rays(canvas: Canvas, x: float, y: float, radius: float, color: Color, age: float) -> None:
    turned = 0.0 if math.isinf(age) else math.tau * RAY_TURNS_A_SECOND * age
    bright = blend(color, WHITE, 0.4)
    canvas.disc(x, y, 0.6 * radius, color, 0.22, softness=0.45 * radius)
    for ray in range(RAYS):
        angle, reach = turned + math.tau * ray / RAYS, radius * (1.0 - 0.22 * (ray % 2))
        tip = x + reach * math.cos(angle), y + reach * math.sin(angle)
        canvas.line((x, y), tip, 0.03 * radius, bright, 0.3, softness=0.03 * radius)


def confetti(canvas: Canvas, accent: Color, age: float, words: Sequence[Rect]) -> None:
    """Thrown from the two lower corners. It is faint where it passes behind words."""
    if not 0.0 < age < CONFETTI_SECONDS:
        return
    screen, colors = canvas.screen, (style.GOLD, WHITE, accent, style.GOLD, rgb(0xFF7AB0))
    for index in range(CONFETTI):
        across, up, spin, delay = (byte / 255 for byte in mix(index, 1).to_bytes(8)[:4])
        if (seconds := age - 0.35 * delay) <= 0.0:
            continue
        thrown, side = 1.0 - math.exp(-CONFETTI_DRAG * seconds), 1 - 2 * (index % 2)
        x = screen.center_x + side * screen.width * (0.52 - (0.04 + 0.5 * across) * thrown)
        x += 14.0 * math.sin(3.0 * seconds + 20.0 * spin)
        y = screen.bottom - screen.height * (0.5 + 0.7 * up) * thrown
        y += CONFETTI_FALL * (0.7 + 0.6 * spin) * seconds
        flutter = abs(math.cos((4.0 + 5.0 * spin) * seconds))
        alpha = 1.0 - progress(seconds, CONFETTI_SECONDS - 1.6, 1.2)
        inside = max(min(rect.right - x, y - rect.y) for rect in words)
        alpha *= lerp(1.0, CONFETTI_BEHIND_WORDS, progress(inside, -CONFETTI_FADE, CONFETTI_FADE))
        piece, color = Rect.around(x, y, 13.0, 1.5 + 6.5 * flutter), colors[index % len(colors)]
        canvas.panel(piece, color, alpha, radius=1.5, angle=(spin - 0.5) * 8.0 * seconds + index)
