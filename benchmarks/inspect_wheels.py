"""Measures `torchkiln inspect` on wheels or libraries, and checks it against NVIDIA's cuobjdump.

    python benchmarks/inspect_wheels.py --cuobjdump PATH [--sizes] FILE...

Exits 1 if the two disagree. torchkiln must be installed, or `tools` be on PYTHONPATH.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

_IMAGE_NAME = re.compile(r"\.sm_(\d+)([af]?)\.(cubin|ptx)$")
_MAGICS = (b"\x7fELF", b"!<ar")


class Run(NamedTuple):
    report: dict[str, Any]
    seconds: float
    cpu_seconds: float
    megabytes: float


def run_inspect(path: Path) -> Run:
    start = time.perf_counter()
    command = [sys.executable, "-m", "torchkiln", "inspect", "--json", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"torchkiln inspect failed on {path}")
    seconds = time.perf_counter() - start
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Run(json.loads(output), seconds, cpu_seconds, usage.ru_maxrss * 1024 / 1e6)


def binaries(path: Path) -> Iterator[tuple[str, Path]]:
    """Each file for cuobjdump to read, under the name that `inspect` gives it."""
    if not zipfile.is_zipfile(path):
        yield path.name, path.resolve()
        return
    with zipfile.ZipFile(path) as wheel:
        for name in wheel.namelist():
            with wheel.open(name) as member:
                if not member.read(4).startswith(_MAGICS):
                    continue
            with tempfile.TemporaryDirectory() as folder:
                yield name, Path(wheel.extract(name, folder))


def arch_of(image_name: str) -> str | None:
    match = _IMAGE_NAME.search(image_name)
    if not match:
        return None
    # cuobjdump calls five of cuBLAS's cubins sm_50a, sm_60a or sm_61a, none of which exists.
    suffix = match[2] if int(match[1]) >= 90 else ""
    return f"{'sm' if match[3] == 'cubin' else 'compute'}_{match[1]}{suffix}"


def listed_images(cuobjdump: Path, binary: Path) -> Counter[str]:
    # It exits with an error for a file without device code, which then counts as empty.
    command = [str(cuobjdump), "--list-elf", "--list-ptx", str(binary)]
    listing = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return Counter(filter(None, map(arch_of, listing.splitlines())))


def extracted_bytes(cuobjdump: Path, binary: Path) -> Counter[str]:
    sizes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        command = [str(cuobjdump), "--extract-elf", "all", "--extract-ptx", "all", str(binary)]
        subprocess.run(command, cwd=folder, capture_output=True, check=False)
        for image in Path(folder).iterdir():
            # The fatbin ends PTX with a zero byte, which cuobjdump leaves out.
            size = image.stat().st_size + (image.suffix == ".ptx")
            sizes[arch_of(image.name) or image.name] += size
    return sizes


def compare(name: str, what: str, ours: Counter[str], theirs: Counter[str]) -> bool:
    if ours != theirs:
        print(f"  {name}: {what} DIFFER: more {dict(ours - theirs)}, fewer {dict(theirs - ours)}")
    elif ours:
        print(f"  {name}: {ours.total():,} {what} in {len(ours)} architectures agree")
    return ours == theirs


def check(path: Path, report: dict[str, Any], cuobjdump: Path, with_sizes: bool) -> bool:
    unchecked = {library["name"]: library["sizes"] for library in report["libraries"]}
    results = []
    for name, binary in binaries(path):
        sizes = unchecked.pop(name, {})
        images = Counter({arch: size["images"] for arch, size in sizes.items()})
        results.append(compare(name, "images", images, listed_images(cuobjdump, binary)))
        if with_sizes and sizes:
            ours = Counter({arch: size["bytes"] for arch, size in sizes.items()})
            results.append(compare(name, "bytes", ours, extracted_bytes(cuobjdump, binary)))
    for name in unchecked:
        print(f"  {name}: not checked")
    return all(results) and not unchecked


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--cuobjdump", type=Path, help="without it, only measure")
    parser.add_argument("--sizes", action="store_true", help="also extract and weigh each image")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    agree = True
    for path in args.files:
        runs = [run_inspect(path) for _ in range(args.runs)]
        print(
            f"{path.name}: {statistics.median(run.seconds for run in runs):.1f} s, "
            f"{statistics.median(run.cpu_seconds for run in runs):.1f} s of CPU (medians of "
            f"{len(runs)}), at most {max(run.megabytes for run in runs):.0f} MB",
            flush=True,
        )
        if args.cuobjdump:
            agree &= check(path, runs[0].report, args.cuobjdump.resolve(), args.sizes)
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
