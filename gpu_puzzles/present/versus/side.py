"""One side of a match, drawn as its game draws any board."""

from collections.abc import Sequence
from typing import Any, cast

from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.transform import IDENTITY, Transform
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.presentation import NO_USER, DrawContext, Hud, Presentation, UserState
from gpu_puzzles.present.shot_view import Filming
from gpu_puzzles.present.state import PresentationState
from gpu_puzzles.sim.players import FIRST
from gpu_puzzles.sim.run import Run


class _SideRun:
    """A match's run, as if it were that of one board."""

    def __init__(self, run: Run[Any], side: int) -> None:
        self._run, self._side = run, side

    def __getattr__(self, name: str) -> Any:
        return getattr(self._run, name)

    @property
    def state(self) -> Any:
        return self._run.state.sides[self._side].board

    @property
    def history(self) -> Sequence[Any]:
        now = self._run.state.round
        return [match.sides[self._side].board for match in self._run.history if match.round == now]

    @property
    def presented(self) -> PresentationState:
        presented: PresentationState = self._run.presented.animation.sides[self._side].board
        return presented


class SideBuilder(FrameBuilder):
    def __init__(
        self, match: FrameBuilder, side: int, presentation: Presentation[Any, Any, Any]
    ) -> None:
        self.presentation = presentation
        self.run = cast(Run[Any], _SideRun(match.run, side))
        self.opens_at = 0.0
        self._match, self._side = match, side

    def board(
        self, time: float, look: Look, transform: Transform = IDENTITY, user: UserState = NO_USER
    ) -> Board:
        time = self._seek(time)
        ctx = self._context(time, look, user, None)
        return self._board(ctx, self._active_cues(time, look), time, transform)

    def draw_hud(self, hud: Hud, time: float, look: Look, filming: Filming | None) -> None:
        """Only what is pinned to the board, and its call-outs."""
        if HudPart.LABELS in look.hud and (draw := self.presentation.hud.get(HudPart.LABELS)):
            draw(hud, self._context(time, look, NO_USER, None))
        if HudPart.CALLOUTS in look.hud:
            self._draw_callouts(hud, time, look, filming)

    def _context(
        self, time: float, look: Look, user: UserState, pointer: tuple[float, float] | None
    ) -> DrawContext[Any, Any, Any]:
        """A replay keeps the notes of the first side's bot alone."""
        ctx = super()._context(time, look, user, pointer)
        by_bot = self._side not in self.run.replay.header.people
        bots_note = ctx.note if self._side == FIRST and ctx.note is not user.hint else None
        entered = max(self._match.opens_at, self._match.presented.animation.dealt)
        return ctx._replace(
            by_bot=by_bot, note=bots_note if by_bot else user.hint, entry_age=ctx.time - entered
        )
