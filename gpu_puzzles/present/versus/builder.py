"""Turns a match's replay into frames: two boards in one world."""

import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.place import stand
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, Scene
from gpu_puzzles.gfx.transform import IDENTITY, Transform
from gpu_puzzles.present.frame_builder import (
    SETTLED_SECONDS,
    USUAL,
    Composition,
    FrameBuilder,
    lay_out,
    world_of,
)
from gpu_puzzles.present.overlay import callouts
from gpu_puzzles.present.overlay.hud import draw_status
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.overlay.prompts import draw_prompts
from gpu_puzzles.present.play_view import play_view
from gpu_puzzles.present.presentation import (
    NO_USER,
    Hud,
    Presentation,
    Prompt,
    Staging,
    Stat,
    UserState,
)
from gpu_puzzles.present.shot_view import Filming
from gpu_puzzles.present.versus import arena as arenas
from gpu_puzzles.present.versus import effects, supports
from gpu_puzzles.present.versus import hud as match_hud
from gpu_puzzles.present.versus.arena import Arena
from gpu_puzzles.present.versus.look import SIDE_COLORS
from gpu_puzzles.present.versus.side import SideBuilder
from gpu_puzzles.present.versus.state import MatchAnimation, MatchPresenter, tally
from gpu_puzzles.sim.players import BOTH, FIRST, side_of
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.sim.versus.match import Match, Phase
from gpu_puzzles.ui.words import counted, stopwatch

STACKED_FROM = 1.3  # the screen's height over its width
OWN_PAN_SHARE, BOT_GAIN = 0.35, 0.45  # a person hears their own board over a bot's


class MatchBuilder(FrameBuilder):
    def __init__(self, replay: Replay, presentation: Presentation[Any, Any, Any]) -> None:
        assert presentation.versus
        self._look = presentation.versus
        self.run = Run(replay, MatchPresenter(replay.header, presentation))
        self.opens_at = 0.0
        # Nothing refers back to it, or a show's matches would wait for a full garbage collection.
        self._sides = [SideBuilder(weakref.proxy(self), side, presentation) for side in BOTH]
        self.presentation = replace(
            presentation,
            framing=partial(_bounds, self._sides[FIRST]),
            stats=partial(_stats, self._look.unit),
            verdict=partial(_verdict, self._names),
        )

    def sounds(self, after: float, until: float) -> list[Sound]:
        """A board's own tune of defeat gives way to the match's."""
        people, heard = self.run.replay.header.people, super().sounds(after, until)
        if people and self.run.state.winner not in people:
            swapped = effects.FOR_THE_BEATEN
            heard = [one._replace(recipe=swapped.get(one.recipe, one.recipe)) for one in heard]
        for side, builder in enumerate(self._sides):
            gain = BOT_GAIN if people and side not in people else 1.0
            heard += [
                one._replace(gain=gain * one.gain, pan=effects.pan(side) + OWN_PAN_SHARE * one.pan)
                for one in builder.sounds(after, until)
                if one.birth < self._animation.ended
            ]
        return heard

    def board(self, time: float, look: Look, transform: Transform = IDENTITY) -> Board:
        """The first side's."""
        return self._sides[FIRST].board(time, look, transform)

    def frame(
        self,
        time: float,
        size: Size,
        look: Look,
        user: UserState = NO_USER,
        composition: Composition = USUAL,
        filming: Filming | None = None,
    ) -> Frame:
        time = self._seek(time)
        cues, track_time = (
            self._active_cues(time, look),
            time + SETTLED_SECONDS * look.reduced_motion,
        )
        arena = _arena(self._sides[FIRST], stacked=size[1] >= STACKED_FROM * size[0])
        screen, layout = self.layout(size, look, user, composition, filmed=bool(filming))
        seen = partial(
            play_view, self.presentation.place, arena.bounds, layout.board, screen, size, look
        )
        if filming:
            shake = cues.shake(arena.bounds)
            view = self.shot_view(filming.vantage, size, look, composition, shake)
        else:
            view = seen(cues.pose(arena.bounds).plus(composition.swing))
        view = view._replace(dimming=composition.dimming)
        camera = view.camera

        boards = [self._side_board(arena, side, time, track_time, look, user) for side in BOTH]
        color, excitement = cues.excitement()
        mood = boards[FIRST].mood._replace(
            tension=clamp(self.presented.tension.at(track_time)),
            excitement_color=color,
            excitement=excitement,
        )
        between = Board("match", mood, time)
        for bolt in self._animation.bolts:
            arenas.draw_bolt(between, arena, self._look, bolt, track_time)
        scene = Scene(
            world_of(self.presentation, look, time, mood, arena.bounds), (*boards, between)
        )
        if not (look.hud and composition.hud_opacity):
            return Frame(scene, view)
        if filming:  # captions would not turn with the boards
            look = replace(look, hud=look.hud & ~HudPart.LABELS)
        elif arena.stacked:
            at_rest = seen(composition.swing).camera
            layout = match_hud.between_boards(layout, at_rest.project(0.0, 0.0)[1])
        canvas = Canvas(screen, composition.hud_opacity, coarse=not look.options.meshes)
        hud = Hud(canvas, layout, camera, mood.accent, [])
        self._draw_hud(hud, look, track_time)
        for side, board in enumerate(boards):
            own = hud._replace(camera=camera.relative_to(board.transform), accent=SIDE_COLORS[side])
            layout = (
                match_hud.filmed_side_layout(own, side)
                if filming
                else match_hud.side_layout(own, self._look, side, arena.stacked)
            )
            if HudPart.PROMPTS in look.hud and (prompts := self._prompts_of(side, user)):
                keys = match_hud.keys_layout(layout, side)
                draw_prompts(hud.canvas, keys, user._replace(prompts=prompts))
            self._draw_side_hud(own._replace(layout=layout), side, time, track_time, look, filming)
        if HudPart.CALLOUTS in look.hud:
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
        arena = _arena(self._sides[FIRST], stacked=size[1] >= STACKED_FROM * size[0])
        arrange = match_hud.arrange_filmed_match if filmed else match_hud.arrange_match
        return lay_out(arena.bounds, size, look.hud, composition, arrange, filmed)

    def staging(self, size: Size) -> Staging:
        arena = _arena(self._sides[FIRST], stacked=size[1] >= STACKED_FROM * size[0])
        return Staging(arena.bounds, self._sides[FIRST].staging(size).board, arena.spots)

    @property
    def _animation(self) -> MatchAnimation:
        animation: MatchAnimation = self.presented.animation
        return animation

    @property
    def _names(self) -> tuple[str, ...]:
        return match_hud.names_of(self.run.replay.header.players)

    def _side_board(
        self, arena: Arena, side: int, time: float, track_time: float, look: Look, user: UserState
    ) -> Board:
        match, animation, builder = self.run.state, self._animation, self._sides[side]
        transform = arenas.transform_of(
            arena, match, animation, side, self._look.well, track_time, look
        )
        board = builder.board(time, look, transform, user)
        rows = animation.sides[side].meter.at(track_time)
        arenas.draw_meter(board, self._look, side, rows, match.sides[side].board.garbage)
        if arena.stacked and side == FIRST:
            _, ground_y, _ = stand(self.presentation.place, arena.bounds).point_to_board((0, 0, 0))
            supports.draw_plinth(board, self._look, ground_y - arena.spots[side][1])
        elif arena.stacked:
            supports.draw_chains(board, self._look)
        return board

    def _prompts_of(self, side: int, user: UserState) -> tuple[Prompt, ...]:
        people = self.run.replay.header.people or (FIRST,)
        return tuple(one for one in user.prompts if people[side_of(one.command)[0]] == side)

    def _draw_hud(self, hud: Hud, look: Look, time: float) -> None:
        match: Match = self.run.state
        if HudPart.SCORE in look.hud:
            standings = tuple(
                match_hud.Standing(name, side.wins, f"{counted(side.sent, self._look.unit)} sent")
                for name, side in zip(self._names, match.sides, strict=True)
            )
            lead = round(self._animation.lead.at(time), 3)
            match_hud.draw_scoreboard(hud.canvas, hud.layout, standings, match.wins_needed, lead)
        if HudPart.STATUS in look.hud:
            draw_status(hud.canvas, hud.layout, self.presented.status)

    def _draw_side_hud(
        self,
        hud: Hud,
        side: int,
        time: float,
        track_time: float,
        look: Look,
        filming: Filming | None,
    ) -> None:
        match, animation = self.run.state, self._animation
        age = track_time - animation.ended - effects.CHEER_DELAY_SECONDS
        if match.phase != Phase.RESULT:
            self._sides[side].draw_hud(hud, time, look, filming)
            if look.hud & HudPart.SCORE:
                rows = animation.sides[side].meter.at(track_time)
                match_hud.draw_waiting(hud, self._look, side, match.sides[side].board.garbage, rows)
        elif HudPart.CALLOUTS in look.hud and match.winner != 1 - side and age >= 0.0:
            names = match_hud.short_names_of(self.run.replay.header.players)
            headline, detail = _verdict(names, match)
            if filming:
                age = filming.film_time(track_time) - filming.film_time(track_time - age)
                callouts.draw_verdict(hud, headline, detail, age)
            else:
                match_hud.draw_result(hud, self._look, headline, detail, age)


def _arena(first: SideBuilder, stacked: bool) -> Arena:
    return arenas.arena_for(first.presentation.framing(first.run.state, NO_USER), stacked)


def _bounds(first: SideBuilder, match: Match, user: UserState) -> Rect:
    return _arena(first, stacked=False).bounds


def _stats(unit: str, match: Match) -> Sequence[Stat]:
    return [
        Stat("rounds", tally(match)),
        Stat(f"{unit}s sent", f"{match.sides[FIRST].sent:,}"),
        Stat("time", stopwatch(match.played_ticks)),
    ]


def _verdict(names: Sequence[str], match: Match) -> tuple[str, str]:
    if match.winner is None:
        return "DRAW", tally(match)
    name = names[match.winner]
    prize = f"round {match.round}" if match.outcome == "playing" else f"the match, {tally(match)}"
    return f"{name} {'win' if name == 'you' else 'wins'}".upper(), prize
