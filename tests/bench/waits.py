"""All else that a user waits for, on inputs from the usual size to the largest allowed."""

import itertools
import time
from pathlib import Path

import samples
from commands import PCAT, Cost, Word, timed
from desktop import Desktop
from report import Table, duration


def pcat(desktop: Desktop, *words: Word) -> str:
    return duration(timed(PCAT, *words, env=desktop.env).seconds)


def time_and_memory(cost: Cost) -> str:
    return f"{duration(cost.seconds)}, {cost.mebibytes:.0f} MiB"


def reload_time(desktop: Desktop, level: Path) -> float:
    """From saving the level that is being played, with another world, to seeing that world."""
    edited = level.with_suffix(".new")
    edited.write_text(level.read_text().replace("garden", "attic"))
    return desktop.time_of_change((0, 0, 300, 200), lambda: edited.replace(level))


def levels(desktop: Desktop) -> None:
    titles = ["Load `.level`", "Load `.tmx`", "Load `.tmj`", "To `.tmx`", "To `.tmj`", "`shot`",
              "`play`", "Reload", "`solve`"]
    table = Table(("Level", 19), *((title, max(len(title), 7)) for title in titles),
                  ("`solve`, 1 s limit", 18))
    nothing = samples.to_and_fro(0, desktop.home)
    for name, level in samples.levels(desktop.home):
        maps = [level.with_suffix(suffix) for suffix in (".tmx", ".tmj")]
        converts = [pcat(desktop, "convert", level, file) for file in maps]
        loads = [pcat(desktop, "sim", file, "--input", nothing) for file in (level, *maps)]
        shot = pcat(desktop, "shot", level, "--out", desktop.home / "shot.png")
        solve = pcat(desktop, "solve", level)
        # At this speed the search is far too long, so it shows whether the limit is kept.
        limited = timed(PCAT, "solve", level, "--time-limit", 1, "--set", "run_speed=1",
                        may_say_no=True)
        game, first_picture = desktop.open(PCAT, "play", level)
        with game:
            time.sleep(0.5)
            reload = reload_time(desktop, level)
        table.row([name, *loads, *converts, shot, duration(first_picture), duration(reload),
                   solve, time_and_memory(limited)])


def replays(desktop: Desktop) -> None:
    table = Table(("Replay", 10), ("`sim --last`", 12), ("`sim`", 7), ("`shot`", 7), ("`play`", 7))
    _, level = next(samples.levels(desktop.home))
    for name, seconds in [("1 minute", 60), ("10 minutes", 600), ("24 hours", 86400)]:
        script = samples.to_and_fro(seconds, desktop.home)
        trace = timed("sh", "-c", '"$@" >/dev/null', "-", PCAT, "sim", level, "--input", script)
        game, first_picture = desktop.open(PCAT, "play", level, "--replay", script)
        with game:
            pass
        table.row([name, pcat(desktop, "sim", level, "--input", script, "--last"),
                   duration(trace.seconds),
                   pcat(desktop, "shot", level, "--input", script, "--out", desktop.home / "a.png"),
                   duration(first_picture)])


def pictures(desktop: Desktop) -> None:
    table = Table(("Whole level", 11), ("`shot --plain`", 16), ("`shot --whole`", 16))
    for name, level in itertools.islice(samples.levels(desktop.home), 2):
        costs = [timed(PCAT, "shot", level, kind, "--out", desktop.home / "whole.png",
                       env=desktop.env) for kind in ("--plain", "--whole")]
        table.row([name, *map(time_and_memory, costs)])
