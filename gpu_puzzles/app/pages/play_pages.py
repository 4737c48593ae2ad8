"""The pages that open over a person's game. Their rows give the same commands as its keys."""

from collections.abc import Callable, Sequence
from functools import partial

from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.replay_pages import keep_row, video_row
from gpu_puzzles.app.pages.result_pages import ResultPage, game_report
from gpu_puzzles.app.pages.settings_pages import settings_page
from gpu_puzzles.app.play.scorekeeper import Scorekeeper
from gpu_puzzles.app.play.session import Session
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.menus.pages import Page, Pages, Row, grouped, in_line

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
    detail = "The same seed again, which counts as assisted."
    row = Row("Same seed again", restart, detail=detail, icon="↻", short="Same seed")
    return [] if keeper.table.day else [row]


def result_page(
    host: Host, pages: Pages, session: Session, keeper: Scorekeeper, obey: Obey
) -> ResultPage:
    replay, go_home, table = session.run.replay, partial(obey, "home"), keeper.table

    def rows() -> list[Row]:
        keys = Keymap.stored(host.settings).labels("restart", host.on_pad)
        again = Row("Play again", partial(obey, "restart"), keys=keys)
        race = Row("Race your best", partial(obey, "race"), icon="»", short="Race")
        watch = Row(
            "Watch the replay", lambda: host.watch(replay, go_home), icon="▶", short="Watch"
        )
        board = Row("Back to the board", pages.close, icon="■", short="Board")
        play = [
            *same_seed_rows(keeper, partial(obey, "same seed")),
            *[race._replace(detail="Race the ghost of your best game.")]
            * (keeper.best is not None and not replay.header.game.board),
            board._replace(detail="Back to the board, as the game left it."),
        ]
        owners = [
            watch._replace(detail="Watch the replay: seek, step or take over."),
            video_row(host, replay),
            keep_row(host, keeper.save.path),
        ]
        main = in_line(again, Row("Main menu", go_home))
        return [*main, *in_line(*play, *owners * (not host.kiosk))]

    streak = host.scores.streak(table.game) if table.day else 0
    return ResultPage(game_report(session.builder, table, keeper.standing, streak), rows)
