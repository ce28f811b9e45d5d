"""Every flag and variable in the docs' tables changes the build, or is refused.

An analysis takes long, so flags are changed together, and each is found by a mark of its own.
"""

import functools
import json
import re
import shlex
import subprocess
import sys

import pytest

from torchkiln.launcher import fixed_variables, process
from torchkiln.launcher.main import main

PAGES = ["docs/cuda.md", "docs/flags.md", "docs/packagers.md"]

SMALL = """@torchkiln_pytorch//:version_py + @torchkiln_pytorch//:caffe2_macros_with_facts
+ @torchkiln_pytorch//:cuda_config_headers + //third_party/zlib + //tests/gpu:smoke_test"""
SMALL_FLAGS = ("--skip_incompatible_explicit_targets", "--copt=-DINHERITED")

# For each group: its targets, and the flags that both of its analyses have.
GROUPS = {
    "pytorch": ("//:wheel + //:python", ("--config=cuda",)),
    "cross": ("//third_party/zlib", ()),
    "lean": (SMALL, SMALL_FLAGS),
    "small": (SMALL, SMALL_FLAGS),
}

# For each flag: its group, and what appears in the action graph with it. After `!`, what goes.
FLAGS = {
    "--batch=false": ("pytorch", "!torchkiln_pytorch/_batches/"),
    "--blas=openblas": ("pytorch", "torchkiln_openblas/"),
    "--build_version=2.6.0+Site-1": ("pytorch", "/torch-2.6.0+site.1-"),
    "--copt=-march=znver4": ("pytorch", "-linux_x86_64.whl"),
    "--cpu_capabilities=avx2": ("pytorch", "!-DCPU_CAPABILITY=AVX512"),
    "--cuda_archs=8.6;9.0": ("pytorch", "sm_86"),
    "--cuda_attention=false": ("pytorch", "!-DUSE_FLASH_ATTENTION"),
    "--cuda_cache_dir=/walked": ("pytorch", "/walked"),
    "--cuda_cache_size=7": ("pytorch", str(7 << 20)),
    "--cuda_copt=-DWALKED": ("pytorch", "-DWALKED"),
    "--cuda_extra_archs=false": ("pytorch", "!sm_90a.cubin"),
    "--cuda_ptx=latest": ("pytorch", "9.0+PTX"),
    "--cusparselt=false": ("pytorch", "!torchkiln_cusparselt/"),
    "--debug_sources=c10/core/Allocator.*": ("pytorch", "-fdebug-prefix-map"),
    "--distributed=false": ("pytorch", "!-DUSE_DISTRIBUTED"),
    "--kineto=false": ("pytorch", "!-DUSE_KINETO"),
    "--onednn=false": ("pytorch", "!torchkiln_onednn/"),
    "--python=3.12": ("pytorch", "-cp312-"),
    "--qnnpack=false": ("pytorch", "!-DUSE_PYTORCH_QNNPACK"),
    "--xnnpack=false": ("pytorch", "!-DUSE_XNNPACK"),
    "--config=aarch64": ("cross", "torchkiln_gcc_aarch64/"),
    "--config=lean": ("lean", "2.6.0+cu126.lean"),
    "--config=cuda": ("lean", "!2.6.0+cpu"),
    "--config=native": ("lean", "torchkiln_host_cpu/"),
    "--inherit_flags=false": ("lean", "!-DINHERITED"),
    "--compilation_mode=dbg": ("small", "2.6.0+cpu.precxx11.debug"),
    "--cuda_gpu=true": ("small", "tests/gpu/smoke.cc"),
    "--cuda_version=12.8": ("small", "torchkiln_cuda_12_8/"),
    "--cxx11_abi=false": ("small", "-D_GLIBCXX_USE_CXX11_ABI=0"),
    "--magma=true": ("small", r"AT_MAGMA_ENABLED\":\"1"),
    "--manylinux=2014": ("small", "torchkiln_sysroot_2014"),
    "--mpi=true": ("small", r"USE_MPI\":\"ON"),
}

# What the launcher must hand on for each. The tests of inputs and caches take it from there.
HANDED_ON = {
    "--config=ci TORCHKILN_REMOTE_CACHE=http://cache": "--remote_cache=http://cache",
    "--config=ci_write TORCHKILN_REMOTE_CACHE=http://cache": "--remote_cache=http://cache",
    "--edit=Edited.cpp": "--repo_env=TORCHKILN_EDITS=",
    "--patches=fmt=.": "--repo_env=TORCHKILN_PATCHES_FMT=",
    "--prefix=mkl=.": "--repo_env=TORCHKILN_PREFIX_MKL=",
    "--source=.": "--repo_env=TORCHKILN_SOURCE_PYTORCH=",
    "BLAS=OpenBLAS": "--blas=openblas",
    "CFLAGS=-DA CXXFLAGS=-DB": "--conlyopt=-DA --cxxopt=-DB",
    "CPPFLAGS=-march=znver4": "--copt=-march=znver4",
    "DEBUG=1": "--compilation_mode=dbg",
    "LDFLAGS=-Wl,-z,now": "--linkopt=-Wl,-z,now",
    "MANYLINUX_VERSION=2.17": "--manylinux=2014",
    "MAX_JOBS=3": "--jobs=3",
    "PYTORCH_BUILD_VERSION=2.6.1": "--build_version=2.6.1",
    "REL_WITH_DEB_INFO=1": "--debug_sources=**",
    "TORCHKILN_BAZEL=bazel": "BAZEL build",
    "TORCHKILN_CACHE=/walked": "--disk_cache=/walked/disk",
    "TORCHKILN_CONDA_MIRROR=http://conda": "TORCHKILN_CONDA_MIRROR=http://conda",
    "TORCHKILN_DEBIAN_MIRROR=http://debian": "TORCHKILN_DEBIAN_MIRROR=http://debian",
    "TORCHKILN_VENDOR_DIR=/walked": "TORCHKILN_VENDOR_DIR=/walked",
    "TORCH_CUDA_ARCH_LIST=8.6": "--cuda_archs=8.6",
    "TORCH_NVCC_FLAGS=-lineinfo": "--cuda_copt=-lineinfo",
    "USE_CUDA=1": "--config=cuda",
    "USE_CUSPARSELT=0": "--cusparselt=false",
    "USE_CUSTOM_DEBINFO=a.cpp": "--debug_sources=a.cpp",
    "USE_DISTRIBUTED=0": "--distributed=false",
    "USE_FLASH_ATTENTION=0": "--cuda_attention=false",
    "USE_KINETO=0": "--kineto=false",
    "USE_MAGMA=1": "--magma=true",
    "USE_MEM_EFF_ATTENTION=0": "--cuda_attention=false",
    "USE_MKLDNN=0": "--onednn=false",
    "USE_MPI=1": "--mpi=true",
    "USE_NATIVE_ARCH=1": "--config=native",
    "USE_PYTORCH_QNNPACK=0": "--qnnpack=false",
    "USE_XNNPACK=0": "--xnnpack=false",
    "_GLIBCXX_USE_CXX11_ABI=0": "--cxx11_abi=false",
}

REFUSED = [
    "--compiler=clang",
    "--cpu=ppc",
    "--crosstool_top=//:other",
    "--python_path=/bin/python",
    *(f"{name}=gcc" for name in fixed_variables.COMPILERS),
    "BUILD_TEST=1",
    "USE_NUMPY=0",
]

DEBUGGED = ["--config=lean", "--debug_sources=**/Allocator.cpp,Allocator.cpp"]

# Stands for Bazel, and shows its arguments and what a repository's program would see.
ECHO = """#!{python}
import os, sys
sys.path.insert(0, {tools!r})
from torchkiln import withheld
withheld.restore()
print("BAZEL", *sys.argv[1:], *(f"{{n}}={{v}}" for n, v in os.environ.items() if "TORCHKILN" in n))
"""


def name_of(setting):
    return setting if setting.startswith("--config=") else setting.partition("=")[0]


def test_every_documented_setting_is_walked(bazel):
    def named(page, pattern):
        cells = re.findall(r"^\| ([^|]*)\|", (bazel.workspace / page).read_text(), re.MULTILINE)
        return set(map(name_of, re.findall(f"`({pattern})`", " ".join(cells))))

    documented = named("docs/flags.md", "_?[A-Z][A-Z_0-9]{3,}")
    documented = documented.union(*(named(page, "--[^`]+") for page in PAGES))
    walked = {name_of(word) for case in [*FLAGS, *HANDED_ON, *REFUSED] for word in case.split()}
    assert len(documented) > 50
    assert documented - walked == set()


@pytest.fixture(scope="module")
def graphs(bazel):
    @functools.cache
    def text(targets, flags):
        graph = bazel.action_graph(targets, "--include_param_files", *flags)
        return "\n".join([json.dumps(graph.actions), *graph.files()])

    def both(group):
        targets, common = GROUPS[group]
        changed = [flag for flag, (own, _) in FLAGS.items() if own == group]
        return text(targets, common), text(targets, (*common, *changed))

    return both


@pytest.mark.parametrize("flag", FLAGS)
def test_a_flag_changes_the_actions(graphs, flag):
    group, mark = FLAGS[flag]
    found = [mark.removeprefix("!") in graph for graph in graphs(group)]
    assert found == ([True, False] if mark.startswith("!") else [False, True])


def test_debug_sources_reach_one_unit_and_survive_a_lean_link(bazel):
    graph = bazel.action_graph("//third_party/pytorch:c10", "--include_param_files", *DEBUGGED)
    (unit,) = [each for each in graph.with_mnemonic("CppCompile") if "-g" in each["arguments"]]
    assert any(path.endswith("c10/core/Allocator.cpp") for path in graph.inputs(unit))
    (link,) = [
        each for each in graph.with_mnemonic("CppLink") if graph.label(each).endswith(":c10")
    ]
    assert "-shared" in graph.arguments(link) and "-Wl,-S" not in graph.arguments(link)


def test_a_glob_of_debug_sources_that_matches_nothing_is_refused(bazel):
    result = bazel.run("build", "--nobuild", *DEBUGGED, "//:torch", check=False)
    assert "--debug_sources: 'Allocator.cpp' matches no" in result.stderr


@pytest.fixture
def launch(bazel, tmp_path, monkeypatch, capfd):
    """Runs the launcher in this process, on the checkout's rc files, up to a stand-in for Bazel."""
    echo = tmp_path / "bazel"
    echo.write_text(ECHO.format(python=sys.executable, tools=str(bazel.workspace / "tools")))
    echo.chmod(0o755)
    for name in ("WORKSPACE", "Edited.cpp", "version.txt", "build_variables.bzl"):
        (tmp_path / name).touch()
    for name in (".bazelrc", "torchkiln.bazelrc", "third_party"):
        (tmp_path / name).symlink_to(bazel.workspace / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(process, "_become", lambda words, env: subprocess.call(words, env=env))
    monkeypatch.setenv("TORCHKILN_BAZEL", str(echo))

    def run(case):
        words = shlex.split(case)
        for variable in (word for word in words if not word.startswith("--")):
            monkeypatch.setenv(*variable.split("=", 1))
        flags = [word for word in words if word.startswith("--")]
        monkeypatch.setattr(sys, "argv", ["bazel", "build", "//third_party/fmt", *flags])
        return main(bazel.workspace), capfd.readouterr()

    return run


@pytest.mark.parametrize("case", HANDED_ON)
def test_the_launcher_hands_a_setting_on(launch, case):
    status, said = launch(case)
    assert (status, HANDED_ON[case] in said.out) == (0, True), said


@pytest.mark.parametrize("case", REFUSED)
def test_the_launcher_refuses_a_setting_by_name_before_bazel_starts(launch, case):
    status, said = launch(case)
    assert (status, said.out, name_of(case) in said.err) == (2, "", True), said
