"""An edit: the shots and the time map for a stretch of a replay. It gives frames by film time."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from gpu_puzzles.director.coverage import shots_for
from gpu_puzzles.director.moments import Moment
from gpu_puzzles.director.pacing import Brief, Pacing, pace_highlight, pace_stretch
from gpu_puzzles.director.shots import Shot
from gpu_puzzles.director.time_map import TimeMap
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import smooth
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.frame_builder import USUAL, Composition, FrameBuilder
from gpu_puzzles.present.presentation import NO_USER, UserState
from gpu_puzzles.present.shot_view import Filming
from gpu_puzzles.sim.clock import tick_at

__all__ = ["Brief", "Edit", "edit_highlight", "edit_stretch"]

# The low tier has one angle, so there a cut to much the same subject would jump. It eases, by way
# of a view of both.
FLAT_EASE_SECONDS, ALIKE_SHARE = 0.7, 0.22


@dataclass(frozen=True)
class Edit:
    builder: FrameBuilder
    time_map: TimeMap
    duration: float
    shots: Sequence[Shot]  # with none, the camera is the play view's
    climax: float | None = None  # a highlight's, in film time

    def shot_at(self, time: float) -> Shot:
        return self.shots[bisect_right(self.shots, time, 1, key=lambda shot: shot.start) - 1]

    def is_close(self, time: float) -> bool:
        """The camera is on a moment, and not on the whole game."""
        keys = self.shot_at(time).keys
        return bool(keys[0].areas) and time < max(key.time for key in keys if key.areas)

    def filming(self, time: float, size: Size, look: Look) -> Filming | None:
        if look.reduced_motion or not self.shots:
            return None
        shot, staging = self.shot_at(time), self.builder.staging(size)
        vantage = shot.vantage(time, self.builder, staging)
        cut = min(shot.start, shot.end, key=lambda cut: abs(time - cut))
        near = 1.0 - abs(time - cut) / FLAT_EASE_SECONDS
        if not look.options.meshes and near > 0.0 and 0.0 < cut < self.duration:
            before, after = (
                self.shot_at(at).vantage(cut, self.builder, staging)
                for at in (math.nextafter(cut, 0.0), cut)
            )
            if _alike(before.subject, after.subject):
                both = Box.bounding((before.subject, after.subject, vantage.subject))
                between = vantage._replace(subject=both, fill=min(before.fill, after.fill))
                vantage = vantage.toward(between, smooth(near))
        return Filming(vantage, self.time_map.film_time)

    def frame(
        self,
        time: float,
        size: Size,
        look: Look,
        user: UserState = NO_USER,
        composition: Composition = USUAL,
    ) -> Frame:
        game_time, filming = max(0.0, self.time_map.game_time(time)), self.filming(time, size, look)
        return self.builder.frame(game_time, size, look, user, composition, filming)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this short stretch of the film, with their births in its time."""
        time_map = self.time_map
        after, until = time_map.game_time(after), time_map.game_time(until)
        self.builder.run.seek(tick_at(until))
        sounds = self.builder.sounds(after, until)
        return [sound._replace(birth=time_map.film_time(sound.birth)) for sound in sounds]


def edit_stretch(builder: FrameBuilder, moments: Sequence[Moment], brief: Brief) -> Edit:
    """From the brief's start on."""
    return _edit(builder, pace_stretch(moments, brief), brief)


def edit_highlight(
    builder: FrameBuilder, moments: Sequence[Moment], moment: Moment, brief: Brief
) -> Edit:
    """Round one moment, wherever in the brief's stretch that is."""
    return _edit(builder, pace_highlight(moments, moment, brief), brief, moment)


def _edit(builder: FrameBuilder, pacing: Pacing, brief: Brief, star: Moment | None = None) -> Edit:
    sided, angles = bool(builder.run.game.board), builder.presentation.angles
    shots = shots_for(pacing, angles, brief.establish, sided) if brief.moving else []
    climax = None if star is None else pacing.time_map.film_time(star.climax)
    return Edit(builder, pacing.time_map, pacing.seconds, shots, climax)


def _alike(one: Box, other: Box) -> bool:
    reach = ALIKE_SHARE * max(one.width, one.height)
    return all(abs(a - b) < reach for a, b in zip(one, other, strict=True))
