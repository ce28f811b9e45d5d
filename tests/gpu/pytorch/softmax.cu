// ATen's softmax over short rows.

#include <ATen/cuda/CUDAContextLight.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAStream.h>

#define dispatch_softmax_forward C10_CONCATENATE(SIDE, _softmax_forward)
#include <ATen/native/cuda/PersistentSoftmax.cuh>

#include "tests/gpu/pytorch/measure.cuh"

Run SIDE::softmax() {
  constexpr int kRows = 16384, kColumns = 1000;
  const Buffer<float> input(between_one_and_two<float>(kRows * kColumns));
  const Buffer<float> output(std::vector<float>(kRows * kColumns, 0));
  return measure(output, [&] {
    dispatch_softmax_forward<float, float, float, /*is_log_softmax=*/false, /*is_masked=*/false>(
        output.data(), input.data(), kColumns, kColumns, kRows);
  });
}
