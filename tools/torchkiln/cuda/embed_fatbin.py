"""Packs a source's machine code and PTX into a fatbin, and puts that into its host object."""

import gzip
import struct
from collections.abc import Mapping
from pathlib import Path

from torchkiln.cuda.nvcc import Command, argument_parser, open_nvcc, step_of

_FATBIN_SECTIONS = (b".nv_fatbin\0", b"__nv_relfatbin\0")
_ALIGNMENT = 8

# Offsets in an ELF64 file's header, and in each of its section headers.
_E_SHOFF, _E_SHNUM = 0x28, 0x3C
_SH_OFFSET, _SH_SIZE, _SH_LINK, _SECTION_HEADER_BYTES = 0x18, 0x20, 0x28, 0x40
_SHN_XINDEX = 0xFFFF


def _fatbin_section_header(elf: bytes) -> int:
    (table,) = struct.unpack_from("<Q", elf, _E_SHOFF)
    count, names_index = struct.unpack_from("<HH", elf, _E_SHNUM)
    # With 65,280 sections or more, these two move into the first section header.
    if count == 0:
        (count,) = struct.unpack_from("<Q", elf, table + _SH_SIZE)
    if names_index == _SHN_XINDEX:
        (names_index,) = struct.unpack_from("<I", elf, table + _SH_LINK)
    headers = range(table, table + count * _SECTION_HEADER_BYTES, _SECTION_HEADER_BYTES)
    (names,) = struct.unpack_from("<Q", elf, headers[names_index] + _SH_OFFSET)
    for header in headers:
        if elf.startswith(_FATBIN_SECTIONS, names + struct.unpack_from("<I", elf, header)[0]):
            return header
    raise SystemExit("the host object has no fatbin section. Remove -flto from its flags.")


def with_fatbin(elf: bytes, fatbin: bytes) -> bytes:
    """The object with new contents in its fatbin section, to whose start alone it refers."""
    patched = bytearray(elf + bytes(-len(elf) % _ALIGNMENT))
    fatbin += bytes(-len(fatbin) % _ALIGNMENT)
    place = _fatbin_section_header(elf) + _SH_OFFSET
    struct.pack_into("<QQ", patched, place, len(patched), len(fatbin))
    return bytes(patched) + fatbin


def image_files(fatbinary: Command) -> Mapping[str, Path]:
    """Where the step expects each image, by names such as `sm_80` and `compute_90`."""
    files = {}
    for word in fatbinary:
        if word.startswith("--image3="):
            kind, arch, file = (field.partition("=")[2] for field in word[9:].split(",", 2))
            files[("compute_" if kind == "ptx" else "sm_") + arch] = Path(file)
    return files


def main() -> None:
    parser = argument_parser()
    parser.add_argument("--source", required=True, help="only its name is used")
    parser.add_argument("--host-object", type=Path, required=True)
    parser.add_argument("--gencode", action="append", required=True)
    parser.add_argument("--image", nargs=2, action="append", metavar=("NAME", "FILE"))
    options = parser.parse_args()
    images = {name: Path(file) for name, file in options.image}
    with open_nvcc(options) as nvcc:
        gencodes = [f"-gencode={gencode}" for gencode in options.gencode]
        step = step_of(nvcc.steps(*gencodes, "-x=cu", "-c", options.source), "fatbinary")
        for name, file in image_files(step).items():
            code = images[name].read_bytes()
            file.write_bytes(gzip.decompress(code) if images[name].suffix == ".gz" else code)
        fatbin = nvcc.scratch / "fatbin"
        step = [word for word in step if not word.startswith(("--create=", "--embedded-fatbin="))]
        nvcc.run([*step, f"--create={fatbin}"])
        options.output.write_bytes(
            with_fatbin(options.host_object.read_bytes(), fatbin.read_bytes())
        )


if __name__ == "__main__":
    main()
