"""The logo over a progress bar, for a wait while shaders are compiled."""

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import title_card, widgets

# In HUD units.
WIDTH, HEIGHT, PADDING = 400.0, 148.0, 40.0
LOGO_SIZE, LOGO_DROP, BAR_HEIGHT = 35.0, 56.0, 8.0
CARD_ALPHA = 0.94


def draw(screen: Rect, share: float) -> Canvas:
    canvas = Canvas(screen)
    card = Rect.around(screen.center_x, screen.center_y, WIDTH, HEIGHT)
    widgets.card(canvas, card, CARD_ALPHA)
    inner = card.inset(PADDING)
    title_card.logo(canvas, inner.x, card.y + LOGO_DROP, LOGO_SIZE)
    bar = inner._replace(y=inner.bottom - BAR_HEIGHT / 2, height=BAR_HEIGHT)
    widgets.meter(canvas, bar, share, rgb(title_card.LOGO_CODES[0]))
    return canvas
