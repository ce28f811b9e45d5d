#include <thrust/execution_policy.h>
#include <thrust/functional.h>
#include <thrust/transform_reduce.h>

#include <cub/device/device_scan.cuh>
#include <numeric>

#include "tests/gpu/buffer.cuh"
#include "tests/gpu/checks.h"

namespace {

// Enough for many blocks, whose size CUB chooses by architecture on the host.
constexpr int kCount = 100000;

struct Square {
  __host__ __device__ long operator()(long value) const { return value * value; }
};

}  // namespace

void check_cub() {
  std::vector<int> expected = sample<int>(kCount);
  const Buffer<int> input(expected);
  const Buffer<int> output(expected);
  size_t bytes = 0;
  check(cub::DeviceScan::InclusiveSum(nullptr, bytes, input.data(), output.data(), kCount));
  const Buffer<char> scratch{std::vector<char>(bytes)};
  check(cub::DeviceScan::InclusiveSum(scratch.data(), bytes, input.data(), output.data(), kCount));
  std::partial_sum(expected.begin(), expected.end(), expected.begin());
  expect_equal(output.read(), expected);
}

void check_thrust() {
  const std::vector<long> host = sample<long>(kCount);
  const Buffer<long> values(host);
  const long sum = thrust::transform_reduce(thrust::device, values.data(), values.data() + kCount,
                                            Square(), 0L, thrust::plus<long>());
  expect_equal(sum, std::inner_product(host.begin(), host.end(), host.begin(), 0L));
}
