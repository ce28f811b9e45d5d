"""The macros and flags with which CMake builds PyPI's wheel of 2.6.0, and where ours differ."""

from dataclasses import dataclass
from fnmatch import fnmatch

CUDA = ("torch_cuda", "torch_cuda_linalg")
PYTHON = ("torch_python", "functorch_extension_module")
TORCH = ("torch_cpu", *CUDA, *PYTHON, "shm")
LIBRARIES = ("c10", "c10_cuda", "caffe2_nvrtc", *TORCH)
AT_O2 = ("torch_cpu", "torch_cuda", "torch_python")

KERNELS = (
    "aten/src/ATen/UfuncCPUKernel_*",
    "aten/src/ATen/native/cpu/*",
    "aten/src/ATen/native/quantized/cpu/kernels/*",
)
EMBEDDING_KERNELS = ("caffe2/perfkernels/*_avx2.cc",)
COPIES = {
    "AVX2": "-mavx2 -mfma -mf16c -mno-avx256-split-unaligned-load"
    " -mno-avx256-split-unaligned-store",
    "AVX512": "-mavx512f -mavx512bw -mavx512vl -mavx512dq -mfma",
    "DEFAULT": "",
}


@dataclass(frozen=True)
class Rule:
    words: str
    """Macros and flags."""
    libraries: tuple = LIBRARIES
    files: tuple = ("*",)
    """Of sources, and in a difference of macros, of the files that test them."""
    sources: tuple = ("*",)
    copy: str = ""
    reason: str = ""

    def covers(self, source, file):
        return (
            source.library in self.libraries
            and self.copy in ("", source.copy)
            and any(fnmatch(file, pattern) for pattern in self.files)
            and any(fnmatch(source.path, pattern) for pattern in self.sources)
        )


# What a source is given. Of several -O, the last counts. A macro of a configured header is given to
# every source: one that tests it without including that header has lost it.
GIVEN = [
    Rule("-O3 -fno-math-errno -fno-trapping-math NDEBUG"),
    Rule("-O2", AT_O2),
    Rule("""
        AT_BUILD_WITH_BLAS AT_BUILD_WITH_LAPACK AT_CUDNN_ENABLED AT_CUSPARSELT_ENABLED
        AT_MAGMA_ENABLED AT_MKLDNN_ENABLED AT_MKL_ENABLED AT_NNPACK_ENABLED AT_PARALLEL_OPENMP
        C10_BUILD_SHARED_LIBS C10_CUDA_BUILD_SHARED_LIBS CAFFE2_PERF_WITH_AVX CAFFE2_PERF_WITH_AVX2
    """),
    Rule("""
        AT_PER_OPERATOR_HEADERS FLASHATTENTION_DISABLE_ALIBI HAVE_AVX2_CPU_DEFINITION
        HAVE_AVX512_CPU_DEFINITION HAVE_MMAP HAVE_SHM_OPEN HAVE_SHM_UNLINK LIBKINETO_NOROCTRACER
        MKL_HAS_SBGEMM MKL_HAS_SHGEMM SYMBOLICATE_MOBILE_DEBUG_HANDLE
        TORCH_USE_LIBUV USE_EXTERNAL_MZCRC USE_FBGEMM USE_KINETO USE_PTHREADPOOL
        USE_PYTORCH_QNNPACK USE_XNNPACK
    """),
    Rule("C10_BUILD_MAIN_LIB SUPPORTS_BACKTRACE", ("c10",)),
    Rule("C10_CUDA_BUILD_MAIN_LIB PYTORCH_C10_DRIVER_API_SUPPORTED", ("c10_cuda",)),
    Rule("-fvisibility=hidden", ("c10", "c10_cuda", "torch_cpu", "torch_cuda")),
    Rule("USE_C10D_GLOO USE_DISTRIBUTED USE_RPC USE_TENSORPIPE", TORCH),
    Rule("CAFFE2_BUILD_MAIN_LIB -fopenmp", ("torch_cpu",)),
    Rule(
        "USE_CUDA",
        ("torch_cpu",),
        ("*/codegen/cuda/interface.cpp", "*/frozen_conv_add_relu_fusion.cpp"),
    ),
    Rule("-O3 CPU_CAPABILITY", ("torch_cpu",), KERNELS),
    *(Rule(f"CPU_CAPABILITY_{name} {flags}", copy=name) for name, flags in COPIES.items()),
    Rule("-mavx2 -mfma -mavx -mf16c -O3", files=EMBEDDING_KERNELS),
    Rule("USE_C10D_NCCL", (*CUDA, *PYTHON)),
    Rule("USE_CUDA", CUDA),
    Rule(
        """
        CUB_WRAPPED_NAMESPACE TORCH_CUDA_BUILD_MAIN_LIB TORCH_CUDA_USE_NVTX3 USE_CUSPARSELT
        USE_FLASH_ATTENTION USE_MEM_EFF_ATTENTION USE_NCCL
        """,
        ("torch_cuda",),
    ),
    Rule("BUILD_LAZY_CUDA_LINALG", ("torch_cuda_linalg",)),
    Rule("BUILD_LAZY_CUDA_LINALG", files=("*/LinearAlgebraStubs.cpp",)),
    Rule("NVRTC_SHORTHASH", files=("*/LazyNVRTC.cpp",)),
    Rule(
        "PYTORCH_C10_DRIVER_API_SUPPORTED",
        files=(
            "*/CUDASymmetricMemory.cu",
            "*/CUDASymmetricMemoryOps.cu",
            "*/CudaDMAConnectivity.cpp",
            "*/ProcessGroupNCCL.cpp",
            "*/intra_node_comm.cpp",
        ),
    ),
    Rule("-fno-strict-aliasing", PYTHON),
    Rule("TORCH_API_INCLUDE_EXTENSION_H", ("functorch_extension_module",)),
    Rule(
        """
        BUILDING_TESTS BUILD_ONEDNN_GRAPH THP_BUILD_MAIN_LIB TORCH_CUDA_USE_NVTX3 USE_C10D USE_CUDA
        USE_CUDNN USE_CUSPARSELT USE_ITT USE_NCCL USE_NUMPY USE_VALGRIND
        """,
        ("torch_python",),
    ),
    Rule("CUDA_ARCH_FLAGS", files=("torch/csrc/cuda/Module.cpp",)),
]

# CMake can define these, and does not for that wheel.
NOT_GIVEN = """
    AT_BLAS_F2C AT_BLAS_USE_CBLAS_DOT AT_BUILD_ARM_VEC256_WITH_SLEEF
    AT_EXPERIMENTAL_SINGLE_THREAD_POOL AT_MKLDNN_ACL_ENABLED AT_MKL_SEQUENTIAL AT_PARALLEL_NATIVE
    AT_POCKETFFT_ENABLED AT_ROCM_ENABLED BLAS_HAS_SBGEMM BUILD_LITE_INTERPRETER C10_MOBILE
    C10_MOBILE_TRIM_DISPATCH_KEYS C10_USE_GFLAGS C10_USE_GLOG C10_USE_MSVC_STATIC_RUNTIME
    C10_USE_NUMA C10_USE_ROCM_KERNEL_ASSERT C10_XPU_BUILD_MAIN_LIB CAFFE2_PERF_WITH_SVE
    CPU_CAPABILITY_SVE EDGE_PROFILER_USE_KINETO ENABLE_RECORD_KERNEL_FUNCTION_DTYPE
    HAVE_SVE256_CPU_DEFINITION HAVE_SVE_CPU_DEFINITION HAVE_VSX_CPU_DEFINITION
    HAVE_ZVECTOR_CPU_DEFINITION HIPBLAS_V2 HIP_NEW_TYPE_ENUMS LIBKINETO_NOCUPTI MISSING_ARM_VLD1
    MISSING_ARM_VST1 NOMINMAX NO_EXPORT ROCM_VERSION SYCL_COMPILER_VERSION TEMPLATE_SELECTIVE_BUILD
    TORCH_ENABLE_LLVM TORCH_HIP_BUILD_MAIN_LIB TORCH_HIP_VERSION TORCH_XPU_BUILD_MAIN_LIB
    USE_C10D_MPI USE_C10D_UCC USE_C10D_XCCL USE_CUDSS USE_CUFILE USE_MIMALLOC USE_MIMALLOC_ON_MKL
    USE_MPS USE_ROCM USE_STATIC_CUDNN USE_VULKAN_API USE_VULKAN_FP16_INFERENCE USE_VULKAN_WRAPPER
    USE_XPU WIN32_LEAN_AND_MEAN __HIP_PLATFORM_AMD__
"""

# CMake names these, but they select no code of PyTorch's by themselves.
NOT_CHOICES = {
    "EIGEN_MPL2_ONLY": "Nothing includes Eigen.",
    "TORCH_ASSERT_NO_OPERATORS": "It only forbids includes.",
    "TORCH_ASSERT_ONLY_METHOD_OPERATORS": "It only forbids includes.",
    "_GLIBCXX_USE_CXX11_ABI": "libstdc++ defines it where the command does not.",
    "__CUDACC__": "nvcc defines it.",
}

# CMake gives these files flags of their own, which `GIVEN` leaves out.
OTHER_FILES_WITH_FLAGS = {
    "BlasKernel.cpp": "Only on ARM.",
    "MapAllocator.cpp": "It is built without OpenMP, and has no use for it.",
    "cudnn.cpp": "Only with a static cuDNN.",
    "pickle.cpp": "Only for the lite interpreter.",
}

DIFFERENCES = [
    Rule("USE_FBGEMM AT_NNPACK_ENABLED", reason="Their sources cannot be had."),
    Rule("AT_MAGMA_ENABLED", reason="Only with --magma=true, which costs the wheel its tag."),
    Rule("AT_BLAS_USE_CBLAS_DOT", reason="Fortran's complex dot differs between MKL and OpenBLAS."),
    Rule("NVRTC_SHORTHASH", reason="It names a renamed copy of NVRTC, which no wheel of ours has."),
    Rule(
        "USE_CUDA",
        ("torch_python",),
        ("torch/csrc/utils.h", "*/CUDADeviceAssertionHost.h", "*/aoti_torch/c/shim.h"),
        reason="It adds declarations that these bindings do not use. CPU builds share the objects.",
    ),
    Rule(
        "USE_PYTORCH_QNNPACK",
        ("torch_cpu",),
        ("*/QnnpackUtils.h", "*/conv_serialization.h"),
        sources=("*/native/RNN.cpp", "*/tensorexpr/external_functions.cpp"),
        reason="These two use nothing that it guards.",
    ),
    Rule("USE_PYTORCH_QNNPACK", CUDA, ("*/ConvUtils.h",), reason="USE_CUDA selects the same code."),
    Rule(
        "TORCH_CUDA_BUILD_MAIN_LIB -fvisibility=hidden",
        ("torch_cuda_linalg", "caffe2_nvrtc"),
        reason="They are opened by name, and export only what is marked.",
    ),
    Rule("-fopenmp", (*CUDA, "caffe2_nvrtc"), reason="Their loops on the host may use threads."),
    Rule("-O2 -O3", copy="DEFAULT", reason="Only CPUs from before 2013 run this copy."),
    Rule(
        "-O2 -O3",
        tuple(name for name in LIBRARIES if name not in AT_O2),
        reason="They have no loop over a tensor. -O3 is only CMake's default.",
    ),
    Rule("-mavx", files=EMBEDDING_KERNELS, reason="-mavx2 implies it."),
]


def given(source):
    words = [word for r in GIVEN if r.covers(source, source.path) for word in r.words.split()]
    levels = [word for word in words if word.startswith("-O")]
    return {*words} - {*levels} | {levels[-1]}
