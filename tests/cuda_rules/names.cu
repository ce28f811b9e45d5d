// Every kind of name that carries the file's module ID. Nothing here has external linkage, so
// plain nvcc would put its process ID into them.

#include <thrust/complex.h>

namespace {

__device__ int counter;
__managed__ int shared_counter;

struct Tag {};

template <typename T, typename Function>
__global__ void apply(T* value, Function function) {
  function(*value);
}

__global__ void count() {
  shared_counter = ++counter;
}

void launch(thrust::complex<float>* value, Tag* tag) {
  count<<<1, 1>>>();
  apply<<<1, 1>>>(value, [] __device__(thrust::complex<float>& z) { z *= z; });
  apply<<<1, 1>>>(tag, [] __device__(Tag&) { counter = 0; });
}

[[maybe_unused]] __attribute__((used)) const auto keep = launch;

}  // namespace
