"""Reduces a source file to what it means, so that two layouts of it compare equal."""

import ast
import re
from collections.abc import Iterable, Iterator

_CXX_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)
      | (?P<directive>^[ \t]*\#(?:\\\n|[^\n/]|/(?![/*]))*)
      | R"(?P<fence>[^(\s]*)\(.*?\)(?P=fence)"
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\\n])*' | \w+ | :: | \+\+ | -- | && | \|\| | \S""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def _cxx_tokens(text: str) -> list[str]:
    tokens: list[str] = []
    for match in _CXX_TOKEN.finditer(text):
        token = " ".join(match[0].split()) if match["directive"] else match[0]
        if match["comment"]:
            continue
        if tokens and token.startswith('"') and tokens[-1].startswith('"'):
            tokens[-1] = tokens[-1][:-1] + token[1:]  # A formatter splits long strings.
        else:
            tokens.append(token)
    return tokens


def _with_namespaces_nested(tokens: list[str]) -> Iterator[str]:
    """Spells `namespace a::b { }` as `namespace a { namespace b { } }`."""
    depths: list[int] = []
    opened, in_name = 1, False
    for previous, token in zip(["", *tokens], tokens, strict=False):
        in_name = (token == "namespace" and previous != "using") or (in_name and token not in "{=")
        if in_name and token == "::":
            opened += 1
            yield from ("{", "namespace")
        elif token == "}" and depths:
            yield from "}" * depths.pop()
        else:
            if token == "{":
                depths.append(opened)
                opened = 1
            yield token


def _statements(tokens: Iterable[str]) -> list[str]:
    lines: list[list[str]] = [[]]
    for token in tokens:
        lines[-1].append(token)
        if token in ";{}" or token.startswith("#"):
            lines.append([])
    return [" ".join(line) for line in lines if line]


def _cxx(text: str) -> list[str]:
    tokens = _cxx_tokens(text)
    includes = {token for token in tokens if token.startswith("#include")}
    rest = [token for token in tokens if token not in includes]
    return sorted(includes) + _statements(_with_namespaces_nested(rest))


def meaning(name: str, text: str) -> list[str]:
    """Lines that are the same for two texts that differ only in formatting.

    Formatting is white space and comments. In C++ it is also the order of includes, the
    splitting of string literals and the spelling of nested namespaces.
    """
    if name.endswith(".py"):
        return ast.unparse(ast.parse(text)).splitlines()
    if name.endswith((".c", ".cc", ".cpp", ".cu", ".h")):
        return _cxx(text)
    return [line.rstrip() for line in text.splitlines() if line.strip()]
