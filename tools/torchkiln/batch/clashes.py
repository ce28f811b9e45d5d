"""Decides which source files must not share a batch, from the names that they define.

Two files clash when one keeps a name to itself (`static`, in an unnamed namespace, or a type
that no header declares) and the other defines that name too. In one unit the two would be a
redefinition or, worse, overloads that compile and call the wrong function.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# Files of two languages never share a batch, so each is scanned by itself.
LANGUAGES = ({".c", ".cc", ".cpp"}, {".cu"})

CTAGS_OPTIONS = (
    "--options=NONE",
    "--language-force=C++",
    "--kinds-C++=cefgstuv",
    "--fields=fKsZt",
    "--sort=no",
    "--excmd=number",
    "-f-",
)

# ctags reads `TORCH_LIBRARY(aten, m) {...}` as a function, and gives names to unnamed things.
_NOT_A_NAME = re.compile(r"__anon.*|operator.*")
_MACRO = re.compile(r"[A-Z0-9_]+")


@dataclass(frozen=True)
class Definition:
    name: str
    file: str
    is_private: bool
    alias_of: str
    """For a `using` or `typedef`, the type. Repeating an alias is legal when the types agree."""


def parse_tags(lines: Iterable[str]) -> Iterator[Definition]:
    """The definitions at namespace scope in ctags' output."""
    for line in lines:
        name, file, _, kind, *extras = line.rstrip("\n").split("\t")
        fields = dict(extra.partition(":")[::2] for extra in extras)
        scope_kind = fields.get("scope", "namespace").partition(":")[0]
        if scope_kind != "namespace" or _NOT_A_NAME.fullmatch(name):
            continue
        if kind == "function" and _MACRO.fullmatch(name):
            continue
        is_private = kind != "function" or "file" in fields or "__anon" in fields.get("scope", "")
        alias_of = fields.get("typeref", "") if kind == "typedef" else ""
        yield Definition(name, file, is_private, alias_of)


def find_clashes(definitions: Iterable[Definition]) -> dict[str, list[str]]:
    """For each file that clashes, the names on which it does."""
    by_name = defaultdict(list)
    for definition in definitions:
        by_name[definition.name].append(definition)
    clashes = defaultdict(list)
    for name, found in sorted(by_name.items()):
        files = {definition.file for definition in found}
        aliases = {definition.alias_of for definition in found}
        is_one_alias = len(aliases) == 1 and "" not in aliases
        if len(files) > 1 and not is_one_alias and any(item.is_private for item in found):
            for file in files:
                clashes[file].append(name)
    return dict(sorted(clashes.items()))
