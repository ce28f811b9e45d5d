#include <cuda_runtime_api.h>

#include <cstdio>
#include <exception>

#include "examples/kernel/saxpy.h"

int main() {
  int devices = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&devices); status != cudaSuccess) {
    std::printf("Built with CUDA %d.%d. No GPU to run on: %s.\n", CUDART_VERSION / 1000,
                CUDART_VERSION % 1000 / 10, cudaGetErrorString(status));
    return 0;
  }
  try {
    const std::vector<float> result = saxpy(2, {1, 2, 3}, {10, 20, 30});
    std::printf("2 * (1, 2, 3) + (10, 20, 30) = (%g, %g, %g)\n", result[0], result[1], result[2]);
    return result == std::vector<float>{12, 24, 36} ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "The kernel failed: %s. Is this GPU in --cuda_archs?\n", error.what());
    return 1;
  }
}
