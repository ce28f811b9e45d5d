#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "tests/gpu/checks.h"
#include "tests/gpu/pytorch/run.h"

// All that these kernels' launchers take from libtorch_cuda.so.
namespace at::cuda {
int warp_size() { return 32; }
}  // namespace at::cuda

namespace {

// The range keeps two kernels that write nothing from passing.
void compare(const Run& ours, const Run& nvcc, float low, float high) {
  std::printf("          %.3f ms, and nvcc's %.3f ms\n", ours.milliseconds, nvcc.milliseconds);
  const auto in_range = [&](float value) { return low <= value && value <= high; };
  if (!std::all_of(ours.output.begin(), ours.output.end(), in_range)) {
    throw std::runtime_error("a result is impossible for its input");
  }
  if (std::memcmp(ours.output.data(), nvcc.output.data(), ours.output.size() * sizeof(float))) {
    throw std::runtime_error("the result differs from that of nvcc's kernel");
  }
}

}  // namespace

void check_attention() {
  int major = 0;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
  if (major < 8) {
    std::puts("          not run: it needs compute capability 8.0");
    return;
  }
  compare(ours::attention(), nvcc::attention(), 1, 2);
}

// Each of a row's 1,000 shares is within a factor of e of the others.
void check_softmax() { compare(ours::softmax(), nvcc::softmax(), 1e-3 / 2.72, 1e-3 * 2.72); }
