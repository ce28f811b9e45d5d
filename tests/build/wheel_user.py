"""What a user does with a wheel: installs it, trains, extends it, and asks auditwheel."""

import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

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

# A stream and an exception cross between the machine's C++ runtime and the wheel's.
EXTENSION = '''
import torch
from torch.utils import cpp_extension
source = """
std::string show(torch::Tensor x) {
  TORCH_CHECK(x.dim(), 7);
  std::ostringstream text;
  text << 2 * x.reshape(2);
  return text.str();
}
"""
module = cpp_extension.load_inline("show", source, functions="show")
print(*module.show(torch.tensor([0.25, 1.5])).split())
for wrong in (torch.tensor(1), torch.ones(3)):
    try:
        module.show(wrong)
    except RuntimeError as error:
        print(error)
'''

CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(gradient CXX)
find_package(Torch 2.6 REQUIRED)
add_executable(gradient gradient.cc)
target_link_libraries(gradient ${TORCH_LIBRARIES})
"""

IMPORT_ORDERS = ["torch, numpy, onnx, scipy.linalg", "scipy.linalg, onnx, numpy, torch"]


@contextmanager
def virtual_environment(run, *packages, python="python3"):
    """Gives a function that runs a program of a new environment, and returns what it prints."""
    if python == "python3" and not run(python, "--version").stdout.startswith("Python 3.11"):
        pytest.skip("the wheel is for Python 3.11, and python3 is another")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(python, "-m", "venv", folder)
        variables = {
            "PATH": f"{folder}/bin:{os.environ['PATH']}",
            "TORCH_EXTENSIONS_DIR": folder / "extensions",
            "TORCHINDUCTOR_CACHE_DIR": folder / "inductor",
        }

        def program(name, *arguments, **more):
            return run(folder / "bin" / name, *arguments, cwd=folder, env=variables | more).stdout

        program("pip", "install", "--no-compile", *packages)
        yield program


def audited_glibc(program, wheel):
    """The glibc of the oldest manylinux policy that the wheel meets."""
    report = " ".join(program("auditwheel", "show", wheel).split())
    tag = re.search(r'following platform tag: "manylinux_(\d+)_(\d+)_x86_64"', report)
    assert tag, report
    return int(tag[1]), int(tag[2])


def check_an_extension(program):
    program("pip", "install", "ninja", "setuptools")
    assert program("python", "-c", EXTENSION).splitlines() == [
        "0.5000 3.0000 [ CPUFloatType{2} ]",
        "7",
        "shape '[2]' is invalid for input of size 3",
    ]


def check_a_cmake_project(program, run, checkout, prefix, folder):
    program("pip", "install", "cmake", "ninja")
    (folder / "CMakeLists.txt").write_text(CMAKE_PROJECT)
    shutil.copy(checkout / "examples/consumer/gradient.cc", folder)
    program("cmake", "-GNinja", "-S", folder, "-B", folder / "out", f"-DCMAKE_PREFIX_PATH={prefix}")
    program("cmake", "--build", folder / "out")
    assert run(folder / "out/gradient").stdout == "6\n"
