"""The parts of the PyTorch build that Starlark cannot do: fetching, actions, the command line."""
