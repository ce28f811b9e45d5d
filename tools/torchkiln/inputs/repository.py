"""Fills a Bazel repository with one input. The `pinned_repository` rule runs this."""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from torchkiln.batch.scan import write_clashes
from torchkiln.errors import UserError, report_errors
from torchkiln.inputs import lockfile, unpack
from torchkiln.inputs.cache import Cache, default_root
from torchkiln.inputs.model import LockedInput

# Upstream's own Bazel files would split the tree into packages that our globs cannot enter.
_BAZEL_FILES = {"BUILD", "BUILD.bazel", "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"}


def find_root(tree: Path, pattern: str) -> Path:
    """The one folder of `tree` that matches `pattern`."""
    found = [tree] if pattern == "." else [path for path in tree.glob(pattern) if path.is_dir()]
    if len(found) != 1:
        raise UserError(
            f"root {pattern!r} matches {len(found)} folders of the archive, and must match one. "
            f"Mend it in {lockfile.MANIFEST}."
        )
    return found[0]


def move_into_place(root: Path, destination: Path, keep: Sequence[str]) -> None:
    """Moves the parts of `root` that match the `keep` patterns."""
    for pattern in keep:
        for path in sorted(root.glob(pattern)):
            target = destination / path.relative_to(root)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.rename(target)


def fill(destination: Path, cache: Cache, locked: LockedInput, options: Mapping[str, Any]) -> None:
    staging = destination / ".unpacked"
    cache.unpack(locked, staging)
    move_into_place(find_root(staging, options["root"]), destination, options["keep"])
    unpack.remove(destination, [staging.name, *options["remove"]])
    for path in list(destination.rglob("*")):
        is_dangling = path.is_symlink() and not path.exists()
        is_foreign = path.name in _BAZEL_FILES and not options["has_build_files"]
        if is_dangling or (is_foreign and path.is_file()):
            path.unlink()


def run(step: str, lock_json: str, options_json: str) -> int:
    lock = {name: lockfile.parse_entry(name, item) for name, item in json.loads(lock_json).items()}
    options = json.loads(options_json)
    cache = Cache(default_root())
    if "rattler" in lock:
        cache.add_to_python_path(lock["rattler"])
    if step == "unpack":
        fill(Path.cwd(), cache, lock[options["name"]], options)
    else:
        write_clashes(Path.cwd(), options, cache.tool(lock["ctags"]) / "bin/ctags")
    return 0


def main() -> int:
    return report_errors(lambda: run(*sys.argv[1:]))
