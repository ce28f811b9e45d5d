"""The CUDA wheel, installed by pip with NVIDIA's wheels, on a machine that needs no GPU."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from wheel_user import TRAIN, virtual_environment

pytestmark = pytest.mark.hours

OPEN_EVERYTHING = """
import ctypes, os, pathlib, torch
ctypes.CDLL(pathlib.Path(torch.__file__).parent / "lib/libtorch_cuda_linalg.so", os.RTLD_NOW)
print(torch.version.cuda, torch._C._cuda_getArchFlags(), torch.backends.cudnn.version() // 10000)
print(*{line.split()[-1] for line in open("/proc/self/maps") if "/libcu" in line})
"""


@pytest.fixture(scope="module")
def wheel(bazel):
    return bazel.output("//:wheel", "--config=cuda", "--cuda_archs=8.0;9.0")


@pytest.fixture(scope="module")
def installed(wheel, run):
    with virtual_environment(run, "--no-cache-dir", wheel, "numpy") as program:
        yield program


@pytest.fixture(scope="module")
def site_packages(installed):
    return Path(installed("python", "-c", "import site; print(site.getsitepackages()[0])").strip())


def test_it_holds_none_of_nvidias_libraries(wheel):
    assert wheel.name == "torch-2.6.0+cu126-cp311-cp311-manylinux_2_28_x86_64.whl"
    with zipfile.ZipFile(wheel) as archive:
        libraries = [name for name in archive.namelist() if name.startswith("torch/lib/lib")]
    assert "torch/lib/libtorch_cuda.so" in libraries
    assert [name for name in libraries if any(p in name for p in ("/libcu", "/libn"))] == []


def test_it_takes_them_from_nvidias_wheels(installed):
    facts, loaded = installed("python", "-c", OPEN_EVERYTHING, LD_BIND_NOW=1).splitlines()
    assert facts == "12.6 sm_80 sm_90 9"
    toolkit = [path for path in loaded.split() if "/libcuda.so" not in path]
    assert any("libcusolver" in path for path in toolkit)
    assert [
        path for path in toolkit if not re.search("/site-packages/(nvidia|cusparselt)/", path)
    ] == []


def test_each_binary_finds_its_libraries_by_itself(site_packages, run):
    binaries = [*site_packages.glob("*torch/**/*.so"), *site_packages.glob("torch/bin/*")]
    assert len(binaries) > 10
    missing = {
        (path.name, line.split()[0])
        for path in binaries
        for line in run("ldd", path).stdout.splitlines()
        if "not found" in line
    }
    assert missing <= {("libcaffe2_nvrtc.so", "libcuda.so.1")}


def test_it_imports_with_nvidias_wheels_in_another_folder(installed, site_packages):
    """As under rules_python, or in an environment that inherits the system's packages."""
    other = site_packages.with_name("other-packages")
    other.mkdir()
    for name in ("nvidia", "cusparselt"):
        (site_packages / name).rename(other / name)
    try:
        output = installed("python", "-c", OPEN_EVERYTHING, PYTHONPATH=other)
    finally:
        for folder in other.iterdir():
            folder.rename(site_packages / folder.name)
    assert f"{other}/nvidia/cudnn/lib/libcudnn.so.9" in output.split()


def test_it_trains_on_the_cpu(installed):
    script = f"{TRAIN}import sys; print(torch.__file__.startswith(sys.prefix))"
    assert installed("python", "-c", script) == "True\n"


def test_each_gpu_gets_the_code_that_it_can_load(wheel, torchkiln):
    wanted = {
        **dict.fromkeys(["8.0", "8.6", "8.9"], ("native", ["sm_80"], [])),
        "9.0": ("native", ["sm_90", "sm_90a"], []),
        **dict.fromkeys(["7.0", "7.5", "8.7", "10.0", "12.0"], ("none", [], [])),
    }
    result = torchkiln("inspect", wheel, "--gpus", ";".join(wanted), "--json", check=False)
    report = json.loads(result.stdout)
    assert (result.returncode, report["archs"]) == (1, ["sm_80", "sm_90", "sm_90a"])
    assert {
        gpu: (report["gpus"][gpu], details["uses"], details["lacks"])
        for gpu, details in report["gpu_details"].items()
    } == wanted
