"""What a change of flags or files makes `cuda_library` run, from the execution log."""

import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

BUILD = """
load("@bazel_skylib//rules:write_file.bzl", "write_file")
load("@//bazel/cuda:defs.bzl", "cuda_library")

cuda_library(
    name = "probe",
    srcs = ["probe.cu"],
    hdrs = glob(["include/*.h"]),
    includes = ["include"],
    copts = ["-lineinfo"],  # This puts paths into the device code.
)

cuda_library(
    name = "strict",
    srcs = ["probe.cu"],
    hdrs = glob(["include/*.h"]),
    includes = ["include"],
    copts = ["--expt-extended-lambda", "-w"],
    refuse_host_calls = True,
)

write_file(name = "generate", out = "generated.cu", content = ['#include "probe.cu"'])

cuda_library(
    name = "generated",
    srcs = ["generated.cu"],
    hdrs = ["probe.cu"],
    rdc = True,
    deps = [":probe"],
)
"""

SOURCE = """
#include <cassert>
#include "value.h"

namespace {
__global__ void fill(long* target) {
  assert(target);
  *target = kValue;
}
[[maybe_unused]] __attribute__((used)) void launch(long* target) { fill<<<1, 1>>>(target); }
}
"""


@dataclass
class Probe:
    """A repository outside the checkout, whose kernel no cache has seen."""

    bazel: Any
    folder: Path

    def flags(self, *more: str) -> list[str]:
        return [
            "--config=lean",
            f"--override_repository=cuda_probe={self.folder}",
            f"--sandbox_add_mount_pair={self.folder}",  # The sandbox has a /tmp of its own.
            *more,
        ]

    def renew(self) -> None:
        value = uuid.uuid4().int % 2**62
        (self.folder / "include/value.h").write_text(f"constexpr long kValue = {value};\n")

    def build(self, archs: str, *more: str, target: str = "probe") -> list[str]:
        """Builds, and returns `MNEMONIC OUTPUT` for each CUDA action that was not up to date."""
        flags = self.flags(f"--cuda_archs={archs}", *more)
        return sorted(
            f"{spawn['mnemonic']} {Path(min(spawn['listedOutputs'])).name}"
            for spawn in self.bazel.spawns("build", *flags, f"@cuda_probe//:{target}")
            if spawn["mnemonic"].startswith("Cuda")
        )

    def outputs(self) -> Path:
        return Path(self.bazel.workspace, "bazel-out/k8-fastbuild/bin/external/cuda_probe/_cuda")


@pytest.fixture(scope="module")
def repository(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("cuda_probe")
    (folder / "include").mkdir()
    (folder / "include/unused.h").touch()
    (folder / "WORKSPACE").touch()
    (folder / "BUILD.bazel").write_text(BUILD)
    (folder / "probe.cu").write_text(SOURCE)
    return folder


@pytest.fixture
def probe(bazel: Any, repository: Path) -> Probe:
    probe = Probe(bazel, repository)
    probe.renew()
    return probe


def test_a_new_architecture_compiles_only_its_device_code_and_ptx_compiles_none(
    probe: Probe,
) -> None:
    assert probe.build("8.0") == [
        "CudaCubin probe.cu.sm_80.cubin",
        "CudaFatbin probe.cu.o",
        "CudaHost probe.cu.host.o",
        "CudaPtx probe.cu.compute_80.ptx.gz",
    ]
    assert probe.build("8.0;9.0") == [
        "CudaCubin probe.cu.sm_90.cubin",
        "CudaFatbin probe.cu.o",
        "CudaPtx probe.cu.compute_90.ptx.gz",
    ]
    assert probe.build("8.0;9.0", "--cuda_ptx=latest") == ["CudaFatbin probe.cu.o"]
    assert probe.build("compute_90,sm_90 Hopper 80") == []


def test_front_end_runs_once_for_a_virtual_architecture(probe: Probe) -> None:
    assert probe.build("compute_80:sm_80,sm_86") == [
        "CudaCubin probe.cu.sm_80.cubin",
        "CudaCubin probe.cu.sm_86.cubin",
        "CudaFatbin probe.cu.o",
        "CudaHost probe.cu.host.o",
        "CudaPtx probe.cu.compute_80.ptx.gz",
    ]


def test_only_an_included_header_reruns_a_compile(probe: Probe) -> None:
    probe.build("8.0")
    (probe.folder / "include/unused.h").write_text(f"// {uuid.uuid4()}\n")
    assert probe.build("8.0") == []
    probe.renew()
    assert "CudaPtx probe.cu.compute_80.ptx.gz" in probe.build("8.0")


def test_objects_are_the_same_from_another_folder(probe: Probe) -> None:
    def build_objects(*flags: str) -> dict[str, bytes]:
        assert probe.build("8.0+PTX", "--disk_cache=", *flags, target="generated")
        return {path.name: path.read_bytes() for path in probe.outputs().glob("generated/**/*.o")}

    sandboxed = build_objects()
    assert {"generated.cu.o", "device_link.o"} <= sandboxed.keys()
    shutil.rmtree(probe.outputs() / "generated")
    assert build_objects("--strategy_regexp=generated=local") == sandboxed


def test_a_header_of_the_host_is_refused(probe: Probe, tmp_path: Path) -> None:
    (tmp_path / "host.h").write_text("constexpr long kValue = 1;\n")
    (probe.folder / "include/value.h").write_text(f'#include "{tmp_path}/host.h"\n')
    flags = probe.flags("--cuda_archs=8.0", "--strategy=CudaPtx=local")
    result = probe.bazel.run("build", *flags, "@cuda_probe//:probe", check=False)
    assert result.returncode
    assert "host.h, which is a file of this machine" in result.stderr


def test_a_kernel_that_would_lose_its_body_is_refused(probe: Probe) -> None:
    """The call of `twice`, and the store around it, would compile to nothing."""
    (probe.folder / "include/value.h").write_text("""
        constexpr long kValue = 1;
        inline long twice(long value) { return 2 * value; }
        template <class F> __global__ void apply(long* target, F f) { *target = f(*target); }
        void run(long* target) {
          apply<<<1, 1>>>(target, [] __host__ __device__(long value) { return twice(value); });
        }
    """)
    flags = probe.flags("--cuda_archs=8.0")
    result = probe.bazel.run("build", *flags, "@cuda_probe//:strict", check=False)
    assert result.returncode
    assert 'error: calling a __host__ function("twice(long)")' in result.stderr


def test_pytorchs_batches_refuse_such_kernels_in_all_of_its_folders(bazel: Any) -> None:
    graph = bazel.action_graph("@torchkiln_pytorch//:torch_cuda", "--config=lean")
    commands = map(graph.arguments, graph.with_mnemonic("CudaPtx"))
    batches = [words for words in commands if "/_batches/" in words[words.index("--source") + 1]]
    assert batches
    for words in batches:
        assert "--nvcc-flag=-Werror=cross-execution-space-call" in words
        assert [word for word in words if "-isystem" in word and "pytorch" in word] == []
