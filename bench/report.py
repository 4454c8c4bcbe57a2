"""The benchmark's table: each figure beside its baseline and its target."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    work: str
    value: float
    unit: str = ""
    cpu: float | None = None
    """Milliseconds of CPU in all the servers' processes."""
    baseline: float | None = None
    """With one, the bounds apply to `value / baseline`."""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def judged(self) -> float:
        return self.value if self.baseline is None else self.value / self.baseline

    @property
    def missed(self) -> bool:
        over = self.at_most is not None and self.judged > self.at_most
        return over or (self.at_least is not None and self.judged < self.at_least)


def lost(what: str, count: int) -> Line:
    return Line(what, count, at_most=0)


def table(lines: Sequence[Line]) -> str:
    """In Markdown, so that it can go into the manual as it is."""
    rows = [("Work", "Measured", "CPU", "Baseline", "Ratio", "Target", "Note"), *map(_cells, lines)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, tuple("-" * width for width in widths))
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def figure(value: float | None, unit: str = "") -> str:
    if value is None:
        return ""
    digits = 0 if value >= 100 or value == int(value) else 1 if value >= 10 else 2
    return f"{value:,.{digits}f} {unit}".strip()


def _cells(line: Line) -> tuple[str, ...]:
    compared = line.baseline is not None
    bounds = (("≤", line.at_most), ("≥", line.at_least))
    target = " ".join(f"{sign} {bound:,g}" for sign, bound in bounds if bound is not None)
    return (
        line.work,
        figure(line.value, line.unit),
        figure(line.cpu, "ms"),
        figure(line.baseline, line.unit),
        f"{line.judged:.2f}" if compared else "",
        f"{target}{', MISSED' if line.missed else ''}",
        line.note,
    )
