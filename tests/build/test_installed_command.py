"""The `torchkiln` command as pip installs it, outside any checkout."""

import pytest

from torchkiln.files import sha256


@pytest.fixture(params=["wheel", "git"])
def venv(request, bazel, run, tmp_path):
    run("python3", "-m", "venv", tmp_path / "venv")
    pip, source = tmp_path / "venv/bin/pip", f"git+{bazel.workspace.as_uri()}"
    if request.param == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, bazel.workspace)
        source = next(tmp_path.glob("torchkiln-*.whl"))
    run(pip, "install", source)
    return tmp_path / "venv/bin"


@pytest.mark.slow
def test_it_builds_a_wheel_that_imports(venv, bazel, bazel_in, run, tmp_path):
    folder = bazel_in(tmp_path / "my build").workspace
    run(venv / "torchkiln", "init", folder, "--config=lean")
    output = run(venv / "torchkiln", "build", cwd=folder).stdout
    assert output.startswith("Building the lean, unoptimised wheel of PyTorch for the CPU")
    (wheel,) = (folder / "dist").iterdir()
    assert sha256(wheel) == sha256(bazel.output("//:wheel", "--config=lean"))
    run(venv / "pip", "install", "--no-compile", wheel)
    script = "import torch; print(torch.ones(3).sum().item())"
    assert run(venv / "python", "-c", script, cwd=tmp_path).stdout == "3.0\n"
