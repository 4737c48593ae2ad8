"""The card in which a ghost plays: at the right of a wide screen, or the foot of a tall one."""

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets

SHARE = 0.21  # of the screen
OPACITY, RADIUS = 0.8, 10.0
PAD, MARGIN, WORDS_HEIGHT, TALLEST_PICTURE = 10.0, 20.0, 132.0, 340.0
AHEAD = rgb(0x7CF0B0)


def at_side(width: float, height: float) -> bool:
    """Only a screen that is still tall without its foot can spare that."""
    return width >= (1.0 - SHARE) * height


def draw_card(canvas: Canvas, name: str, status: str, lead: int) -> Rect:
    """Returns where its board goes. `lead` is the player's."""
    screen = canvas.screen
    if at_side(screen.width, screen.height):
        width, height = SHARE * screen.width - MARGIN, TALLEST_PICTURE + WORDS_HEIGHT
        card = Rect(screen.right - MARGIN - width, screen.center_y - height / 2, width, height)
        picture = card._replace(height=TALLEST_PICTURE).inset(PAD)
        words = Rect(picture.x + 8, picture.bottom + PAD, picture.width - 16, WORDS_HEIGHT)
    else:
        height = SHARE * screen.height - MARGIN
        card = Rect(MARGIN, screen.bottom - MARGIN - height, screen.width - 2 * MARGIN, height)
        picture, words = card.inset(PAD).columns(2, 28)
        words = words._replace(y=card.center_y - WORDS_HEIGHT / 2 + 6)
    widgets.card(canvas, card)
    x, y, room = words.x, words.y, words.width
    widgets.caption(canvas, f"ghost · {name}", x, y + 14, style.GOLD, fit=room)
    canvas.text(status, x, y + 56, 36, face="heavy", tabular=True, fit=room)
    words_of_lead, color = "You are level", style.MUTED
    if lead:
        words_of_lead = f"You {'lead' if lead > 0 else 'trail'} by {abs(lead):,}"
        color = AHEAD if lead > 0 else style.DANGER
    canvas.text(words_of_lead, x, y + 100, 19, color, tabular=True, fit=room)
    return picture
