"""The HUD's contrast, its parts, and where call-outs stand."""

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.fx.color import WHITE, to_linear
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.gfx.canvas import GLYPH, QUAD, Canvas, screen_for
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Scene
from gpu_puzzles.present.overlay.callouts import draw_callouts
from gpu_puzzles.present.overlay.layout import arrange
from gpu_puzzles.present.presentation import Hud, Prompt, UserState
from tests.support import contrast, offscreen

SHAPES = [(480, 270), (630, 270), (360, 270), (270, 270), (270, 480)]
USER = UserState(best=7, prompts=(Prompt("menu", "Menu", "Esc"), Prompt("hint", "Hint", "H")))
LINEAR = np.array([to_linear(level / 255) for level in range(256)])


def glyphs(canvas):
    """The box of each, and the colours at its top and its foot."""
    return [
        (Rect.around(quad[0], quad[1], 2 * quad[2], 2 * quad[3]), quad[8:11], quad[16:19])
        for quad in QUAD.iter_unpack(b"".join(canvas.quads))
        if quad[12] == GLYPH
    ]


def over(color, frame, canvas):
    """The canvas, drawn over a screen of one colour."""
    ground = Canvas(frame.screen)
    ground.panel(frame.screen.inset(-9), color)
    bare = frame._replace(scene=Scene(frame.scene.world), overlay=(ground, canvas))
    return offscreen(frame.view.size).render(bare)


def inside(pixels, box, frame):
    scale = frame.view.size[1] / frame.screen.height
    left, top, right, bottom = (round(scale * n) for n in (box.x, box.y, box.right, box.bottom))
    return pixels[top : max(bottom, top + 1), left : max(right, left + 1)].reshape(-1, 3)


@pytest.mark.parametrize("name", catalog.PACKAGES)
@pytest.mark.parametrize(("size", "quality"), [((480, 270), "low"), ((270, 480), "medium")])
def test_every_letter_keeps_its_contrast_over_the_brightest_grounds(name, size, quality):
    look = Look(quality, hud=HudPart.FULL & ~HudPart.LABELS & ~HudPart.CALLOUTS | HudPart.STATUS)
    frame = catalog.frame_builder(catalog.bundled_replay(name)).frame(6, size, look, USER)
    (canvas,) = frame.overlay
    letters, canvas.quads = glyphs(canvas), []
    assert len(letters) > 30
    for color in (WHITE, (1.0, 1.0, 0.0), (1.0, 0.0, 0.0), (0.0, 1.0, 1.0), (1.0, 0.0, 1.0)):
        pixels = over(color, frame, canvas)
        for box, *inks in letters:
            ground = inside(pixels, box, frame)
            brightest = tuple(ground[np.argmax(LINEAR[ground] @ (0.2126, 0.7152, 0.0722))] / 255)
            assert min(contrast(ink, brightest) for ink in inks) >= 4.5, (color, box)


def test_a_shade_leaves_the_board_and_a_dark_ground_as_they_are():
    frame = catalog.frame_builder(catalog.bundled_replay("2048")).frame(6, (480, 270), Look())
    (canvas,) = frame.overlay
    canvas.quads = []
    assert inside(over(WHITE, frame, canvas), frame.view.focus.inset(2), frame).min() == 255
    assert np.ptp(over((0.1, 0.1, 0.2), frame, canvas), axis=(0, 1)).max() <= 1


def called(callout, time, size=(480, 270), aspect=0.75, still=False):
    screen = screen_for(*size)
    hud = Hud(Canvas(screen), arrange(screen, aspect), None, WHITE, [])
    draw_callouts(hud, [callout], time, still)
    return hud


def headline(text="12 CHAIN!", detail="Spectacular · +66,460", size=1.0, at=None):
    return Callout(0.0, 1.5, text, detail, (1.0, 0.2, 0.3), size, at)


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("aspect", [0.75, 1.0, 1.15, 1.7])
def test_call_outs_stay_on_screen_and_off_the_board(size, aspect):
    for callout in (
        headline(size=1.5),
        headline("T-SPIN MINI DOUBLE", "back to back · combo ×12"),
        headline("+1,200", "", 2.0, at=(0.0, 0.0, 0.0)),
        headline("A level that somebody gave a very long name indeed", "Level 3"),
    ):
        for time in (0.1, 0.25, 1.3):
            hud = called(callout, time, size, aspect)
            screen, board = hud.canvas.screen, hud.layout.board
            for box, *_ in glyphs(hud.canvas):
                ink = box.inset(0.2 * box.width, 0.2 * box.height)  # less the field's margin
                for corner in ((ink.x, ink.y), (ink.right, ink.bottom)):
                    assert screen.contains(*corner) and not board.contains(*corner), callout


def test_a_call_out_grows_with_its_feat():
    def height(size):
        return max(box.height for box, *_ in glyphs(called(headline(size=size), 1.0).canvas))

    assert 1.4 * height(0.7) < height(0.9) < height(1.3) / 1.2


def test_a_call_out_moves_unless_motion_is_reduced():
    def pictures(still):
        return {b"".join(called(headline(), t, still=still).canvas.quads) for t in (0, 0.2, 0.5, 1)}

    assert (len(pictures(True)), len(pictures(False))) == (1, 4)


@pytest.mark.parametrize("color", [(1.0, 1.0, 0.0), (1.0, 0.0, 0.0), (0.0, 1.0, 0.5), WHITE])
def test_a_call_out_s_face_stands_out_from_its_own_edge(color):
    inks = {
        ink
        for _, *both in glyphs(called(headline()._replace(color=color), 1).canvas)
        for ink in both
    }
    faces = [ink for ink in inks if contrast(ink, WHITE) < 3]
    edges = inks - set(faces)
    assert min(contrast(face, edge) for face in faces for edge in edges) >= 4.5


def test_the_status_line_and_a_bot_s_thoughts_show_only_when_asked_for():
    builder = catalog.frame_builder(catalog.bundled_replay("mines"))

    def letters(**look):
        return len(glyphs(builder.frame(6, (480, 270), Look(**look)).overlay[0]))

    usual = letters()
    assert letters(hud=HudPart.CLEAN) < usual < letters(hud=HudPart.FULL | HudPart.STATUS)
    assert usual < letters(hud=HudPart.FULL | HudPart.ADVICE)
