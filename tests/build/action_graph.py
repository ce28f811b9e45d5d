"""Bazel's action graph, read from `aquery`."""

import functools
import hashlib
import json


class ActionGraph:
    def __init__(self, bazel, target, *flags):
        output = bazel.run("aquery", "--output=jsonproto", *flags, f"deps({target})").stdout
        graph = json.loads(output)
        self.actions = graph["actions"]
        self._fragments = {item["id"]: item for item in graph["pathFragments"]}
        self._artifacts = {item["id"]: item["pathFragmentId"] for item in graph["artifacts"]}
        self._sets = {item["id"]: item for item in graph["depSetOfFiles"]}
        self._labels = {item["id"]: item["label"] for item in graph["targets"]}
        self._makers = {out: action for action in self.actions for out in action["outputIds"]}
        for method in ("_fragment", "_artifact_digest", "_set_digest"):
            setattr(self, method, functools.cache(getattr(self, method)))

    def _fragment(self, identifier):
        item = self._fragments[identifier]
        parent = self._fragment(item["parentId"]) + "/" if "parentId" in item else ""
        return parent + item["label"]

    def path(self, artifact):
        return self._fragment(self._artifacts[artifact])

    def files(self):
        return map(self.path, self._artifacts)

    def label(self, action):
        return self._labels[action["targetId"]]

    def with_mnemonic(self, prefix):
        return [action for action in self.actions if action["mnemonic"].startswith(prefix)]

    def inputs(self, action):
        paths, pending, seen = set(), list(action.get("inputDepSetIds", [])), set()
        while pending:
            if (identifier := pending.pop()) not in seen:
                seen.add(identifier)
                paths.update(map(self.path, self._sets[identifier].get("directArtifactIds", [])))
                pending += self._sets[identifier].get("transitiveDepSetIds", [])
        return paths

    def digest(self, action):
        """Equal in two graphs when the action, and all that lead to it, are the same."""
        sets = map(self._set_digest, action.get("inputDepSetIds", []))
        return _hash([action["actionKey"], *sets])

    def _set_digest(self, identifier):
        item = self._sets[identifier]
        return _hash(
            [
                *map(self._artifact_digest, item.get("directArtifactIds", [])),
                *map(self._set_digest, item.get("transitiveDepSetIds", [])),
            ]
        )

    def _artifact_digest(self, artifact):
        maker = self._makers.get(artifact)
        return self.path(artifact) + (self.digest(maker) if maker else "")


def _hash(parts):
    return hashlib.sha256("\n".join(sorted(parts)).encode()).hexdigest()
