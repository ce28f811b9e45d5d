"""Compiles a source's device code for one virtual architecture."""

import gzip
import re
from pathlib import Path

from torchkiln.cuda import front_end
from torchkiln.cuda.nvcc import open_nvcc, step_of, value_of, with_value


def portable_stub(stub: bytes, stub_path: str) -> bytes:
    """The launch stubs without what tells one architecture's copy from another's.

    The host code is compiled with them, so while they stay equal it is not compiled again.
    """
    stub = stub.replace(stub_path.encode(), b"stub.c")
    # The last argument is the kernel's launch bound, which CUB tunes and this macro ignores.
    stub = re.sub(rb"(__cudaRegisterEntry\([^;]*), \d+\);", rb"\1, (-1));", stub)
    numbers: dict[bytes, bytes] = {}
    # Temporaries are numbered on from those of the device code.
    return re.sub(
        rb"\b__T\d+\b", lambda name: numbers.setdefault(name[0], b"__T%d" % len(numbers)), stub
    )


def main() -> None:
    parser = front_end.front_end_parser()
    parser.add_argument("--virtual", required=True, help="as in 80")
    parser.add_argument("--stub", type=Path, required=True)
    options = parser.parse_args()
    with open_nvcc(options) as nvcc:
        gencode = f"-gencode=arch=compute_{options.virtual},code=compute_{options.virtual}"
        steps = nvcc.steps(gencode, "-x=cu", "-c", options.source)
        cicc = step_of(steps, "cicc")
        front_end.preprocess(nvcc, front_end.step_before(steps, cicc), options)
        cicc = with_value(cicc, "--include_file_name", front_end.FATBIN_HEADER)
        front_end.translate(nvcc, cicc, options)

        stub = value_of(cicc, "--stub_file_name")
        options.stub.write_bytes(portable_stub(Path(stub).read_bytes(), stub))
        # With -lineinfo, cicc names files by absolute path.
        ptx = Path(value_of(cicc, "-o")).read_bytes().replace(b'"%s/' % bytes(Path.cwd()), b'"')
        # PTX is by far the largest file that stays in the output tree and the cache.
        options.output.write_bytes(gzip.compress(ptx, compresslevel=1, mtime=0))


if __name__ == "__main__":
    main()
