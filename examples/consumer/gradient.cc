// Prints the slope of x * x at 3.

#include <ATen/ops/full.h>

#include <iostream>

int main() {
  const at::Tensor x = at::full({}, 3.0).requires_grad_();
  x.square().backward();
  std::cout << x.grad().item<float>() << '\n';
}
