#!/usr/bin/env python3
"""Draws the campaign's difficulty curve as an SVG on standard output, from `pcat rate`."""

import json
import subprocess
import sys

WORLDS: list[str] = ["Garden", "Rooftops", "Frozen pond", "Chimneys", "Attic", "Laundry", "Moon"]
ON_THE_WAY, IN_A_WORLD = 7, 10
LEFT, FLOOR, HEIGHT, BAR, GAP = 40, 300, 250, 11, 16
DAY, CLIMAX, NIGHT, INK = "#1b8a7d", "#f2545b", "#4a4f9e", "#231f36"


def lives_lost(pcat: str, skill: str, levels: list[str]) -> dict[str, float]:
    report = subprocess.check_output([pcat, "rate", "--json", "--skill", skill, *levels])
    return {level["level"]: level["deaths"] for level in json.loads(report)}


def label(x: float, y: float, words: str, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def chart(levels: list[str], lives: dict[str, float]) -> list[str]:
    most = int(max(lives.values()) // 10 + 1) * 10
    pitch = IN_A_WORLD * BAR + GAP
    width = LEFT + len(WORLDS) * pitch
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 330" '
        'font-family="sans-serif" font-size="14">',
        '<rect width="100%" height="100%" fill="#fff6e4"/>',
        label(LEFT, 26, "Mean lives lost", "start"),
        label(300, 26, "■ on the way, new player", "start", DAY),
        label(510, 26, "■ climax, new player", "start", CLIMAX),
        label(700, 26, "■ night, good player", "start", NIGHT),
    ]
    for line in range(0, most + 1, 10):
        y = FLOOR - HEIGHT * line / most
        parts.append(f'<path d="M{LEFT} {y:.0f}H{width - GAP}" stroke="#e9dabd"/>')
        parts.append(label(LEFT - 8, y + 5, str(line), "end"))
    for number, level in enumerate(levels):
        world, place = divmod(number, IN_A_WORLD)
        height = max(HEIGHT * lives[level] / most, 1)
        colour = NIGHT if place >= ON_THE_WAY else CLIMAX if place == ON_THE_WAY - 1 else DAY
        parts.append(
            f'<rect x="{LEFT + world * pitch + place * BAR}" y="{FLOOR - height:.1f}" '
            f'width="{BAR - 2}" height="{height:.1f}" fill="{colour}">'
            f"<title>{level}: {lives[level]:.1f}</title></rect>"
        )
    for world, name in enumerate(WORLDS):
        parts.append(label(LEFT + world * pitch + (pitch - GAP) / 2, FLOOR + 20, name))
    return [*parts, "</svg>"]


def main(pcat: str) -> None:
    listing = subprocess.check_output([pcat, "levels"], text=True)
    levels = [line.split()[0] for line in listing.splitlines()]
    by_day = [level for number, level in enumerate(levels) if number % IN_A_WORLD < ON_THE_WAY]
    by_night = [level for level in levels if level not in by_day]
    lives = lives_lost(pcat, "new", by_day) | lives_lost(pcat, "good", by_night)
    print("\n".join(chart(levels, lives)))


if __name__ == "__main__":
    main(sys.argv[1])
