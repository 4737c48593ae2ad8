"""A list of choices over the picture, for keys and pointer."""

from collections.abc import Sequence

from gpu_puzzles.app.screen import Mouse
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui import style, widgets
from gpu_puzzles.ui.presentation import Prompt

WIDTH, ROW_HEIGHT, LINE_HEIGHT, TITLE_HEIGHT = 460.0, 46.0, 25.0, 86.0


class Menu:
    def __init__(self, title: str, choices: Sequence[Prompt], text: Sequence[str] = ()) -> None:
        self.title = title
        self.choices = choices
        self.focus = 0
        self._lines = [
            line for part in text for line in font.wrap(part, style.BODY_SIZE, WIDTH - 56)
        ]
        self._rows: list[Rect] = []

    def key(self, key: str) -> str | None:
        """Returns the command that was chosen, if any."""
        self.focus = (self.focus + (key == "DOWN") - (key == "UP")) % len(self.choices)
        return self.choices[self.focus].command if key in ("RETURN", "ENTER", "SPACE") else None

    def mouse(self, event: Mouse) -> str | None:
        for index, row in enumerate(self._rows):
            if row.contains(*event.hud):
                self.focus = index
                return self.choices[index].command if event.kind == "press" else None
        return None

    def draw(self, canvas: Canvas, accent: Color) -> None:
        screen, text_height = canvas.screen, LINE_HEIGHT * len(self._lines) + 12 * bool(self._lines)
        height = TITLE_HEIGHT + text_height + ROW_HEIGHT * len(self.choices) + 20
        card = Rect.around(screen.center_x, screen.center_y, WIDTH, height)
        canvas.panel(screen, style.PANEL, 0.55)
        widgets.card(canvas, card, 0.94)
        canvas.text(
            self.title, card.center_x, card.y + 46, 34, style.TEXT, align=CENTER, face="heavy"
        )
        top = card.y + TITLE_HEIGHT
        for index, line in enumerate(self._lines):
            canvas.text(
                line, card.x + 28, top + 10 + index * LINE_HEIGHT, style.BODY_SIZE, style.MUTED
            )
        area = Rect(card.x + 16, top + text_height, WIDTH - 32, ROW_HEIGHT * len(self.choices))
        self._rows = area.rows(len(self.choices))
        for index, (row, choice) in enumerate(zip(self._rows, self.choices, strict=True)):
            if index == self.focus:
                canvas.panel(row, accent, 0.18, radius=12)
                canvas.panel(row, accent, radius=12, stroke=1.5)
            canvas.text(choice.label, row.x + 16, row.center_y, 20, style.TEXT)
            if choice.key:
                x = row.right - 14 - widgets.keycap_width(choice.key)
                widgets.keycap(canvas, choice.key, x, row.center_y)
