"""The programs behind `cuda_library`'s actions. Each runs some of the steps of one nvcc call.

They import nothing else of torchkiln: an edit to any file that they use recompiles every kernel.
"""
