"""The pages that open over a person's game. Their rows give the same commands as its keys."""

from collections.abc import Callable, Sequence
from functools import partial

from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.library_pages import keep_row
from gpu_puzzles.app.pages.result_pages import ResultPage
from gpu_puzzles.app.pages.settings_pages import settings_page
from gpu_puzzles.app.scoreboard import Scorekeeper
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.app.session import Session
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.pages import Page, Pages, Row, grouped

_PLAY_COMMANDS = ("hint", "restart", "help", "step")
_OWNERS_COMMANDS = ("clip", "screenshot", "fullscreen")

Obey = Callable[[str], object]


def pause_page(host: Host, pages: Pages, session: Session, obey: Obey) -> Page:
    game, table = session.run.game, Table.of(session.run.replay.header)

    def rows() -> list[Row]:
        keymap = Keymap.stored(host.settings, game.name)
        labels = {binding.command: binding.label for binding in keymap.bindings}

        def row(command: str) -> Row:
            keys = keymap.labels(command, host.on_pad)[:1]
            return Row(labels[command], partial(obey, command), keys=keys)

        play = [row("menu")._replace(label="Resume"), *map(row, _PLAY_COMMANDS)]
        home = Row("Main menu", partial(obey, "home"))
        if host.kiosk:
            return grouped(play, [home])
        settings = partial(pages.open, settings_page(host, pages, [game.name]))
        home = home._replace(value="The game is saved" * session.begun)
        tools = [row(command) for command in _OWNERS_COMMANDS]
        return grouped(play, tools, [Row("Settings", settings, leads_on=True), home])

    return Page("Paused", f"{game.title} · {table.name}", rows)


class GiveUpPage(Page):
    def __init__(self, host: Host, pages: Pages, game_title: str, ways: Sequence[Row]) -> None:
        keys = Keymap.stored(host.settings).labels("restart", host.on_pad)
        rows = [Row("Keep playing", pages.close), ways[0]._replace(keys=keys), *ways[1:]]
        super().__init__("Give up this game?", game_title, lambda: rows, "It cannot be continued.")


def same_seed_rows(keeper: Scorekeeper, restart: Callable[[], object]) -> list[Row]:
    """A daily game is restarted on its own seed in any case."""
    return [] if keeper.table.day else [Row("Same seed again", restart, "Counts as assisted")]


def result_page(
    host: Host, pages: Pages, session: Session, keeper: Scorekeeper, obey: Obey
) -> Page:
    replay, go_home, table = session.run.replay, partial(obey, "home"), keeper.table

    def rows() -> list[Row]:
        keys = Keymap.stored(host.settings).labels("restart", host.on_pad)
        play = [
            Row("Play again", partial(obey, "restart"), keys=keys),
            *same_seed_rows(keeper, partial(obey, "same seed")),
            *[Row("Race your best", partial(obey, "race"))] * (keeper.best is not None),
            Row("Back to the board", pages.close),
        ]
        owners = [
            Row("Watch the replay", lambda: host.watch(replay, go_home)),
            Row("Save as a video", lambda: host.export(replay)),
            keep_row(host, keeper.save.path),
        ]
        return grouped(play, owners * (not host.kiosk), [Row("Main menu", go_home)])

    streak = host.scores.streak(table.game) if table.day else 0
    return ResultPage(session.builder, table, keeper.standing, streak, rows)
