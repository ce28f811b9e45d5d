"""The cross build: its graph, its refusals, the emulator, and with `-m hours` its wheels."""

import re
import zipfile

import pytest
from wheel_user import TRAIN

CROSS = "--config=aarch64"
STAGE_2 = "@torchkiln_pytorch//:stage_2_files"
EM_AARCH64 = 183


def machine(path):
    """The `e_machine` of an ELF file, and None for any other."""
    with path.open("rb") as stream:
        header = stream.read(20)
    return header[18] if header.startswith(b"\x7fELF") else None


@pytest.fixture(scope="module")
def graph(bazel):
    return bazel.action_graph("//:wheel + //:torchvision_wheel", "--include_param_files", CROSS)


def test_only_generators_are_compiled_for_the_builder(graph):
    compilers = {
        ("-exec-" in graph.path(action["outputIds"][0]), action["arguments"][0].split("/")[-1])
        for action in graph.with_mnemonic("CppCompile") + graph.with_mnemonic("CppLink")
    }
    assert compilers == {
        (True, "x86_64-conda-linux-gnu-gcc"),
        (False, "aarch64-conda-linux-gnu-gcc"),
    }


def test_it_has_arms_kernels_and_none_of_intels(graph):
    words = {
        word
        for action in graph.with_mnemonic("CppCompile")
        for word in graph.arguments(action)
        if "aarch64" in action["arguments"][0]
    }
    assert {"-DCPU_CAPABILITY=SVE256", "-DUSE_XNNPACK", "-DDNNL_AARCH64=1"} <= words
    assert [word for word in words if re.search("^-m(avx|sse|fma)|_(mkl|ittapi)/", word)] == []
    assert any(path.endswith("-manylinux_2_28_aarch64.whl") for path in graph.files())


def test_programs_run_under_the_emulator(bazel):
    bazel.run("test", CROSS, "--config=lean", "//third_party/zlib:zlib_test")
    assert machine(bazel.workspace / "bazel-bin/third_party/zlib/zlib_test") == EM_AARCH64


def test_a_python_that_the_emulated_one_starts_is_emulated(bazel):
    script = "import subprocess, sys; subprocess.run([sys.executable, '-m', 'platform'])"
    said = bazel.run("run", CROSS, "--config=lean", "//bazel/python:of_torch", "--", "-c", script)
    assert "-aarch64-with-glibc2.28" in said.stdout


def test_a_tuned_build_is_run_on_a_cpu_that_has_its_instructions(bazel):
    command = ["//bazel/python:of_torch", "--", "-c", "print(open('/proc/cpuinfo').read())"]
    said = bazel.run("run", CROSS, "--config=lean", "--copt=-mcpu=neoverse-v2", *command)
    assert "sve2" in said.stdout.split()


@pytest.mark.parametrize(
    ("flag", "fix"),
    [
        ("--blas=mkl", "Choose from openblas"),
        ("--cpu_capabilities=avx2", "Choose from sve256, default"),
        ("--manylinux=2014", "Choose from 2_28"),
        ("--config=native", "--copt=-mcpu=NAME"),
        ("--config=cuda", "not pinned for aarch64"),
        ("--mpi=true", "none is pinned for aarch64"),
    ],
)
def test_the_launcher_refuses_what_the_platform_lacks(bazel, flag, fix):
    result = bazel.run("build", CROSS, flag, "//:wheel", check=False)
    assert (result.returncode, fix in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["--config=native", "//third_party/pytorch:possible"], "--copt=-mcpu=NAME"),
        (["//examples/kernel"], "Add --cuda_version=12.8 or 12.9"),
    ],
)
def test_the_rules_refuse_it_too(bazel, arguments, fix):
    assert fix in bazel.run("build", "--nobuild", CROSS, *arguments, check=False).stderr


def test_the_matrix_has_a_wheel_for_each_python(torchkiln):
    assert torchkiln("matrix", "--list", CROSS).stdout.splitlines() == [
        f"--manylinux=2_28 --python={version}" for version in ("3.11", "3.12", "3.13")
    ]


@pytest.mark.slow
def test_the_cuda_example_is_built_for_grace_hopper(bazel):
    flags = [CROSS, "--config=lean", "--cuda_version=12.8", "--cuda_archs=9.0"]
    assert "Built with CUDA 12.8" in bazel.run("run", *flags, "//examples/kernel").stdout


@pytest.mark.slow
def test_the_audit_finds_nothing(torchkiln):
    assert "findings: 0" in torchkiln("audit", CROSS).stdout


@pytest.mark.hours
@pytest.mark.parametrize("flags", [["--config=lean"], []], ids=["lean", "optimised"])
def test_the_wheel_holds_only_aarch64_code_and_trains(bazel, flags, tmp_path):
    wheel = bazel.output("//:wheel", CROSS, *flags)
    assert wheel.name.endswith("-cp311-cp311-manylinux_2_28_aarch64.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    assert {machine(path) for path in tmp_path.rglob("*") if path.is_file()} == {EM_AARCH64, None}

    folders = [str(tmp_path), str(bazel.repository("torchkiln_torch_requirements"))]
    script = f"import sys; sys.path += {folders}\n{TRAIN}print(torch.__file__)"
    said = bazel.run("run", CROSS, *flags, "//bazel/python:of_torch", "--", "-c", script)
    assert said.stdout == f"{tmp_path}/torch/__init__.py\n"


@pytest.mark.hours
def test_stage_2_makes_the_same_files_on_both_platforms(bazel):
    def made(*flags):
        bazel.run("build", "--config=lean", *flags, STAGE_2)
        listing = bazel.run("cquery", "--output=files", "--config=lean", *flags, STAGE_2).stdout
        return {path: (bazel.workspace / path).read_bytes() for path in listing.split()}

    native = made()
    assert len(native) > 10 and made(CROSS) == native
