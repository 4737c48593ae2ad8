"""The main menu: one game on show, a moving card for each, and the ways in."""

import math
from collections.abc import Sequence
from dataclasses import replace

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.pages.help_page import LessonsPage
from gpu_puzzles.app.pages.modes_page import ModesPage
from gpu_puzzles.app.pages.new_game import chosen_handling, chosen_header, worded
from gpu_puzzles.app.pages.replay_pages import ReplayPage, ReplaysPage
from gpu_puzzles.app.pages.score_pages import ScoresPage
from gpu_puzzles.app.pages.settings_pages import settings_page
from gpu_puzzles.app.play.ghost import Ghost
from gpu_puzzles.app.previews.base import GamePreview
from gpu_puzzles.app.previews.sample import SamplePreview
from gpu_puzzles.app.screens.base import Host, Mouse, Screen, point_at
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.app.screens.resume import ResumeScreen
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.bots.setting_up import picked_seed
from gpu_puzzles.fx.easing import clamp, ease_out, progress
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.present.frame_builder import Composition, backdrop_frame
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage import daily, library
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import style
from gpu_puzzles.ui.menus.hotspots import Hotspots, name_at
from gpu_puzzles.ui.menus.page_view import draw_pages
from gpu_puzzles.ui.menus.pages import MOVES, SHOULDERS, STEPS, Pages, Row, chime, glided
from gpu_puzzles.ui.thumbnails import Thumbnail, Thumbnails
from gpu_puzzles.ui.views import menu_view

IDLE_SECONDS = 45.0
LONGEST_STEP_SECONDS = 0.1
CARD_LIFT = Spring(260.0, 22.0)
SWING, SWING_IN_SECONDS = Pose(tilt=5.0, yaw=20.0), 0.9  # how the board stands beside its name
PAGE_DIMMING = 0.5  # where a page lies over the board


class MenuScreen(Screen):
    idle_limit = IDLE_SECONDS

    def __init__(self, host: Host, samples: Samples, names: Sequence[str], name: str) -> None:
        super().__init__(host)
        self.pages = Pages(host.speakers.play, host.dissolve)
        self.hotspots: Hotspots = []
        self.previews = {name: SamplePreview(host, name, samples) for name in names}
        self._names = list(names)
        self._saves = {} if host.kiosk else library.saves()
        self._time = self._chosen_at = 0.0
        self._lifts = dict.fromkeys(names, Track(CARD_LIFT))
        self._thumbnails = Thumbnails()
        self._action = 0
        self._light = 0.0  # it follows the action in focus
        self._tool: int | None = None  # the focus is on the top bar
        self._tools = [Row("Demo", lambda: host.perform("attract"))]
        if not host.kiosk:
            self._tools += [
                Row("Replays", lambda: self.pages.open(ReplaysPage(host, self.pages))),
                Row("Settings", lambda: self.pages.open(settings_page(host, self.pages, names))),
                Row("Quit", lambda: host.perform("quit")),
            ]
        self._choose(name if name in names else names[0])

    @property
    def still(self) -> bool:
        working = any(preview.working for preview in self.previews.values())
        busy = self.takes_every_key or self.pages.moving or self._thumbnails.behind
        return self.host.look.reduced_motion and not (working or busy)

    @property
    def keeps_awake(self) -> bool:
        return self.host.on_pad

    @property
    def takes_every_key(self) -> bool:
        return self.pages.busy

    def update(self, elapsed: float) -> None:
        step = clamp(elapsed, 0.0, LONGEST_STEP_SECONDS)
        self._time += step
        self.pages.update(step)
        self._light = glided(self._light, self._action, step)
        self._run_previews(step)
        self.host.speakers.set_music(self.previews[self._name].presentation.tune)
        title = catalog.game(self._name).title
        spoken = self.pages.page.spoken() if self.pages else f"Menu · {title} · {self._row.label}"
        self.host.announce(spoken)

    def frame(self, size: Size) -> Frame:
        screen, still = screen_for(*size), self.host.look.reduced_motion
        layout, top = menu_view.arrange(screen, len(self._names)), Canvas(screen)
        presentation = self._on_show.presentation
        age = math.inf if still else self._time - self._chosen_at
        frame = self._scene(size, layout, age)
        if self.pages:
            self._forget_cards()
            draw_pages(top, self.pages, layout.page, presentation.accent, still)
            return frame.under(top)
        under = Canvas(screen)
        menu_view.draw_ground(under, layout)
        menu_view.draw_bar(top, layout, self._tools, self._tool, presentation.accent)
        title = catalog.game(self._name).title
        light = None if self._tool is not None else self._action if still else self._light
        menu_view.draw_words(
            top,
            layout,
            self._kicker,
            title,
            presentation.tagline,
            presentation.accent,
            self._actions,
            light,
            age,
        )
        games = "Game" * (len(self._names) > 1 and self._tool is None)
        keys = menu_legend(self.host.on_pad, accept="Choose", up_down="Move", left_right=games)
        menu_view.draw_legend(top, layout, keys)
        self._draw_cards(under, top, layout)
        self.hotspots = top.hotspots
        return frame.under(under, top)

    def key_down(self, key: str) -> None:
        if self.pages:
            self.pages.key_down(key)
            self._list_actions()
        elif move := MOVES.get(key) or SHOULDERS.get(key) or ("accept" * (key == "pad:start")):
            self._move(move)
        elif Keymap.stored(self.host.settings).command(key) == "help":
            self._open_help()

    def key_up(self, key: str) -> None:
        self.pages.let_go()
        self.pages.refresh()

    def lose_focus(self) -> None:
        self.pages.let_go()

    def mouse(self, event: Mouse) -> None:
        if self.pages:
            point_at(self.pages, event)
            self._list_actions()
            return
        if event.notches:
            self._turn(-event.notches)
        hit, clicked = name_at(self.hotspots, event.hud), event.clicked
        if not hit:
            return
        kind, number = hit.split()[-2:]
        if kind == "tool":
            self._tool = int(number)
        elif kind == "row":
            self._tool, self._action = None, min(int(number), len(self._actions) - 1)
        elif clicked and self._names[int(number)] != self._name:
            self._turn(int(number) - self._names.index(self._name))
            return
        elif clicked:
            self._tool, self._action = None, 0
        if clicked:
            self._move("accept")

    def leave(self) -> None:
        self._forget_cards()

    @property
    def _on_show(self) -> GamePreview:
        """The replay whose page is open, or else the chosen game's sample."""
        replays = (page.stored for page in self.pages.stack if isinstance(page, ReplayPage))
        return next(replays, None) or self.previews[self._name]

    @property
    def _directed(self) -> bool:
        return not self.pages and self.previews[self._name].is_close

    @property
    def _row(self) -> Row:
        return self._actions[self._action] if self._tool is None else self._tools[self._tool]

    def _move(self, move: str) -> None:
        self.host.speakers.play(chime(move))
        if move == "accept" and self._row.choose:
            self._row.choose()
        elif move == "back":
            self._tool = len(self._tools) - 1
        elif move in ("up", "down"):
            # The top bar is the stop before the first action, and after the last.
            stop = (self._action if self._tool is None else -1) + STEPS[move]
            stop = (stop + 1) % (len(self._actions) + 1) - 1
            self._tool, self._action = (0, 0) if stop < 0 else (None, stop)
        elif self._tool is None:
            self._turn(STEPS[move])
        else:
            self._tool = (self._tool + STEPS[move]) % len(self._tools)

    def _turn(self, places: int) -> None:
        self._choose(self._names[(self._names.index(self._name) + places) % len(self._names)])
        self.host.dissolve()

    def _choose(self, name: str) -> None:
        self._name = self.game = name
        self._chosen_at, self._action, self._light, self._tool = self._time, 0, 0.0, None
        for card, lift in self._lifts.items():
            self._lifts[card] = lift.toward(float(card == name), self._time)
        self.previews[name].hurry()
        self._list_actions()

    def _list_actions(self) -> None:
        if self.pages:
            return
        host, pages, game = self.host, self.pages, catalog.game(self._name)
        header = chosen_header(host.settings, game)
        best = host.scores.best(Table.of(header))
        self._kicker = worded(header.setup.mode) + (f" · best {best.result.text}" if best else "")
        streak = host.scores.streak(game.name)
        self._actions = [
            Row("New game", lambda: pages.open(ModesPage(host, game, self._start))),
            Row("Daily game", self._start_daily, f"{streak}-day streak" if streak else ""),
            Row("How to play", self._open_help),
            Row("High scores", lambda: pages.open(ScoresPage(host, pages, game.name, self._race))),
        ]
        if game.name in self._saves and not self._saves[game.name].path.exists():
            self._saves = library.saves()
        if game.name in self._saves:
            self._actions.insert(0, Row("Continue", self._continue))
        self._action = min(self._action, len(self._actions) - 1)

    def _open_help(self) -> None:
        keymap = Keymap.stored(self.host.settings, self._name)
        self.pages.open(LessonsPage(self.host, self.pages, self._name, keymap))

    def _start(self, header: Header) -> None:
        self.host.show(PlayScreen.new_game(self.host, header))

    def _start_daily(self) -> None:
        game, seed = catalog.game(self._name), daily.seed_of(daily.today())
        handling = chosen_handling(self.host.settings, game)
        self._start(Header(game, game.setup(daily.mode_of(game), seed, handling)))

    def _race(self, table: Table) -> None:
        """The ghost's own replay says what the table's options and board are."""
        if ghost := Ghost.of_best(self.host, table):
            game, setup = catalog.game(table.game), ghost.builder.run.replay.header.setup
            handling = {one.key: one.default for one in game.options if one.handling}
            options = {**setup.options, **handling, **chosen_handling(self.host.settings, game)}
            setup = replace(setup, seed=setup.seed if table.day else picked_seed(), options=options)
            screen = PlayScreen.new_game(self.host, Header(game, setup))
            screen.picture.ghost = ghost
            self.host.show(screen)

    def _continue(self) -> None:
        if found := library.open_save(self._name, self.host.notify):
            self.host.show(ResumeScreen(self.host, *found))
        else:
            del self._saves[self._name]
            self._list_actions()

    def _run_previews(self, elapsed: float) -> None:
        if waiting := next((one for one in self.previews.values() if one.working), None):
            waiting.prepare()
        if self.pages.full_page:
            return
        chosen = self.previews[self._name]
        before = chosen.rounds, self._directed
        for preview in (chosen,) if self.pages else self.previews.values():
            preview.play(elapsed)
        if (chosen.rounds, self._directed) != before:
            self.host.dissolve()

    def _scene(self, size: Size, layout: menu_view.MenuLayout, age: float) -> Frame:
        shown, page = self._on_show, self.pages.full_page
        window = page.window(screen_for(*size)) if page else None
        if window:
            return shown.frame(size, Composition(windows=(window,)))
        if page or (self.pages and self.pages.page.preview):
            return backdrop_frame(shown.presentation, size, self.host.look, self._time)
        if self._directed:
            return self.previews[self._name].directed_frame(
                size, Composition(windows=layout.heroes)
            )
        settled = ease_out(progress(age, 0.0, SWING_IN_SECONDS))
        swing = SWING._replace(yaw=SWING.yaw * (1.5 - 0.7 * settled), zoom=0.9 + 0.07 * settled)
        heroes = layout.heroes[:1] if self.pages else layout.heroes
        covered = bool(self.pages) and layout.page.right >= heroes[0].center_x
        swing = LEVEL if self.host.look.reduced_motion else swing
        composition = Composition(dimming=PAGE_DIMMING * covered, windows=heroes, swing=swing)
        return shown.frame(size, composition)

    def _forget_cards(self) -> None:
        self._thumbnails = Thumbnails()

    def _draw_cards(self, under: Canvas, top: Canvas, layout: menu_view.MenuLayout) -> None:
        thumbnails, still = [], self.host.look.reduced_motion
        for index, (name, slot) in enumerate(zip(self._names, layout.cards, strict=True)):
            preview = self.previews[name]
            lift = self._lifts[name].target if still else self._lifts[name].at(self._time)
            title, accent = catalog.game(name).title, preview.presentation.accent
            rect = menu_view.draw_card(under, top, slot, title, accent, lift)
            top.hotspots.append((slot, f"card {index}"))
            thumbnails.append(Thumbnail(name, rect, style.RADIUS, preview))
        self._thumbnails.place(under, thumbnails)
