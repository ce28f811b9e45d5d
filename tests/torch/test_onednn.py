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
