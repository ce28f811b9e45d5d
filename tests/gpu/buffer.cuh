#pragma once

#include <stdexcept>
#include <vector>

inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    throw std::runtime_error(cudaGetErrorString(status));
  }
}

template <typename T>
void expect_equal(const T& gpu, const T& cpu) {
  if (gpu != cpu) {
    throw std::runtime_error("the GPU's result differs from the CPU's");
  }
}

// Unordered numbers below 1000, which every type here holds exactly.
template <typename T>
std::vector<T> sample(int count) {
  std::vector<T> values;
  for (int index = 0; index < count; ++index) {
    values.push_back(static_cast<T>(index * 7919 % 1000));
  }
  return values;
}

// A copy of a vector in the GPU's memory.
template <typename T>
class Buffer {
 public:
  explicit Buffer(const std::vector<T>& values) : size_(values.size()) {
    check(cudaMalloc(&data_, size_ * sizeof(T)));
    check(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyHostToDevice));
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { cudaFree(data_); }

  T* data() const { return data_; }

  // Also reports a launch that failed.
  std::vector<T> read() const {
    check(cudaGetLastError());
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return values;
  }

 private:
  size_t size_;
  T* data_ = nullptr;
};
