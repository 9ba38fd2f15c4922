"""Starts SuperTux with a user folder of its own and no use of the network, and plays it."""

import os
import shutil
import time

from commands import Word, timed
from desktop import Desktop, Patch, Process

PROGRAM = shutil.which("supertux2", path=os.environ["PATH"] + ":/usr/games") or "supertux2"
CONFIG = "(supertux-config (disable_network #t) (do_release_check #f) (transitions_enabled #f))"
LEVEL = "levels/world1/welcome_antarctica.stl"
AROUND_TUX: Patch = (80, 400, 70, 70)
SKY: Patch = (0, 0, 200, 100)


def command(desktop: Desktop) -> list[Word]:
    folder = desktop.home / "supertux"
    folder.mkdir(exist_ok=True)
    (folder / "config").write_text(CONFIG)
    return [PROGRAM, "--userdir", folder, "--repository-url", "file:///dev/null",
            "--renderer", "sdl", "--window", "--geometry", "1280x720"]


def start(desktop: Desktop, *words: Word) -> tuple[Process, float]:
    """In its cheapest mode, which draws with no OpenGL at all."""
    return desktop.open(*command(desktop), *words, SDL_RENDER_DRIVER="software",
                        SDL_FRAMEBUFFER_ACCELERATION="0")


def open_level(desktop: Desktop) -> Process:
    """The first level, past the black card that names it."""
    data = timed(*command(desktop), "--print-datadir", env=desktop.env).output.splitlines()[-1]
    game, _ = start(desktop, f"{data}/{LEVEL}")
    desktop.time_of_change(SKY, lambda: desktop.xdotool("keydown space sleep 0.2 keyup space"))
    time.sleep(0.5)
    return game


def hop_along(desktop: Desktop, seconds: int) -> Process:
    """Has Tux run right and jump, for about that long."""
    hops = "keydown space sleep 0.4 keyup space sleep 0.6 " * seconds
    return Process("xdotool", *f"keydown Right {hops} keyup Right".split(), env=desktop.env)
