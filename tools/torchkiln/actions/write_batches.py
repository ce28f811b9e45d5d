"""Writes batches: `write_batches.py [-- OUTPUT [SOURCE SPELLING]...]...`.

SPELLING is the name by which `#include` finds SOURCE.
"""

import itertools
import re
import sys
from collections.abc import Mapping
from pathlib import Path

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(?:define|undef)[ \t]+(\w+)", re.MULTILINE)


def batch_text(sources: Mapping[str, str]) -> str:
    """A unit that includes each source, and then puts back every macro that the source changed."""
    lines = []
    for path, text in sources.items():
        macros = sorted(set(_DIRECTIVE.findall(text)))
        lines += [f'#pragma push_macro("{macro}")' for macro in macros]
        lines.append(f'#include "{path}"')
        lines += [f'#pragma pop_macro("{macro}")' for macro in macros]
    return "\n".join(lines) + "\n"


def main(arguments: list[str]) -> None:
    for is_separator, group in itertools.groupby(arguments, key=lambda word: word == "--"):
        if not is_separator:
            output, *members = group
            sources = {
                spelling: Path(path).read_text(encoding="latin-1")
                for path, spelling in zip(members[::2], members[1::2], strict=True)
            }
            Path(output).write_text(batch_text(sources), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
