"""Reads the machine code and the kernel names of an object file."""

import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path

_SHT_NOBITS = 8
_STO_CUDA_ENTRY = 0x10
_STT_FUNC = 2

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


def _string(table: bytes, offset: int) -> str:
    return table[offset : table.index(0, offset)].decode()


def sections(elf: bytes) -> list[tuple[str, bytes]]:
    (table,) = struct.unpack_from("<Q", elf, 0x28)
    count, names_index = struct.unpack_from("<HH", elf, 0x3C)
    found = []
    for index in range(count):
        name, kind, _, _, offset, size = struct.unpack_from("<IIQQQQ", elf, table + 64 * index)
        found.append((name, bytes(size) if kind == _SHT_NOBITS else elf[offset : offset + size]))
    return [(_string(found[names_index][1], name), content) for name, content in found]


def cubins(path: Path) -> dict[str, bytes]:
    """An object's machine code, by architecture."""
    cuobjdump = Path(os.environ["CUOBJDUMP"]).absolute()
    with tempfile.TemporaryDirectory() as folder:
        command = [cuobjdump, "--extract-elf", "all", path.absolute()]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return {file.suffixes[-2][1:]: file.read_bytes() for file in Path(folder).iterdir()}


def machine_code(cubin: bytes) -> dict[str, bytes]:
    """The instructions of each function, and its constant and shared memory."""
    return {
        comparable(name): content
        for name, content in sections(cubin)
        if name.startswith((".text.", ".nv.constant", ".nv.shared"))
    }


def kernels(cubin: bytes) -> set[str]:
    found = dict(sections(cubin))
    return {
        _string(found[".strtab"], name)
        for name, info, other in struct.iter_unpack("<IBB18x", found[".symtab"])
        if info & 0xF == _STT_FUNC and other & _STO_CUDA_ENTRY
    }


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
