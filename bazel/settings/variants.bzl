"""The variants of a wheel, each with its default first. Bazel and `torchkiln matrix` read this."""

# For --manylinux: the glibc of the policy, and the input that is its sysroot.
MANYLINUX = {
    "2_28": {"glibc": "2.28", "input": "sysroot"},
    "2014": {"glibc": "2.17", "input": "sysroot_2014"},
}

# For --python: the input that is the interpreter.
PYTHON = {
    "3.11": {"input": "python"},
    "3.12": {"input": "python_3_12"},
    "3.13": {"input": "python_3_13"},
}
