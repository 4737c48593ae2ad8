"""How the play sets the hall's growth and signals, which place/hall.glsl names."""

from gpu_puzzles.fx.easing import clamp, lerp, progress, smooth
from gpu_puzzles.games.blockfall.rules.state import Phase
from gpu_puzzles.games.blockfall.view.animation import Context
from gpu_puzzles.gfx.scene import Mood
from gpu_puzzles.sim.clock import TICK_RATE

FIRST_GROWTH, WHOLE_AT_LEVEL = 0.15, 10
FLOOD_SECONDS, EBB_SECONDS, CURTAIN_SECONDS = 1.2, 0.6, 0.3
# The next picture comes this long before its stage, so that lighting the hall anew delays no move.
CHANGE_SECONDS = 0.2
DIMMEST_FLOOD = 0.4  # with the flash setting at 0


def seconds_left(ctx: Context) -> float:
    """Under STAGE CLEAR, until the picture changes."""
    return (ctx.state.wait - ctx.blend) / TICK_RATE - CHANGE_SECONDS


def stage_shown(ctx: Context) -> int:
    early = ctx.state.phase == Phase.STAGE_CLEAR and not ctx.look.reduced_motion
    return ctx.state.level + (early and seconds_left(ctx) <= 0.0)


def curtain(ctx: Context) -> float:
    """From 0 to 1: it falls as one stage ends, and rises on the next."""
    if ctx.state.phase == Phase.STAGE_CLEAR and not ctx.look.reduced_motion:
        return 1.0 - smooth(clamp(seconds_left(ctx) / CURTAIN_SECONDS))
    return 1.0 - smooth(progress(ctx.time, ctx.animation.entered, CURTAIN_SECONDS))


def of_hall(mood: Mood, ctx: Context) -> Mood:
    state, animation, time = ctx.state, ctx.animation, ctx.time
    built = (animation.level.at(time) - 1.0) / (WHOLE_AT_LEVEL - 1)
    if state.mode.goal:
        built = animation.progress.at(time)
    flood, light = progress(time, animation.unveiled, FLOOD_SECONDS), 0.0
    if state.phase == Phase.STAGE_CLEAR:
        light = 1.0 if ctx.look.reduced_motion else smooth(clamp(seconds_left(ctx) / EBB_SECONDS))
    light *= lerp(DIMMEST_FLOOD, 1.0, ctx.look.flash)
    staged = float(state.mode.staged)
    return mood._replace(
        growth=lerp(FIRST_GROWTH, 1.0, clamp(built)),
        signals=(flood, light, staged * curtain(ctx), 1.0 - staged),
    )
