"""Makes a few compiles ready to run outside Bazel, without the hours that the others would take."""

from collections.abc import Iterable
from pathlib import Path

from torchkiln.bazel_client import BazelClient

_OPTIONS = (
    "--aspects=//benchmarks:compile_inputs.bzl%compile_inputs",
    "--output_groups=compile_inputs",
    "--features=no_dotd_file",
)


def build_compile_inputs(bazel: BazelClient, labels: Iterable[str]) -> Path:
    """Builds what the compiles of these targets read. Returns the folder in which they run."""
    execroot = Path(bazel.output("info", "execution_root").strip())
    bazel.output("build", *bazel.flags, *_OPTIONS, *sorted(set(labels)))
    return execroot
