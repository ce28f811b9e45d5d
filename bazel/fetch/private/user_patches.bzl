"""The patches of `--patches`, shared out among the inputs."""

load(":private/fill.bzl", "CHOSEN", "FILL", "run_step", "user_folders", "watch_listed")

def _user_patches_impl(ctx):
    ctx.path(FILL)  # Labels first: resolving one can restart this function.
    for name in ctx.attr.tools:
        for kind in ("patches", "prefix", "source"):
            if user_folders(ctx, kind, name):
                fail("--%s: %s runs outside the build, always from its pin. Leave the flag out." % (kind, name))
    names = json.decode(ctx.attr.targets).keys()
    for name in names:
        ctx.file(name + ".json", "", executable = False)
    given = [(name, folder) for name in names for folder in user_folders(ctx, "patches", name)]
    if given:
        watch_listed(ctx, "list_patches", *[folder for _, folder in given])
        run_step(ctx, "route_patches", ctx.attr.targets, *["%s=%s" % each for each in given])
    changed = [name for name in names if user_folders(ctx, "source", name) or ctx.read(name + ".json", watch = "no")]
    ctx.file("changed.bzl", "CHANGED = %r\n" % changed)
    ctx.file("BUILD.bazel")

user_patches = repository_rule(
    doc = """Has `NAME.json` for each input, which is empty unless the user patches it. A patch
    for PyTorch can change its submodules, and only the inputs that it changes are fetched again.
    `CHANGED` of its `changed.bzl` lists the inputs that the user patches or replaces.""",
    implementation = _user_patches_impl,
    attrs = {
        "chosen": CHOSEN,
        "targets": attr.string(doc = "JSON: for each input, a `Target` of `patches/routing.py`."),
        "tools": attr.string_list(doc = "The inputs that the user cannot replace."),
    },
)
