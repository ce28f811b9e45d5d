"""Batches do not change what the sources mean. Each test compares with `--batch=false`."""

import collections
import re
import shutil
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
CALL = re.compile(r" *(\w+):\tcall +\w+ <(?!_Unwind_Resume)(.*)>")
# Functions of a whole unit, and those that `__COUNTER__` numbers within one.
PER_UNIT = re.compile(r"static_initialization|_GLOBAL__sub_I|__tls_init|^_ZT[HW]|TORCH_LIBRARY")
# Parts of a name that vary for one function: how the linker reaches it, an ABI tag, which of a
# constructor's two aliases is shown, and whether <byteswap.h> was first read in `extern "C"`.
SPELLING = re.compile(r"[@$]plt$|B5cxx11|(?<=C)[12](?=[EI])|_ZL10(?=__bswap)|(?<=__bswap_\d\d).")


def lines_of(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        yield from program.stdout
    assert program.returncode == 0


def exported(nm, library):
    """Weak symbols are left out: which inline functions get a copy is the compiler's choice."""
    rows = map(str.split, lines_of(nm, "--dynamic", "--defined-only", library))
    return {name for _, kind, name in rows if kind in "BDRT"}


def calls(bazel, library):
    """The names that each function calls. Lean code inlines nothing, so overloads show."""
    rows = map(str.split, lines_of(bazel.binutil("nm"), "--print-size", "--defined-only", library))
    sizes = {int(row[0], 16): int(row[1], 16) for row in rows if len(row) == 4}
    options = ("--disassemble", "--section=.text", "--no-show-raw-insn")
    found = collections.defaultdict(set)
    for line in lines_of(bazel.binutil("objdump"), *options, library):
        if line.endswith(">:\n"):
            address, name = line[:-3].split(" <")
            end = int(address, 16) + sizes.get(int(address, 16), 0)  # Nameless code may follow.
            callees = found[name]
        elif (call := CALL.match(line)) and int(call[1], 16) < end:
            callees.add(SPELLING.sub("", call[2]))
    return {name: callees for name, callees in found.items() if not PER_UNIT.search(name)}


@pytest.mark.slow
def test_c10_exports_the_same_symbols_without_batches(bazel):
    nm = bazel.binutil("nm")
    batched, unbatched = (exported(nm, bazel.output(C10, "--config=lean", flag)) for flag in FLAGS)
    assert len(batched) > 500
    assert batched == unbatched


@pytest.fixture(scope="module")
def builds(bazel, tmp_path_factory):
    """A folder for each of FLAGS, with the lean build's libraries and what it registers."""
    folders = [tmp_path_factory.mktemp("build") for _ in FLAGS]
    for flag, folder in zip(FLAGS, folders, strict=True):
        (folder / "registrations").write_text(bazel.python(REGISTRATIONS, flag))
        for name in LIBRARIES:
            shutil.copyfile(bazel.workspace / FOLDER / name, folder / name)
    return folders


@pytest.mark.hours
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_library_exports_the_same_symbols(bazel, builds, library):
    batched, unbatched = (exported(bazel.binutil("nm"), folder / library) for folder in builds)
    assert batched
    assert batched == unbatched


@pytest.mark.hours
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_batch_gives_no_function_a_new_callee(bazel, builds, library):
    """It may have fewer: a batch can show that a callee never throws, and so needs no clean-up."""
    batched, unbatched = (calls(bazel, folder / library) for folder in builds)
    shared = batched.keys() & unbatched.keys()
    assert len(shared) > 0.99 * len(unbatched)
    assert any(batched.values())
    assert {name: new for name in shared if (new := batched[name] - unbatched[name])} == {}


@pytest.mark.hours
def test_the_same_kernels_and_schemas_are_registered(builds):
    batched, unbatched = (
        sorted((folder / "registrations").read_text().splitlines()) for folder in builds
    )
    assert len(batched) > 5000
    assert batched == unbatched
