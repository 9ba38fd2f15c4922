"""Packs, the editor, objects with state, replays and other languages, from small to very large."""

import shutil
import time
from pathlib import Path

import samples
from commands import PCAT, ROOT, Word, output_of, timed
from desktop import Desktop, Patch, Process
from report import Table, duration

HEADLINE: Patch = (950, 26, 300, 36)  # Of the editor's verdict.


def verdict_time(desktop: Desktop, level: Word, patience: int = 2) -> float:
    """From a click that paints a block, until the editor's verdict stands."""
    with desktop.open(PCAT, "edit", level)[0]:
        desktop.xdotool(f"mouseup 1 mousemove 700 250 sleep {patience}")
        return desktop.time_to_settle(HEADLINE, patience, lambda: desktop.xdotool("click 1"))


def pack_of(count: int, home: Path) -> Path:
    """A zip of that many copies of the first levels."""
    folder = home / f"pack-{count}"
    folder.mkdir()
    originals = sorted((ROOT / "assets" / "levels").glob("1-*/[1-4]-*.level"))
    for number in range(count):
        shutil.copy(originals[number % len(originals)], folder / f"{number}.level")
    return Path(shutil.make_archive(str(folder), "zip", folder))


def kennels(count: int, home: Path) -> Path:
    """A level with that many dogs and moths, each with a state of its own."""
    columns = max(200, 2 * count)
    rooms = ["." * columns, "...m" * (count // 2), ".K.." * (count // 2), "#" * columns]
    file = home / f"kennels-{count}.level"
    file.write_text(samples.storeys(columns, 29, ".") + "\n".join(rooms) + "\n")
    return file


def features(desktop: Desktop) -> None:
    table = Table(("Feature", 36), ("Through", 30), ("Takes", 40))

    def command(feature: str, *words: Word) -> None:
        cost = timed(PCAT, *words, env=desktop.env, may_say_no=True)
        table.row([feature, f"`{words[0]}`", f"{duration(cost.seconds)}, {cost.mebibytes:.0f} MiB"])

    def window(feature: str, doing: str, keys: str, *words: Word) -> None:
        game, first_picture = desktop.open(PCAT, *words)
        with game, Process("xdotool", *keys.split(), env=desktop.env):
            time.sleep(0.5)
            spell = desktop.watch(game, 2)
        table.row([feature, doing, f"{duration(first_picture)} to start, {spell.cpu:.2f} s a second, "
                                   f"{spell.mebibytes:.0f} MiB"])

    browsing = "key --delay 100" + " Right" * 15 + " Down" * 15
    for count in (10, 500):
        name, pack = f"A pack of {count} levels", pack_of(count, desktop.home)
        command(name, "check", pack)
        window(name, "`play`, choosing a level", browsing, "play", pack)

    stroke = "mousemove 400 200 mousedown 1 " + "mousemove_relative 8 1 sleep 0.02 " * 20 + "mouseup 1 "
    strokes = "".join(stroke.replace("400 200", f"400 {140 + 20 * row}") for row in range(7))
    levels = dict(samples.levels(desktop.home))
    for size in ("200x30", "2000x2000"):
        window(f"A level of {size}", "`edit`, painting", strokes, "edit", levels[size])
        shutil.rmtree(desktop.home / "data", ignore_errors=True)
        table.row([f"A level of {size}", "`edit`, a stroke to its verdict",
                   duration(verdict_time(desktop, levels[size], 5))])

    hour = samples.to_and_fro(3600, desktop.home)
    for count in (10, 1000):
        name, level = f"{count:,} objects with state", kennels(count, desktop.home)
        command(f"{name}, for an hour", "sim", level, "--input", hour, "--last")
        command(name, "check", level)
        window(name, "`play`", "sleep 0", "play", level, "--replay", hour)

    for size in ("200x30", "2000x2000"):
        name, replay = f"An hour's replay that holds {size}", desktop.home / f"{size}.replay"
        output_of(PCAT, "sim", levels[size], "--input", hour, "--last", "--record", replay)
        levels[size].unlink()
        command(name, "sim", "--input", replay, "--last")
        window(name, "`play`", "sleep 0", "play", "--replay", replay)

    for language in ("en", "ja"):
        window(f"The options, with `--lang {language}`", "the menus",
               "key Prior Up Up Up Return key --delay 100" + " Down" * 25, "--lang", language)
