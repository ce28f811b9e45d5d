"""Where an architecture is assembled from another's PTX, its own PTX has the same functions."""

import gzip
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest
from ptx_definitions import differences


def pairs():
    units = defaultdict(dict)
    for path in sorted(Path(os.environ["TEST_SRCDIR"]).glob("*pytorch/_cuda/**/*.ptx.gz")):
        unit, arch = re.fullmatch(r"(.*)\.compute_(\d+)\.ptx\.gz", str(path)).groups()
        units[unit][int(arch)] = path
    return [
        pytest.param(path, files[min(files)], id=path.name)
        for files in units.values()
        for arch, path in files.items()
        if arch != min(files)
    ]


def test_the_list_has_architectures_that_share():
    assert pairs(), "Give --features=compare_ptx --cuda_archs='8.0;8.6;8.9;9.0'."


@pytest.mark.parametrize(("own", "shared"), pairs())
def test_shared_ptx_stands_for_the_architectures_own(own, shared):
    own, shared = (gzip.decompress(path.read_bytes()).decode() for path in (own, shared))
    assert differences(own, shared) == []
    # CUB's host code tunes every file's launches to the PTX version of any one copy of this kernel.
    assert "EmptyKernel" not in shared
