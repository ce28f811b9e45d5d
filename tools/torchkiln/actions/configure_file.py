"""Fills in a CMake template: `configure_file.py TEMPLATE OUTPUT VALUES_AS_JSON`."""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path

_FALSE = {"", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"}
_DEFINE = re.compile(r"^(.*#[ \t]*)cmakedefine(01)?[ \t]+(\w+)(.*)$", re.MULTILINE)
_VARIABLE = re.compile(r"@(\w+)@|\$\{(\w+)\}")


def configure(template: str, values: Mapping[str, str]) -> str:
    def define(match: re.Match[str]) -> str:
        start, as_number, name, rest = match.groups()
        is_on = values.get(name, "").upper() not in _FALSE
        if as_number:
            return f"{start}define {name} {int(is_on)}"
        return f"{start}define {name}{rest}" if is_on else f"/* #undef {name} */"

    defined = _DEFINE.sub(define, template)
    return _VARIABLE.sub(lambda match: values.get(match[1] or match[2], ""), defined)


if __name__ == "__main__":
    source, output, variables = sys.argv[1:]
    text = configure(Path(source).read_text(encoding="utf-8"), json.loads(variables))
    Path(output).write_text(text, encoding="utf-8")
