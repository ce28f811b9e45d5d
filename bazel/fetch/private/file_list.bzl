"""A glob over one repository, for a BUILD file of another."""

_MOST_FOLDERS = 100000

def _file_list_impl(ctx):
    top = ctx.path(ctx.attr.marker).dirname.get_child(ctx.attr.folder)
    pending, found = [top], []
    for _ in range(_MOST_FOLDERS):
        if not pending:
            break
        for entry in pending.pop().readdir(watch = "yes"):
            if entry.is_dir:
                pending.append(entry)
            elif entry.basename.endswith(ctx.attr.suffix):
                found.append(str(entry).removeprefix("%s/" % top))
    ctx.file("files.bzl", "FILES = %r\n" % sorted(found))
    ctx.file("BUILD.bazel")

file_list = repository_rule(
    doc = "Lists files as `FILES` in its `files.bzl`.",
    implementation = _file_list_impl,
    attrs = {
        "folder": attr.string(doc = "The folder to search. The paths are relative to it."),
        "marker": attr.label(doc = "A file at the top of the other repository."),
        "suffix": attr.string(doc = "How the files' names end."),
    },
)
