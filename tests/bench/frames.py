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
