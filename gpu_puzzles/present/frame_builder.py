"""Turns a replay, a time and the look settings into a frame."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from gpu_puzzles.fx.cues import Callout, Sound
from gpu_puzzles.fx.easing import clamp, lerp, progress
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size, View
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.place import UNIT_BOUNDS
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, Mood, Scene, World
from gpu_puzzles.gfx.transform import IDENTITY, Transform
from gpu_puzzles.present.active_cues import ActiveCues
from gpu_puzzles.present.overlay import callouts
from gpu_puzzles.present.overlay.hud import Readout, draw_hud
from gpu_puzzles.present.overlay.layout import Arranger, Layout, arrange
from gpu_puzzles.present.play_view import play_view
from gpu_puzzles.present.presentation import (
    NO_USER,
    DrawContext,
    Hud,
    Presentation,
    Staging,
    UserState,
)
from gpu_puzzles.present.shot_view import Filming, Vantage, room_for_shots, shot_view, window_for
from gpu_puzzles.present.state import PresentationState, StatePresenter
from gpu_puzzles.sim.clock import ROUNDING_TICKS, TICK_RATE, tick_at
from gpu_puzzles.sim.players import HUMAN
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.ui.words import bot_called

SETTLED_SECONDS = 60.0  # by then every motion is over, which is what reduced motion shows
VERDICT_DELAY_SECONDS, VERDICT_FADE_SECONDS = 0.9, 0.5
HALF_SWELL_POINTS = 40.0  # the score's digits are half swollen with this many still to roll
_BACKDROP_MARGIN_SHARE = 0.08


class Composition(NamedTuple):
    """How a screen wants the game shown, where that is not the usual way."""

    hud_opacity: float = 1.0  # at 0 the HUD is not drawn, but keeps its room
    dimming: float = 0.0
    windows: tuple[Rect, ...] = ()  # the board moves to whichever shows it largest
    moved: float = 1.0  # the share of its way there
    swing: Pose = LEVEL
    footer_share: float = 0.0  # of the screen's height, which is left free at the bottom
    side_share: float = 0.0  # and of its width, at the right


USUAL = Composition()


class FrameBuilder:
    def __init__(self, replay: Replay, presentation: Presentation[Any, Any, Any]) -> None:
        self.presentation = presentation
        self.run: Run[Any] = Run(replay, StatePresenter(replay.header, presentation))
        self.opens_at = 0.0  # when the board makes its entrance

    @property
    def presented(self) -> PresentationState:
        presented: PresentationState = self.run.presented
        return presented

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch, which must be short and end at the run's tick."""
        slack = ROUNDING_TICKS / TICK_RATE
        sounds = self.presented.cues.of(Sound)
        return [sound for sound in sounds if after + slack < sound.birth <= until + slack]

    def board(self, time: float, look: Look, transform: Transform = IDENTITY) -> Board:
        """The game alone, to stand in any scene and be seen by any camera."""
        time = self._seek(time)
        cues = self._active_cues(time, look)
        return self._board(self._context(time, look, NO_USER, None), cues, time, transform)

    def frame(
        self,
        time: float,
        size: Size,
        look: Look,
        user: UserState = NO_USER,
        composition: Composition = USUAL,
        filming: Filming | None = None,
    ) -> Frame:
        """The game in its own world, under its HUD. The camera is the play view's, or a shot's."""
        time = self._seek(time)
        cues = self._active_cues(time, look)
        bounds = self.presentation.framing(self.run.state, user)
        screen, layout = self.layout(size, look, user, composition, filmed=bool(filming))
        if filming:
            view = self.shot_view(filming.vantage, size, look, composition, cues.shake(bounds))
            look = replace(look, hud=look.hud & ~HudPart.LABELS)  # they would not turn with it
        else:
            place, pose = self.presentation.place, cues.pose(bounds).plus(composition.swing)
            view = play_view(place, bounds, layout.board, screen, size, look, pose)
        camera = view.camera

        ctx = self._context(time, look, user, user.pointer and camera.pick(*user.pointer))
        board = self._board(ctx, cues, time, IDENTITY)
        scene = Scene(world_of(self.presentation, look, time, board.mood, bounds), (board,))

        verdict = self._verdict_shown(ctx)
        view = view._replace(dimming=composition.dimming)
        if not (look.hud and composition.hud_opacity):
            return Frame(scene, view)
        canvas = Canvas(screen, composition.hud_opacity, coarse=not look.options.meshes)
        hud = Hud(canvas, layout, camera, board.mood.accent, [])
        draw_hud(hud, self.presentation, ctx, self._readout(ctx, hud))
        if verdict:
            age = ctx.time - (self.presented.ended_at or 0.0) - VERDICT_DELAY_SECONDS
            headline, detail = self.presentation.verdict(ctx.state)
            if filming and not look.reduced_motion:
                detail = detail.split(" · ")[0]  # a column of figures would be lost in a close-up
                age = filming.film_time(time) - filming.film_time(time - age)
            callouts.draw_verdict(hud, headline, detail, age)
        elif HudPart.CALLOUTS in look.hud:
            self._draw_callouts(hud, time, look, filming)
        return Frame(scene, view, (hud.canvas,))

    def layout(
        self,
        size: Size,
        look: Look,
        user: UserState,
        composition: Composition,
        filmed: bool = False,
    ) -> tuple[Rect, Layout]:
        """The whole screen in HUD units, and how the board and the HUD share it."""
        bounds = self.presentation.framing(self.run.state, user)
        if filmed:
            bounds = room_for_shots(bounds, size, look.hud)
        return lay_out(bounds, size, look.hud, composition, filmed=filmed)

    def staging(self, size: Size) -> Staging:
        bounds = self.presentation.framing(self.run.state, NO_USER)
        return Staging(bounds, bounds)

    def shot_view(
        self,
        vantage: Vantage,
        size: Size,
        look: Look,
        composition: Composition = USUAL,
        shake: tuple[float, float] = (0.0, 0.0),
    ) -> View:
        place, bounds = self.presentation.place, self.staging(size).bounds
        screen, layout = self.layout(size, look, NO_USER, composition, filmed=True)
        window = layout.board
        if not (composition.windows or layout.banded or self.run.game.board):
            window = window_for(vantage.spread, layout, look.hud)
        play = play_view(place, bounds, layout.board, screen, size, look)
        vantage = vantage._replace(subject=vantage.subject.moved(*shake))
        return shot_view(play, place, bounds, vantage, window, self.presentation.angles)

    def _draw_callouts(self, hud: Hud, time: float, look: Look, filming: Filming | None) -> None:
        shown = self._active_cues(time, look).of(Callout)
        if filming:
            shown, time = filming.retimed(shown), filming.film_time(time)
            hud = hud._replace(callouts=filming.retimed(hud.callouts))
        callouts.draw_callouts(hud, shown, time, look.reduced_motion)

    def _seek(self, time: float) -> float:
        self.run.seek(tick_at(time))
        return max(time, self.run.tick / TICK_RATE)

    def _active_cues(self, time: float, look: Look) -> ActiveCues:
        cues, pieces = self.presented.cues, self.presentation.piece_colors
        if pieces and (colors := pieces.palette(look).cue_colors):
            cues = cues.recolored(colors)
        return ActiveCues(cues, time, look)

    def _context(
        self, time: float, look: Look, user: UserState, pointer: tuple[float, float] | None
    ) -> DrawContext[Any, Any, Any]:
        run, header = self.run, self.run.replay.header
        noted_at, note = run.replay.note_at(run.tick) or (0, user.hint)
        track_time = time + SETTLED_SECONDS * look.reduced_motion
        return DrawContext(
            setup=header.setup,
            state=run.state,
            tick=run.tick,
            history=run.history,
            blend=clamp(time * TICK_RATE - run.tick),
            animation=self.presented.animation,
            time=track_time,
            entry_age=track_time - self.opens_at,
            look=look,
            user=user,
            pointer=pointer,
            by_bot=header.player != HUMAN,
            note=note if HudPart.ADVICE in look.hud else user.hint,
            note_age=time - noted_at / TICK_RATE,
        )

    def _board(
        self, ctx: DrawContext[Any, Any, Any], cues: ActiveCues, time: float, transform: Transform
    ) -> Board:
        presentation, changing = self.presentation, self.presentation.changing_accent
        accent = changing(ctx) if changing else presentation.accent
        mood = Mood(accent, clamp(self.presented.tension.at(ctx.time)), *cues.excitement())
        board = Board(self.run.game.name, mood, time, transform)
        presentation.draw(board, ctx)
        cues.add_to(board)
        return board

    def _verdict_shown(self, ctx: DrawContext[Any, Any, Any]) -> float:
        ended_at = self.presented.ended_at
        if ended_at is None or HudPart.CALLOUTS not in ctx.look.hud:
            return 0.0
        return progress(ctx.time, ended_at + VERDICT_DELAY_SECONDS, VERDICT_FADE_SECONDS)

    def _readout(self, ctx: DrawContext[Any, Any, Any], hud: Hud) -> Readout:
        run, presented = self.run, self.presented
        header, rolling = run.replay.header, presented.score.at(ctx.time)
        mode = header.setup.mode + " mode" * (header.setup.mode == header.player)
        mode = "daily " * ctx.user.daily + mode
        words = [mode] if len(header.game.modes) > 1 or not ctx.by_bot else []
        if ctx.by_bot:
            words.append(bot_called(header.player))
        elif run.summary.assisted:
            words.append("assisted")
        behind = presented.score.target - rolling
        return Readout(
            title=header.game.title,
            subtitle=" · ".join(words),
            accent=hud.accent,
            score=max(0, round(rolling)),
            swell=clamp(behind / (abs(behind) + HALF_SWELL_POINTS)),
            stats=tuple(self.presentation.stats(run.state)),
            status=presented.status,
        )


@lru_cache(maxsize=16)
def lay_out(
    bounds: Rect,
    size: Size,
    parts: HudPart,
    composition: Composition,
    arrange: Arranger = arrange,
    filmed: bool = False,
) -> tuple[Rect, Layout]:
    aspect, (width, height) = bounds.width / bounds.height, size
    above = max(1, round(height * (1.0 - composition.footer_share)))
    area = screen_for(width, above)
    clear = area._replace(width=area.width * (1.0 - composition.side_share))
    layout = arrange(
        clear, round(aspect, 4), bool(parts & HudPart.AROUND_BOARD), HudPart.STATUS in parts
    )
    if composition.windows:
        there = max((one.fit(aspect) for one in composition.windows), key=lambda one: one.width)
        if filmed:  # a shot's subject may have any shape
            there = max(composition.windows, key=lambda one: min(one[2:]))
        sides = (lerp(a, b, composition.moved) for a, b in zip(layout.board, there, strict=True))
        layout = layout._replace(board=Rect(*sides))
    return Rect(0.0, 0.0, area.width, area.height * height / above), layout


def world_of(
    presentation: Presentation[Any, Any, Any],
    look: Look,
    time: float,
    mood: Mood | None = None,
    bounds: Rect = UNIT_BOUNDS,
) -> World:
    ambient_time = 0.0 if look.reduced_motion else time
    mood = mood or Mood(presentation.accent)
    return World(presentation.place, bounds, mood, ambient_time, look.flash)


def backdrop_frame(
    presentation: Presentation[Any, Any, Any], size: Size, look: Look, time: float
) -> Frame:
    """A game's place with no board in it, drawn as cheaply as it can be."""
    screen, look = screen_for(*size), replace(look, quality="low")
    window = screen.inset(_BACKDROP_MARGIN_SHARE * min(screen[2:]))
    view = play_view(presentation.place, UNIT_BOUNDS, window, screen, size, look)
    return Frame(Scene(world_of(presentation, look, time)), view)
