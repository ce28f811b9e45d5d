"""The lean wheel, installed by pip and used with this machine's Python, compiler and CMake."""

import json
import os
import re
import shutil
import zipfile

import pytest

TRAIN = """
import torch
torch.manual_seed(0)
model, x = torch.nn.Linear(4, 1), torch.randn(32, 4)
optimiser = torch.optim.SGD(model.parameters(), lr=0.2)
for _ in range(50):
    optimiser.zero_grad()
    loss = (model(x) - x.sum(1, keepdim=True)).square().mean()
    loss.backward()
    optimiser.step()
assert loss < 1e-3, loss
"""

BESIDE_OTHERS = """
import io
saved = io.BytesIO()
torch.onnx.export(torch.nn.ReLU(), torch.ones(2), saved)
assert onnx.load_from_string(saved.getvalue()).graph.node[0].op_type == "Relu"
matrix = numpy.array([[2.0, 1], [1, 3]])
assert numpy.allclose(torch.from_numpy(matrix).inverse().numpy(), scipy.linalg.inv(matrix))
"""

EXTENSION = """
import torch
from torch.utils import cpp_extension
source = "torch::Tensor twice(torch::Tensor x) { TORCH_CHECK(x.dim(), 7); return 2 * x; }"
module = cpp_extension.load_inline("twice", source, functions="twice")
assert module.twice(torch.ones(1)).item() == 2
try:
    module.twice(torch.tensor(1))
except RuntimeError as error:
    print(error)
"""

CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(gradient CXX)
find_package(Torch 2.6 REQUIRED)
add_executable(gradient gradient.cc)
target_link_libraries(gradient ${TORCH_LIBRARIES})
"""


@pytest.fixture(scope="module")
def wheel(bazel):
    return bazel.output("//:wheel", "--config=lean")


@pytest.fixture(scope="module")
def installed(wheel, run, tmp_path_factory):
    """Runs a program of a new virtual environment that has the wheel."""
    if not run("python3", "--version").stdout.startswith("Python 3.11"):
        pytest.skip("the wheel is for Python 3.11, and python3 is another")
    folder = tmp_path_factory.mktemp("venv")
    run("python3", "-m", "venv", folder)
    variables = {
        "PATH": f"{folder}/bin:{os.environ['PATH']}",
        "TORCH_EXTENSIONS_DIR": folder / "extensions",
        "TORCHINDUCTOR_CACHE_DIR": folder / "inductor",
    }

    def program(name, *arguments):
        return run(folder / "bin" / name, *arguments, cwd=folder, env=variables).stdout

    program("pip", "install", "--no-compile", wheel, "numpy", "onnx", "scipy", "auditwheel")
    yield program
    shutil.rmtree(folder)


def test_it_has_what_users_of_upstreams_wheel_rely_on(wheel):
    assert wheel.name == "torch-2.6.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl"
    info = "torch-2.6.0+cpu.dist-info"
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        sbom = json.loads(archive.read(f"{info}/sboms/sbom.cdx.json"))
        licenses = archive.read(f"{info}/licenses/sbom.licenses.txt").decode()
    assert names >= {
        "functorch/__init__.py",
        "torch/_C/__init__.pyi",
        "torch/include/ATen/ops/add.h",
        "torch/include/pybind11/pybind11.h",
        "torch/include/torch/extension.h",
        "torch/py.typed",
        "torch/share/cmake/Torch/TorchConfig.cmake",
        "torchgen/packaged/ATen/native/native_functions.yaml",
    }
    assert [name for name in names if re.search(r"(BUILD|WORKSPACE|\.bzl|\.bazel)$", name)] == []
    assert sbom["metadata"]["component"]["name"] == "pytorch"
    assert "===== protobuf: BSD-3-Clause" in licenses


@pytest.mark.parametrize(
    "imports", ["torch, numpy, onnx, scipy.linalg", "scipy.linalg, onnx, numpy, torch"]
)
def test_it_trains_beside_numpy_onnx_and_scipy(installed, imports):
    installed("python", "-c", f"import {imports}\n{TRAIN}{BESIDE_OTHERS}")


def test_auditwheel_confirms_its_tag(installed, wheel):
    report = " ".join(installed("auditwheel", "show", wheel).split())
    tag = re.search(r'following platform tag: "manylinux_2_(\d+)_x86_64"', report)
    assert tag, report
    assert int(tag[1]) <= 28


def test_an_extension_needs_neither_the_blas_nor_the_pinned_cxx_runtime(bazel, run):
    library = bazel.output("//examples/extension:scale_library", "--config=lean")
    readelf = bazel.binutil("readelf")
    needs = run(readelf, "--dynamic", "--version-info", library).stdout
    assert "[libtorch_cpu.so]" in needs
    assert "openblas" not in needs
    # manylinux_2_28 promises 3.4.24.
    assert max(map(int, re.findall(r"GLIBCXX_3\.4\.(\d+)", needs))) <= 24


def test_torchrun_is_installed(installed):
    script = "import importlib.metadata as m; print(*m.entry_points(name='torchrun'))"
    assert "torch.distributed.run:main" in installed("python", "-c", script)


@pytest.mark.slow
def test_cpp_extension_builds_against_it(installed):
    installed("pip", "install", "ninja", "setuptools")
    assert installed("python", "-c", EXTENSION) == "7\n"


@pytest.mark.slow
def test_torch_compile_builds_against_it(installed):
    script = "import torch; print(torch.compile(lambda x: (x * 2).sum())(torch.ones(64)).item())"
    assert installed("python", "-c", script) == "128.0\n"


@pytest.mark.slow
def test_cmake_finds_it(installed, bazel, run, tmp_path):
    installed("pip", "install", "cmake", "ninja")
    prefix = installed("python", "-c", "import torch; print(torch.utils.cmake_prefix_path)").strip()
    (tmp_path / "CMakeLists.txt").write_text(CMAKE_PROJECT)
    shutil.copy(bazel.workspace / "examples/consumer/gradient.cc", tmp_path)
    installed(
        "cmake", "-GNinja", "-S", tmp_path, "-B", tmp_path / "out", f"-DCMAKE_PREFIX_PATH={prefix}"
    )
    installed("cmake", "--build", tmp_path / "out")
    assert run(tmp_path / "out/gradient").stdout == "6\n"
