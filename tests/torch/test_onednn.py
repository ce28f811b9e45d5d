import os
import platform
import subprocess
import sys

import pytest
import torch
from quantized_model import quantization_error
from torch.testing import assert_close


def forward_and_backward(module, x):
    output = module(x)
    output = output[0] if isinstance(output, tuple) else output
    return output, torch.autograd.grad(output.square().mean(), list(module.parameters()))


@pytest.mark.parametrize(
    ("module", "shape", "primitive"),
    [
        (lambda: torch.nn.Conv2d(8, 16, 3), (4, 8, 20, 20), "convolution"),
        (lambda: torch.nn.ConvTranspose2d(8, 16, 3), (4, 8, 20, 20), "deconvolution"),
        (lambda: torch.nn.LSTM(8, 16), (5, 4, 8), "rnn"),
        (lambda: torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.GELU()), (64, 8), "eltwise"),
    ],
)
def test_onednn_runs_and_matches_the_native_kernels(module, shape, primitive, capfd):
    torch.manual_seed(0)
    module, x = module(), torch.randn(shape)
    with torch.backends.mkldnn.verbose(torch.backends.mkldnn.VERBOSE_ON):
        actual = forward_and_backward(module, x)
    assert f",exec,cpu,{primitive}," in capfd.readouterr().out
    with torch.backends.mkldnn.flags(enabled=False):
        assert_close(actual, forward_and_backward(module, x), atol=1e-5, rtol=1e-4)


def test_the_quantized_engine_stays_close_to_float():
    assert quantization_error("onednn") < 0.05


def test_torchscript_fuses_through_the_graph_api():
    model = torch.nn.Sequential(torch.nn.Conv2d(8, 8, 3), torch.nn.ReLU()).eval()
    x = torch.randn(2, 8, 12, 12)
    torch.jit.enable_onednn_fusion(True)
    with torch.no_grad():
        frozen = torch.jit.freeze(torch.jit.trace(model, x))
        for _ in range(3):
            assert_close(frozen(x), model(x))
        assert "oneDNNFusionGroup" in str(frozen.graph_for(x))


BFLOAT16_TRAINING = """
import torch
from torch import nn
modules = [nn.Conv2d(4, 4, 3), nn.Linear(64, 64), nn.LSTM(4, 4)]
for module, shape in zip(modules, [(2, 4, 9, 9), (64, 64), (3, 2, 4)]):
    output = module.bfloat16()(torch.ones(shape, dtype=torch.bfloat16))[0]
    nn.functional.gelu(output).sum().backward()
print("trained")
"""


@pytest.mark.skipif(platform.machine() != "aarch64", reason="x86 has generated kernels for it")
def test_bfloat16_avoids_onednns_reference_loops_on_a_cpu_that_has_it():
    variables = os.environ | {"ONEDNN_VERBOSE": "1", "QEMU_CPU": "neoverse-v1"}
    said = subprocess.check_output([sys.executable, "-c", BFLOAT16_TRAINING], env=variables)
    assert said == b"trained\n"
