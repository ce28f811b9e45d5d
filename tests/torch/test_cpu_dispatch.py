import functools
import itertools
import os
import subprocess
import sys

import dispatched_operators
import pytest
import torch

SUPPORTED = {
    "DEFAULT": True,
    "AVX2": torch.cpu._is_avx2_supported(),
    "AVX512": torch.cpu._is_avx512_supported(),
}


@pytest.fixture(scope="module")
def run_with(tmp_path_factory):
    """Gives the instruction set that torch reports, and the operators' results."""

    @functools.cache
    def run(capability):
        if not SUPPORTED[capability]:
            pytest.skip(f"this CPU has no {capability}")
        saved = tmp_path_factory.mktemp(capability) / "results.pt"
        environment = os.environ | {"ATEN_CPU_CAPABILITY": capability.lower()}
        subprocess.check_call(
            [sys.executable, dispatched_operators.__file__, saved], env=environment
        )
        return torch.load(saved)

    return run


@pytest.mark.parametrize("capability", SUPPORTED)
def test_each_instruction_set_is_chosen(run_with, capability):
    assert run_with(capability)[0] == {"DEFAULT": "NO AVX"}.get(capability, capability)


@pytest.mark.parametrize("capability", SUPPORTED)
def test_each_instruction_set_agrees_with_plain_double_precision(run_with, capability):
    exact = run_with("DEFAULT")[1]
    for name, result in run_with(capability)[1].items():
        expected = exact[name.replace(str(result.dtype), str(torch.float64))]
        error = (result.double() - expected).abs().max() / expected.abs().max()
        assert error <= 8 * torch.finfo(result.dtype).eps, name


@pytest.mark.parametrize("pair", list(itertools.combinations(SUPPORTED, 2)), ids="-".join)
def test_each_instruction_set_runs_its_own_kernels(run_with, pair):
    """The width of a vector sets the order of softmax's sum, and with it the last bit."""
    one, other = (run_with(capability)[1]["softmax torch.float32"] for capability in pair)
    assert not torch.equal(one, other)
