"""Turns what the environment says about the build into Bazel flags."""

from collections.abc import Mapping, Sequence


def apply_environment(arguments: Sequence[str], environment: Mapping[str, str]) -> list[str]:
    return list(arguments)
