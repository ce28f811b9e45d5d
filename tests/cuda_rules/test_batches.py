"""A batch has the machine code and the kernels of its files, compiled apart."""

import os
from pathlib import Path

from gpu_objects import comparable, cubins, machine_code, registered_names, sections

BATCH = Path(os.environ["BATCH"])
APART = [Path(path) for path in os.environ["APART"].split()]

# An object has one table of the addresses of its strings, variables and external functions, in
# constant bank 4. A batch has those of all its files, so each lies at another offset.
TABLE_BANK = 4
OFFSET_BITS = 0xFFFF << 38
MOVE_IMMEDIATE = 0x802


def functions(cubin):
    """Without what all functions of an object share, such as the table of addresses."""
    return {name: code for name, code in machine_code(cubin).items() if "._Z" in name}


def instructions(code):
    return [int.from_bytes(code[at : at + 16], "little") for at in range(0, len(code), 16)]


def without_offset(instruction, table_size):
    """Clears what can be an offset into the table: an operand's, or one moved into a register."""
    if instruction & 0xFFF == MOVE_IMMEDIATE:
        value = instruction >> 32 & 0xFFFFFFFF
        return instruction - (value << 32) if value in range(0, table_size, 8) else instruction
    return instruction & ~OFFSET_BITS if instruction >> 54 & 0x1F == TABLE_BANK else instruction


def test_each_kernel_has_the_same_instructions_and_memory():
    apart = [cubins(path) for path in APART]
    for arch, cubin in cubins(BATCH).items():
        expected = {name: code for each in apart for name, code in functions(each[arch]).items()}
        found = functions(cubin)
        assert len(expected) > len(APART)
        assert found.keys() == expected.keys()
        size = len(dict(sections(cubin))[f".nv.constant{TABLE_BANK}"])
        for name in found:
            ours, theirs = found[name], expected[name]
            if name.startswith(".text."):
                ours, theirs = (
                    [without_offset(each, size) for each in instructions(code)]
                    for code in (ours, theirs)
                )
            assert ours == theirs, f"{name} for {arch}"


def test_the_same_kernels_are_registered():
    expected = {comparable(name) for path in APART for name in registered_names(path)}
    assert expected
    assert set(map(comparable, registered_names(BATCH))) == expected
