"""The levels and scripts that are measured."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from commands import PCAT, ROOT, output_of

MOST_ACTORS = "V...H...=...W...".ljust(144, ".")  # Just under the 100,000 that a level may have.


def climaxes() -> dict[str, str]:
    """The climax of each world, by the world's name."""
    return {world.name[2:]: next(world.glob("7-*.level")).stem[2:]
            for world in sorted((ROOT / "assets" / "levels").iterdir())}


def route(level: str, home: Path) -> Path:
    """A script by which the solver wins the level."""
    script = home / f"{level}.script"
    script.write_text(output_of(PCAT, "solve", level))
    return script


def to_and_fro(seconds: int, home: Path) -> Path:
    """A script that runs and jumps about, with a change of input four times a second."""
    lap = "".join(f"30 {way} jump\n30 {way}\n" * 10 for way in ("right", "left"))
    script = home / f"{seconds}-seconds.script"
    script.write_text(lap * (seconds // 10))
    return script


def storeys(columns: int, rows: int, filling: str) -> str:
    """A level of floors, eight rows apart. The cat and the goal are at the two ends of the top one,
    which is the same in every level. Below, out of sight, the rooms are packed with `filling`."""
    def across(pattern: str) -> str:
        return (pattern * columns)[:columns]

    air, ground = across("."), across("#")
    hills = ".@" + across("......ab##cd.../\\...")[2:-2] + "G."
    top = [*[air] * 13, across("............*......."), air, air, hills, *[ground] * 12]
    below = itertools.cycle([across(filling)] * 7 + [ground])
    return "\n".join(["world: garden", "", *top, *itertools.islice(below, rows - len(top)), ""])


def levels(home: Path) -> Iterator[tuple[str, Path]]:
    """From the usual size to the largest allowed, each with its name."""
    for name, columns, rows, filling in [("200x30", 200, 30, "."), ("2000x30", 2000, 30, "."),
                                         ("30000x133", 30000, 133, "."),
                                         ("2000x2000", 2000, 2000, "."),
                                         ("2000x2000 of fish", 2000, 2000, "*"),
                                         ("2000x2000 of actors", 2000, 2000, MOST_ACTORS)]:
        file = home / f"{name.replace(' ', '-')}.level"
        file.write_text(storeys(columns, rows, filling))
        yield name, file
