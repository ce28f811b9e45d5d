#include "tests/gpu/buffer.cuh"
#include "tests/gpu/checks.h"

__constant__ int weights[4];
__device__ int total;

namespace {

constexpr int kCount = 256;

__device__ int offset = 5;

template <typename T, typename Function>
__global__ void map_kernel(T* values, Function function) {
  values[threadIdx.x] = function(values[threadIdx.x]);
}

template <typename T>
void check_map(T factor) {
  std::vector<T> expected = sample<T>(kCount);
  const Buffer<T> values(expected);
  const auto function = [factor] __host__ __device__(T value) { return value * factor + 1; };
  map_kernel<<<1, kCount>>>(values.data(), function);
  for (T& value : expected) {
    value = function(value);
  }
  expect_equal(values.read(), expected);
}

}  // namespace

static __global__ void weighted_sum_kernel(const int* values) {
  atomicAdd(&total, values[threadIdx.x] * weights[threadIdx.x % 4] + offset);
}

void check_templates() {
  check_map<int>(3);
  check_map<float>(0.5f);
  check_map<double>(-2.0);
}

void check_device_variables() {
  const int host_weights[4] = {1, -2, 3, 4};
  const std::vector<int> host_values = sample<int>(kCount);
  const Buffer<int> values(host_values);
  check(cudaMemcpyToSymbol(weights, host_weights, sizeof(host_weights)));
  weighted_sum_kernel<<<1, kCount>>>(values.data());
  check(cudaGetLastError());

  int host_offset = 0;
  int sum = 0;
  check(cudaMemcpyFromSymbol(&host_offset, offset, sizeof(host_offset)));
  check(cudaMemcpyFromSymbol(&sum, total, sizeof(sum)));
  int expected = 0;
  for (int index = 0; index < kCount; ++index) {
    expected += host_values[index] * host_weights[index % 4] + 5;
  }
  expect_equal(host_offset, 5);
  expect_equal(sum, expected);
}
