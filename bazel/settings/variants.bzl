"""The variants that can be built, each stated once. docs/design.md says what follows from a row.

The `torchkiln` command runs this file too, so it keeps to what Starlark and Python share.
"""

# For --manylinux, the default first: the glibc of the policy, and the input that is its sysroot.
MANYLINUX = {
    "2_28": {"glibc": "2.28", "input": "sysroot"},
    "2014": {"glibc": "2.17", "input": "sysroot_2014"},
}

# For --python, the default first. `suffix` ends the names of the inputs that are pinned for each
# Python, and `build` is the pattern of conda-forge's build, where it has more than one.
PYTHON = {
    "3.11": {"suffix": ""},
    "3.12": {"suffix": "_3_12"},
    "3.13": {"build": "*_cp313", "suffix": "_3_13"},
}

DEFAULT_PYTHON = list(PYTHON)[0]

# What can be built for, by the CPU's name in @platforms and in a wheel's tag.
#
# blas, manylinux: what those flags take, the default first. Each BLAS is an input.
# emulated_cpu: QEMU's name for a common CPU that is quick to emulate.
# gcc, openblas: conda-forge's versions and builds.
# instruction_sets: for --cpu_capabilities, the oldest first: GCC's flags for each copy of the kernels.
# suffix: ends the names of the inputs that are pinned for each platform.
PLATFORMS = {
    "x86_64": {
        "bazel_cpu": "k8",
        "blas": ["mkl", "openblas"],
        "conda": "linux-64",
        "cuda_folder": "targets/x86_64-linux",
        "emulated_cpu": "",
        "gcc": "13",
        "instruction_sets": {
            "default": [],
            "avx2": ["-mavx2", "-mfma", "-mf16c", "-mno-avx256-split-unaligned-load", "-mno-avx256-split-unaligned-store"],
            "avx512": ["-mavx512f", "-mavx512bw", "-mavx512vl", "-mavx512dq", "-mfma"],
        },
        "loader": "ld-linux-x86-64.so.2",
        "manylinux": ["2_28", "2014"],
        "multiarch": "x86_64-linux-gnu",
        "openblas": ["libopenblas * openmp_*", "libgfortran5 13.*"],
        "suffix": "",
        "triple": "x86_64-conda-linux-gnu",
    },
    "aarch64": {
        "bazel_cpu": "aarch64",
        "blas": ["openblas"],
        "conda": "linux-aarch64",
        "emulated_cpu": "neoverse-n1",
        "gcc": "14",
        "instruction_sets": {
            "default": [],
            "sve256": ["-march=armv8.2-a+sve", "-msve-vector-bits=256"],
        },
        "loader": "ld-linux-aarch64.so.1",
        "manylinux": ["2_28"],
        "multiarch": "aarch64-linux-gnu",
        "openblas": ["openblas 0.3.30.*", "libgfortran5 15.*"],
        "suffix": "_aarch64",
        "triple": "aarch64-conda-linux-gnu",
    },
}

# The machine that runs the pinned tools.
BUILDER = list(PLATFORMS)[0]

# Those whose programs it runs under an emulator.
CROSS = list(PLATFORMS)[1:]

# The switches of PyTorch that those cannot have, and why.
BUILDER_ONLY = {
    "cuda": "--config=cuda needs NVIDIA's maths libraries, cuDNN and NCCL, which are not pinned for {cpu}. Leave it out.",
    "mpi": "--mpi=true needs an MPI, and none is pinned for {cpu}. Leave it out.",
    "native": "--config=native is for the building machine's CPU. Name the {cpu} one with --copt=-mcpu=NAME+nobf16.",
}

def values_of(flag, cpu):
    """What --blas, --cpu_capabilities or --manylinux takes on a platform, the default first."""
    return list(reversed(list(PLATFORMS[cpu]["instruction_sets"]))) if flag == "cpu_capabilities" else PLATFORMS[cpu][flag]

def offered(flag):
    """What such a flag takes on any platform."""
    return list({value: True for cpu in PLATFORMS for value in values_of(flag, cpu)})

def not_offered(flag, value, cpu):
    """Why that platform cannot have this value, or nothing if it can."""
    known = values_of(flag, cpu)
    return "" if value in known else "--%s: %r is not offered for %s. Choose from %s." % (flag, value, cpu, ", ".join(known))

_CUDA_12 = "50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a"
_CUDA_12_8 = _CUDA_12 + " 100 100a 101 101a 120 120a"

# The CUDA toolkits, the oldest first, with what their nvcc compiles for. --cuda_version takes those
# that have `wheels`: NVIDIA's, with the same files as the pinned libraries. `torchkiln archs` knows the
# others too. `gcc` is the newest that nvcc takes, and `glibc` what the libraries need.
CUDA = {
    "11.8": {"archs": "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90"},
    "12.4": {"archs": _CUDA_12},
    "12.6": {
        "archs": _CUDA_12,
        "gcc": "13",
        "glibc": "2.17",
        "wheels": "cublas=12.6.4 cuda-cupti=12.6.80 cuda-nvrtc=12.6.85 cuda-runtime=12.6.77 cufft=11.3.0 curand=10.3.7 cusolver=11.7.1 cusparse=12.5.4 nvjitlink=12.6.85",
    },
    "12.8": {
        "archs": _CUDA_12_8,
        "gcc": "14",
        "glibc": "2.27",
        "wheels": "cublas=12.8.4 cuda-cupti=12.8.90 cuda-nvrtc=12.8.93 cuda-runtime=12.8.90 cufft=11.3.3 curand=10.3.9 cusolver=11.7.3 cusparse=12.5.8 nvjitlink=12.8.93",
    },
    "12.9": {
        "archs": _CUDA_12_8 + " 100f 101f 103 103a 103f 120f 121 121a 121f",
        "gcc": "14",
        "glibc": "2.27",
        "wheels": "cublas=12.9.2 cuda-cupti=12.9.79 cuda-nvrtc=12.9.86 cuda-runtime=12.9.79 cufft=11.4.1 curand=10.3.10 cusolver=11.7.5 cusparse=12.5.10 nvjitlink=12.9.86",
    },
    "13.0": {"archs": "75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f 120 120a 120f 121 121a 121f"},
}

CUDA_VERSIONS = [version for version, row in CUDA.items() if "wheels" in row]

DEFAULT_CUDA = "12.6"

def toolkits_for(cpu):
    """The toolkits that take a platform's GCC."""
    return [version for version in CUDA_VERSIONS if int(CUDA[version]["gcc"]) >= int(PLATFORMS[cpu]["gcc"])]

def cuda_suffix(version):
    """How the names of a toolkit's inputs and conditions end: `12_6`."""
    return version.replace(".", "_")

def cuda_inputs(version):
    """The prebuilt inputs of a CUDA build with that toolkit."""
    return [part + cuda_suffix(version) for part in ["cuda_", "cuda_math_", "cuda_nvrtc_"]] + ["cudnn", "cusparselt", "nccl"]

def too_new(inputs, names, glibc):
    """Those of the named entries of `inputs` that need a newer glibc than this one."""
    minor = int(glibc.split(".")[1])
    return [name for name in names if int(inputs[name].get("glibc", "2.0").split(".")[1]) > minor]
