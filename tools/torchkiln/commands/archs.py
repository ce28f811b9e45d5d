"""Print what an architecture list builds, as torch.cuda.get_arch_list() names it."""

import argparse

from torchkiln.gpu.arch_list import DEFAULT_CUDA, PTX_MODES, TOOLKITS, arch_names
from torchkiln.gpu.list_argument import read_list


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "list",
        nargs="+",
        metavar="LIST",
        help="a list such as '8.0;9.0', all, native (this machine's GPUs), @FILE, or - for "
        "standard input; put -- before a list that starts with a dash",
    )
    parser.add_argument(
        "--ptx",
        default="none",
        metavar="P",
        help=f"which entries also get PTX: {', '.join(PTX_MODES)} (default: %(default)s)",
    )
    parser.add_argument(
        "--cuda",
        default=DEFAULT_CUDA,
        metavar="V",
        help=f"the toolkit: {', '.join(TOOLKITS)} (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    print(*arch_names(read_list(" ".join(args.list)), args.ptx, args.cuda))
    return 0
