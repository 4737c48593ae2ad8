"""Turns a replay, a time and the look settings into a frame."""

from typing import Any

from gpu_puzzles.fx.cues import Callout, Sound
from gpu_puzzles.fx.easing import clamp, progress
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Backdrop, Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present import callouts, hud
from gpu_puzzles.present.active_cues import ActiveCues
from gpu_puzzles.present.layout import arrange
from gpu_puzzles.present.presentation import NO_USER, DrawContext, Presentation, UserState
from gpu_puzzles.present.state import PresentationState, StatePresenter
from gpu_puzzles.sim.clock import ROUNDING_TICKS, TICK_RATE, tick_at
from gpu_puzzles.sim.replay import HUMAN, Replay
from gpu_puzzles.sim.run import Run

SETTLED_SECONDS = 60.0  # by then every motion is over, which is what reduced motion shows
VERDICT_DELAY_SECONDS, VERDICT_FADE_SECONDS = 0.9, 0.5
VERDICT_DIMMING = 0.3


class FrameBuilder:
    def __init__(self, replay: Replay, presentation: Presentation[Any, Any]) -> None:
        self.presentation = presentation
        self.run: Run[Any] = Run(replay, StatePresenter(replay.header, self.presentation))
        self.opens_at = 0.0  # when the board makes its entrance

    @property
    def presented(self) -> PresentationState:
        show: PresentationState = self.run.presented
        return show

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, which must be short and end at the run's tick."""
        slack = ROUNDING_TICKS / TICK_RATE
        return [
            cue
            for cue in self.presented.cues
            if isinstance(cue, Sound) and after + slack < cue.birth <= until + slack
        ]

    def frame(
        self, time: float, size: tuple[int, int], look: Look, user: UserState = NO_USER
    ) -> Frame:
        """`size` is the viewport's, in pixels."""
        run, presentation = self.run, self.presentation
        run.seek(tick_at(time))
        time = max(time, run.tick / TICK_RATE)
        show, screen = self.presented, screen_for(*size)
        live = ActiveCues(show.cues, time, look)
        world = presentation.framing(run.state, user)
        layout = arrange(screen, round(world.width / world.height, 4), look.hud)
        track_time = time + SETTLED_SECONDS * look.reduced_motion
        backdrop = Backdrop(
            presentation.backdrop,
            presentation.accent,
            *live.excitement(),
            clamp(show.tension.at(track_time)),
        )
        camera = Camera(world, layout.board, screen, live.pose(world))
        frame = Frame(look, camera, layout.board, backdrop, time)

        by_bot = run.replay.header.player != HUMAN
        noted_at, note = run.replay.note_at(run.tick) or (0, user.hint)
        ctx = DrawContext(
            setup=run.replay.header.setup,
            state=run.state,
            history=run.history,
            blend=clamp(time * TICK_RATE - run.tick),
            animation=show.animation,
            time=track_time,
            layout=layout,
            user=user,
            by_bot=by_bot,
            note=note if look.hud else None,
            entry_age=track_time - self.opens_at,
            note_age=time - noted_at / TICK_RATE,
        )
        presentation.draw(frame, ctx)
        live.add_to(frame)
        if look.hud:
            hud.draw_hud(frame.canvas, layout, self._readout(frame, track_time, by_bot), user)
            self._draw_words(frame, live, track_time)
        else:
            frame.canvas.quads.clear()
        return frame

    def _readout(self, frame: Frame, time: float, by_bot: bool) -> hud.Readout:
        run, show = self.run, self.presented
        header, rolling = run.replay.header, show.score.at(time)
        mode = header.setup.mode + " mode" * (header.setup.mode == header.player)
        words = [mode] if len(header.game.modes) > 1 or not by_bot else []
        if by_bot:
            words.append(f"{header.player.lower().removesuffix('bot').strip()} bot")
        elif run.summary.assisted:
            words.append("assisted")
        behind = show.score.target - rolling
        return hud.Readout(
            title=header.game.title,
            subtitle=" · ".join(words),
            accent=frame.backdrop.accent,
            score=max(0, round(rolling)),
            swell=clamp(behind / (abs(behind) + 40.0)),
            stats=tuple(self.presentation.stats(run.state)),
            status=show.status,
        )

    def _draw_words(self, frame: Frame, live: ActiveCues, time: float) -> None:
        ended_at = self.presented.ended_at
        shown = 0.0
        if ended_at is not None:
            shown = progress(time, ended_at + VERDICT_DELAY_SECONDS, VERDICT_FADE_SECONDS)
        if shown:
            frame.dimming = max(frame.dimming, VERDICT_DIMMING * shown)
            callouts.draw_verdict(frame, *self.presentation.verdict(self.run.state), shown)
        else:
            callouts.draw_callouts(frame, live.of(Callout))
