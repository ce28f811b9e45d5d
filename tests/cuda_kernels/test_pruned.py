"""Each attention kernel that is kept has the instructions that nvcc gives upstream's source."""

import os
import struct
from pathlib import Path

import pytest
from gpu_objects import address_table, cubins, machine_code

OBJECTS = [Path(path) for path in os.environ["OBJECTS"].split()]
UPSTREAM_OF = dict(zip(OBJECTS[::2], OBJECTS[1::2], strict=True))

# A kernel that only prints and stops is a few hundred bytes, and one of attention thousands.
LARGEST_STUB = 1024
MAY_BE_LEFT_OUT = (
    "fmha_cutlassB",
    "flash_fwd_kernel",
    "flash_fwd_splitkv_kernel",
    "seqk_parallel",
)

# Of the 128 bits of an instruction, the lowest 12 are its operation, and 54 to 58 a constant bank.
MOVE_IMMEDIATE = 0x802
OFFSET_IN_BANK = 0x3FFF << 40


def bodies(cubin):
    return {
        name: code
        for name, code in machine_code(cubin).items()
        if name.startswith(".text.")
        and (len(code) > LARGEST_STUB or not any(part in name for part in MAY_BE_LEFT_OUT))
    }


def addresses(cubin):
    """An assert names its file, and upstream's is in another repository."""
    return {key: text.replace(b"_as_shipped/", b"/") for key, text in address_table(cubin).items()}


def without_offset(instruction, table):
    """An instruction that holds an offset of the address table, and what that offset points to."""
    low, high = instruction
    if low & 0xFFF == MOVE_IMMEDIATE and low >> 32 in table:
        return low & 0xFFFFFFFF, high, table[low >> 32]
    if low >> 54 & 0x1F == 4 and (offset := (low & OFFSET_IN_BANK) >> 38) in table:
        return low & ~OFFSET_IN_BANK, high, table[offset]
    return instruction


def differences(ours, our_table, theirs, their_table):
    """A kernel that is left out takes its strings along, which moves the others in the table."""
    pairs = zip(struct.iter_unpack("<QQ", ours), struct.iter_unpack("<QQ", theirs), strict=True)
    return [
        index
        for index, (a, b) in enumerate(pairs)
        if a != b and without_offset(a, our_table) != without_offset(b, their_table)
    ]


def target(path):
    return path.parts[path.parts.index("_cuda") + 1]


@pytest.mark.parametrize("pruned", UPSTREAM_OF, ids=target)
def test_kept_kernels_equal_upstreams(pruned):
    ours, theirs = cubins(pruned), cubins(UPSTREAM_OF[pruned])
    assert ours.keys() == theirs.keys()
    for arch in ours:
        kept, every = bodies(ours[arch]), bodies(theirs[arch])
        assert any(part in name for name in kept for part in MAY_BE_LEFT_OUT)
        our_table, their_table = addresses(ours[arch]), addresses(theirs[arch])
        for name, code in kept.items():
            assert differences(code, our_table, every[name], their_table) == [], (arch, name)


def test_some_kernels_of_each_file_are_left_out():
    """Shared PTX has every tile size, so it is a file's other build that may lack some."""
    with_fewer = {
        upstream
        for pruned, upstream in UPSTREAM_OF.items()
        for arch, cubin in cubins(pruned).items()
        if bodies(cubin).keys() < bodies(cubins(upstream)[arch]).keys()
    }
    assert with_fewer == set(UPSTREAM_OF.values())
