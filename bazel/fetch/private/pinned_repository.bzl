"""The repository rule behind every input."""

_FILL = Label("//tools:fill_repository.py")

# The large NVIDIA packages on a slow line.
_TIMEOUT_SECONDS = 6 * 3600

def _run(ctx, program, *arguments):
    python = ctx.os.environ.get("TORCHKILN_PYTHON") or ctx.which("python3")
    if not python:
        fail("Fetching needs Python 3.11 or newer. Put python3 on PATH, or set TORCHKILN_PYTHON.")
    result = ctx.execute([python, "-B", program] + list(arguments), timeout = _TIMEOUT_SECONDS)
    if result.return_code:
        fail(result.stderr.strip().split("torchkiln: ")[-1])

def _patches(folder):
    patches = folder.get_child("patches")
    return sorted(patches.readdir(watch = "yes"), key = str) if patches.exists else []

def _pinned_repository_impl(ctx):
    # Labels first: resolving one can restart this function.
    fill = ctx.path(_FILL)
    if ctx.attr.batched:
        ctx.watch(ctx.attr._clash_rules)
    folder = fill.dirname.dirname.get_child(ctx.attr.folder)
    ctx.watch(folder.get_child("patches"))
    patches = _patches(folder)
    for patch in patches:
        ctx.watch(patch)

    ctx.report_progress("Downloading and unpacking " + ctx.attr.input)
    _run(ctx, fill, "unpack", ctx.attr.lock, json.encode({
        "has_build_files": not ctx.attr.build_file,
        "keep": ctx.attr.keep,
        "name": ctx.attr.input,
        "remove": ctx.attr.remove,
        "root": ctx.attr.root,
    }))
    for patch in patches:
        ctx.patch(patch, strip = 1)
    if ctx.attr.batched:
        ctx.report_progress("Finding the sources that cannot share a batch")
        _run(ctx, fill, "scan", ctx.attr.lock, json.encode(ctx.attr.batched))
    if ctx.attr.build_file:
        # A link, and by path rather than label, so that editing the file refetches nothing.
        ctx.symlink(folder.get_child(ctx.attr.build_file), "BUILD.bazel")
    ctx.file("WORKSPACE")

pinned_repository = repository_rule(
    doc = "Downloads an input of the lock through the shared cache, unpacks it and patches it.",
    implementation = _pinned_repository_impl,
    attrs = {
        "batched": attr.string_list(
            doc = """Folders whose sources are compiled in batches. They are scanned for names that
            two files define, and the result is `CLASHES` in the repository's `clashes.bzl`.""",
        ),
        "build_file": attr.string(
            doc = "The BUILD file in `folder`. Without one, the input's own BUILD files are kept.",
        ),
        "folder": attr.string(
            doc = "The input's folder in this checkout. All files of its `patches/` are applied.",
            mandatory = True,
        ),
        "input": attr.string(doc = "The input's name in the lock.", mandatory = True),
        "keep": attr.string_list(doc = "Patterns of what to keep, under `root`.", default = ["*"]),
        "lock": attr.string(
            doc = "JSON: the lock's entries for the input and for the tools that fetch it.",
            mandatory = True,
        ),
        "remove": attr.string_list(doc = "Patterns of what to delete, under `root`."),
        "root": attr.string(
            doc = "A pattern for the one folder of the unpacked files that becomes the repository.",
            default = ".",
        ),
        "_clash_rules": attr.label(default = "//tools:torchkiln/batch/clashes.py"),
    },
)
