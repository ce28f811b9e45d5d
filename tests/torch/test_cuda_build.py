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


def test_attention_kernels_follow_their_flag():
    built = torch.backends.cuda.is_flash_attention_available()
    assert built == bool(os.environ["CUDA_ATTENTION"])


def test_it_calls_nvidias_libraries():
    assert torch.backends.cudnn.version() >= 90000
    assert torch.cuda.nccl.version() >= (2, 26)


def test_optional_libraries_follow_their_flags():
    assert torch.cuda.has_magma == bool(os.environ["MAGMA"])
    assert torch.backends.cusparselt.version() == (603 if os.environ["CUSPARSELT"] else None)


@pytest.mark.skipif(not torch.distributed.is_available(), reason="built without distributed")
def test_distributed_has_the_nccl_backend():
    assert torch.distributed.is_nccl_available()


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_a_gpu_tensor_without_a_gpu_is_an_error_that_says_so():
    with pytest.raises(RuntimeError, match=r"no NVIDIA driver|No CUDA GPUs"):
        torch.ones(1, device="cuda")


@pytest.mark.parametrize("library", ["libtorch_cuda.so", "libtorch_cuda_linalg.so"])
def test_every_symbol_resolves(library):
    path = Path(torch.__file__).parent / "lib" / library
    program = "import ctypes, os, sys, torch; ctypes.CDLL(sys.argv[1], os.RTLD_NOW)"
    result = subprocess.run(
        [sys.executable, "-c", program, path], env=os.environ | {"LD_BIND_NOW": "1"}
    )
    assert result.returncode == 0
