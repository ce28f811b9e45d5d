"""Batches do not change what the sources mean. Each test compares with `--batch=false`."""

import collections
import subprocess

import pytest

C10 = "//third_party/pytorch:c10"
FLAGS = ("--batch=true", "--batch=false")
FOLDER = "bazel-bin/external/torchkiln_pytorch/site-packages/torch/lib"
LIBRARIES = ("libc10.so", "libshm.so", "libtorch_cpu.so", "libtorch_python.so")
REGISTRATIONS = """
import torch
for name in torch._C._dispatch_get_all_op_names():
    print(torch._C._dispatch_dump(name).replace("\\n", " "))
print(*torch._C._jit_get_all_schemas(), sep="\\n")
"""


def lines_of(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        yield from program.stdout
    assert program.returncode == 0


def exported(nm, library):
    """Weak symbols are left out: which inline functions get a copy is the compiler's choice."""
    rows = map(str.split, lines_of(nm, "--dynamic", "--defined-only", library))
    return {name for _, kind, name in rows if kind in "BDRT"}


def calls(objdump, library):
    """For each function's name, the lists of calls that the functions of that name make.

    Lean code is not optimised, so another choice of overload shows as another call.
    """
    options = ("--disassemble", "--section=.text", "--no-show-raw-insn", "--no-addresses")
    functions = []
    for line in lines_of(objdump, *options, library):
        if line.startswith("<"):
            functions.append((line[1:-3], []))
        elif line.startswith("\tcall   <"):
            functions[-1][1].append(line[9:-2].removesuffix("@plt"))
    found = collections.defaultdict(set)
    for name, callees in functions:
        found[name].add(tuple(callees))
    return found


@pytest.mark.slow
def test_c10_exports_the_same_symbols_without_batches(bazel):
    nm = bazel.binutil("nm")
    batched, unbatched = (exported(nm, bazel.output(C10, "--config=lean", flag)) for flag in FLAGS)
    assert len(batched) > 500
    assert batched == unbatched
