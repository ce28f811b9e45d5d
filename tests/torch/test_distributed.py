"""Two processes on loopback."""

import os
import socket

import pytest
import torch
import torch.distributed as dist
from torch.distributed import rpc


@pytest.fixture
def run_two(tmp_path):
    """Runs a function of the rank in two processes, and gives what each returned."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    os.environ.update(
        MASTER_ADDR="127.0.0.1",
        MASTER_PORT=str(port),
        GLOO_SOCKET_IFNAME="lo",
        TP_SOCKET_IFNAME="lo",
    )

    def run(function):
        def save(rank):
            torch.save(function(rank), tmp_path / str(rank))

        torch.multiprocessing.start_processes(save, nprocs=2, start_method="fork")
        return [torch.load(tmp_path / str(rank)) for rank in range(2)]

    return run


def test_gloo_averages_gradients_across_processes(run_two):
    def gradient(rank):
        dist.init_process_group("gloo", rank=rank, world_size=2)
        model = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(1, 1))
        model(torch.tensor([[2.0 + 4 * rank]])).sum().backward()
        dist.destroy_process_group()
        return model.module.weight.grad.item()

    assert run_two(gradient) == [4.0, 4.0]


def test_tensorpipe_calls_an_operator_in_the_other_process(run_two):
    def call(rank):
        rpc.init_rpc(f"worker{rank}", rank=rank, world_size=2)
        result = rpc.rpc_sync(f"worker{1 - rank}", torch.mul, (torch.arange(3), rank + 2))
        rpc.shutdown()
        return result.tolist()

    assert run_two(call) == [[0, 2, 4], [0, 3, 6]]
