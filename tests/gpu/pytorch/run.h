#pragma once

#include <vector>

struct Run {
  std::vector<float> output;
  float milliseconds;
};

// The same sources, built by our rules from the patched tree, and by one nvcc call from upstream's.
namespace ours {
Run attention();
Run softmax();
}  // namespace ours

namespace nvcc {
Run attention();
Run softmax();
}  // namespace nvcc
