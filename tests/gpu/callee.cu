#include "tests/gpu/callee.cuh"

__device__ int calls;

__device__ int triple(int value) {
  atomicAdd(&calls, 1);
  return 3 * value;
}
