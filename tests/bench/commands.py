"""Runs and times commands that end by themselves."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PCAT = BUILD / "pcat"
CORES = len(os.sched_getaffinity(0))

Word = str | Path | int


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    output: str


def output_of(*words: Word, env: Mapping[str, str] | None = None) -> str:
    return subprocess.run(list(map(str, words)), env=env, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def timed(*words: Word, env: Mapping[str, str] | None = None, may_say_no: bool = False) -> Cost:
    """Peak memory comes from GNU time, since a direct child would inherit Python's own."""
    start = time.monotonic()
    done = subprocess.run(["time", "--format=%M", *map(str, words)], env=env, check=False,
                          text=True, capture_output=True)
    seconds = time.monotonic() - start
    if done.returncode > may_say_no:
        sys.exit(f"bench: {' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
    return Cost(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def build_targets(*names: str) -> None:
    timed("cmake", "--build", BUILD, "--parallel", CORES, "--target", *names)


def without_compiler_cache() -> dict[str, str]:
    return dict(os.environ, CCACHE_DISABLE="1")


def rebuild_after_tweak(folder: Path) -> float:
    """A build goes by the header's date, so this costs what an edit does, and changes nothing."""
    (ROOT / "include" / "pcat" / "config.hpp").touch()
    return timed("cmake", "--build", folder, "--target", "pcat",
                 env=without_compiler_cache()).seconds
