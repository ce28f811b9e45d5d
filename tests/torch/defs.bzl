"""A test of the built package."""

load("//bazel/python:defs.bzl", "pytest_test")

def torch_test(name, needs = None, deps = [], macro = pytest_test, **kwargs):
    """Runs `test_NAME.py` against `//:torch`.

    Args:
      name: the test.
      needs: a condition. The test is skipped in a build that does not meet it.
      deps: more Python libraries.
      macro: `cuda_pytest_test`, for a test that needs a GPU.
      **kwargs: as for `py_test`.
    """
    macro(
        name = name,
        srcs = ["test_%s.py" % name],
        target_compatible_with = select({
            needs: [],
            "//conditions:default": ["@platforms//:incompatible"],
        }) if needs else [],
        deps = [":models", "//:torch", "//third_party/numpy"] + deps,
        **kwargs
    )

def switch_variable(flag):
    """For `env`: the flag's name in capitals, which is empty while it is off."""
    return select({"//bazel/settings:%s_on" % flag: {flag.upper(): "1"}, "//conditions:default": {flag.upper(): ""}})
