"""A batch has the machine code and the kernels of its files, compiled apart."""

import os
from pathlib import Path

from gpu_objects import comparable, cubins, machine_code, registered_names

BATCH = Path(os.environ["BATCH"])
APART = [Path(path) for path in os.environ["APART"].split()]


def functions(cubin):
    """Without what all functions of an object share, such as the table of its strings."""
    return {name: code for name, code in machine_code(cubin).items() if "._Z" in name}


def test_each_kernel_has_the_same_instructions_and_memory():
    apart = [cubins(path) for path in APART]
    for arch, cubin in cubins(BATCH).items():
        expected = {name: code for each in apart for name, code in functions(each[arch]).items()}
        assert len(expected) > len(APART)
        assert functions(cubin) == expected


def test_the_same_kernels_are_registered():
    expected = {comparable(name) for path in APART for name in registered_names(path)}
    assert expected
    assert set(map(comparable, registered_names(BATCH))) == expected
