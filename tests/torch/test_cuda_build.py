"""What a CUDA build must show on a machine without a GPU or a driver."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch


def test_it_reports_the_architectures_that_were_asked_for():
    asked = Path(os.environ["ARCHS_FILE"]).read_text().split()
    assert torch._C._cuda_getArchFlags().split() == asked


@pytest.mark.parametrize(
    "operator", ["add.Tensor", "mm", "cudnn_convolution", "_fft_r2c", "sort.values_stable"]
)
def test_operators_have_cuda_kernels(operator):
    assert torch._C._dispatch_has_kernel_for_dispatch_key(f"aten::{operator}", "CUDA")


@pytest.mark.parametrize("library", ["libtorch_cuda.so", "libtorch_cuda_linalg.so"])
def test_every_symbol_resolves(library):
    path = Path(torch.__file__).parent / "lib" / library
    program = "import ctypes, os, sys, torch; ctypes.CDLL(sys.argv[1], os.RTLD_NOW)"
    result = subprocess.run(
        [sys.executable, "-c", program, path], env=os.environ | {"LD_BIND_NOW": "1"}
    )
    assert result.returncode == 0
