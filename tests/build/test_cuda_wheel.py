"""The CUDA wheel, installed by pip with NVIDIA's wheels, on a machine that needs no GPU."""

import json
import shutil
import zipfile

import pytest
from test_wheel import TRAIN

pytestmark = pytest.mark.hours

OPEN_EVERYTHING = """
import ctypes, os, pathlib, torch
ctypes.CDLL(pathlib.Path(torch.__file__).parent / "lib/libtorch_cuda_linalg.so", os.RTLD_NOW)
print(torch.version.cuda, torch._C._cuda_getArchFlags(), torch.backends.cudnn.version() // 10000)
print(*{line.split()[-1] for line in open("/proc/self/maps") if "/libcu" in line})
"""


@pytest.fixture(scope="module")
def wheel(bazel):
    return bazel.output("//:wheel", "--config=cuda", "--cuda_archs=9.0")


@pytest.fixture(scope="module")
def environment(wheel, run, tmp_path_factory):
    if not run("python3", "--version").stdout.startswith("Python 3.11"):
        pytest.skip("the wheel is for Python 3.11, and python3 is another")
    folder = tmp_path_factory.mktemp("venv")
    run("python3", "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--no-compile", "--no-cache-dir", wheel, "numpy")
    yield folder
    shutil.rmtree(folder)


def test_it_holds_none_of_nvidias_libraries(wheel):
    assert wheel.name == "torch-2.6.0+cu126-cp311-cp311-manylinux_2_28_x86_64.whl"
    with zipfile.ZipFile(wheel) as archive:
        libraries = [name for name in archive.namelist() if name.startswith("torch/lib/lib")]
    assert "torch/lib/libtorch_cuda.so" in libraries
    assert [name for name in libraries if any(p in name for p in ("/libcu", "/libn"))] == []


def test_it_takes_them_from_nvidias_wheels(environment, run):
    facts, loaded = run(
        environment / "bin/python", "-c", OPEN_EVERYTHING, cwd=environment, env={"LD_BIND_NOW": 1}
    ).stdout.splitlines()
    assert facts == "12.6 sm_90 9"
    toolkit = [path for path in loaded.split() if "/libcuda.so" not in path]
    assert any("libcusolver" in path for path in toolkit)
    assert [path for path in toolkit if "/site-packages/nvidia/" not in path] == []


def test_it_trains_on_the_cpu(environment, run):
    script = f"{TRAIN}print(torch.__file__)"
    output = run(environment / "bin/python", "-c", script, cwd=environment).stdout
    assert output.startswith(str(environment))


def test_it_has_code_for_the_gpu_asked_for_and_no_other(wheel, torchkiln):
    result = torchkiln("inspect", wheel, "--gpus=8.0;9.0", "--json", check=False)
    assert json.loads(result.stdout)["gpus"] == {"8.0": "none", "9.0": "native"}
