"""Reads the machine code and the kernel names of an object file."""

import io
import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from elftools.elf.elffile import ELFFile

_STO_CUDA_ENTRY = 0x10

# The two parts of a mangled name that differ from nvcc's on purpose: the file's own namespace,
# which nvcc derives from the absolute path, and Thrust's and CUB's, which spell the arch list.
_VARIABLE_PART = re.compile(r"(1?\d\d)(_GLOBAL__N_|_INTERNAL|THRUST(?=_\d)|CUB(?=_\d))")


def comparable(name: str) -> str:
    """`name` without the parts that depend on the folder or on the list of architectures."""
    match = _VARIABLE_PART.search(name)
    if not match:
        return name
    rest = name[match.start(2) :]
    # A length of 1xx may be xx after a name that ends in 1.
    digits = match[1][-2:]
    if not re.search("_NS$" if match[2][0] != "_" else r"_cu_\w{8}", rest[: int(digits)]):
        digits = match[1]
    start = name[: match.start(2) - len(digits)]
    return f"{start}<{match[2]}>{comparable(rest[int(digits) :])}"


def sections(elf: bytes) -> list[tuple[str, bytes]]:
    return [(section.name, section.data()) for section in ELFFile(io.BytesIO(elf)).iter_sections()]


def extracted(path: Path, part_of_name: str = "all") -> Iterator[tuple[str, bytes]]:
    """Each piece of machine code in an object or a library, with its architecture."""
    cuobjdump = Path(os.environ["CUOBJDUMP"]).absolute()
    with tempfile.TemporaryDirectory() as folder:
        command = [cuobjdump, "--extract-elf", part_of_name, path.absolute()]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        for file in Path(folder).iterdir():
            yield file.suffixes[-2][1:], file.read_bytes()


def cubins(path: Path) -> dict[str, bytes]:
    """An object's machine code, by architecture."""
    return dict(extracted(path))


def function_sizes(library: Path, arch: str) -> dict[str, int]:
    """The bytes of each function's instructions for an architecture such as `sm_80`."""
    return {
        name.removeprefix(".text."): len(code)
        for _, cubin in extracted(library, f".{arch}.cubin")
        for name, code in machine_code(cubin).items()
        if name.startswith(".text.")
    }


def machine_code(cubin: bytes) -> dict[str, bytes]:
    """The instructions of each function, and its constant and shared memory."""
    return {
        comparable(name): content
        for name, content in sections(cubin)
        if name.startswith((".text.", ".nv.constant", ".nv.shared"))
    }


def address_table(cubin: bytes) -> dict[int, bytes]:
    """What each offset of constant bank 4 points to: a string's bytes, or else a symbol's name."""
    elf = ELFFile(io.BytesIO(cubin))
    symbols = elf.get_section_by_name(".symtab")

    def target(index: int) -> bytes:
        symbol = symbols.get_symbol(index)
        if not symbol.name.startswith(("$str", "__unnamed_")):
            return comparable(symbol.name).encode()
        start = symbol["st_value"]
        return elf.get_section(symbol["st_shndx"]).data()[start : start + symbol["st_size"]]

    return {
        relocation["r_offset"]: target(relocation["r_info_sym"])
        for section in elf.iter_sections()
        if section.name in (".rel.nv.constant4", ".rela.nv.constant4")
        for relocation in section.iter_relocations()
    }


def kernels(cubin: bytes) -> set[str]:
    symbols = ELFFile(io.BytesIO(cubin)).get_section_by_name(".symtab").iter_symbols()
    entries = zip(
        symbols, struct.iter_unpack("<5xB18x", dict(sections(cubin))[".symtab"]), strict=True
    )
    # pyelftools drops this bit of `st_other`.
    return {symbol.name for symbol, (other,) in entries if other & _STO_CUDA_ENTRY}


def mangled_strings(content: bytes) -> set[str]:
    # What precedes a string may be a number's last byte, and so look like a letter.
    return {name.decode() for name in re.findall(rb"(?<!\.)(?<!\w{4})_Z\w+(?=\0)", content)}


def registered_names(path: Path) -> set[str]:
    """The mangled names among the host code's strings: those that it gives the runtime."""
    return {
        name
        for section, content in sections(path.read_bytes())
        if section.startswith(".rodata")
        for name in mangled_strings(content)
    }
