"""The files that `--edit` names, as a repository."""

_BUILD = """filegroup(name = "files", srcs = %r, visibility = ["//visibility:public"])\n"""

def _edited_files_impl(ctx):
    files = json.decode(ctx.getenv("TORCHKILN_EDITS", "") or "{}")
    for path, file in files.items():
        if not ctx.path(ctx.attr.marker).dirname.get_child(path).exists:
            fail("--edit: the build has no source %s. For a new file or a dependency's, use --source." % path)

        # Bazel sees a change through the link, so an edit fetches nothing.
        ctx.symlink(file, path)
    ctx.file("BUILD.bazel", _BUILD % sorted(files))

edited_files = repository_rule(
    doc = "Has the target `files`: links to the user's files, each at the path of the one it replaces.",
    implementation = _edited_files_impl,
    attrs = {"marker": attr.label(doc = "A file at the top of the repository that is edited.")},
)
