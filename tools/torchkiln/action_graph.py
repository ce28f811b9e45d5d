"""Bazel's action graph, read from `aquery --output=jsonproto`."""

import functools
import graphlib
import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import Any

Action = dict[str, Any]


class ActionGraph:
    def __init__(self, text: str) -> None:
        graph = json.loads(text)
        self.actions: list[Action] = graph["actions"]
        self._fragments = {item["id"]: item for item in graph["pathFragments"]}
        self._artifacts = {item["id"]: item["pathFragmentId"] for item in graph["artifacts"]}
        self._sets = {item["id"]: item for item in graph["depSetOfFiles"]}
        self._labels = {item["id"]: item["label"] for item in graph["targets"]}
        self._makers = {out: action for action in self.actions for out in action["outputIds"]}
        for method in ("_fragment", "_artifact_digest", "_set_digest"):
            setattr(self, method, functools.cache(getattr(self, method)))

    def _fragment(self, identifier: int) -> str:
        item = self._fragments[identifier]
        parent = self._fragment(item["parentId"]) + "/" if "parentId" in item else ""
        return parent + str(item["label"])

    def path(self, artifact: int) -> str:
        return self._fragment(self._artifacts[artifact])

    def files(self) -> Iterator[str]:
        return map(self.path, self._artifacts)

    def label(self, action: Action) -> str:
        return str(self._labels[action["targetId"]])

    def with_mnemonic(self, prefix: str) -> list[Action]:
        return [action for action in self.actions if action["mnemonic"].startswith(prefix)]

    def arguments(self, action: Action) -> list[str]:
        """With `--include_param_files`, those in its parameter files too."""
        files = action.get("paramFiles", [])
        return [*action.get("arguments", []), *(word for f in files for word in f["arguments"])]

    def inputs(self, action: Action) -> set[str]:
        paths: set[str] = set()
        pending, seen = list(action.get("inputDepSetIds", [])), set()
        while pending:
            if (identifier := pending.pop()) not in seen:
                seen.add(identifier)
                paths.update(map(self.path, self._sets[identifier].get("directArtifactIds", [])))
                pending += self._sets[identifier].get("transitiveDepSetIds", [])
        return paths

    def in_build_order(self) -> list[Action]:
        """The actions, each after all that make its inputs."""
        number = {id(action): index for index, action in enumerate(self.actions)}
        graph: dict[tuple[str, int], list[tuple[str, int]]] = {}
        for index, action in enumerate(self.actions):
            graph["action", index] = [("set", each) for each in action.get("inputDepSetIds", [])]
        for identifier, item in self._sets.items():
            makers = (self._makers.get(each) for each in item.get("directArtifactIds", []))
            graph["set", identifier] = [("action", number[id(maker)]) for maker in makers if maker]
            graph["set", identifier] += [("set", n) for n in item.get("transitiveDepSetIds", [])]
        order = graphlib.TopologicalSorter(graph).static_order()
        return [self.actions[index] for kind, index in order if kind == "action"]

    def digest(self, action: Action) -> str:
        """Equal in two graphs when the action, and all that lead to it, are the same."""
        sets = map(self._set_digest, action.get("inputDepSetIds", []))
        return _hash([action["actionKey"], *sets])

    def _set_digest(self, identifier: int) -> str:
        item = self._sets[identifier]
        return _hash(
            [
                *map(self._artifact_digest, item.get("directArtifactIds", [])),
                *map(self._set_digest, item.get("transitiveDepSetIds", [])),
            ]
        )

    def _artifact_digest(self, artifact: int) -> str:
        maker = self._makers.get(artifact)
        return self.path(artifact) + (self.digest(maker) if maker else "")


def _hash(parts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(sorted(parts)).encode()).hexdigest()
