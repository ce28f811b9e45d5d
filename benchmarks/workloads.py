"""Times the torch that this imports, for `run_time.py`.

It prints the seconds of the import and the names of the workloads. For each name that it then
reads, it prints the seconds of one call.
"""

import importlib
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

BURST_SECONDS = 0.02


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
    """The first calls wake the threads and fill the caches that the other process emptied."""
    calls = max(1, int(BURST_SECONDS / min(timeit.repeat(work, number=1, repeat=2))))
    return timeit.timeit(work, number=calls) / calls


def main() -> None:
    start = time.perf_counter()
    torch = importlib.import_module("torch")
    print(time.perf_counter() - start)
    known = workloads(torch)
    print(*known, sep=",", flush=True)
    for line in sys.stdin:
        print(seconds(known[line.strip()]), flush=True)


if __name__ == "__main__":
    main()
