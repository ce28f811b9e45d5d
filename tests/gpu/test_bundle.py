"""What can be known about the smoke bundle without a GPU."""

import os
import re
import shutil
import subprocess
from pathlib import Path

BUNDLE = Path("tests/gpu/smoke")
NO_GPU = 77


def output_of(tool: str, *arguments: str | Path) -> str:
    return subprocess.check_output([os.environ[tool], *arguments], text=True)


def test_bundle_is_under_50_mib() -> None:
    assert BUNDLE.stat().st_size < 50 * 1024 * 1024


def test_bundle_needs_only_the_c_library() -> None:
    needed = set(re.findall(r"\(NEEDED\).*\[(.+?)\.so", output_of("READELF", "-d", BUNDLE)))
    assert "libc" in needed
    assert needed <= {"ld-linux-x86-64", "libc", "libdl", "libm", "libpthread", "librt"}


def test_bundle_has_machine_code_and_ptx() -> None:
    assert ".cubin" in output_of("CUOBJDUMP", "--list-elf", BUNDLE)
    ptx = output_of("CUOBJDUMP", "--all-fatbin", "--dump-ptx", BUNDLE)
    for kernel in ["map_kernel", "DeviceScanKernel", "DeviceReduceKernel", "triple_kernel"]:
        assert re.search(rf"\.entry \w*{kernel}", ptx)


def test_bundle_has_pytorchs_kernels_from_both_compilers() -> None:
    kernels = output_of("CUOBJDUMP", "--list-text", BUNDLE)
    split = {side: kernels.count(f"{side}24flash_fwd_splitkv_kernel") for side in ("ours", "nvcc")}
    assert 0 < split["ours"] < split["nvcc"]
    softmax = set(re.findall(r"_GLOBAL__N__(\w{8})_\w+softmax_warp_forward", kernels))
    assert len(softmax) == 2


def test_bundle_alone_skips_when_it_sees_no_gpu(tmp_path: Path) -> None:
    copy = shutil.copy(BUNDLE, tmp_path)
    hidden = {"CUDA_VISIBLE_DEVICES": "-1"}
    result = subprocess.run([copy], env=hidden, capture_output=True, text=True, check=False)
    assert result.returncode == NO_GPU
    assert result.stdout.startswith("SKIPPED")
