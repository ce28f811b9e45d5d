"""Reads a list of CUDA architectures, in any tool's spelling, into one canonical form.

Bazel loads this file and so does the `torchkiln` Python package, so it keeps to what Starlark and
Python share: no load, struct, while, recursion, set, regular expression or string iteration.
Bazel 7 sees UTF-8 text as single bytes, so nothing here indexes or lowers a non-ASCII word.

An architecture is a string as nvcc writes it after `sm_`: "80", "90a". An entry is a dict of
`typed` (its text, for messages), `virtual`, `real` (None for PTX alone) and `ptx`. Functions that
can refuse their input return `(value, error)`.
"""

MAX_LENGTH = 1000000

PTX_MODES = ["none", "first", "last", "latest", "all"]

_CUDA_11 = "35 37 50 52 53 60 61 62 70 72 75 80 86 87 89 90"
_CUDA_12 = "50 52 53 60 61 62 70 72 75 80 86 87 89 90 90a"
_CUDA_12_8 = _CUDA_12 + " 100 100a 101 101a 120 120a"
_CUDA_12_9 = _CUDA_12_8 + " 100f 101f 103 103a 103f 120f 121 121a 121f"
_CUDA_13 = (
    "75 80 86 87 88 89 90 90a 100 100a 100f 103 103a 103f 110 110a 110f " +
    "120 120a 120f 121 121a 121f"
)

# What each toolkit's nvcc compiles for, oldest toolkit first.
TOOLKITS = {
    "11.8": _CUDA_11.split(" "),
    "12.4": _CUDA_12.split(" "),
    "12.6": _CUDA_12.split(" "),
    "12.8": _CUDA_12_8.split(" "),
    "12.9": _CUDA_12_9.split(" "),
    "13.0": _CUDA_13.split(" "),
}

_KNOWN = {arch: True for archs in TOOLKITS.values() for arch in archs}
_BEFORE_CUDA_11 = ["20", "21", "30", "32"]
_RENAMED_IN_CUDA_13 = {"101": "110"}

# PyTorch's names. PyTorch adds PTX to most of them; here PTX stays opt-in.
_NAMES = {
    "Kepler": ["35"],
    "Kepler+Tesla": ["37"],
    "Maxwell": ["50", "52"],
    "Maxwell+Tegra": ["53"],
    "Pascal": ["60", "61"],
    "Pascal+Tegra": ["62"],
    "Volta": ["70"],
    "Volta+Tegra": ["72"],
    "Turing": ["75"],
    "Ampere": ["80", "86"],
    "Ampere+Tegra": ["87"],
    "Ada": ["89"],
    "Lovelace": ["89"],
    "Hopper": ["90"],
    "Blackwell": ["100", "120"],
    "Blackwell+Tegra": ["101"],
}
_ARCHS_BY_NAME = {name.lower(): archs for name, archs in _NAMES.items()}

# Only for hints: too many products exist to accept them as input.
_MODELS = {
    "37": ["k80"],
    "60": ["p100"],
    "61": ["p4", "p40"],
    "70": ["v100"],
    "75": ["t4"],
    "80": ["a30", "a100", "a800"],
    "86": ["a10", "a10g", "a40"],
    "89": ["l4", "l40", "l40s"],
    "90": ["h20", "h100", "h200", "h800", "gh200"],
    "100": ["b100", "b200", "gb200"],
}
_BRANDS = ["nvidia", "tesla", "quadro", "geforce", "titan", "grid"]
_QUERY = "`nvidia-smi --query-gpu=compute_cap --format=csv`"

# Starlark has no \u escape, so the invisible characters stand here as themselves.
_LOOKALIKES = {
    "﻿": "",  # Byte order mark.
    "​": "",  # Zero-width space.
    "‎": "",  # Left-to-right mark.
    "⁠": "",  # Word joiner.
    " ": " ",  # No-break space.
    " ": " ",  # Thin space.
    " ": " ",  # Narrow no-break space.
    "　": " ",  # Ideographic space.
    "“": " ",
    "”": " ",
    "„": " ",
    "‘": " ",
    "’": " ",
    "«": " ",
    "»": " ",
    "‑": "-",
    "–": "-",
    "—": "-",
    "−": "-",
    "；": ";",
    "，": ",",
    "、": ",",
    "：": ":",
    "．": ".",
    "。": ".",
    "＋": "+",
    "＝": "=",
    "（": "(",
    "）": ")",
    "０": "0",
    "１": "1",
    "２": "2",
    "３": "3",
    "４": "4",
    "５": "5",
    "６": "6",
    "７": "7",
    "８": "8",
    "９": "9",
    "\r\n": "\n",
    "\r": "\n",
}

_PRINTABLE = (
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" +
    "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
)
_BLANKS = ["\t", "\"", "'", "`", "\\", "[", "]", "{", "}", "="]
_PUNCTUATION = [",", ";", ":", "(", ")"]

# Keywords are compared without leading dashes, and with `_` for `-`.
_CMAKE_VARIABLES = [
    "cmake_cuda_architectures",
    "dcmake_cuda_architectures",
    "cuda_architectures",
    "cudaarchs",
]
_FILLER = _CMAKE_VARIABLES + [
    "",  # A YAML list's dash.
    "@rules_cuda//cuda",
    "archs",
    "arg",
    "compute_cap",
    "cuda_arch",
    "cuda_archs",
    "cuda_compute_capabilities",
    "dtorch_cuda_arch_list",
    "easybuild_cuda_compute_capabilities",
    "env",
    "export",
    "gencode",
    "generate_code",
    "nvcc",
    "set",
    "setenv",
    "string",
    "torch_cuda_arch_list",
]
_ARCH_OPTIONS = ["arch", "gpu_architecture"]
_CODE_OPTIONS = ["code", "gpu_code"]

# Architectures.

def _number(arch):
    return int(arch.rstrip("af"))

def _suffix(arch):
    return arch.lstrip("0123456789")

def _plain(arch):
    return arch.rstrip("af")

def _order(arch):
    return (_number(arch), _suffix(arch))

def _dotted(arch):
    return "%d.%d%s" % (_number(arch) // 10, _number(arch) % 10, _suffix(arch))

def _listing(archs):
    return ", ".join([_dotted(arch) for arch in sorted(archs, key = _order)])

def _arch(text):
    """The architecture that `8.6`, `86` or `9.0a` spells, whether or not it exists; else None."""
    suffix = text[-1:] if text[-1:] in ["a", "f"] else ""
    digits = text[:len(text) - len(suffix)]
    if digits[-2:-1] == ".":
        digits = digits[:-2] + digits[-1]
    elif digits in ["10", "11", "12", "13"]:
        return None  # Meant as a major version, not as the GPUs of 2007.
    if len(digits) not in [2, 3] or not digits.isdigit() or digits.startswith("0"):
        return None
    return digits + suffix

def _prefixed(word, prefix):
    """The architecture in `sm_86`, `sm86` or `compute_86`, if `word` has that prefix."""
    if not word.lower().startswith(prefix):
        return None
    return _arch(word.lower()[len(prefix):].lstrip("_-"))

def _entry(typed, virtual, real, ptx):
    return {"typed": typed, "virtual": virtual, "real": real, "ptx": ptx}

# From text to tokens.

def _shown(text):
    """`text`, cut to fit a message."""
    return text[:60] + "..." if len(text) > 60 else text

def _keyword(word):
    return word.lower().lstrip("-").replace("-", "_")

def _is_capability(cell):
    return "." in cell and cell.replace(".", "").isdigit() and _arch(cell) != None

def _list_lines(text):
    """The lines of `text` without comments, and with nvidia-smi's rows cut to the capability."""
    lines = []
    header = []
    for raw in text.replace("\\\n", " ").split("\n"):
        line = raw.partition("#")[0].strip(" ")

        # A spreadsheet may have changed the commas.
        row = line.replace("\t", ",").replace(";", ",")
        cells = [cell.strip(" \"'") for cell in row.split(",")]
        found = [cell for cell in cells if _is_capability(cell)]
        lowered = [cell.lower() for cell in cells]
        if "--query-gpu" in line or not any(cells):
            continue
        if "compute_cap" in lowered and not found:
            header = lowered
        elif len(cells) > 1 and len(cells) == len(header):
            lines.append(cells[header.index("compute_cap")])
            if not lines[-1]:
                return None, _no_capability(line)
        elif [cell for cell in lowered if cell.partition(" ")[0] in _BRANDS]:
            if len(found) != 1:
                return None, _no_capability(line)
            lines.append(found[0])
        elif "NVIDIA-SMI" in line or (line.startswith("GPU ") and "UUID" in line):
            return None, _no_capability(line)
        else:
            lines.append(line)
    return lines, None

def _no_capability(line):
    words = line.replace("\t", " ").split(" ")
    words = [word for word in words if word and not word.strip(_PRINTABLE)]
    return "'%s' gives no compute capability. Paste the output of %s." % (
        _shown(" ".join(words)),
        _QUERY,
    )

def _tokens(text):
    """The words and punctuation of a list."""
    for lookalike, ascii_form in _LOOKALIKES.items():
        text = text.replace(lookalike, ascii_form)
    if len(text) > MAX_LENGTH:
        return None, "the list is longer than %d characters. Remove the repeats." % MAX_LENGTH
    lines, error = _list_lines(text)
    if error:
        return None, error
    text = ";".join(lines)
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    for mark in _PUNCTUATION:
        text = text.replace(mark, " " + mark + " ")
    tokens = [token for token in text.split(" ") if token]
    for token in tokens:
        if token.strip(_PRINTABLE):
            return None, _foreign_character(token)
    return tokens, None

def _foreign_character(token):
    # Bazel and Python count non-ASCII text differently, so only the ASCII start can be cut alike.
    start = token[:len(token) - len(token.lstrip(_PRINTABLE))]
    where = "after '%s'" % _shown(start) if start else "at the start of an entry"
    return "there is a control or non-ASCII character %s. Retype it, as in 8.0;9.0." % where

# From tokens to entries.

def _at(tokens, index):
    return tokens[index] if index < len(tokens) else ""

def _distance(left, right):
    """The number of edits between two words."""
    row = list(range(len(right) + 1))
    for i in range(len(left)):
        above = row
        row = [i + 1]
        for j in range(len(right)):
            change = above[j] + (0 if left[i] == right[j] else 1)
            row.append(min(change, above[j + 1] + 1, row[j] + 1))
    return row[-1]

def _unreadable(tokens, index):
    """Why the word at `index` is no architecture, with the best guess at what was meant."""
    typed = _shown(tokens[index])
    word = typed.lower().removesuffix("+ptx")
    major = word.removeprefix("sm_").removeprefix("compute_").removesuffix(".").removesuffix(".x")
    if major.isdigit() and len(major) <= 2 and int(major) > 0:
        minor = _at(tokens, index + 2) if _at(tokens, index + 1) == "," else ""
        if _arch(major + "." + minor.lower().removesuffix("+ptx")) in _KNOWN:
            return "%s,%s has a decimal comma, but commas separate entries. Write %s.%s." % (
                typed,
                minor,
                major,
                minor,
            )
        return "%s has no minor version. Write it in full, such as %s.0." % (typed, major)
    if word in ["native", "auto"]:
        return (
            "%s means this machine's GPUs, which only the launcher and the torchkiln " % typed +
            "command can look up. Give them `native` alone, or list what %s prints." % _QUERY
        )
    if word == "common":
        return "%s changes with the PyTorch version. List your GPUs, or write all-major." % typed
    if word.startswith("gfx"):
        return "%s is an AMD GPU, and CUDA builds for NVIDIA's. List those, as in 8.0;9.0." % typed
    if word.startswith("lto_"):
        return "%s asks for link-time code, which isn't built. Write sm_%s." % (typed, word[4:])
    if word == "n/a":
        return "%s: nvidia-smi didn't know a GPU's capability. Type it, as in 8.0." % typed
    for arch, models in _MODELS.items():
        if word.partition("-")[0] in models:
            return "%s is a GPU model. Write its compute capability, %s." % (typed, _dotted(arch))
    distance, name = min([(_distance(word, name.lower()), name) for name in _NAMES])
    if distance <= len(name) // 3:
        return "%s is not an architecture. Did you mean %s?" % (typed, name)
    return "'%s' is not an architecture. Write a list such as 8.0;9.0, or paste %s." % (
        typed,
        _QUERY,
    )

def _whole_toolkit(word, cuda):
    """nvcc's `all` and `all-major`: no suffixes, and the oldest architecture counts as major."""
    archs = sorted([arch for arch in TOOLKITS[cuda] if not _suffix(arch)], key = _order)
    return [arch for arch in archs if word == "all" or arch == archs[0] or arch.endswith("0")]

def _read_word(typed, cuda, cmake):
    """The entries that one self-contained word stands for; None if it is unreadable."""
    word = typed.lower().removesuffix("+ptx")
    ptx = word != typed.lower()
    if word in ["all", "all-major"]:
        archs = _whole_toolkit(word, cuda)
    else:
        archs = _ARCHS_BY_NAME.get(word, [])
    if archs:
        archs = [_renamed(arch, cuda) or arch for arch in archs]
        return [_entry(typed, arch, arch, ptx and arch == archs[-1]) for arch in archs]
    virtual = _prefixed(word, "compute")
    if word.endswith("-virtual"):
        virtual = _arch(word.removesuffix("-virtual"))
    if virtual:
        return [_entry(typed, virtual, None, True)]
    real = _prefixed(word, "sm") or _arch(word.removesuffix("-real"))
    if real:
        return [_entry(typed, real, real, ptx or (cmake and word == real))]
    return None

def _read_targets(tokens, start, virtual):
    """Reads the `sm_80,sm_86,compute_80` that follows `compute_80:` or `code=`."""
    entries = []
    end = start
    for index in range(start, len(tokens), 2):
        real = _prefixed(tokens[index], "sm")
        ptx = _prefixed(tokens[index], "compute")
        if not (real or ptx) or _at(tokens, index + 1) == ":":
            break
        typed = "compute_%s:%s" % (virtual, tokens[index])
        if ptx and ptx != virtual:
            fix = "Make compute_%s an entry of its own, after a semicolon." % ptx
            return None, "%s asks for PTX of another architecture. %s" % (typed, fix)
        entries.append(_entry(typed, virtual, real, not real))
        end = index + 1
        if _at(tokens, end) != ",":
            break
    if not entries:
        fix = "Write compute_%s:sm_%s." % (virtual, virtual)
        return None, "compute_%s is followed by no sm_ or compute_ target. %s" % (virtual, fix)
    return (entries, end), None

def _read_nvcc_option(tokens, index, cuda):
    """Reads `arch=compute_80,code=sm_80`, `-arch=compute_80 -code=sm_80` or `-arch=sm_80`."""
    value = _at(tokens, index + 1)
    if value in [""] + _PUNCTUATION:
        return None, "%s has no value. Write arch=compute_80,code=sm_80." % tokens[index]
    code = index + 3 if _at(tokens, index + 2) in [",", ";"] else index + 2
    if _keyword(_at(tokens, code)) in _CODE_OPTIONS:
        virtual = _prefixed(value, "compute")
        if not virtual:
            fix = "Write arch=compute_80,code=sm_80."
            return None, "%s stands before code= but is not virtual. %s" % (_shown(value), fix)
        return _read_targets(tokens, code + 1, virtual)
    entries = _read_word(value, cuda, False)
    if not entries:
        return None, _unreadable(tokens, index + 1)
    real = _prefixed(value, "sm")
    if real:
        # To nvcc, -arch=sm_80 is short for machine code and PTX.
        entries += [_entry(value, arch, None, True) for arch in [real, _plain(real)]]
    return (entries, index + 2), None

def _read_item(tokens, index, cuda, cmake):
    """The entries of the item that starts at `index`, and the index after it."""
    word = tokens[index]
    if _keyword(word) in _ARCH_OPTIONS:
        return _read_nvcc_option(tokens, index, cuda)
    if _keyword(word) in _CODE_OPTIONS:
        return None, "%s has no arch= before it. Write arch=compute_80,code=sm_80." % word
    entries = _read_word(word, cuda, cmake)
    if not entries:
        return None, _unreadable(tokens, index)
    if _at(tokens, index + 1) == ":" and _prefixed(word, "compute"):
        return _read_targets(tokens, index + 2, _prefixed(word, "compute"))
    if _at(tokens, index + 1) == "(" and _arch(word.lower()):
        typed = _shown("".join(tokens[index:index + 4]))
        virtual = _arch(_at(tokens, index + 2).lower())
        if not virtual or _at(tokens, index + 3) != ")":
            return None, "%s needs a virtual architecture in brackets, as in 8.6(8.0)." % typed
        return ([_entry(typed, virtual, _arch(word.lower()), False)], index + 4), None
    return (entries, index + 1), None

def _is_filler(token):
    """Whether `token` is part of what surrounds a list: a variable, an option, a Spack spec."""
    spack_spec = "+cuda" in token and token.startswith(("+", "~", "py-torch"))
    return token in _PUNCTUATION or _keyword(token) in _FILLER or spack_spec

def _is_cmake(token):
    return _keyword(token) in _CMAKE_VARIABLES or token.lower().endswith(("-real", "-virtual"))

def _read_entries(text, cuda):
    """The entries of a list as typed, not yet checked against a toolkit."""
    tokens, error = _tokens(text)
    if error:
        return None, error
    cmake = any([_is_cmake(token) for token in tokens])
    entries = []
    resume = 0
    for index, token in enumerate(tokens):
        if index < resume or _is_filler(token):
            continue
        if token.lower() == "+ptx":
            if not entries or tokens[index - 1] in [",", ";"]:
                return None, "%s follows no architecture. Write 8.6+PTX." % token
            entries[-1]["ptx"] = True
            continue
        item, error = _read_item(tokens, index, cuda, cmake)
        if error:
            return None, error
        entries.extend(item[0])
        resume = item[1]
    if not entries:
        return None, "the list is empty. Name at least one architecture, as in 8.0;9.0."
    return entries, None

# Checks.

def _renamed(arch, cuda):
    """The name that this toolkit has for `arch`, if that is another."""
    for old, new in _RENAMED_IN_CUDA_13.items():
        other = {old: new, new: old}.get(_plain(arch), "") + _suffix(arch)
        if other in TOOLKITS[cuda]:
            return other
    return None

def _subject(arch, typed):
    if typed.lower() == _dotted(arch):
        return typed
    return "%s (in %s)" % (_dotted(arch), typed)

def _nonexistent(arch, typed):
    """Why no toolkit has `arch`."""
    subject = _subject(arch, typed)
    if _plain(arch) in _KNOWN:
        variants = _listing([other for other in _KNOWN if _suffix(other) == _suffix(arch)])
        return "%s does not exist: only %s have that suffix. Write %s." % (
            subject,
            variants,
            _dotted(_plain(arch)),
        )
    if _dotted(arch) in TOOLKITS:
        return "%s is a CUDA version, not a GPU's compute capability. List what %s prints." % (
            subject,
            _QUERY,
        )
    if arch in _BEFORE_CUDA_11:
        return "%s is too old for CUDA 11.8 and every later toolkit. Remove it." % subject
    plain = [other for other in _KNOWN if not _suffix(other)]
    near = [other for other in plain if _number(other) // 10 == _number(arch) // 10]
    return "%s is no known GPU's compute capability. Choose from %s." % (
        subject,
        _listing(near or plain),
    )

def _arch_error(arch, typed, cuda):
    """Why this toolkit can't compile for `arch`; None if it can."""
    if arch in TOOLKITS[cuda]:
        return None
    if arch not in _KNOWN:
        return _nonexistent(arch, typed)
    subject = _subject(arch, typed)
    versions = list(TOOLKITS)
    having = [version for version in versions if arch in TOOLKITS[version]]
    renamed = _renamed(arch, cuda)
    if versions.index(having[0]) > versions.index(cuda):
        return "%s needs CUDA %s or newer, and this build uses %s. Add --cuda_version=%s%s." % (
            subject,
            having[0],
            cuda,
            having[0],
            ", or write its earlier name, " + _dotted(renamed) if renamed else "",
        )
    if renamed:
        return "%s has a new name in CUDA %s. Write %s." % (subject, cuda, _dotted(renamed))
    return "%s is too old for CUDA %s, which starts at %s. Remove it, or use CUDA %s." % (
        subject,
        cuda,
        _dotted(TOOLKITS[cuda][0]),
        having[-1],
    )

def _family(arch):
    # 10.1 is a family of its own, which is why it was renamed.
    return _number(_RENAMED_IN_CUDA_13.get(_plain(arch), arch)) // 10

def _pair_error(entry):
    """Why the entry's machine code can't come from its virtual architecture; None if it can."""
    virtual, real = entry["virtual"], entry["real"]
    if not real or real == virtual:
        return None
    if _number(real) < _number(virtual):
        cause = "it is older than compute_%s" % virtual
    elif _suffix(virtual) == "a":
        cause = "compute_%s serves only sm_%s" % (virtual, virtual)
    elif _suffix(virtual) == "f" and _family(real) != _family(virtual):
        cause = "compute_%s serves only its own family" % virtual
    else:
        return None
    return "%s can't build sm_%s: %s. Write compute_%s:sm_%s." % (
        entry["typed"],
        real,
        cause,
        real,
        real,
    )

def _built(entry):
    """The machine code that nvcc makes for an entry: the f suffix follows the virtual side."""
    real = entry["real"]
    if _suffix(real) == "a":
        return real
    return _plain(real) + _suffix(entry["virtual"])

def _clash(first, second):
    """Why two entries can't both give machine code for one GPU; None if they are the same."""
    if first["virtual"] == second["virtual"]:
        return None
    return "%s and %s build sm_%s from different virtual architectures. Keep one." % (
        first["typed"],
        second["typed"],
        second["real"].rstrip("f"),
    )

def _entries_error(entries, cuda):
    first_for_real = {}
    for entry in entries:
        virtual, real, typed = entry["virtual"], entry["real"], entry["typed"]
        error = (
            _arch_error(real or virtual, typed, cuda) or
            _arch_error(virtual, typed, cuda) or
            _pair_error(entry)
        )
        if real and not error:
            # To nvcc, sm_100 and sm_100f are the same machine code.
            error = _clash(first_for_real.setdefault(real.rstrip("f"), entry), entry)
        if error:
            return error
    return None

# The canonical form.

def _added_ptx(entries, mode):
    """The PTX that a mode adds. It has no suffix, because its purpose is to run on later GPUs."""
    archs = [_plain(entry["virtual"]) for entry in entries]
    return {
        "all": archs,
        "first": archs[:1],
        "last": archs[-1:],
        "latest": sorted(archs, key = _order)[-1:],
        "none": [],
    }[mode]

def _canonical(entries, added_ptx):
    virtual_of = {_built(entry): entry["virtual"] for entry in entries if entry["real"]}
    reals = sorted(virtual_of, key = _order)
    ptx = {arch: True for arch in added_ptx + [e["virtual"] for e in entries if e["ptx"]]}
    virtuals = {arch: True for arch in list(virtual_of.values()) + list(ptx)}
    names = sorted(
        [(_number(arch), 0, "sm_" + arch) for arch in reals] +
        [(_number(arch), 1, "compute_" + arch) for arch in ptx],
    )
    return {
        "error": None,
        "gencodes": [
            {
                "ptx": virtual in ptx,
                "real": [real for real in reals if virtual_of[real] == virtual],
                "virtual": virtual,
            }
            for virtual in sorted(virtuals, key = _order)
        ],
        "names": [name for _, _, name in names],
        "torch_cuda_arch_list": ";".join([
            _dotted(arch) + ("+PTX" if arch in ptx else "")
            for arch in sorted({arch: True for arch in reals + list(ptx)}, key = _order)
        ]),
    }

def _refusal(error):
    return {"error": error, "gencodes": [], "names": [], "torch_cuda_arch_list": ""}

def resolve_archs(text, ptx = "none", cuda = "12.6"):
    """Works out what to compile for an architecture list.

    Args:
      text: The list, in any spelling that docs/architectures.md shows.
      ptx: Which entries also get PTX: one of PTX_MODES.
      cuda: The toolkit's version: a key of TOOLKITS.

    Returns:
      A dict that is equal for equal lists, however they were spelt. `error` is None, or a message
      (and then the rest is empty). `gencodes` has a dict of `virtual`, `real` (a list) and `ptx`
      for each run of the front end. `names` is what `torch.cuda.get_arch_list()` would give.
      `torch_cuda_arch_list` is the nearest list in PyTorch's spelling, which can't express PTX
      alone or a shared virtual architecture.
    """
    if cuda not in TOOLKITS:
        return _refusal("CUDA '%s' is not known. Choose from %s." % (cuda, ", ".join(TOOLKITS)))
    if ptx not in PTX_MODES:
        return _refusal("'%s' is not a PTX mode. Choose from %s." % (ptx, ", ".join(PTX_MODES)))
    entries, error = _read_entries(text, cuda)
    error = error or _entries_error(entries, cuda)
    if error:
        return _refusal(error)
    return _canonical(entries, _added_ptx(entries, ptx))

def resolve_gpus(text):
    """Reads a list of GPUs, spelt like an architecture list but tied to no toolkit.

    Args:
      text: The list. Suffixes and PTX describe code, not GPUs, and are ignored.

    Returns:
      A dict of `error` (None or a message) and `gpus`, such as ["80", "90"], sorted. A capability
      above every known one is taken to be a future GPU.
    """
    entries, error = _read_entries(text, list(TOOLKITS)[-1])
    if error:
        return {"error": error, "gpus": []}
    newest = max([_number(arch) for arch in _KNOWN])
    gpus = {}
    for entry in entries:
        arch = entry["real"] or entry["virtual"]
        future = _number(arch) // 10 > newest // 10
        if not (arch in _KNOWN or arch in _BEFORE_CUDA_11 or future):
            return {"error": _nonexistent(arch, entry["typed"]), "gpus": []}
        gpus[_plain(arch)] = True
    return {"error": None, "gpus": sorted(gpus, key = _order)}
