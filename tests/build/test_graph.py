"""Facts about the whole CPU and CUDA builds, read from their graphs without compiling them."""

import re

import pytest

PYTORCH = "external/torchkiln_pytorch/"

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
    starters = [a for a in graph.with_mnemonic("TemplateExpand") if "%python_binary%" in str(a)]
    assert starters
    for action in starters:
        assert graph.inputs(action) == {"bazel/python/bootstrap.sh"}


def test_a_cuda_build_reuses_nine_in_ten_cpu_objects(cpu, cuda):
    kept = {cuda.digest(action) for action in cuda.with_mnemonic("CppCompile")}
    own = [action for action in cpu.with_mnemonic("CppCompile") if "pytorch//" in cpu.label(action)]
    reused = [action for action in own if cpu.digest(action) in kept]
    print(f"{len(reused)} of {len(own)} objects of PyTorch's own code are reused")
    assert 0.9 * len(own) <= len(reused) < len(own)


def test_the_cpu_build_needs_nothing_of_nvidias(cpu):
    repositories = {path.split("/")[1] for path in cpu.files() if path.startswith("external/")}
    assert "torchkiln_gcc" in repositories
    assert [name for name in repositories if re.search("cuda|cudnn|nccl|cutlass", name)] == []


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


# Upstream defines these for whole libraries. We define each only where it is read, so a source
# that starts to read one must not be left without it.
@pytest.mark.parametrize(
    ("macro", "targets"),
    [
        ("BUILD_ONEDNN_GRAPH", ""),
        ("USE_C10D_GLOO", ""),
        ("USE_DISTRIBUTED", ""),
        ("USE_KINETO", ""),
        ("USE_PYTORCH_QNNPACK", ""),
        ("USE_RPC", ""),
        ("USE_TENSORPIPE", ""),
        ("USE_XNNPACK", ""),
        ("USE_C10D_NCCL", "python_"),
        ("USE_CUDA", "python_"),
        ("USE_CUDNN", "python_"),
        ("USE_NCCL", "python_"),
    ],
)
def test_a_source_that_tests_a_feature_macro_gets_it(readers, macro, targets):
    found = [(path, action) for path, action, label in readers(macro) if f":{targets}" in label]
    assert found
    assert [path for path, action in found if f"-D{macro}" not in action["arguments"]] == []


@pytest.fixture(scope="module")
def readers(cuda, external):
    """The targets `without_cuda` are left out: a CUDA build links them only into stage 1."""
    sources = [
        (path, (external / path).read_text(errors="replace"), action)
        for action in cuda.with_mnemonic("CppCompile")
        if "pytorch//" in cuda.label(action) and not cuda.label(action).endswith("_without_cuda")
        for path in cuda.inputs(action)
        if path.startswith(PYTORCH) and path.endswith((".cpp", ".cc"))
    ]

    def find(macro):
        condition = re.compile(rf"^\s*#\s*(?:el)?if(?:.|\\\n)*\b{macro}\b", re.MULTILINE)
        return [
            (path, action, cuda.label(action))
            for path, text, action in sources
            if macro in text and condition.search(text)
        ]

    return find
