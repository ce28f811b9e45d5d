"""PyTorch's sources in an action graph: the library, flags and build macros that each one has."""

import functools
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

PYTORCH = "external/torchkiln_pytorch/"

_INCLUDE_FOLDERS = ["", "aten/src", "torch/csrc/api/include", "torch/lib", "torch/lib/libshm"]
_TEMPLATE_FOLDERS = ["aten/src/ATen/templates", "tools/autograd/templates"]
_SOURCE = re.compile(rf"(?!.*/_(?:batches|cuda)/).*{PYTORCH}.*\.(?:c|cc|cpp|cu)")
_TELLING_FLAG = re.compile(r"-m.*|-f.*(?:math|fp-contract|aliasing|openmp|visibility=|wrapv).*")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"]+)', re.MULTILINE)
_CONDITION = re.compile(r"^[ \t]*#[ \t]*(?:el)?if(?:n?def)?\b((?:.*\\\n)*.*)", re.MULTILINE)
_BACKEND = re.compile(r"^Register(?!BackendSelect|Codegen|Functionalization|Schema)\w+")
_COMMENT = re.compile(r"//.*|/\*.*?\*/")
_NAME = re.compile(r"\b[A-Z_][A-Z0-9_]+\b")
_CMAKE_DEFINITIONS = re.compile(r"-D(\w+)|(?:_definitions\(|_DEFINITIONS\b)([^)]*)")
_FILE_PROPERTIES = re.compile(r"set_source_files_properties\(([^)]*)PROPERTIES COMPILE_\w+([^)]*)")
_CONFIGURED = re.compile(r"^#(?:cmakedefine (\w+)|define (\w+)(?:\(\))? @(\w+)@)", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    path: str
    library: str
    arguments: tuple

    @functools.cached_property
    def macros(self):
        """Those that its command turns on, with their values."""
        given = [word[2:].partition("=") for word in self.arguments if word.startswith("-D")]
        return {name: value for name, _, value in given if value != "0"}

    @property
    def copy(self):
        """The instruction set of a kernel's copy."""
        return self.macros.get("CPU_CAPABILITY")

    @property
    def flags(self):
        """Those that decide its instructions, its arithmetic, its threads or its exports."""
        levels = [word for word in self.arguments if word.startswith("-O")]
        return {*filter(_TELLING_FLAG.fullmatch, self.arguments), *levels[-1:]}


def compiled_sources(graph, libraries):
    """Each time that a source of PyTorch is compiled for one of the targets `libraries`."""
    makers = {graph.path(out): graph.label(a) for a in graph.actions for out in a["outputIds"]}
    library_of = {
        makers[path]: library
        for link in graph.with_mnemonic("CppLink")
        if (library := graph.label(link).partition("pytorch//:")[2]) in libraries
        for path in graph.inputs(link)
        if path.endswith(".o") and "pytorch//" in makers.get(path, "")
    }
    found = []
    for action in graph.with_mnemonic("CppCompile") + graph.with_mnemonic("CudaHost"):
        if library := library_of.get(graph.label(action)):
            arguments = tuple(re.sub(r"^--\w+-flag=", "", word) for word in graph.arguments(action))
            found += [
                Source(path.partition(PYTORCH)[2], library, arguments)
                for path in graph.inputs(action)
                if _SOURCE.fullmatch(path)
            ]
    return found


class Tree:
    """The source tree. Every `#include` counts, whatever condition it is under."""

    def __init__(self, root, graph):
        self.root = root
        self._settings = {
            action["arguments"][1].removeprefix(PYTORCH): json.loads(action["arguments"][3])
            for action in graph.with_mnemonic("Configure")
            if action["arguments"][1].startswith(PYTORCH)
            and not re.search("without_facts|for_kernels", str(action))
        }
        for method in ("_exists", "_text", "_includes", "_reached", "_tested_in"):
            setattr(self, method, functools.cache(getattr(self, method)))

    def _exists(self, path):
        return (self.root / path).is_file()

    def _text(self, path):
        return (self.root / path).read_text(errors="replace")

    def _find(self, name, folders):
        """A generated file stands for its template."""
        paths = [os.path.normpath(Path(folder, name)) for folder in folders]
        template = re.sub(r"_(?:\d+|add)(?=\.)", "", Path(name).name)
        template = re.sub(_BACKEND, "RegisterDispatchKey", template)
        paths += [path + ".in" for path in paths]
        paths += [f"{folder}/{template}" for folder in _TEMPLATE_FOLDERS]
        return next(filter(self._exists, paths), None)

    def _includes(self, path):
        folders = [Path(path).parent, *_INCLUDE_FOLDERS]
        return {self._find(name, folders) for name in _INCLUDE.findall(self._text(path))} - {None}

    def _reached(self, source):
        """The source, and all that it includes."""
        found, new = set(), {self._find(source, [""])} - {None}
        while new:
            found |= new
            new = set().union(*map(self._includes, new)) - found
        return found

    def _tested_in(self, path):
        conditions = "\n".join(_CONDITION.findall(self._text(path)))
        return set(_NAME.findall(_COMMENT.sub("", conditions))) & self._build_macros

    def tests(self, source):
        """Each build macro that a source tests, the file that does, and whether it is on there."""
        files = self._reached(source.path)
        on = {name for name, header in self._configured.items() if header in files}
        on |= source.macros.keys()
        return [(macro, file, macro in on) for file in files for macro in self._tested_in(file)]

    @functools.cached_property
    def _configured(self):
        """For each macro of a configured header, the template if we turn the macro on."""
        return {
            optional or name: values.get(optional or variable, "0") not in ("0", "OFF") and template
            for template, values in self._settings.items()
            for optional, name, variable in _CONFIGURED.findall(self._text(template))
        }

    @functools.cached_property
    def _cmake(self):
        """The text of upstream's CMake files."""
        files = [*self.root.rglob("CMakeLists.txt"), *self.root.glob("cmake/**/*.cmake")]
        own = [path for path in files if "test" not in path.relative_to(self.root).parts]
        return "\n".join(path.read_text() for path in own)

    @functools.cached_property
    def _build_macros(self):
        """Every name that CMake may give to the compiler, and a few more."""
        found = " ".join(map(" ".join, _CMAKE_DEFINITIONS.findall(self._cmake)))
        # These names are joined from parts.
        copies = {f"CPU_CAPABILITY_{name}" for name in ("AVX2", "AVX512", "DEFAULT")}
        return {*_NAME.findall(found.replace("-D", "")), *self._configured, *copies}

    def files_with_own_flags(self):
        """The names of the files to which CMake gives more than a choice of warnings."""
        return {
            name
            for files, flags in _FILE_PROPERTIES.findall(self._cmake)
            if re.search(r"(?<![\w=-])(?!-W)[-\w$]", flags)
            for name in re.findall(r"\w+\.(?:cpp|cc|cu)\b", files)
        }
