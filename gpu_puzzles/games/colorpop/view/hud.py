"""What a bot thinks, made visible: where it would put the pair, and the chain that it has ready."""

from typing import NamedTuple

from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.games.colorpop.rules.field import GREY, WIDTH, Landing
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.view.animation import Animation
from gpu_puzzles.games.colorpop.view.palette import LONGEST_CHAIN, heat
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.ui import style, widgets

CARD_HEIGHT = 104.0
_LANDINGS = [
    [[x, first], [other, second]]
    for x in range(WIDTH)
    for other in range(x, min(x + 2, WIDTH))
    for first in range(1, GREY)
    for second in range(1, GREY)
]


class Advice(NamedTuple):
    landing: Landing  # empty when it was meant for an earlier pair
    chain: int
    fires: bool


def read(ctx: DrawContext[State, Animation]) -> Advice | None:
    """A note may come from a file, so only known values are taken from it."""
    note = ctx.note
    if not note or note.get("landing") not in _LANDINGS:
        return None
    if note.get("chain") not in range(LONGEST_CHAIN + 1):
        return None
    known = _LANDINGS[_LANDINGS.index(note["landing"])]
    current = note.get("pair") == ctx.state.placed
    landing = tuple((x, color) for x, color in known) if current else ()
    return Advice(landing, int(note["chain"]), note.get("fires") is True)


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    advice = read(ctx)
    if advice is None or ctx.state.lost:
        return
    canvas, area = frame.canvas, ctx.layout.aside
    area = area._replace(height=min(area.height, CARD_HEIGHT))
    widgets.card(canvas, area)
    inner = area.inset(18, 0.16 * area.height)
    if advice.fires:
        text = f"{advice.chain} chain firing" if advice.chain > 1 else "Tidying up"
    elif advice.chain > 1:
        text = f"{advice.chain} chain ready"
    else:
        text = "Building" if ctx.by_bot else "Follow the dashes"
    color = heat(advice.chain)
    ink = blend(color, WHITE, 0.4) if advice.fires else style.TEXT
    if area.height >= 0.75 * CARD_HEIGHT:
        widgets.caption(canvas, "bot's view" if ctx.by_bot else "hint", inner.x, inner.y + 6)
        inner = Rect(inner.x, inner.y + 20, inner.width, inner.height - 20)
    canvas.text(text, inner.x, inner.center_y - 7, 23, ink, face="heavy", fit=inner.width)
    meter = Rect(inner.x, inner.bottom - 5, inner.width, 6)
    widgets.meter(canvas, meter, advice.chain / LONGEST_CHAIN, color)
