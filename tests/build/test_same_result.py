"""What must not change a build's result: batching, or being killed on the way."""

import os
import signal
import subprocess

import pytest

from torchkiln.bazel_client import clean_environment
from torchkiln.files import sha256
from torchkiln.workspace import copy_checkout

C10 = "//third_party/pytorch:c10"
OPERATORS = "import torch; print(*sorted(torch._C._dispatch_get_all_op_names()), sep='\\n')"


def exported(bazel, run, library):
    """Weak symbols are left out: which inline functions get a copy is the compiler's choice."""
    nm = bazel.binutil("nm")
    rows = map(str.split, run(nm, "--dynamic", "--defined-only", library).stdout.splitlines())
    return {name for _, kind, name in rows if kind in "BDRT"}


@pytest.mark.slow
def test_c10_exports_the_same_symbols_without_batches(bazel, run):
    batched, unbatched = (
        exported(bazel, run, bazel.output(C10, "--config=lean", f"--batch={value}"))
        for value in ("true", "false")
    )
    assert len(batched) > 500
    assert batched == unbatched


@pytest.mark.hours
def test_pytorch_has_the_same_symbols_and_operators_without_batches(bazel, run):
    def facts(flag):
        operators = bazel.python(OPERATORS, flag).split()
        folder = bazel.workspace / "bazel-bin/external/torchkiln_pytorch/site-packages/torch/lib"
        names = ("libtorch_cpu.so", "libtorch_python.so")
        return operators, [exported(bazel, run, folder / name) for name in names]

    assert facts("--batch=true") == facts("--batch=false")


@pytest.mark.slow
def test_a_build_that_is_killed_again_and_again_gives_the_same_bytes(bazel, bazel_in, tmp_path):
    clone = bazel_in(copy_checkout(bazel.workspace, tmp_path / "clone"))
    flags = ["--config=lean", f"--disk_cache={tmp_path}/disk"]
    command = [clone.workspace / "tools/bazel", "build", *flags, "--curses=no", C10]
    for moment in ("Analyzing:", "Analyzed target", "Compiling external/torchkiln_pytorch"):
        server = int(clone.run("info", "server_pid").stdout)
        with subprocess.Popen(
            command, cwd=clone.workspace, env=clean_environment(), stderr=subprocess.PIPE, text=True
        ) as client:
            assert any(moment in line for line in client.stderr)
            os.killpg(os.getpgid(server), signal.SIGKILL)
            client.kill()
    assert sha256(clone.output(C10, *flags)) == sha256(bazel.output(C10, "--config=lean"))
