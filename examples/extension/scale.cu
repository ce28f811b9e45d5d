#include <ATen/core/Tensor.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/library.h>

namespace {

constexpr int kThreads = 256;

__global__ void scale_kernel(float* values, int64_t count, float factor) {
  int64_t index = int64_t{blockIdx.x} * kThreads + threadIdx.x;
  if (index < count) {
    values[index] *= factor;
  }
}

at::Tensor scale(const at::Tensor& x, double factor) {
  c10::cuda::CUDAGuard guard(x.device());
  at::Tensor result = x.clone(at::MemoryFormat::Contiguous);
  int64_t count = result.numel();
  scale_kernel<<<count / kThreads + 1, kThreads, 0, c10::cuda::getCurrentCUDAStream()>>>(
      result.data_ptr<float>(), count, factor);
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  return result;
}

}  // namespace

TORCH_LIBRARY_IMPL(example, CUDA, library) {
  library.impl("scale", scale);
}
