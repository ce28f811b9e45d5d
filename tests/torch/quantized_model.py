import torch
from torch import nn
from torch.ao import quantization


def quantization_error(engine):
    """The largest error of a statically quantized conv net, relative to its largest output."""
    torch.manual_seed(0)
    torch.backends.quantized.engine = engine
    layers = nn.Sequential(nn.Conv2d(3, 8, 3), nn.ReLU(), nn.Flatten(), nn.Linear(8 * 6 * 6, 10))
    model = quantization.QuantWrapper(layers).eval()
    # Seven-bit activations: without VNNI, eight-bit products overflow their 16-bit sums.
    model.qconfig = quantization.default_qconfig
    images = torch.rand(8, 3, 8, 8)
    expected = layers(images)
    observed = quantization.prepare(model)
    observed(images)
    quantized = quantization.convert(observed)
    assert quantized.module[0].weight().dtype == torch.qint8
    return ((quantized(images) - expected).abs().max() / expected.abs().max()).item()
