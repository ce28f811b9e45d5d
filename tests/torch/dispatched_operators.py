"""Saves the results of operators that have a kernel for each instruction set.

python dispatched_operators.py FILE
"""

import sys

import torch
import torch.nn.functional as F

# Both are odd, so neither a row nor the flattened tensor is a whole number of vectors, and each
# kernel's loop and its tail both run.
SHAPE = (15, 1001)

OPERATORS = {
    "exp": torch.exp,
    "sin": torch.sin,
    "tanh": torch.tanh,
    "erf": torch.erf,
    "sigmoid": torch.sigmoid,
    "gelu": F.gelu,
    "silu": F.silu,
    "mish": F.mish,
    "pow": lambda x: (x.abs() + 1).pow(1.7),
    "atan2": lambda x: x.atan2(x.roll(1, 1)),
    "sum": lambda x: x.sum(1),
    "softmax": lambda x: x.softmax(1),
    "log_softmax": lambda x: x.log_softmax(0),
    "layer_norm": lambda x: F.layer_norm(x, SHAPE[1:]),
    # Larger logits magnify rounding errors, in every instruction set.
    "attention": lambda x: F.scaled_dot_product_attention(*[x.view(3, 5, 77, 13)] * 3, scale=1 / 8),
}


def spread(step):
    """Values from -3 to 3, from integers: `torch.randn` differs between instruction sets."""
    return (torch.arange(SHAPE[0] * SHAPE[1]) * step % 385 - 192).view(SHAPE) / 64


def results():
    for dtype in (torch.float64, torch.float32, torch.bfloat16, torch.float16):
        for name, operator in OPERATORS.items():
            x = spread(101).to(dtype).requires_grad_()
            y = operator(x)
            weights = spread(37).flatten()[: y.numel()].view(y.shape).to(dtype)
            yield f"{name} {dtype}", y.detach()
            yield f"{name} {dtype} gradient", torch.autograd.grad(y, x, weights)[0]


if __name__ == "__main__":
    torch.save((torch.backends.cpu.get_cpu_capability(), dict(results())), sys.argv[1])
