"""The program, which also prints what its window does on Windows. Its arguments are the usual."""

import sys

from gpu_puzzles.cli import main
from gpu_puzzles.gfx.gpu import driver

if __name__ == "__main__":
    driver.prepare(headless=False)
    from pyglet.gl import wglext_arb

    from gpu_puzzles.app.window.game_window import GameWindow

    GameWindow._moving = False  # pyglet sets it only once the window is first moved
    on_draw, flip = GameWindow.on_draw, GameWindow.flip

    def telling_on_draw(window):
        on_draw(window)
        window.painted = True

    def telling_flip(window):
        painted, window.painted = getattr(window, "painted", False), False
        facts = (window._hwnd, window._moving, painted, wglext_arb.wglGetSwapIntervalEXT())
        print("flip window={} moving={} painted={} interval={}".format(*facts))
        flip(window)

    GameWindow.on_draw, GameWindow.flip = telling_on_draw, telling_flip
    main(sys.argv[1:])
