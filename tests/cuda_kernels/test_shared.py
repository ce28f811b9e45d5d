"""Each kernel that comes from another architecture's PTX has the machine code of its own."""

import os
from pathlib import Path

import pytest
from gpu_objects import cubins, machine_code

SHARED, UNSHARED = (sorted(map(Path, os.environ[name].split())) for name in ("SHARED", "UNSHARED"))


@pytest.mark.parametrize(
    ("shared", "unshared"), zip(SHARED, UNSHARED, strict=True), ids=[path.name for path in SHARED]
)
def test_instructions_and_memory_are_the_same(shared, unshared):
    ours, theirs = cubins(shared), cubins(unshared)
    assert ours.keys() == theirs.keys()
    for arch in ours:
        found, wanted = machine_code(ours[arch]), machine_code(theirs[arch])
        assert found.keys() == wanted.keys() and any("splitkv_kernel" in name for name in found)
        assert [name for name in found if found[name] != wanted[name]] == [], arch
