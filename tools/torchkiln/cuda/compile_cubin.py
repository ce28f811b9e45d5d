"""Compiles PTX to the machine code of one real architecture."""

import gzip
from pathlib import Path

from torchkiln.cuda.nvcc import argument_parser, open_nvcc, step_of, value_of, with_value


def main() -> None:
    parser = argument_parser()
    parser.add_argument("--source", required=True, help="only its name is used")
    parser.add_argument("--ptx", type=Path, required=True)
    parser.add_argument("--gencode", required=True)
    options = parser.parse_args()
    with open_nvcc(options) as nvcc:
        steps = nvcc.steps(f"-gencode={options.gencode}", "-x=cu", "-c", options.source)
        ptx = Path(value_of(step_of(steps, "cicc"), "-o"))
        ptx.write_bytes(gzip.decompress(options.ptx.read_bytes()))
        nvcc.run(with_value(step_of(steps, "ptxas"), "-o", options.output))


if __name__ == "__main__":
    main()
