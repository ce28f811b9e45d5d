#include "tests/gpu/buffer.cuh"
#include "tests/gpu/callee.cuh"
#include "tests/gpu/checks.h"

__global__ void triple_kernel(int* values) {
  values[threadIdx.x] = triple(values[threadIdx.x]);
}

void check_relocatable_code() {
  constexpr int kCount = 64;
  std::vector<int> expected = sample<int>(kCount);
  const Buffer<int> values(expected);
  triple_kernel<<<1, kCount>>>(values.data());
  for (int& value : expected) {
    value *= 3;
  }
  expect_equal(values.read(), expected);

  int call_count = 0;
  check(cudaMemcpyFromSymbol(&call_count, calls, sizeof(call_count)));
  expect_equal(call_count, kCount);
}
