"""What a fleet's processes have used, by Linux's own accounts."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

_QUIET_SHARE = 0.15
_LONGEST_UNREST = 60


def family(pid: int) -> Iterator[int]:
    yield pid
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            for child in (task / "children").read_text().split():
                yield from family(int(child))


def megabytes(pid: int, measure: str) -> float:
    """`measure` is VmRSS, VmHWM (the peak) or Pss."""
    file = Path(f"/proc/{pid}/{'smaps_rollup' if measure == 'Pss' else 'status'}")
    return int(re.findall(rf"^{measure}:\s+(\d+)", file.read_text(), re.MULTILINE)[0]) / 1024


class Meter:
    def __init__(self, programs: Mapping[str, int]) -> None:
        """`programs` are process IDs by name. Their children count with them."""
        self._programs = programs
        self._seen: dict[tuple[str, int], float] = {}

    def cpu_ms(self) -> Counter[str]:
        """So far, by program. A process that has ended keeps its last reading."""
        for name, root in self._programs.items():
            for pid in family(root):
                with suppress(OSError):
                    # The ID of another process's CPU clock, as clock_getcpuclockid(3) makes it.
                    self._seen[name, pid] = time.clock_gettime(~pid << 3 | 2)
        used: Counter[str] = Counter()
        for (name, _), seconds in self._seen.items():
            used[name] += round(seconds * 1000)
        return used

    async def settle(self) -> None:
        """Wait until what the last step left behind is done, so that the next is not charged."""
        for _ in range(_LONGEST_UNREST * 5):
            before = self.cpu_ms()
            await asyncio.sleep(0.2)
            if (self.cpu_ms() - before).total() < 200 * _QUIET_SHARE:
                return
