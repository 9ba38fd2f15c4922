"""An X server and a home folder of the benchmark's own, and the games that run there."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from commands import BUILD, Word, output_of

PROBE = BUILD / "bench_probe"

Patch = tuple[int, int, int, int]  # x, y, width and height on the screen.


class Process:
    """A program that runs until the end of a `with` block."""

    def __init__(self, *words: Word, env: dict[str, str] | None = None) -> None:
        self.child = subprocess.Popen(list(map(str, words)), env=env, stdout=subprocess.DEVNULL,
                                      stderr=subprocess.DEVNULL)

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.child.kill()
        self.child.wait()

    def cpu_seconds(self) -> float:
        """User and system time, over all its threads."""
        fields = Path(f"/proc/{self.child.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_mebibytes(self) -> float:
        words = Path(f"/proc/{self.child.pid}/status").read_text().split()
        return int(words[words.index("VmHWM:") + 1]) / 1024


@dataclass
class Spell:
    """What a game did while it was watched."""

    cpu: float  # Seconds for each second.
    fps: float
    longest_gap: float  # Between two frames.
    mebibytes: float


class Desktop:
    def __init__(self, home: Path, size: str = "1280x720") -> None:
        self.home = home
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
             f"{size}x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.env = dict(os.environ, LANGUAGE="en",
                        DISPLAY=":" + self.server.stdout.readline().strip(),
                        ALSOFT_DRIVERS="null", SDL_VIDEODRIVER="x11", HOME=str(home),
                        **{f"XDG_{kind.upper()}_HOME": str(home / kind)
                           for kind in ("config", "data", "cache")})

    def __enter__(self) -> "Desktop":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def forget_shaders(self) -> None:
        shutil.rmtree(self.home / "cache", ignore_errors=True)

    def xdotool(self, words: str) -> None:
        output_of("xdotool", *words.split(), env=self.env)

    def time_of_change(self, patch: Patch, cause: Callable[[], object]) -> float:
        """Seconds from the call of `cause` until the patch changes."""
        return self._time_with_probe(cause, "change", *patch)

    def time_to_settle(self, patch: Patch, seconds: int, cause: Callable[[], object]) -> float:
        """The same until its last change, if it is watched for that long."""
        return max(0, self._time_with_probe(cause, "settle", *patch, seconds))

    def _time_with_probe(self, cause: Callable[[], object], *words: Word) -> float:
        with subprocess.Popen([PROBE, *map(str, words)], env=self.env, text=True,
                              stdout=subprocess.PIPE) as probe:
            assert probe.stdout
            probe.stdout.readline()
            start = time.monotonic()
            cause()
            changed = float(probe.stdout.readline())
        if probe.returncode != 0:
            raise TimeoutError("the screen did not change")
        return changed - start

    def open(self, *words: Word, **variables: str) -> tuple[Process, float]:
        """Starts a game, and gives it with the seconds to its first picture that is not black."""
        started: list[Process] = []
        env = self.env | variables
        seconds = self.time_of_change((320, 180, 640, 360),
                                      lambda: started.append(Process(*words, env=env)))
        return started[0], seconds

    def time_of_key(self, patch: Patch, key: str) -> float:
        return float(output_of(PROBE, "key", *patch, key, env=self.env))

    def watch(self, game: Process, seconds: float) -> Spell:
        before, start = game.cpu_seconds(), time.monotonic()
        times = [float(line) for line in output_of(PROBE, "frames", str(seconds),
                                                   env=self.env).split()]
        cpu = (game.cpu_seconds() - before) / (time.monotonic() - start)
        gaps = [later - earlier for earlier, later in zip(times, times[1:])] or [seconds]
        return Spell(cpu, len(gaps) / sum(gaps), max(gaps), game.peak_mebibytes())
