#pragma once

#include <vector>

// a * x + y, computed on the GPU. Throws std::runtime_error if CUDA fails.
std::vector<float> saxpy(float a, const std::vector<float>& x, const std::vector<float>& y);
