"""Compares two PTX files, definition by definition."""

import re

START = re.compile(
    r"^(?=(?:\.visible |\.weak |\.extern )?\.(?:entry|func|global|const|shared)\b)", re.M
)
STRING = re.compile(r"\$str(?:\$\d+)?\b|__unnamed_\d+")
NUMBERED = re.compile(r"(\$L__BB|__local_depot)\d+")
COMMENT = re.compile(r"\s*//.*")

# What is left of a kernel that was left out, or that is for older GPUs: it prints FATAL and stops.
FATAL = "{" + ", ".join(map(str, b"FATAL"))
LONGEST_STUB = 60


def definitions(ptx):
    """Its functions and variables, without the numbers that depend on the others in the file."""
    parts = START.split(NUMBERED.sub(r"\1", COMMENT.sub("", ptx)))[1:]
    declared = {part: re.match(rf"[^(=]* ({STRING.pattern})(\[.*)", part) for part in parts}
    strings = dict(match.groups() for match in declared.values() if match)
    return {
        STRING.sub(lambda name: strings[name[0]], part).strip()
        for part in parts
        if not declared[part] and not part.startswith(".extern .func")
    }


def differences(own, shared):
    """The first line of each definition that `shared` lacks, or has in another form."""
    return sorted(
        part.partition("\n")[0]
        for part in definitions(own) - definitions(shared)
        if FATAL not in part or part.count("\n") > LONGEST_STUB
    )
