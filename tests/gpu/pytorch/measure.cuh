#pragma once

#include <algorithm>
#include <cmath>

#include "tests/gpu/buffer.cuh"
#include "tests/gpu/pytorch/run.h"

// Unordered numbers from 1 up to 2.
template <typename T>
std::vector<T> between_one_and_two(int count) {
  std::vector<T> values;
  for (long index = 0; index < count; ++index) {
    values.push_back(T(1 + index * 7919 % 1000 / 1000.0f));
  }
  return values;
}

// The output of `launch`, and the best of its times.
template <typename T, typename Launch>
Run measure(const Buffer<T>& output, Launch launch) {
  cudaEvent_t start, end;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&end));
  float best = INFINITY;
  for (int round = 0; round < 50; ++round) {
    check(cudaEventRecord(start));
    launch();
    check(cudaEventRecord(end));
    check(cudaEventSynchronize(end));
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start, end));
    best = std::min(best, milliseconds);
  }
  const std::vector<T> values = output.read();
  return {std::vector<float>(values.begin(), values.end()), best};
}
