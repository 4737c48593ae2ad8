"""How to play: a game's lessons as live boards, its other rules, and its keys as they are bound."""

from collections.abc import Sequence

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.previews.staged import StagedPreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.sim.players import SECOND, for_side, side_of
from gpu_puzzles.ui.menus import cards, chrome
from gpu_puzzles.ui.menus.pages import FullPage, Page, Pages, Row
from gpu_puzzles.ui.thumbnails import Thumbnail
from gpu_puzzles.ui.views import help_view
from gpu_puzzles.ui.views.help_view import Keys

SHARED_KEYS_SHOWN = ("hint", "pause", "restart", "menu")
KEY_LIT_SECONDS = 0.25


class HelpPage(Page):
    """Rules and keys on a card, for what has no lessons."""

    width = 640.0

    def __init__(
        self, pages: Pages, title: str, kicker: str, rules: Sequence[str], keys: Keys = ()
    ) -> None:
        super().__init__(title, kicker, lambda: [Row("Got it", pages.back)])
        self._rules = tuple(rules)
        self._keys = keys

    def spoken(self) -> str:
        return " ".join((f"{self.title} ·", *self._rules))

    def body_height(self, width: float) -> float:
        return help_view.notes_height(width, self._rules, len(self._keys)) + 14

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        help_view.draw_notes(canvas, rect, self._rules, self._keys, accent)


class LessonsPage(FullPage):
    def __init__(self, host: Host, pages: Pages, name: str, keymap: Keymap) -> None:
        presentation = catalog.presentation(name)
        super().__init__(
            "How to play", catalog.game(name).title, lambda: [Row("Got it", pages.back)]
        )
        self._host, self._keymap = host, keymap
        self._lessons, self._rules = presentation.lessons, presentation.how_to_play
        self._previews = [StagedPreview(host, name, lesson.vignette) for lesson in self._lessons]

    @property
    def moving(self) -> bool:
        working = any(preview.working for preview in self._previews)
        return working or self.thumbnails.behind or not self._host.look.reduced_motion

    def spoken(self) -> str:
        lessons = (f"{lesson.title}. {lesson.text}" for lesson in self._lessons)
        return " ".join((f"{self.title} ·", *lessons, *self._rules))

    def update(self, elapsed: float) -> None:
        for preview in self._previews:
            preview.prepare()
            preview.play(elapsed)

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        keys, thumbnails = self._keys(), []
        layout = help_view.arrange(canvas.screen, len(self._lessons), self._rules, len(keys))
        chrome.header(canvas, self, accent, age)
        shown = zip(self._lessons, self._previews, layout.cards, strict=True)
        for order, (lesson, preview, slot) in enumerate(shown):
            card = cards.draw_card(canvas, slot, accent, 0.0, age, order)
            pressed = self._pressed(preview)
            help_view.draw_lesson(canvas, card, lesson.title, lesson.text, pressed, accent)
            thumbnails.append(Thumbnail(preview, card.picture, cards.PICTURE_RADIUS, preview))
        self.thumbnails.place(canvas, thumbnails)
        help_view.draw_plate(canvas, layout.notes, self._rules, keys, accent, age)
        chrome.footer(canvas, menu_legend(self._host.on_pad, accept="Got it", back="Back"))

    def _keys(self) -> Keys:
        """Two people's keys for an action share its row, the first player's on the left."""
        keymap, on_pad, rows = self._keymap, self._host.on_pad, []
        for binding in keymap.bindings:
            command = binding.command
            if side_of(command)[0] == SECOND:
                continue
            labels = keymap.labels(command, on_pad)[:2]
            if second := keymap.label(for_side(SECOND, command), on_pad):
                labels = list(dict.fromkeys([*labels[:1], second]))
            if labels and command in (*keymap.game_commands, *SHARED_KEYS_SHOWN):
                rows.append((binding.label, labels))
        return rows

    def _pressed(self, preview: StagedPreview) -> dict[str, bool]:
        """The keys that its script uses, and whether each has just been pressed."""
        pressed: dict[str, bool] = {}
        for move in preview.vignette.script or ():
            key = self._keymap.label(move.action, self._host.on_pad)
            if key and move.seconds >= preview.vignette.opens_at:
                now = 0.0 <= preview.seconds - move.seconds < KEY_LIT_SECONDS
                pressed[key] = pressed.get(key, False) or now
        return pressed
