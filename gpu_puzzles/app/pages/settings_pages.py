"""The page of settings. Every change applies at once and is kept."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.pages.color_page import ColorPage
from gpu_puzzles.app.pages.controls_page import ControlsPage
from gpu_puzzles.app.pages.new_game import option_row, stepped, worded
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.present.controls import ALL_GAMES
from gpu_puzzles.storage.settings_schema import GENERAL, QUALITIES
from gpu_puzzles.ui.menus.pages import Page, Pages, Row, grouped


def settings_page(host: Host, pages: Pages, games: Sequence[str]) -> Page:
    """`games` are those whose controls it offers."""
    settings = host.settings

    def row(key: str, detail: str) -> Row:
        option, value = GENERAL[key], settings[key]

        def adjust(way: int) -> None:
            settings.change((key,), stepped(option, value, way))

        plain = option_row(option, value, adjust, detail)
        return plain._replace(value=f"{value}%", share=value / 100) if plain.repeats else plain

    def choice(key: str, words: dict[Any, str], detail: str) -> Row:
        values = list(words)
        index = values.index(settings[key]) if settings[key] in values else 0

        def adjust(way: int) -> None:
            settings.change((key,), values[(index + way) % len(values)])

        return Row(GENERAL[key].label, None, words[values[index]], adjust, detail=detail)

    def open_controls_of(scope: str, title: str, for_two: bool = False) -> None:
        pages.open(ControlsPage(host, scope, title, for_two))

    def open_colors_of(name: str) -> None:
        pages.open(ColorPage(host, name))

    def controls() -> list[Row]:
        scopes = {name: catalog.game(name).title for name in games}
        pages_of_keys = [
            Row(title, partial(open_controls_of, scope, title), leads_on=True)
            for scope, title in (scopes | {ALL_GAMES: "Every game"}).items()
        ]
        for_two = [
            Row(title, partial(open_controls_of, name, title, True), leads_on=True)
            for name, title in ((name, f"{title} for two") for name, title in scopes.items())
            if catalog.game(name).match
        ]
        return grouped(
            pages_of_keys, for_two, [row("dead_zone", "How far a stick must move to count.")]
        )

    def rows() -> list[Row]:
        monitors = {number: str(number or "Default") for number in range(host.monitors + 1)}
        qualities = {name: worded(name) for name in QUALITIES} | {"auto": "Automatic"}
        open_controls = partial(pages.open, Page("Controls", "Settings", controls))
        return grouped(
            [Row("Controls", open_controls, detail="Keys, buttons and handling.", leads_on=True)],
            [
                row("fullscreen", "Fill the monitor, or play in a window."),
                *[choice("monitor", monitors, "The monitor to play on.")] * (host.monitors > 1),
                choice("quality", qualities, "Automatic picks the best that stays smooth."),
                *(
                    Row(
                        f"{catalog.game(name).title} colours",
                        partial(open_colors_of, name),
                        detail="A colour for each piece.",
                        leads_on=True,
                    )
                    for name in games
                    if catalog.presentation(name).piece_colors
                ),
            ],
            [
                row("reduced_motion", "No particles, shake, trails or camera moves."),
                row("shake", "How hard the picture shakes."),
                row("flash", "How brightly lights and rings flash."),
                row("status_line", "Each move and its result, in words."),
                row("bot_view", "What a bot is thinking, in demos and replays."),
                row("game_speed", "Below 100%, scores are marked as assisted."),
            ],
            [
                row("music", "Each game's tune, and the sound of its place."),
                row("music_volume", "How loud the tunes are."),
                row("effects", "The sounds of play and of the menus."),
                row("effects_volume", "How loud the sounds are."),
            ],
        )

    return Page("Settings", "GPU Puzzles", rows)
