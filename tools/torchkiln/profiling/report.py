"""A build's time as tables."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from torchkiln.profiling.trace import Action, Build


def library(action: Action) -> str:
    """A part of PyTorch by its own name, and any other target by its repository or package."""
    repository, _, rest = action.target.partition("//")
    package, _, name = rest.partition(":")
    repository = repository.removeprefix("torchkiln_")
    if repository == "pytorch":
        return f"pytorch:{name}"
    return repository or f"//{package}"


def by_library(actions: Iterable[Action]) -> list[tuple[str, list[Action]]]:
    """The actions of each library, the slowest library first."""
    groups = defaultdict(list)
    for action in actions:
        groups[library(action)].append(action)
    return sorted(groups.items(), key=lambda group: (-total(group[1]), group[0]))


def total(actions: Iterable[Action]) -> float:
    return sum(action.seconds for action in actions)


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 120 else f"{seconds / 60:.1f} min"


def _hits(actions: Iterable[Action]) -> int:
    return sum(action.is_cache_hit for action in actions)


def _action_rows(actions: Sequence[Action]) -> list[str]:
    return [
        f"{duration(action.seconds):>10}  {re.sub(r'external/[^/]+/', '', action.description)}"
        for action in actions
    ]


def render(build: Build, rows: int) -> str:
    if not build.actions:
        return f"The build took {duration(build.seconds)} and ran no action."
    hits, spent = _hits(build.actions), total(build.actions)
    lines = [
        f"The build took {duration(build.seconds)}. It ran {len(build.actions) - hits} actions, "
        f"for {duration(spent)} in all, and took {hits} from a cache."
    ]
    if build.peak_memory_gb:
        lines.append(f"The machine's memory in use peaked at {build.peak_memory_gb:.1f} GB.")
    lines += ["", f"{'time':>10}  share    ran  cached  library"]
    libraries = by_library(build.actions)
    if rest := [action for _, actions in libraries[rows:] for action in actions]:
        libraries[rows:] = [(f"{len(libraries) - rows} others", rest)]
    for name, actions in libraries:
        share = total(actions) / spent if spent else 0
        lines.append(
            f"{duration(total(actions)):>10}  {share:5.0%}  {len(actions) - _hits(actions):5}"
            f"  {_hits(actions):6}  {name}"
        )
    if spent:
        ran = [action for action in build.actions if not action.is_cache_hit]
        slowest = sorted(ran, key=lambda action: -action.seconds)[:rows]
        lines += ["", "Slowest actions", *_action_rows(slowest)]
        lines += ["", f"Critical path: {duration(total(build.critical_path))}"]
        lines += _action_rows(build.critical_path)
    return "\n".join(lines)
