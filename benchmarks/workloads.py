"""Prints, as JSON, the seconds that each workload takes with the torch that this imports."""

import importlib
import json
import time
import timeit
from collections.abc import Callable
from typing import Any

REPEATS = 5
SECONDS_FOR_EACH = 0.1


def workloads(torch: Any) -> dict[str, Callable[[], object]]:
    torch.manual_seed(0)
    square, long, one = torch.rand(768, 768), torch.rand(1 << 20), torch.rand(1)
    images, heads = torch.rand(8, 64, 56, 56), torch.rand(4, 8, 256, 64)
    filters, tokens = torch.rand(64, 64, 3, 3), torch.rand(8, 64, 128)
    layer = torch.nn.TransformerEncoderLayer(128, 4, 512, batch_first=True)
    optimiser, functional = torch.optim.AdamW(layer.parameters()), torch.nn.functional

    def training_step() -> None:
        optimiser.zero_grad()
        layer(tokens).square().mean().backward()
        optimiser.step()

    return {
        "matmul": lambda: square @ square,
        "conv": lambda: functional.conv2d(images, filters, padding=1),
        "attention": lambda: functional.scaled_dot_product_attention(heads, heads, heads),
        "elementwise": lambda: torch.sigmoid(long * long + long).exp(),
        "reductions": lambda: (square.sum(0), square.amax(1), square.var()),
        "operator overhead": lambda: one.add(one).view(1),
        "training step": training_step,
    }


def seconds(work: Callable[[], object]) -> float:
    calls = max(1, int(SECONDS_FOR_EACH / min(timeit.repeat(work, number=1, repeat=3))))
    return min(timeit.repeat(work, number=calls, repeat=REPEATS)) / calls


def main() -> None:
    start = time.perf_counter()
    torch = importlib.import_module("torch")
    results = {"import": time.perf_counter() - start}
    print(json.dumps(results | {name: seconds(work) for name, work in workloads(torch).items()}))


if __name__ == "__main__":
    main()
