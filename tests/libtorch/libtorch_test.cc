#include <gtest/gtest.h>
#include <torch/jit.h>
#include <torch/csrc/jit/api/compilation_unit.h>
#include <torch/library.h>
#include <torch/nn/modules/linear.h>
#include <torch/optim/sgd.h>

TEST(Libtorch, FitsALine) {
  torch::manual_seed(0);
  torch::nn::Linear model(1, 1);
  torch::optim::SGD optimizer(model->parameters(), 0.3);
  const auto x = torch::linspace(-1, 1, 16).unsqueeze(1);
  for (int step = 0; step < 100; ++step) {
    optimizer.zero_grad();
    torch::mse_loss(model(x), 3 * x + 2).backward();
    optimizer.step();
  }
  EXPECT_NEAR(model->weight.item<float>(), 3, 1e-3);
  EXPECT_NEAR(model->bias.item<float>(), 2, 1e-3);
}

TORCH_LIBRARY(libtorch_test, library) {
  library.def("twice", [](const at::Tensor& x) { return x + x; });
}

TEST(Libtorch, TheDispatcherCallsAnOperatorOfThisProgram) {
  const auto twice = c10::Dispatcher::singleton().findSchemaOrThrow("libtorch_test::twice", "");
  EXPECT_EQ(twice.typed<at::Tensor(const at::Tensor&)>().call(torch::arange(4)).sum().item<int>(), 12);
}

TEST(Libtorch, CompilesTorchScript) {
  const auto unit = torch::jit::compile("def f(x):\n  return torch.relu(x - 1).sum()\n");
  EXPECT_EQ(unit->run_method("f", torch::arange(4)).toTensor().item<int>(), 3);
}

TEST(Libtorch, ErrorsCrossTheLibraryBoundary) {
  EXPECT_THROW(torch::ones(2) + torch::ones(3), c10::Error);
}
