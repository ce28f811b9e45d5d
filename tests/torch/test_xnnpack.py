import torch
from models import conv_net
from torch.testing import assert_close
from torch.utils.mobile_optimizer import optimize_for_mobile


def test_a_model_rewritten_for_xnnpack_gives_the_same_output():
    model, images, _ = conv_net()
    optimized = optimize_for_mobile(torch.jit.script(model.eval()))
    assert "prepacked::conv2d_clamp_run" in str(optimized.graph)
    assert "prepacked::linear_clamp_run" in str(optimized.graph)
    assert_close(optimized(images), model(images), atol=1e-5, rtol=1e-4)
