"""What frames cost in levels of every size, while rewinding, and when the game should be idle."""

import time

import samples
from commands import PCAT
from desktop import Desktop, Process
from report import Table, duration

MINIMISE = "search --name ^pcat windowfocus --sync sleep 0.2 windowunmap"


def frames(desktop: Desktop) -> None:
    table = Table(("While", 32), ("CPU for a second", 16), ("Frames a second", 15),
                  ("Longest gap", 11), ("Peak memory", 11))

    def watch(name: str, game: Process) -> None:
        time.sleep(0.5)
        spell = desktop.watch(game, 2)
        table.row([name, duration(spell.cpu), f"{spell.fps:.0f}", duration(spell.longest_gap),
                   f"{spell.mebibytes:.0f} MiB"])

    script = samples.to_and_fro(10, desktop.home)
    for name, level in samples.levels(desktop.home):
        with desktop.open(PCAT, "play", level, "--replay", script)[0] as game:
            watch(f"Running in {name}", game)

    with desktop.open(PCAT, "play", "first-steps")[0] as game:
        desktop.xdotool("keydown Right sleep 7 keyup Right keydown x")
        watch("Rewinding", game)
        desktop.xdotool("keyup x key Escape sleep 1")
        watch("Paused", game)
    with desktop.open(PCAT)[0] as game:
        watch("At the title screen", game)
        desktop.xdotool(MINIMISE + " sleep 1")
        watch("Minimised at the title screen", game)

    large = desktop.home / "painted.level"
    large.write_text("\n".join(["." * 2000] * 190 + [".@" + "." * 1996 + "G."] + ["#" * 2000] * 9))
    stroke = "mousemove 400 300 mousedown 1 " + "mousemove_relative 8 1 sleep 0.02 " * 20 + "mouseup 1 "
    with desktop.open(PCAT, "edit", large)[0] as game:
        strokes = "".join(stroke.replace("400 300", f"400 {140 + 40 * row}") for row in range(9))
        with Process("xdotool", *strokes.split(), env=desktop.env):
            watch("Painting in 2000x200", game)
