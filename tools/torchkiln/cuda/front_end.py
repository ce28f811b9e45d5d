"""What the host and device passes over a source share, so that they agree on every name."""

import argparse
import os
import re
import sys
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from torchkiln.cuda.nvcc import Command, Nvcc, argument_parser, value_of, with_value

FATBIN_HEADER = "fatbin.c"

_ARCH_LIST = "-D__CUDA_ARCH_LIST__="


def front_end_parser() -> argparse.ArgumentParser:
    parser = argument_parser()
    parser.add_argument("--source", required=True)
    parser.add_argument("--module", required=True, help="a name that no other object has")
    parser.add_argument("--arch-list", required=True, help="the value of __CUDA_ARCH_LIST__")
    parser.add_argument("--preprocessor-flag", action="append", default=[])
    parser.add_argument("--headers", type=Path, required=True, help="lists the declared headers")
    parser.add_argument("--unused-headers", type=Path, required=True)
    return parser


def module_id(module: str, source: str) -> str:
    """The name that sets a file's anonymous namespaces apart, in the shape that nvcc gives it.

    nvcc's own comes from the absolute path, and for some files from the process ID.
    """
    name = re.sub(r"[^0-9A-Za-z]", "_", Path(source).name)
    return (
        f"_{zlib.crc32(module.encode()):08x}_{len(name)}_{name}_{zlib.crc32(source.encode()):08x}"
    )


def with_arch_list(step: Command, arch_list: str) -> Command:
    return [_ARCH_LIST + arch_list if word.startswith(_ARCH_LIST) else word for word in step]


def parse_dependencies(makefile: str) -> set[str]:
    """The files in the rule that `gcc -MD` writes."""
    words = re.findall(r"(?:\\ |\S)+", makefile.partition(": ")[2].replace("\\\n", " "))
    return {os.path.normpath(re.sub(r"\\([ #])|\$(\$)", r"\1\2", word)) for word in words}


def unused_headers(declared: Iterable[str], read: Iterable[str]) -> list[str]:
    """The declared files that were not read, and the declared folders in which none was."""
    used = set()
    for path in read:
        while path and path not in used:
            used.add(path)
            path = path.rpartition("/")[0]
    return [path for path in declared if path not in used]


def preprocess(nvcc: Nvcc, step: Command, options: argparse.Namespace) -> None:
    """Runs a preprocessor step, and lists the headers whose edits can't matter to it."""
    makefile = nvcc.scratch / "dependencies.d"
    program, *arguments = with_arch_list(step, options.arch_list)
    nvcc.run([program, *options.preprocessor_flag, *arguments, "-MD", "-MF", str(makefile)])
    read = parse_dependencies(makefile.read_text(encoding="utf-8"))
    if outside := sorted(path for path in read if path.startswith("/")):
        sys.exit(
            f"{options.source} includes {outside[0]}, which is a file of this machine. "
            "Make it an input of the build, in hdrs or deps."
        )
    declared = options.headers.read_text(encoding="utf-8").splitlines()
    unused = "".join(f"{path}\n" for path in unused_headers(declared, read))
    options.unused_headers.write_text(unused, encoding="utf-8")


def translate(nvcc: Nvcc, step: Command, options: argparse.Namespace) -> None:
    """Runs cudafe++ or cicc with our module ID, and without the source's absolute path."""
    id_file = Path(value_of(step, "--module_id_file_name"))
    id_file.write_text(module_id(options.module, options.source))
    step = [word for word in step if word != "--gen_module_id_file"]
    nvcc.run(with_value(step, "--orig_src_path_name", options.source))


def step_before(steps: Sequence[Command], step: Command) -> Command:
    return steps[steps.index(step) - 1]
