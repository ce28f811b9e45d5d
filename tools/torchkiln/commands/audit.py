"""Check that the build reads only true sources and pinned libraries, with their security fixes."""

import argparse
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from torchkiln.bazel.client import BazelClient
from torchkiln.bazel.starlark import Modules
from torchkiln.inputs import lockfile, notices
from torchkiln.inputs.cache import Cache, default_root
from torchkiln.provenance import contents, links, security
from torchkiln.provenance.table import TABLE, read_table
from torchkiln.workspace.folder import build_flags

TAKES_BUILD_FLAGS = True

Manifest = Mapping[str, Mapping[str, Any]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Other options choose the build to check, such as --config=cuda."


def _is_source(entry: Mapping[str, Any]) -> bool:
    is_built = "kind" in entry or entry.get("prebuilt")
    return not is_built and entry["registry"].startswith("debian")


def _origin(repository: Path) -> dict[str, Any]:
    return dict(json.loads((repository / notices.PACKAGE / "origin.json").read_bytes()))


def _dependencies(bazel: BazelClient, manifest: Manifest) -> dict[str, list[str]]:
    """Each rule's dependencies under any flags. A prebuilt input is a leaf, and is not fetched."""
    scope = ["//...", *(f"@torchkiln_{n}//:all" for n, e in manifest.items() if _is_source(e))]
    options = ["--output=streamed_jsonproto", "--proto:output_rule_attrs="]
    # Without these, the query would fetch the user's own inputs again from their pins.
    options += [flag for flag in bazel.flags if flag.startswith("--repo_env=")]
    lines = bazel.output("query", *options, " + ".join(scope))
    rules = {}
    for item in map(json.loads, lines.splitlines()):
        if rule := item.get("rule"):
            rules[rule["name"]] = rule.get("ruleInput", [])
            rules |= {output: [rule["name"]] for output in rule.get("ruleOutput", [])}
    return rules


def _tools_in_use(workspace: Path) -> set[str]:
    """The inputs that our programs take from the lock by name."""
    programs = (path.read_text(encoding="utf-8") for path in workspace.glob("t*s/**/*.py"))
    return {name for text in programs for name in re.findall(r'lock\["(\w+)"\]', text)}


def _sources(files: Iterable[str], base: Path, names: Iterable[str]) -> list[contents.Source]:
    wanted = set(names)
    return [
        contents.Source(name, path.split("/", 2)[2], base / path)
        for path in sorted(set(files))
        if (name := links.input_of(path)) and name in wanted and (base / path).is_file()
    ]


def _unused_pins(
    bazel: BazelClient, locked: Iterable[str], manifest: Manifest, read: Iterable[str]
) -> Iterable[str]:
    if not (bazel.workspace / "tests").is_dir():
        return []  # As after `torchkiln init`. Nothing then tells a test's pin from an unused one.
    used = links.reached_inputs(_dependencies(bazel, manifest)) | _tools_in_use(bazel.workspace)
    return links.unused_pins(locked, manifest, used.union(read))


def run(args: argparse.Namespace) -> int:
    workspace = lockfile.find_workspace(Path.cwd())
    lock, table = lockfile.read_lock(workspace), read_table(workspace / TABLE)
    manifest = lockfile.read_entries(workspace)
    has_upstream = (workspace / security.UPSTREAM).exists()
    upstream = Modules(workspace).value(security.UPSTREAM, "UPSTREAM") if has_upstream else {}
    bazel = BazelClient(workspace, build_flags(workspace, args.build_flags))
    graph = bazel.action_graph("//:python", "--include_param_files")
    base = Path(bazel.output("info", "output_base").strip())
    read = {
        name: _origin(base / "external" / repository)
        for name, repository in links.repositories(graph.files()).items()
        if name in lock
    }
    pinned = {name for name, origin in read.items() if origin["from"] != "installed copy"}
    sources = _sources(graph.files(), base, (n for n in pinned if _is_source(manifest[n])))
    bundles = {name: entry.get("bundles", {}) for name, entry in manifest.items()}
    cache = Cache(default_root())
    cache.add_clients(lock)
    findings = [
        *contents.generated_files(sources, table),
        *contents.binaries(sources),
        *contents.bundled_copies(sources, bundles),
        *links.unpinned_libraries(graph, pinned),
        *_unused_pins(bazel, lock, manifest, read),
        *security.missing_fixes(lock, manifest, cache),
        *(each for name in read for each in security.overruled_fixes(name, read[name]["patches"])),
        *security.stale_versions(lock, upstream),
    ]
    for finding in dict.fromkeys(findings):
        print(finding)
    print(f"{len(sources)} source files of {len(read)} inputs read; findings: {len(set(findings))}")
    return 1 if findings else 0
