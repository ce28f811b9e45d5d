"""Splits GCC's C++ runtime into what a manylinux system has, and what a library must carry."""

import argparse
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from torchkiln.packaging import policy


@dataclass(frozen=True)
class Symbol:
    name: str
    version: str
    kind: str
    size: int


def allowed_symbols(readelf: str, versions: Collection[str]) -> list[Symbol]:
    """Each symbol of `readelf --dyn-syms`, in the newest of its versions that is allowed."""
    found = []
    for words in map(str.split, readelf.splitlines()):
        if len(words) == 8 and "@" in words[7] and words[6] != "UND":
            name, *_, version = words[7].split("@")
            if version in versions:
                found.append(Symbol(name, version, words[3], int(words[2], 0)))
    found.sort(key=lambda symbol: (symbol.name, len(symbol.version), symbol.version))
    return list({symbol.name: symbol for symbol in found}.values())


def stub_assembly(symbols: Iterable[Symbol]) -> str:
    """Definitions with no code. Only the linker reads them."""
    sections = {"FUNC": ".text", "OBJECT": ".bss", "TLS": '.section .tbss,"awT",@nobits'}
    types = {"FUNC": "function", "OBJECT": "object", "TLS": "tls_object"}
    return "".join(
        f"{sections[s.kind]}\n.globl {s.name}\n.type {s.name},@{types[s.kind]}\n"
        f".size {s.name},{s.size}\n{s.name}: .zero {s.size if s.kind != 'FUNC' else 1}\n"
        for s in symbols
    )


def version_script(symbols: Iterable[Symbol]) -> str:
    names = defaultdict(list)
    for symbol in symbols:
        names[symbol.version].append(f"{symbol.name};")
    return "".join(f"{version} {{ {' '.join(each)} }};\n" for version, each in names.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--glibc", required=True)
    parser.add_argument("--members", nargs="+", required=True)
    for name in ("ar", "readelf", "shared", "static", "stub", "script", "archive"):
        parser.add_argument(f"--{name}", type=lambda path: Path(path).absolute(), required=True)
    args = parser.parse_args()
    table = subprocess.check_output([args.readelf, "--dyn-syms", "--wide", args.shared], text=True)
    symbols = allowed_symbols(table, policy.for_glibc(args.glibc).versions)
    args.stub.write_text(stub_assembly(symbols))
    args.script.write_text(version_script(symbols))
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([args.ar, "x", args.static, *args.members], cwd=folder, check=True)
        subprocess.run([args.ar, "rcsD", args.archive, *args.members], cwd=folder, check=True)


if __name__ == "__main__":
    main()
