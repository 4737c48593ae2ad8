"""The parts of a cut film: clips and cards. Each is asked for by its own age."""

from dataclasses import dataclass, replace
from typing import Protocol

from gpu_puzzles import catalog
from gpu_puzzles.audio.jingles import fanfare
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.director.editing import Brief, edit_stretch
from gpu_puzzles.director.pacing import ESTABLISHING_SECONDS
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.soundtrack import sounds_of
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.effects import INSTANT_SECONDS
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.present.overlay import film_titles
from gpu_puzzles.sim.replay import Replay

CARD_SECONDS = 2.0
_CARD_SPEED = 0.3  # of its game, so that a climax lasts through an ending
_ENDING_CAMERA_SECONDS = 3.2  # into the establishing move, which an ending runs backwards
_FANFARE_GAIN = 0.7


class Part(Protocol):
    """While the next part fades in, it is asked for frames a little past its end."""

    @property
    def seconds(self) -> float: ...

    def frame(self, age: float, size: Size) -> Frame: ...

    def sounds(self, after: float, until: float) -> list[Sound]: ...

    def music(self, age: float) -> tuple[Tune | None, float]: ...


@dataclass(frozen=True)
class ClipPart:
    clip: Clip
    look: Look
    replay: Replay
    caption: str = ""
    lead: float = 0.0  # seconds by which it is played early, so that its climax is on a beat

    @property
    def seconds(self) -> float:
        return self.clip.duration

    def game_time(self, age: float) -> float:
        return max(0.0, self.clip.source_time(age + self.lead))

    def frame(self, age: float, size: Size) -> Frame:
        frame = self.clip.source.frame(self.game_time(age), size, self.look)
        if not self.caption:
            return frame
        canvas, accent = Canvas(frame.screen), frame.scene.world.mood.accent
        still = self.look.reduced_motion
        film_titles.draw_caption(canvas, self.caption, accent, age, self.seconds, still)
        return frame.under(canvas)

    def sounds(self, after: float, until: float) -> list[Sound]:
        heard = sounds_of(self.clip, after + self.lead, until + self.lead)
        return [sound._replace(birth=sound.birth - self.lead) for sound in heard]

    def music(self, age: float) -> tuple[Tune | None, float]:
        return self.clip.source.music(self.game_time(age))


class Card:
    """Words beside the game that they open or close, seen from afar."""

    seconds = CARD_SECONDS

    def __init__(self, text: str, beside: ClipPart, closes: bool) -> None:
        self._text, self._closes = text, closes
        self._look = replace(beside.look, hud=HudPart.NONE)
        self._builder = catalog.frame_builder(beside.replay)
        self._builder.run.sparse = True
        edge = beside.game_time(beside.seconds * closes)
        self._start = edge if closes else max(0.0, edge - _CARD_SPEED * CARD_SECONDS)
        brief = Brief(0.0, ESTABLISHING_SECONDS, ramps=False)
        self._camera = edit_stretch(self._builder, [], brief)

    def frame(self, age: float, size: Size) -> Frame:
        look, canvas = self._look, Canvas(screen_for(*size))
        words, window = film_titles.card_layout(canvas.screen)
        filming = self._camera.filming(
            max(0.0, _ENDING_CAMERA_SECONDS - age) if self._closes else age, size, look
        )
        composition = Composition(windows=(window,))
        frame = self._builder.frame(
            self._start + _CARD_SPEED * age, size, look, composition=composition, filming=filming
        )
        accent = self._builder.presentation.accent
        film_titles.draw_card(canvas, words, self._text, accent, age, look.reduced_motion)
        return frame.under(canvas)

    def sounds(self, after: float, until: float) -> list[Sound]:
        if self._closes and after <= 0.0 < until:
            return [Sound(0.0, INSTANT_SECONDS, fanfare, 0, _FANFARE_GAIN, 0.0)]
        return []

    def music(self, age: float) -> tuple[Tune | None, float]:
        return self._builder.presentation.tune, 0.0
