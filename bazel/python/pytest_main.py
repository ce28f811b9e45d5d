"""Runs pytest as a Bazel test: with its filter, its JUnit file and its scratch folder."""

import os
import sys

import pytest


def main() -> int:
    arguments = ["-p", "no:cacheprovider", "--import-mode=importlib", "-ra", *sys.argv[1:]]
    if report := os.environ.get("XML_OUTPUT_FILE"):
        arguments.append(f"--junitxml={report}")
    if selection := os.environ.get("TESTBRIDGE_TEST_ONLY"):
        arguments += ["-k", selection]
    if scratch := os.environ.get("TEST_TMPDIR"):
        arguments.append(f"--basetemp={scratch}/pytest")
    return pytest.main(arguments)


if __name__ == "__main__":
    sys.exit(main())
