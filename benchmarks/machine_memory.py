"""Watches the memory of the whole machine, for work that is not all in child processes."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

_SECONDS_BETWEEN_LOOKS = 0.5


def used(meminfo: str) -> int:
    """The bytes that the kernel could not give to a new program. File caches do not count."""
    kibibytes = {name: int(size) for name, size, *_ in map(str.split, meminfo.splitlines())}
    return (kibibytes["MemTotal:"] - kibibytes["MemAvailable:"]) * 1024


def used_now() -> int:
    return used(Path("/proc/meminfo").read_text(encoding="ascii"))


def peak_during(work: Callable[[], object], look: Callable[[], int] = used_now) -> int:
    done = Event()

    def watch() -> int:
        peak = look()
        while not done.wait(_SECONDS_BETWEEN_LOOKS):
            peak = max(peak, look())
        return peak

    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(watch)
        try:
            work()
        finally:
            done.set()
        return peak.result()
