from threading import Event

import pytest
from machine_memory import peak_during, used, used_now

MEMINFO = """\
MemTotal:        8000 kB
MemFree:          500 kB
MemAvailable:    6000 kB
Cached:          5500 kB
HugePages_Total:    0
"""


def test_file_caches_do_not_count():
    assert used(MEMINFO) == 2000 * 1024


def test_reads_this_machine():
    assert used_now() > 0


def test_finds_a_peak_between_the_start_and_the_end():
    sizes, over = [1, 9, 2], Event()

    def look():
        if len(sizes) > 1:
            return sizes.pop(0)
        over.set()
        return sizes[0]

    assert peak_during(over.wait, look) == 9


def test_work_that_fails_ends_the_watch():
    with pytest.raises(ZeroDivisionError):
        peak_during(lambda: 1 / 0)
