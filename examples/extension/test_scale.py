import pytest
import torch

import scale  # isort: skip (it needs the libraries that torch loads)


def test_the_operator_computes():
    assert torch.ops.example.scale(torch.tensor([1.0, 2.0]), 3).tolist() == [3, 6]


def test_its_error_reaches_python():
    with pytest.raises(RuntimeError, match="not long int"):
        torch.ops.example.scale(torch.tensor([1]), 3)


def test_it_has_a_cuda_kernel_in_a_cuda_build():
    registered = torch._C._dispatch_has_kernel_for_dispatch_key("example::scale", "CUDA")
    assert registered == scale.has_cuda_kernel() == (torch.version.cuda is not None)
