import os
import subprocess
import sys

import pytest
import torch

PROGRAM = """
import torch
x = torch.linspace(-3, 3, 1001)
for name in ("exp", "sin", "tanh", "erf"):
    torch.testing.assert_close(getattr(x, name)(), getattr(x.double(), name)().float())
torch.testing.assert_close(x.softmax(0).sum(), torch.tensor(1.0))
print(torch.backends.cpu.get_cpu_capability())
"""

SUPPORTED = {
    "DEFAULT": True,
    "AVX2": torch.cpu._is_avx2_supported(),
    "AVX512": torch.cpu._is_avx512_supported(),
}


@pytest.mark.parametrize("capability", SUPPORTED)
def test_each_instruction_set_is_chosen_and_computes(capability):
    if not SUPPORTED[capability]:
        pytest.skip(f"this CPU has no {capability}")
    environment = os.environ | {"ATEN_CPU_CAPABILITY": capability.lower()}
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, text=True)
    assert output.strip() == {"DEFAULT": "NO AVX"}.get(capability, capability)
