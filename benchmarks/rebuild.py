"""Times a build with no change, and edits of one C++ file until `import torch` works again.

PYTHONPATH=tools python3 benchmarks/rebuild.py [BUILD FLAG...]
"""

import shutil
import sys
import tempfile
import time
import uuid
from pathlib import Path

from torchkiln.bazel_client import BazelClient
from torchkiln.errors import report_errors
from torchkiln.inputs.lockfile import find_workspace

SOURCES = ["aten/src/ATen/native/Distance.cpp", "torch/csrc/autograd/engine.cpp"]
ROUNDS = 3


def timed(bazel: BazelClient, command: str, *arguments: str) -> str:
    start = time.monotonic()
    bazel.output(command, *bazel.flags, *arguments)
    return f"{time.monotonic() - start:.1f} s"


def main() -> int:
    bazel = BazelClient(find_workspace(Path.cwd()), sys.argv[1:])
    timed(bazel, "build", "//:torch")
    print("no change:", *(timed(bazel, "build", "//:torch") for _ in range(ROUNDS)), flush=True)

    base = Path(bazel.output("info", "output_base").strip())
    with tempfile.TemporaryDirectory(dir=base) as folder:
        for name in [*SOURCES, "build_variables.bzl", "version.txt"]:
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(base / "external/torchkiln_pytorch" / name, Path(folder, name))
        for name in SOURCES:
            source, times = Path(folder, name), []
            for _ in range(ROUNDS):
                # New code, so that no cache has the object or the libraries.
                source.write_text(f"{source.read_text()}int edit_{uuid.uuid4().hex} = 1;\n")
                run = [f"--edit={source}", "//:python", "--", "-c", "import torch"]
                times.append(timed(bazel, "run", *run))
            print(f"{name}, each edit:", *times, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(main))
