// The operator example::scale, and a function for Python.

#include <ATen/core/Tensor.h>
#include <pybind11/pybind11.h>
#include <torch/library.h>

TORCH_LIBRARY(example, library) {
  library.def("scale(Tensor x, float factor) -> Tensor");
}

TORCH_LIBRARY_IMPL(example, CPU, library) {
  library.impl("scale", [](const at::Tensor& x, double factor) {
    TORCH_CHECK(x.is_floating_point(), "scale takes floating-point tensors, not ", x.dtype());
    return x.mul(factor);
  });
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
  module.def("has_cuda_kernel", [] {
#ifdef WITH_CUDA
    return true;
#else
    return false;
#endif
  });
}
