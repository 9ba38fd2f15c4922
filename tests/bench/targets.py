"""The measures that have a target: the tick, the game beside SuperTux, and a tweak."""

import time
from collections.abc import Callable
from statistics import median

import features
import samples
import supertux
from commands import (BUILD, PCAT, ROOT, output_of, rebuild_after_tweak, timed,
                      without_compiler_cache)
from desktop import Desktop, Patch, Process, Spell
from report import Targets, duration

PLAY_SECONDS = 6
RELEASED = "fd03acc"
FRAME = 1 / 60
AROUND_CAT: Patch = (320, 490, 45, 75)


def tick(_: Desktop, table: Targets) -> None:
    lines = [line.split() for line in output_of(BUILD / "bench_tick").splitlines()]
    runs = {words[1]: (float(words[2]), float(words[3])) for words in lines if words[0] == "tick"}
    assert all(speed > 130 for _, speed in runs.values()), f"a runner got stuck: {runs}"
    ns = {name: cost for name, (cost, _) in runs.items()}

    for columns in (200, 20000):
        ours, chipmunk, box2d = (ns[f"{name}-{columns}"] for name in ("pcat", "Chipmunk", "Box2D"))
        table.share(f"One tick, {columns:,} columns", f"{ours:.0f} ns",
                    f"Chipmunk {chipmunk:.0f} ns, Box2D {box2d:.0f} ns",
                    ours / min(chipmunk, box2d), 1 / 8)
    for measure, large, small in [("20,000 columns against 200", "pcat-20000", "pcat-200"),
                                  ("10,000 objects against 50", "objects-10000", "objects-50")]:
        table.share(f"One tick, {measure}", f"{ns[large]:.0f} ns", f"pcat {ns[small]:.0f} ns",
                    ns[large] / ns[small], 1.1)


def games(desktop: Desktop, table: Targets) -> None:
    start(desktop, table)
    first_memory(desktop, table)
    play(desktop, table)
    full_hd(desktop, table)
    latency(desktop, table)


def start(desktop: Desktop, table: Targets) -> None:
    """Each to its title screen: the very first time, and once Mesa has kept its shaders."""
    def first_picture(begin: Callable[[], tuple[Process, float]], afresh: bool) -> float:
        if afresh:
            desktop.forget_shaders()
        game, seconds = begin()
        with game:
            time.sleep(0.2)
        return seconds

    for measure, afresh in [("First start ever to first picture", True),
                            ("Start to first picture", False)]:
        pairs = [(first_picture(lambda: desktop.open(PCAT), afresh),
                  first_picture(lambda: supertux.start(desktop), afresh))
                 for _ in range(5)]
        ours, theirs = map(median, zip(*pairs))
        table.share(measure, duration(ours), f"SuperTux {duration(theirs)}", ours / theirs, 0.25)


def watch_route(desktop: Desktop, level: str, seconds: int, size: str = "1280x720") -> Spell:
    game, _ = desktop.open(PCAT, "play", level, "--size", size,
                           "--replay", samples.route(level, desktop.home))
    with game:
        time.sleep(0.5)
        return desktop.watch(game, seconds)


def play(desktop: Desktop, table: Targets) -> None:
    with supertux.open_level(desktop) as game, supertux.hop_along(desktop, PLAY_SECONDS):
        theirs = desktop.watch(game, PLAY_SECONDS)
    desktop.xdotool("keyup Right keyup space")

    peak, gap = 0.0, 0.0
    for world, level in samples.climaxes().items():
        ours = watch_route(desktop, level, PLAY_SECONDS)
        ratio = ours.cpu / theirs.cpu
        table.row(f"CPU for a second of play, {world}", f"{ours.cpu:.2f} s, {ours.fps:.0f} fps",
                  f"SuperTux {theirs.cpu:.2f} s, {theirs.fps:.0f} fps", f"{ratio:.2f}",
                  "0.5, at 60 fps", ratio <= 0.5 and round(ours.fps) >= 60)
        peak, gap = max(peak, ours.mebibytes), max(gap, ours.longest_gap)
    table.row("Longest gap between frames, worst world", duration(gap),
              f"SuperTux {duration(theirs.longest_gap)}", f"{gap / theirs.longest_gap:.2f}",
              "under 33 ms", gap < 2 * FRAME)
    memory_row(table, "Peak memory, worst world", peak, theirs.mebibytes)


def first_memory(desktop: Desktop, table: Targets) -> None:
    desktop.forget_shaders()
    with supertux.open_level(desktop) as game:
        theirs = desktop.watch(game, 2).mebibytes
    desktop.forget_shaders()
    ours = watch_route(desktop, "first-steps", 2).mebibytes
    memory_row(table, "Peak memory, first start ever", ours, theirs)


def memory_row(table: Targets, measure: str, ours: float, theirs: float) -> None:
    table.share(measure, f"{ours:.0f} MiB", f"SuperTux {theirs:.0f} MiB", ours / theirs, 0.9)


def full_hd(desktop: Desktop, table: Targets) -> None:
    with Desktop(desktop.home, "1920x1080") as large:
        spells = [watch_route(large, level, 3, "1920x1080")
                  for level in samples.climaxes().values()]
    fps, cpu = min(spell.fps for spell in spells), max(spell.cpu for spell in spells)
    table.row("Frame rate at 1920x1080, worst world", f"{fps:.1f} fps, {cpu:.2f} s", "", "",
              "60 fps", round(fps) >= 60)


def latency(desktop: Desktop, table: Targets) -> None:
    def jumps(patch: Patch, count: int) -> list[float]:
        seconds = []
        for _ in range(count):
            time.sleep(0.7)
            seconds.append(desktop.time_of_key(patch, "space"))
        return seconds

    with desktop.open(PCAT, "play", "first-steps")[0]:
        time.sleep(1)
        ours = jumps(AROUND_CAT, 11)
    with supertux.open_level(desktop):
        theirs = jumps(supertux.AROUND_TUX, 7)  # Any more, and a snowball would reach him.
    table.row("Key press to changed pixels, median (worst)",
              f"{duration(median(ours))} ({duration(max(ours))})",
              f"SuperTux {duration(median(theirs))} ({duration(max(theirs))})",
              f"{median(ours) / median(theirs):.2f}", "at most 33 ms", max(ours) <= 2 * FRAME)


def editor(desktop: Desktop, table: Targets) -> None:
    levels = [file.stem[2:] for file in sorted((ROOT / "assets" / "levels").glob("*/[36]-*.level"))]
    seconds = [features.verdict_time(desktop, level) for level in levels]
    table.row("A stroke to its verdict, median (worst)",
              f"{duration(median(seconds))} ({duration(max(seconds))})", "", "", "at most 0.5 s",
              max(seconds) <= 0.5)


def clone(desktop: Desktop, table: Targets) -> None:
    """Each from a fresh clone, with its packages installed already and no compiler cache."""
    def steps(commit: str) -> list[float]:
        folder, env = desktop.home / commit, without_compiler_cache()
        output_of("git", "clone", "--quiet", "--no-checkout", ROOT, folder)
        output_of("git", "-C", folder, "checkout", "--quiet", "--detach", commit)
        return [timed(folder / "run", verb, env=env).seconds for verb in ("--version", "test")]

    for measure, ours, before in zip(["A fresh clone to playing", "Then `./run test`"],
                                     steps("HEAD"), steps(RELEASED)):
        table.share(measure, duration(ours), f"{RELEASED} {duration(before)}", ours / before, 2)


def tweak(_: Desktop, table: Targets) -> None:
    for gravity in (500, 1300, 2000, 4000):
        cost = timed(PCAT, "check", "--set", f"gravity={gravity}", may_say_no=True)
        won = f"{cost.output.count(' won in ')} of {len(cost.output.splitlines())} won"
        table.row(f"`pcat check --set gravity={gravity}`, {won}", duration(cost.seconds), "", "",
                  "at most 10 s", cost.seconds <= 10)

    for words, limit in [(["rate", "molehills"], 2), (["rate"], 60), (["range", "gravity"], 60),
                         (["fit", "--set", "gravity=2000"], 30),
                         (["fit", "--set", "gravity=2700"], 30)]:
        seconds = timed(PCAT, *words).seconds
        table.row(f"`pcat {' '.join(words)}`", duration(seconds), "", "", f"at most {limit} s",
                  seconds <= limit)

    seconds = rebuild_after_tweak(BUILD)
    table.row("Config header saved to rebuilt game", duration(seconds), "", "", "at most 1 s",
              seconds <= 1)
