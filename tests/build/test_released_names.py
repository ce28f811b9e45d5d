"""What users may have written against a release is still there, and whatever is new is listed."""

import re
from pathlib import Path

FLAGS = """
batch blas cpu_capabilities cuda_archs cuda_attention cuda_cache_dir cuda_cache_size cuda_copt
cuda_extra_archs cuda_gpu cuda_ptx cuda_version distributed kineto manylinux onednn python qnnpack
xnnpack
"""
CONFIGS = "ci ci_write cuda lean native"
COMMANDS = "archs audit build init inspect lock matrix profile reproduce vendor"
PUBLIC = 'attr(visibility, "//visibility:public", //...)'


def released_targets():
    rows = Path(__file__).with_name("released_targets.txt").read_text().splitlines()[1:]
    return {f"{package}:{name}" for package, *names in map(str.split, rows) for name in names}


def test_the_public_targets_are_those_released(bazel):
    public = set(bazel.run("query", PUBLIC).stdout.split())
    outside_tests = set(bazel.run("query", f"attr(testonly, 0, {PUBLIC})").stdout.split())
    assert released_targets() - public == set()
    assert outside_tests - released_targets() == set()


def test_the_flags_and_configurations_are_those_released(bazel):
    text = "".join((bazel.workspace / rc).read_text() for rc in (".bazelrc", "torchkiln.bazelrc"))
    assert set(re.findall(r"^build --flag_alias=(\w+)=", text, re.MULTILINE)) == set(FLAGS.split())
    assert set(re.findall(r"^build:(\w+) ", text, re.MULTILINE)) == set(CONFIGS.split())


def test_the_commands_are_those_released(torchkiln):
    listed = re.findall(r"^    (\w+)", torchkiln("--help").stdout, re.MULTILINE)
    assert set(listed) == set(COMMANDS.split())
