"""A test that pytest runs."""

load("@rules_python//python:defs.bzl", "py_test")

_MAIN = Label("//bazel/python:pytest_main.py")

def pytest_test(name, srcs, deps = [], args = [], **kwargs):
    """A `py_test` that runs pytest over its `test_*.py` sources.

    Args:
      name: the test.
      srcs: test files, and any `conftest.py` or helper modules.
      deps: what the tests import, besides pytest.
      args: more arguments for pytest.
      **kwargs: as for `py_test`.
    """
    tests = [src for src in srcs if src.rpartition("/")[2].startswith("test_")]
    py_test(
        name = name,
        srcs = srcs + [_MAIN],
        main = _MAIN,
        args = args + ["$(rootpath %s)" % test for test in tests],
        deps = deps + [Label("//third_party/pytest")],
        **kwargs
    )
