"""Facts about the whole CPU and CUDA builds, read from their graphs without compiling them."""

import itertools
import re
from dataclasses import replace
from pathlib import Path

import pytest
import upstream_build as upstream
from compiled_sources import PYTORCH, Tree, compiled_sources

# Anything absolute, but for the shell and the folder in which the action runs.
HOST_PATH = re.compile(r"(?:^|[\s=,:'\"]|^-[A-Za-z]+)(/(?!bin/bash$|proc/self/cwd)[a-z]+/\S*)")


@pytest.fixture(scope="module")
def cpu(bazel):
    return bazel.action_graph("//:python")


@pytest.fixture(scope="module")
def cuda(bazel):
    return bazel.action_graph("//:python", "--config=cuda", "--include_param_files")


@pytest.fixture(scope="module")
def external(bazel, cpu):
    return bazel.output_base


def host_uses(action):
    """The words of an action's command that name something of the host."""
    words = action.get("arguments", [])
    found = [match for word in words for match in HOST_PATH.findall(word)]
    if words and words[0] != "/bin/bash" and not words[0].startswith(("external/", "bazel-out/")):
        found.append(words[0])
    return found


@pytest.mark.parametrize(
    "words",
    [
        ["gcc", "-c", "a.c"],
        ["/usr/bin/python3", "a.py"],
        ["external/gcc", "-I/usr/include"],
        ["external/gcc", "-isystem", "/usr/local/cuda/include"],
        ["external/gcc", "-Wl,-rpath,/opt/lib"],
    ],
)
def test_the_check_for_the_host_catches_a_planted_use(words):
    assert host_uses({"arguments": words})


@pytest.mark.parametrize("build", ["cpu", "cuda"])
def test_no_action_uses_the_host(build, request):
    graph = request.getfixturevalue(build)
    assert len(graph.with_mnemonic("CppCompile")) > 300
    assert {graph.label(a): uses for a in graph.actions if (uses := host_uses(a))} == {}
    for action in graph.with_mnemonic("CppCompile"):
        words = action["arguments"]
        includes_nothing = words[words.index("-c") + 1].endswith(".s")
        assert "--sysroot=external/torchkiln_sysroot" in words or includes_nothing
    # A Python tool starts from this template. Bazel's own would look for python3 on PATH.
    starters = [a for a in graph.with_mnemonic("TemplateExpand") if "%python" in str(a)]
    assert starters
    for action in starters:
        assert graph.inputs(action) == {"bazel/python/private/start.sh"}


def test_a_cuda_build_reuses_nine_in_ten_cpu_objects(cpu, cuda):
    kept = {cuda.digest(action) for action in cuda.with_mnemonic("CppCompile")}
    own = [action for action in cpu.with_mnemonic("CppCompile") if "pytorch//" in cpu.label(action)]
    reused = [action for action in own if cpu.digest(action) in kept]
    print(f"{len(reused)} of {len(own)} objects of PyTorch's own code are reused")
    assert 0.9 * len(own) <= len(reused) < len(own)


def test_the_cpu_build_needs_nothing_of_nvidias_or_of_another_platform(cpu):
    repositories = {path.split("/")[1] for path in cpu.files() if path.startswith("external/")}
    assert "torchkiln_gcc" in repositories
    others = "cuda|cudnn|nccl|cutlass|magma|cusparse|aarch64"
    assert [name for name in repositories if re.search(others, name)] == []


def test_each_library_that_names_one_of_nvidias_looks_in_nvidias_wheels(cuda):
    links = {cuda.label(a): " ".join(cuda.arguments(a)) for a in cuda.with_mnemonic("CppLink")}
    naming = {label: line for label, line in links.items() if "cudart" in line}
    assert len(naming) > 8
    assert [label for label, line in naming.items() if "/nvidia/cudnn/lib" not in line] == []


def test_the_cuda_build_compiles_every_kernel_of_the_tree(cuda, external):
    tree = external / PYTORCH
    kernels = {
        str(path.relative_to(external))
        for folder in ("aten/src/ATen", "torch/csrc")
        for path in (tree / folder).rglob("*.cu")
        if not {"test", "templates"} & set(path.relative_to(tree).parts)
    }
    compiled = {
        path
        for action in cuda.with_mnemonic("CudaHost")
        for path in cuda.inputs(action)
        if path.endswith(".cu")
    }
    assert len(kernels) > 200
    assert len([path for path in compiled if re.search(r"^bazel-out.*/kernels/", path)]) == 95
    assert kernels - compiled == set()


@pytest.fixture(scope="module")
def sources(cuda):
    return compiled_sources(cuda, upstream.LIBRARIES)


@pytest.fixture(scope="module")
def tree(cuda, external):
    return Tree(external / PYTORCH, cuda)


@pytest.fixture(scope="module")
def differences(sources, tree):
    """Each macro or flag that a source has unlike upstream's, with the file to which it matters."""
    return [found for source in sources for found in differences_of(source, tree)]


def differences_of(source, tree):
    given = upstream.given(source)
    flags = {word for word in given if word.startswith("-")}
    other_flags = flags ^ source.flags if source.path.endswith((".cc", ".cpp")) else []
    return [(flag, source, source.path) for flag in other_flags] + [
        (macro, source, file)
        for macro, file, is_on in tree.tests(source)
        if is_on != (macro in given) and macro not in upstream.NOT_CHOICES
    ]


def reasons(word, source, file):
    return [r for r in upstream.DIFFERENCES if word in r.words.split() and r.covers(source, file)]


def test_upstreams_value_of_each_macro_that_a_source_tests_is_known(sources, tree):
    tested = {macro for source in sources for macro, _, _ in tree.tests(source)}
    given = {word for rule in upstream.GIVEN for word in rule.words.split() if word[0] != "-"}
    assert tested == {*given, *upstream.NOT_GIVEN.split(), *upstream.NOT_CHOICES}


def test_each_file_that_cmake_gives_its_own_flags_is_known(sources, tree):
    named = {Path(pattern).name for rule in upstream.GIVEN for pattern in rule.files}
    compiled = {Path(source.path).name for source in sources}
    assert tree.files_with_own_flags() & compiled - named == set(upstream.OTHER_FILES_WITH_FLAGS)


def test_each_source_has_upstreams_macros_and_flags_or_a_reason(differences):
    unexplained = {
        (word, source.library, file): source.path
        for word, source, file in differences
        if not reasons(word, source, file)
    }
    assert unexplained == {}


def test_no_kernel_asks_for_a_library_that_its_copy_of_the_header_denies(sources, tree):
    asking = {
        Path(file).name
        for source in sources
        if source.path.endswith(".cu")
        for macro, file, _ in tree.tests(source)
        if macro in ("AT_CUSPARSELT_ENABLED", "AT_MAGMA_ENABLED")
    }
    assert asking == {"CUDAConfig.h.in"}  # Only to refuse MAGMA with ROCm.


def test_each_reason_to_differ_is_needed(differences):
    needed = {(found[0], rule) for found in differences for rule in reasons(*found)}
    assert needed == {(word, rule) for rule in upstream.DIFFERENCES for word in rule.words.split()}


@pytest.mark.parametrize(
    ("file", "argument", "lost"),
    [
        ("ATen/native/CPUBlas.cpp", "-DMKL_HAS_SHGEMM", "MKL_HAS_SHGEMM"),
        ("jit/runtime/graph_executor.cpp", "-DUSE_DISTRIBUTED", "USE_DISTRIBUTED"),  # By a header.
        ("embedding_lookup_idx_avx2.cc", "-mfma", "-mfma"),
        ("cuda/attention.cu", "-DUSE_FLASH_ATTENTION", "USE_FLASH_ATTENTION"),
    ],
)
def test_the_comparison_with_upstream_catches_a_lost_argument(sources, tree, file, argument, lost):
    source = next(source for source in sources if source.path.endswith(file))
    source = replace(source, arguments=tuple(w for w in source.arguments if w != argument))
    assert {found[0] for found in differences_of(source, tree) if not reasons(*found)} == {lost}


def test_each_kernel_has_a_copy_for_each_of_upstreams_instruction_sets(sources, tree):
    kernels = {
        str(path.relative_to(tree.root))
        for pattern in upstream.KERNELS
        for path in tree.root.glob(pattern + ".cpp")
    } | {"aten/src/ATen/UfuncCPUKernel_add.cpp"}
    copies = [(source.path, source.copy) for source in sources if source.copy]
    assert sorted(copies) == sorted(itertools.product(kernels, upstream.COPIES))
