import unittest

import torch


class GradientTest(unittest.TestCase):
    def test_the_slope_of_a_square(self) -> None:
        x = torch.tensor(3.0, requires_grad=True)
        x.square().backward()
        self.assertEqual(x.grad, 6)


if __name__ == "__main__":
    unittest.main()
