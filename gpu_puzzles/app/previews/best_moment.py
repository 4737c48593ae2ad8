"""A finished game's best moment, replayed by the director beside its result."""

from gpu_puzzles import catalog
from gpu_puzzles.app.previews.base import GamePreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.director.editing import Brief, Edit, edit_highlight
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import highlights
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.present.overlay import lettering
from gpu_puzzles.sim.clock import TICK_RATE, tick_at
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.ui import style
from gpu_puzzles.ui.menus import chrome

SLICE_SECONDS = 0.005
LEAST_WEIGHT = 0.5  # a game with nothing better keeps its board in view
REPLAY_SECONDS, LONGEST_BUILD_UP_SECONDS = 5.5, 6.0  # the first is besides its build-up
# The board is shown as the game left it before each replay, and for good after the last.
WAITS_SECONDS = (3.0, 8.0, 8.0)
TAG_HEIGHT, TAG_PADDING = 30.0, 14.0


class BestMoment(GamePreview):
    def __init__(self, host: Host, replay: Replay) -> None:
        super().__init__(host, replay.header.game.name)
        self.label = ""
        self._replay = replay
        self._builder = catalog.frame_builder(replay)
        self._indexer = ReplayIndexer(self._builder)
        self._edit: Edit | None = None
        self._waits = list(WAITS_SECONDS)
        self.seconds = -self._waits.pop(0)  # of the edit; before its start, the board is on show

    @property
    def showing(self) -> bool:
        return self.ready and self.seconds >= 0.0

    def draw_tag(self, canvas: Canvas, window: Rect) -> None:
        """It says that this is not the board as it stands."""
        text = f"replay · {self.label}"
        width = min(lettering.caption_width(text) + 2 * TAG_PADDING, window.width)
        tag = Rect(window.center_x - width / 2, window.bottom - TAG_HEIGHT, width, TAG_HEIGHT)
        canvas.panel(tag, style.PLATE, chrome.PLATE_ALPHA, radius=TAG_HEIGHT, edge=style.EDGE_ALPHA)
        room = width - 2 * TAG_PADDING
        lettering.caption(canvas, text, tag.x + TAG_PADDING, tag.center_y, style.GOLD, fit=room)

    def _prepare(self) -> bool:
        if not self._indexer.work(SLICE_SECONDS):
            return False
        best = highlights(moments := self._indexer.moments, count=1)
        if not best or best[0].weight < LEAST_WEIGHT:
            self.break_off()
            return False
        moment, self.label = best[0], best[0].label
        seconds = REPLAY_SECONDS + min(moment.climax - moment.start, LONGEST_BUILD_UP_SECONDS)
        brief = Brief(0.0, self._replay.length / TICK_RATE, seconds, establish=False)
        self._edit = edit_highlight(self._builder, moments, moment, brief)
        self._builder.run.seek(tick_at(self._edit.time_map.start))
        return True

    def _play(self, elapsed: float) -> None:
        assert self._edit
        before, self.seconds = self.seconds, self.seconds + elapsed
        if before >= 0.0 and len(self._waits) == len(WAITS_SECONDS) - 1:  # heard only once
            self._host.speakers.play(self._edit.sounds(before, self.seconds))
        if before < 0.0 <= self.seconds or self.seconds >= self._edit.duration:
            self._host.dissolve()
        if self.seconds >= self._edit.duration and self._waits:
            self.seconds = -self._waits.pop(0)
        elif self.seconds >= self._edit.duration:
            self.break_off()

    def _frame(self, size: Size, look: Look, composition: Composition) -> Frame:
        assert self._edit
        return self._edit.frame(self.seconds, size, look, composition=composition)
