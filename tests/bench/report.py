"""Prints results as Markdown tables, a row at a time."""

from collections.abc import Sequence


class Table:
    def __init__(self, *columns: tuple[str, int]) -> None:
        """Each column is a title and a width."""
        self.widths = [width for _, width in columns]
        print()
        self.row([title for title, _ in columns])
        self.row(["-" * width for width in self.widths])

    def row(self, cells: Sequence[str]) -> None:
        print("|", " | ".join(map(str.ljust, cells, self.widths)), "|", flush=True)


class Targets:
    """The table of measures that pcat has a target for."""

    def __init__(self) -> None:
        self.all_hold = True
        self.table: Table | None = None

    def row(self, measure: str, pcat: str, peer: str, ratio: str, target: str, holds: bool) -> None:
        self.table = self.table or Table(("Measure", 45), ("pcat", 18), ("Peer", 32), ("Ratio", 5),
                                         ("Target", 16), ("Holds", 5))
        self.table.row([measure, pcat, peer, ratio, target, "yes" if holds else "NO"])
        self.all_hold &= holds

    def share(self, measure: str, pcat: str, peer: str, ratio: float, most: float) -> None:
        """A row whose target is that pcat takes at most a share of what the peer does."""
        self.row(measure, pcat, peer, f"{ratio:.2f}", f"at most {most}", ratio <= most)


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"
