"""Upstream's variables for what no flag can change. One that asks for something else is refused."""

import re
from collections.abc import Iterator, Mapping

from torchkiln.errors import UserError, notice
from torchkiln.launcher.bazelrc import values
from torchkiln.launcher.command_line import CommandLine, switch
from torchkiln.launcher.variables import is_on, that_are_set

_ALWAYS_ON = """BUILD_FUNCTORCH BUILD_LAZY_TS_BACKEND BUILD_PYTHON BUILD_SHARED_LIBS USE_ITT
USE_NUMPY USE_OPENMP USE_PER_OPERATOR_HEADERS"""

_ALWAYS_OFF = """ATEN_AVX512_256 BUILD_BINARY BUILD_LIBTORCH_WHL BUILD_LITE_INTERPRETER
BUILD_PYTHON_ONLY BUILD_TEST USE_ASAN USE_CUDSS USE_CUFILE USE_FBGEMM USE_GFLAGS
USE_GLOG USE_GLOO_WITH_OPENSSL USE_GOLD_LINKER USE_IBVERBS USE_MIMALLOC
USE_MKLDNN_ACL USE_MKLDNN_CBLAS USE_MPS USE_NNPACK USE_NUMA USE_OPENCL USE_PRECOMPILED_HEADERS
USE_PRIORITIZED_TEXT_FOR_LD USE_ROCM USE_STATIC_CUDNN USE_STATIC_NCCL USE_TSAN USE_UCC USE_VULKAN
USE_XPU"""

# The parts that a flag always brings, with that flag and its default.
_PARTS = {
    "USE_CUDNN": ("cuda", False),
    "USE_GLOO": ("distributed", True),
    "USE_NCCL": ("cuda", False),
    "USE_TENSORPIPE": ("distributed", True),
}

# The one value that each can have.
_VALUES = {
    "ATEN_THREADING": "OMP",
    "CMAKE_BUILD_TYPE": "Release",
    "MKLDNN_CPU_RUNTIME": "OMP",
    "MKL_THREADING": "OMP",
    "ONNX_NAMESPACE": "onnx_torch",
    "TORCH_PACKAGE_NAME": "torch",
}

COMPILERS = ("CC", "CXX", "CUDACXX", "CUDAHOSTCXX", "CUDA_NVCC_EXECUTABLE")

# Modules and containers set these to describe the machine, so they are named and not refused.
_PLACES = {
    "cuda": ("CUDA_HOME", "CUDA_PATH"),
    "cudnn": ("CUDNN_INCLUDE_DIR", "CUDNN_LIBRARY", "CUDNN_LIB_DIR", "CUDNN_ROOT"),
    "nccl": ("NCCL_INCLUDE_DIR", "NCCL_LIB_DIR", "NCCL_ROOT"),
}

# The rest of upstream's, which steer its CMake build or a backend that is not built.
_UNREAD = re.compile(
    r"BUILD_(BUNDLE_PTXAS|CUSTOM_PROTOBUF|EXECUTORCH|JNI|LAZY_CUDA_LINALG|MOBILE_\w+)"
    r"|CAFFE2_\w+|CMAKE_ARGS|CMAKE_\w+_COMPILER(_LAUNCHER)?|CMAKE_\w+_FLAGS|INSTALL_TEST|ONNX_ML"
    r"|PYTORCH_ROCM_ARCH|TORCH_XPU_ARCH_LIST|USE_(C10D_\w+|CCACHE|CUPTI_SO|FAKELOWP|LITE_\w+"
    r"|NINJA|NNAPI|NVRTC|OBSERVERS|QNNPACK|RCCL|STATIC_MKL|VALGRIND)|WERROR"
)

NAMES = [*_ALWAYS_ON.split(), *_ALWAYS_OFF.split(), *_PARTS, *_VALUES, *COMPILERS]


def _has_prefix(line: CommandLine, variables: Mapping[str, str], name: str) -> bool:
    variable = f"TORCHKILN_PREFIX_{name.upper()}"
    return variable in variables or any(values(values(line.flags, ["--repo_env"]), [variable]))


def _conflict(line: CommandLine, variables: Mapping[str, str], name: str) -> str | None:
    """Why the build cannot be as that variable asks."""
    value = variables[name]
    if name in _ALWAYS_ON.split() and not is_on(name, value):
        return "that is always built"
    if name in _ALWAYS_OFF.split() and is_on(name, value):
        return "torchkiln does not build that"
    if name in _PARTS and not is_on(name, value):
        flag, default = _PARTS[name]
        if line.is_on(flag, default):
            return f"it is left out only with all of USE_{flag.upper()}=0"
    if name == "DEBUG_CUDA" and is_on(name, value):
        return "use --cuda_copt=-G"
    system = re.fullmatch("USE_SYSTEM_([A-Z0-9_]+)", name)
    if system and is_on(name, value) and not _has_prefix(line, variables, system[1]):
        return "libraries are pinned; name an installed one with --prefix=NAME=DIR"
    if line.is_guest and name in (*COMPILERS, "CMAKE_BUILD_TYPE"):
        return None  # The workspace's own targets may read it.
    if name in _VALUES and value.lower() != _VALUES[name].lower():
        return f"it can only be {_VALUES[name]}"
    if name in COMPILERS:
        return "the compilers are pinned, and take flags from CFLAGS or --copt"
    return None


def _unread_places(line: CommandLine, variables: Mapping[str, str]) -> Iterator[str]:
    for library, names in _PLACES.items():
        found = [name for name in names if name in variables]
        fix = (
            "--cuda_version chooses it"
            if library == "cuda"
            else f"--prefix={library}=DIR names another"
        )
        if found and not _has_prefix(line, variables, library):
            yield f"not reading {', '.join(found)}: {library} is pinned, and {fix}"


def check(line: CommandLine, environment: Mapping[str, str]) -> None:
    variables = that_are_set(environment)
    causes = {name: _conflict(line, variables, name) for name in sorted(variables)}
    if refused := [name for name, cause in causes.items() if cause]:
        rows = "".join(f"\n  {name}={variables[name]}: {causes[name]}" for name in refused)
        raise UserError(
            f"the build cannot be as these variables ask:{rows}\n"
            f"To build without them: unset {' '.join(refused)}"
        )
    if line.is_guest:
        return
    if unread := sorted(filter(_UNREAD.fullmatch, variables)):
        notice(f"not reading {', '.join(unread)}: this build has no such setting")
    if switch(line.flags, "cuda"):
        for message in _unread_places(line, variables):
            notice(message)
