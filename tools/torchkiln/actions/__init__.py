"""Programs that run as Bazel actions. Each stands alone, so that it is its own only input."""
