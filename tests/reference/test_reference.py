"""Compares this build with upstream's own wheel, each running in a process of its own."""

import subprocess
from pathlib import Path

import pytest
import torch
from gpu_objects import comparable, function_sizes, registered_names
from models import MODELS
from torch.testing import assert_close

TOLERANCE = {"atol": 2e-5, "rtol": 1e-4}
UPSTREAM_ARCHS = {"sm_50", "sm_60", "sm_70", "sm_75", "sm_80", "sm_86", "sm_90"}


def record(build, *arguments):
    subprocess.run([f"tests/reference/record_{build}", *arguments], check=True)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    made = {build: tmp_path_factory.mktemp(build) for build in ("ours", "upstream")}
    for build, folder in made.items():
        record(build, "save", folder)
    return made


@pytest.fixture(scope="module")
def results(folders):
    found = {build: torch.load(folder / "results.pt") for build, folder in folders.items()}
    assert found["ours"]["file"] == torch.__file__ != found["upstream"]["file"]
    return found


@pytest.mark.parametrize("name", MODELS)
def test_outputs_and_gradients_match(results, name):
    assert_close(results["ours"][name], results["upstream"][name], **TOLERANCE)


@pytest.mark.parametrize(("writer", "reader"), [("ours", "upstream"), ("upstream", "ours")])
def test_each_loads_the_others_files(folders, results, writer, reader, tmp_path):
    record(reader, "load", folders[writer], tmp_path / "loaded.pt")
    loaded = torch.load(tmp_path / "loaded.pt")
    for name in MODELS:
        assert len(loaded[name]) == 3
        for output in loaded[name].values():
            assert_close(output, results[writer][name]["trained_output"], **TOLERANCE)


def test_the_same_aten_operators_are_registered(results):
    ours, upstream = (
        {name for name in results[build]["operators"] if name.startswith("aten::")}
        for build in ("ours", "upstream")
    )
    assert len(ours) > 3000
    assert ours == upstream


def test_overloads_are_tried_in_the_same_order(results):
    ours, upstream = results["ours"]["overloads"], results["upstream"]["overloads"]
    assert len(ours) > 1500
    assert ours == {name: upstream[name] for name in ours}


@pytest.mark.skipif(not torch.version.cuda, reason="not a CUDA build")
def test_the_same_operators_have_cuda_kernels(results):
    ours, upstream = (results[build]["cuda_kernels"] for build in ("ours", "upstream"))
    assert len(ours["CUDA"]) > 1000
    assert ours == upstream


def cuda_library(package_file):
    return Path(package_file).parent / "lib/libtorch_cuda.so"


def aten_gpu_kernels(package_file):
    """Without those that name a `pair`: Thrust's here, and libcu++'s in upstream's CUDA 12.4."""
    names = registered_names(cuda_library(package_file))
    return {comparable(name) for name in names if name.startswith("_ZN2at") and "4pair" not in name}


@pytest.mark.skipif(not torch.version.cuda, reason="not a CUDA build")
def test_aten_has_the_same_gpu_kernels(results):
    """A name spells the template arguments, so this sees an overload that a batch changes."""
    ours, upstream = (aten_gpu_kernels(results[build]["file"]) for build in ("ours", "upstream"))
    if not torch.backends.cuda.is_flash_attention_available():
        upstream = {name for name in upstream if "rand_uniform_kernel" not in name}
    assert len(ours) > 10000
    assert {name for name in ours if "loaded_code_probe" not in name} == upstream


@pytest.mark.skipif(not torch.version.cuda, reason="not a CUDA build")
def test_no_gpu_kernel_has_lost_its_body(results):
    """A call of a host function, which a batch can make the best overload, compiles to nothing."""
    in_both = sorted(UPSTREAM_ARCHS & set(torch._C._cuda_getArchFlags().split()))
    if not in_both:
        pytest.skip("upstream's wheel has none of these architectures")
    ours, upstream = (
        function_sizes(cuda_library(results[build]["file"]), in_both[0])
        for build in ("ours", "upstream")
    )
    names = [name for name in ours.keys() & upstream.keys() if name.startswith("_ZN2at")]
    assert len(names) > 10000
    # Upstream's compiler is CUDA 12.4, so the sizes are only close.
    sizes = {name: (ours[name], upstream[name]) for name in names}
    assert {name: pair for name, pair in sizes.items() if pair[0] < pair[1] / 2} == {}
