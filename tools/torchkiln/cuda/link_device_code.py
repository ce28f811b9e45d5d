"""Links the relocatable device code of several objects."""

from torchkiln.cuda.nvcc import argument_parser, open_nvcc


def main() -> None:
    parser = argument_parser()
    parser.add_argument("--gencode", action="append", required=True)
    parser.add_argument("objects", nargs="+")
    options = parser.parse_args()
    with open_nvcc(options) as nvcc:
        gencodes = [f"-gencode={gencode}" for gencode in options.gencode]
        for step in nvcc.steps(*gencodes, "-dlink", *options.objects, f"-o={options.output}"):
            nvcc.run(step)


if __name__ == "__main__":
    main()
