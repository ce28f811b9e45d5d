"""A test of the built package."""

load("//bazel/python:defs.bzl", "pytest_test")

def torch_test(name, needs = None, deps = [], **kwargs):
    """Runs `test_NAME.py` against `//:torch`.

    Args:
      name: the test.
      needs: a condition. The test is skipped in a build that does not meet it.
      deps: more Python libraries.
      **kwargs: as for `py_test`.
    """
    pytest_test(
        name = name,
        srcs = ["test_%s.py" % name],
        target_compatible_with = select({
            needs: [],
            "//conditions:default": ["@platforms//:incompatible"],
        }) if needs else [],
        deps = [":models", "//:torch", "//third_party/numpy"] + deps,
        **kwargs
    )
