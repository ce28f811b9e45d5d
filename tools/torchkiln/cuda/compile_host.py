"""Compiles a source's host code, around a fatbin that holds no device code yet."""

import shutil
from pathlib import Path

from torchkiln.cuda import front_end
from torchkiln.cuda.nvcc import Command, open_nvcc, step_of, value_of, with_value

# nvcc plans no compile without an architecture. This one is in every toolkit.
_ANY_GENCODE = "-gencode=arch=compute_80,code=compute_80"


def empty_fatbin(fatbinary: Command, header: Path) -> Command:
    """The fatbinary step without its images."""
    kept = [word for word in fatbinary if not word.startswith(("--image", "--embedded-fatbin="))]
    return [*kept, f"--embedded-fatbin={header}"]


def main() -> None:
    parser = front_end.front_end_parser()
    parser.add_argument("--stub", type=Path, required=True)
    options = parser.parse_args()
    with open_nvcc(options) as nvcc:
        steps = nvcc.steps(_ANY_GENCODE, "-x=cu", "-c", options.source)
        cudafe = step_of(steps, "cudafe++")
        front_end.preprocess(nvcc, front_end.step_before(steps, cudafe), options)
        front_end.translate(nvcc, cudafe, options)

        shutil.copyfile(options.stub, nvcc.scratch / value_of(cudafe, "--stub_file_name"))
        header = nvcc.scratch / front_end.FATBIN_HEADER
        nvcc.run(empty_fatbin(step_of(steps, "fatbinary"), header))
        compile_step = front_end.with_arch_list(steps[-1], options.arch_list)
        nvcc.run(with_value(compile_step, "-o", options.output))


if __name__ == "__main__":
    main()
