"""Reads a board's text as a game does."""

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source


def read_board(name, text):
    game = catalog.game(name)
    return game.board_files.read(Source.of_text(text, "b.txt"), game.modes[0])
