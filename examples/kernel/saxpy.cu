#include "examples/kernel/saxpy.h"

#include <memory>
#include <stdexcept>

namespace {

constexpr unsigned kThreadsPerBlock = 256;

using DeviceFloats = std::unique_ptr<float, decltype(&cudaFree)>;

__global__ void saxpy_kernel(size_t count, float a, const float* x, float* y) {
  const size_t index = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count) {
    y[index] += a * x[index];
  }
}

void check(cudaError_t status) {
  if (status != cudaSuccess) {
    throw std::runtime_error(cudaGetErrorString(status));
  }
}

DeviceFloats to_device(const std::vector<float>& values) {
  const size_t bytes = values.size() * sizeof(float);
  float* memory = nullptr;
  check(cudaMalloc(&memory, bytes));
  DeviceFloats copy(memory, cudaFree);
  check(cudaMemcpy(memory, values.data(), bytes, cudaMemcpyHostToDevice));
  return copy;
}

}  // namespace

std::vector<float> saxpy(float a, const std::vector<float>& x, const std::vector<float>& y) {
  if (x.size() != y.size() || x.empty()) {
    throw std::invalid_argument("x and y must have the same size, above zero");
  }
  const DeviceFloats device_x = to_device(x);
  const DeviceFloats device_y = to_device(y);
  const unsigned blocks = (x.size() + kThreadsPerBlock - 1) / kThreadsPerBlock;
  saxpy_kernel<<<blocks, kThreadsPerBlock>>>(x.size(), a, device_x.get(), device_y.get());
  check(cudaGetLastError());

  std::vector<float> result(y.size());
  check(cudaMemcpy(result.data(), device_y.get(), y.size() * sizeof(float), cudaMemcpyDeviceToHost));
  return result;
}
