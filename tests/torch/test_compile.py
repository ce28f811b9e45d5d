"""torch.compile calls a C++ compiler at run time. These tests hand it the pinned one."""

import os
import platform
import shlex
from pathlib import Path

import pytest
import torch
from torch.testing import assert_close

# A cross compiler cannot ask the emulated CPU what it is.
WITHOUT_NATIVE = 'for word; do shift; [ "$word" = -march=native ] || set -- "$@" "$word"; done\n'


@pytest.fixture(scope="module", autouse=True)
def pinned_compiler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inductor")
    runfiles = Path(os.environ["RUNFILES_DIR"])
    [sysroot] = runfiles.glob("torchkiln_sysroot*")
    command = [
        next(runfiles.glob(f"torchkiln_gcc*/bin/{platform.machine()}-*-g++")),
        f"--sysroot={sysroot}",
        f"-B{sysroot}/usr/lib64",
        f"-B{runfiles}/torchkiln_mold/bin",
        "-fuse-ld=mold",
        "-fno-use-linker-plugin",
    ]
    compiler = folder / "g++"
    compiler.write_text(
        f"#!/bin/sh\n{WITHOUT_NATIVE * (platform.machine() != 'x86_64')}"
        f'[ "$1" = -v ] || set -- "$@" -L{shlex.quote(str(sysroot))}/lib64\n'
        f'exec {shlex.join(map(str, command))} "$@"\n'
    )
    compiler.chmod(0o755)
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = str(folder / "cache")
    from torch._inductor import config

    with config.patch({"cpp.cxx": (None, str(compiler)), "compile_threads": 1}):
        yield


def function(x):
    return (x.sin() * x.exp()).sum(dim=1)


def test_inductor_generates_cxx_that_matches_eager_forward_and_backward():
    from torch._inductor import metrics

    x = torch.linspace(-1, 1, 256).view(4, 64).requires_grad_()
    compiled, eager = torch.compile(function, fullgraph=True)(x), function(x)
    assert_close(compiled, eager)
    assert_close(torch.autograd.grad(compiled.sum(), x), torch.autograd.grad(eager.sum(), x))
    assert metrics.generated_kernel_count >= 2


def test_export_captures_a_graph_of_aten_operators():
    program = torch.export.export(torch.nn.Linear(3, 2), (torch.ones(1, 3),))
    assert torch.ops.aten.linear.default in [node.target for node in program.graph.nodes]
