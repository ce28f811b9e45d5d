import functools
import itertools
import os
import platform
import subprocess
import sys

import dispatched_operators
import pytest
import torch

SUPPORTED = {
    "aarch64": {"DEFAULT": True, "SVE256": True},
    "x86_64": {
        "DEFAULT": True,
        "AVX2": torch.cpu._is_avx2_supported(),
        "AVX512": torch.cpu._is_avx512_supported(),
    },
}[platform.machine()]

# For the emulator: the first ARMv8, and one with 256-bit SVE.
EMULATED = {"DEFAULT": "cortex-a53", "SVE256": "neoverse-v1"}


@pytest.fixture(scope="module")
def run_with(tmp_path_factory):
    """Gives the instruction set that torch reports, and the operators' results."""

    @functools.cache
    def run(capability):
        if not SUPPORTED[capability]:
            pytest.skip(f"this CPU has no {capability}")
        saved = tmp_path_factory.mktemp(capability) / "results.pt"
        environment = os.environ | {"ATEN_CPU_CAPABILITY": capability.lower()}
        environment["QEMU_CPU"] = EMULATED.get(capability, "")
        subprocess.check_call(
            [sys.executable, dispatched_operators.__file__, saved], env=environment
        )
        return torch.load(saved)

    return run


@pytest.mark.parametrize("capability", SUPPORTED)
def test_each_instruction_set_is_chosen(run_with, capability):
    assert run_with(capability)[0].replace("NO AVX", "DEFAULT") == capability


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
