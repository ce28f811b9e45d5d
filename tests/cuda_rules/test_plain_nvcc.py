"""Splitting a compile into actions changes neither the machine code nor the kernels' names."""

import os
from pathlib import Path

import pytest
from gpu_objects import comparable, cubins, kernels, machine_code, registered_names

OBJECTS = [Path(path) for path in os.environ["OBJECTS"].split()]
ARCHS = [name for name in Path("bazel/cuda/archs.txt").read_text().split() if "sm_" in name]

pytestmark = pytest.mark.parametrize(
    ("split", "plain"),
    list(zip(OBJECTS[::2], OBJECTS[1::2], strict=True)),
    ids=[path.name for path in OBJECTS[::2]],
)


def test_machine_code_equals_plain_nvccs(split: Path, plain: Path) -> None:
    ours, theirs = cubins(split), cubins(plain)
    assert sorted(ours) == sorted(theirs) == sorted(ARCHS)
    for arch in ARCHS:
        assert kernels(ours[arch])
        assert machine_code(ours[arch]) == machine_code(theirs[arch])


def test_registered_names_equal_plain_nvccs(split: Path, plain: Path) -> None:
    ours, theirs = (sorted(map(comparable, registered_names(path))) for path in (split, plain))
    assert ours
    assert ours == theirs


def test_every_architecture_has_the_kernels_that_the_host_registers(
    split: Path, plain: Path
) -> None:
    first, *others = (kernels(cubin) for cubin in cubins(split).values())
    assert first <= registered_names(split)
    assert all(other == first for other in others)
