"""Runs pytest as a Bazel test: with its filter, shards, JUnit file and scratch folder."""

import os
import re
import sys
from pathlib import Path

import pytest


class Shard:
    """A plugin that keeps every `count`th test."""

    def __init__(self, index: int, count: int) -> None:
        self.index, self.count = index, count
        self.others_have_tests = False

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        # By name, because some suites make their tests in an order that differs between processes.
        own = set(sorted(item.nodeid for item in items)[self.index :: self.count])
        self.others_have_tests = bool(items)
        items[:] = [item for item in items if item.nodeid in own]


def main() -> int:
    arguments = ["-p", "no:cacheprovider", "--import-mode=importlib", "-ra", *sys.argv[1:]]
    if report := os.environ.get("XML_OUTPUT_FILE"):
        arguments.append(f"--junitxml={report}")
    if selection := os.environ.get("TESTBRIDGE_TEST_ONLY"):
        # Class.test and Class::test are how unittest and pytest print a test's name.
        arguments += ["-k", re.sub(r"(?<=\w)(::|\.)(?=test_)", " and ", selection)]
    if scratch := os.environ.get("TEST_TMPDIR"):
        arguments.append(f"--basetemp={scratch}/pytest")
    if status_file := os.environ.get("TEST_SHARD_STATUS_FILE"):
        Path(status_file).touch()
    index, count = os.environ.get("TEST_SHARD_INDEX", 0), os.environ.get("TEST_TOTAL_SHARDS", 1)
    shard = Shard(int(index), int(count))
    status = pytest.main(arguments, plugins=[shard])
    return 0 if status == pytest.ExitCode.NO_TESTS_COLLECTED and shard.others_have_tests else status


if __name__ == "__main__":
    sys.exit(main())
