"""A frame is a scene, the view of it, and an overlay. It is plain data, and is never changed."""

from collections.abc import Hashable
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Scene

Size = tuple[int, int]


class Sample(NamedTuple):
    """Where one of many renders takes its light from."""

    key: tuple[float, float]  # a point of the key light's disc, of radius 1
    sky: Point  # a direction in the scene, from which the sky throws its shadow


class View(NamedTuple):
    """How a scene is seen."""

    camera: Camera
    size: Size  # of the viewport, in pixels
    options: RenderOptions
    focus: Rect  # where the play is on the HUD
    dimming: float = 0.0  # darkens the scene, but not the overlay
    aperture: float = 0.0  # the lens's radius, as a share of the distance to its target
    rest: Camera | None = None  # from which the low tier keeps its picture, if not `camera`
    is_play_view: bool = False  # so that the pictures that ship with a place will do
    sample: Sample | None = None  # when it is one of many that are averaged
    shift: tuple[int, int] = (0, 0)  # pixels right and up, by which the low tier shakes


class Inset(NamedTuple):
    """A frame inside another: a preview, a game on the wall, or a screen that is fading out."""

    key: Hashable  # its pixels are kept under this for as long as every frame has it
    content: "Frame | None"  # None shows the kept pixels again, which costs next to nothing
    rect: Rect  # on the HUD
    radius: float = 0.0
    opacity: float = 1.0
    turns: int = 0  # quarter turns, clockwise


Overlay = tuple[Canvas | Inset, ...]  # from back to front


class Frame(NamedTuple):
    scene: Scene
    view: View
    overlay: Overlay = ()

    @property
    def screen(self) -> Rect:
        return self.view.camera.screen

    @property
    def hotspots(self) -> list[tuple[Rect, str]]:
        canvases = (layer for layer in self.overlay if isinstance(layer, Canvas))
        return [hotspot for canvas in canvases for hotspot in canvas.hotspots]

    def under(self, *layers: Canvas | Inset) -> "Frame":
        """The same frame with more on top."""
        overlay, scale = list(self.overlay), self.view.size[1] / self.screen.height
        for layer in layers:
            overlay.append(layer)
            for key, rect, radius, frame in layer.openings if isinstance(layer, Canvas) else ():
                size = max(1, round(rect.width * scale)), max(1, round(rect.height * scale))
                overlay.append(Inset(key, frame(size), rect, radius))
        return Frame(self.scene, self.view, tuple(overlay))

    def blacked_out(self) -> "Frame":
        """Black and bare, which takes no shader to draw."""
        return Frame(self.scene, self.view._replace(dimming=1.0))

    def as_inset(self, key: Hashable, turns: int = 0) -> "Frame":
        """The same picture, with its pixels kept under this key, and perhaps turned."""
        size = turned_size(self.view.size, turns)
        screen = screen_for(*size)
        view = self.view._replace(camera=self.view.camera._replace(screen=screen), size=size)
        return Frame(self.scene, view, (Inset(key, self, screen, turns=turns),))


def turned_size(size: Size, turns: int) -> Size:
    return (size[1], size[0]) if turns % 2 else size
