"""The main menu: one game on show, a moving card for each, and the ways in."""

from collections.abc import Sequence
from dataclasses import replace

from gpu_puzzles import catalog
from gpu_puzzles.app.ghost import Ghost
from gpu_puzzles.app.input.keymap import PAD, Keymap, key_label
from gpu_puzzles.app.pages.help_page import HelpPage
from gpu_puzzles.app.pages.library_pages import TABLE_WIDTH, ReplaysPage
from gpu_puzzles.app.pages.new_game import (
    NewGamePage,
    chosen_handling,
    chosen_header,
    fresh_seed,
    worded,
)
from gpu_puzzles.app.pages.score_pages import ScoresPage
from gpu_puzzles.app.pages.settings_pages import settings_page
from gpu_puzzles.app.replay_picture import ReplayPicture
from gpu_puzzles.app.screens.base import Host, Mouse, Screen, point_at
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.app.screens.resume import ResumeScreen
from gpu_puzzles.attract.demo_view import SWING
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.bots.autopilot import OUTRO_TICKS
from gpu_puzzles.fx.easing import clamp, ease_out, progress
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.gfx.camera import LEVEL
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Inset, Size
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.present.frame_builder import Composition
from gpu_puzzles.present.presentation import NO_USER
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage import daily, library
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import menu_view, style, widgets
from gpu_puzzles.ui.hotspots import Hotspots, name_at
from gpu_puzzles.ui.page_view import draw_pages
from gpu_puzzles.ui.pages import MOVES, STEPS, Pages, Row, chime, glided

IDLE_SECONDS = 45.0
CARD_LIFT = Spring(260.0, 22.0)
CARDS_A_FRAME = 2  # each costs about as much Python as a game does, so they take turns
CARD_OVERSAMPLING = 1.5
CARD_FADE_SECONDS = 0.3
WARM_UP_SECONDS = 0.012  # of a frame, spent on getting the next card to its opening
SWING_IN_SECONDS = 0.9
PAGE_DIMMING = 0.5  # where a page lies over the board
SHOULDERS = {"pad:leftshoulder": "left", "pad:rightshoulder": "right"}


class MenuScreen(Screen):
    idle_limit = IDLE_SECONDS

    def __init__(self, host: Host, samples: Samples, names: Sequence[str], name: str) -> None:
        super().__init__(host)
        self.pages = Pages(host.speakers.play)
        self.hotspots: Hotspots = []
        self._samples = samples
        self._names = list(names)
        self._saves = {} if host.kiosk else library.saves()
        self._time = self._chosen_at = 0.0
        self._lifts = dict.fromkeys(names, Track(CARD_LIFT))
        self._began: dict[str, float] = {}  # when each preview started, or started over
        self._stale: list[str] = []  # the cards, in the order in which they are to be redrawn
        self._drawn: set[str] = set()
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
        settled = self.host.look.reduced_motion and len(self._began) == len(self._names)
        picture = self._replay_picture
        return settled and not (self.takes_every_key or (picture and picture.working))

    @property
    def keeps_awake(self) -> bool:
        return self.host.on_pad

    @property
    def takes_every_key(self) -> bool:
        return self.pages.busy

    def update(self, elapsed: float) -> None:
        step = clamp(elapsed, 0.0, 0.1)
        self._time += step
        self.pages.update(step)
        self._light = glided(self._light, self._action, step)
        if picture := self._replay_picture:
            picture.update(step)
        self._run_previews()
        self.host.speakers.set_music(self._samples[self._name].builder.presentation.tune)
        title = catalog.game(self._name).title
        spoken = self.pages.page.spoken() if self.pages else f"Menu · {title} · {self._row.label}"
        self.host.announce(spoken)

    def frame(self, size: Size) -> Frame:
        screen, still = screen_for(*size), self.host.look.reduced_motion
        if picture := self._replay_picture:
            page, window = menu_view.page_and_picture(screen, TABLE_WIDTH)
            top, accent = Canvas(screen), picture.presentation.accent
            self._drawn.clear()
            draw_pages(top, self.pages, page, accent, still)
            return picture.frame(size, self.host.look, window).under(top)
        layout, top = menu_view.arrange(screen, len(self._names)), Canvas(screen)
        age = float("inf") if still else self._time - self._chosen_at
        settled = ease_out(progress(age, 0.0, SWING_IN_SECONDS))
        swing = SWING._replace(yaw=SWING.yaw * (1.5 - 0.7 * settled), zoom=0.9 + 0.07 * settled)
        heroes = layout.heroes[:1] if self.pages else layout.heroes
        covered = bool(self.pages) and layout.page.right >= heroes[0].center_x
        composition = Composition(
            dimming=PAGE_DIMMING * covered, windows=heroes, swing=LEVEL if still else swing
        )
        frame = self._preview(self._name, size, composition)
        presentation = self._samples[self._name].builder.presentation
        if self.pages:
            self._drawn.clear()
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
        menu_view.draw_legend(top, layout, self._legend())
        insets = self._cards(under, top, layout, size[1] / screen.height)
        self.hotspots = top.hotspots
        return frame.under(under, *insets, top)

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

    @property
    def _replay_picture(self) -> ReplayPicture | None:
        first = self.pages.stack[0] if self.pages else None
        return first.picture() if isinstance(first, ReplaysPage) else None

    @property
    def _row(self) -> Row:
        return self._actions[self._action] if self._tool is None else self._tools[self._tool]

    def _legend(self) -> widgets.Legend:
        def caps(*moves: str) -> list[str]:
            keys = [key for key in MOVES if key.startswith(PAD) == self.host.on_pad]
            return [key_label(next(key for key in keys if MOVES[key] == move)) for move in moves]

        games = [(caps("left", "right"), "Game")] * (len(self._names) > 1 and self._tool is None)
        return [(caps("accept"), "Choose"), (caps("up", "down"), "Move"), *games]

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
        if name not in self._began:
            self._begin(name)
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
            Row("New game", lambda: pages.open(NewGamePage(host.settings, game, self._start))),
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
        self.pages.open(HelpPage.of_game(self.host, self.pages, self._name))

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
            setup = replace(setup, seed=setup.seed if table.day else fresh_seed(), options=options)
            screen = PlayScreen.new_game(self.host, Header(game, setup))
            screen.ghost = ghost
            self.host.show(screen)

    def _continue(self) -> None:
        if found := library.open_save(self._name, self.host.notify):
            self.host.show(ResumeScreen(self.host, *found))
        else:
            del self._saves[self._name]
            self._list_actions()

    def _begin(self, name: str) -> None:
        self._began[name] = self._time
        if name not in self._stale:
            self._stale.insert(0, name)

    def _age(self, name: str) -> float:
        return 0.0 if self.host.look.reduced_motion else self._time - self._began[name]

    def _run_previews(self) -> None:
        if waiting := next((name for name in self._names if name not in self._began), None):
            self._samples[waiting].prepare(WARM_UP_SECONDS)
            if self._samples[waiting].ready:
                self._begin(waiting)
        for name in () if self.host.look.reduced_motion else list(self._began):
            if self._samples[name].seconds_left(self._age(name)) < OUTRO_TICKS / TICK_RATE:
                self._begin(name)
                if name == self._name:
                    self.host.dissolve()

    def _preview(self, name: str, size: Size, composition: Composition) -> Frame:
        demo, look = self._samples[name], replace(self.host.look, hud=HudPart.NONE, cinematic=True)
        return demo.builder.frame(demo.game_time(self._age(name)), size, look, NO_USER, composition)

    def _cards(
        self, under: Canvas, top: Canvas, layout: menu_view.MenuLayout, scale: float
    ) -> list[Inset]:
        due = self._stale[:CARDS_A_FRAME]
        self._stale = self._stale[CARDS_A_FRAME:] + due
        insets, still = [], self.host.look.reduced_motion
        for index, (name, slot) in enumerate(zip(self._names, layout.cards, strict=True)):
            lift = self._lifts[name].target if still else self._lifts[name].at(self._time)
            title, accent = catalog.game(name).title, catalog.presentation(name).accent
            rect = menu_view.draw_card(under, top, slot, title, accent, lift)
            top.hotspots.append((slot, f"card {index}"))
            if name not in self._began:
                continue
            width, height = (max(1, round(n * scale * CARD_OVERSAMPLING)) for n in slot[2:])
            content = None
            if name in due or name not in self._drawn:
                windows = menu_view.card_windows(screen_for(width, height))
                content = self._preview(name, (width, height), Composition(windows=windows))
                self._drawn.add(name)
            shown = 1.0 if still else progress(self._time, self._began[name], CARD_FADE_SECONDS)
            insets.append(Inset(name, content, rect, style.RADIUS, shown))
        return insets
