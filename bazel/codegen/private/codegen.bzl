"""Runs a code generator."""

# Generators iterate over sets, and some print in the locale's encoding.
_ENVIRONMENT = {
    "LC_ALL": "C",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
}

def _codegen_impl(ctx):
    package = "/".join([part for part in (ctx.label.workspace_root, ctx.label.package) if part])
    folders = {"RULEDIR": ctx.bin_dir.path + "/" + package, "SRCDIR": package}
    arguments = ctx.actions.args().add_all([
        ctx.expand_make_variables("args", ctx.expand_location(argument, ctx.attr.srcs), folders)
        for argument in ctx.attr.args
    ])
    trees = {path: ctx.actions.declare_directory(path) for path in ctx.attr.out_dirs}
    outputs = ctx.outputs.outs + trees.values() + ([ctx.outputs.stdout] if ctx.outputs.stdout else [])
    common = dict(
        inputs = ctx.files.srcs,
        outputs = outputs,
        env = _ENVIRONMENT,
        mnemonic = "Codegen",
        progress_message = "Generating %{label}",
    )
    tool = ctx.attr.tool[DefaultInfo].files_to_run
    helpers = [helper[DefaultInfo].files_to_run for helper in ctx.attr.helpers]
    if ctx.outputs.stdout:
        ctx.actions.run_shell(
            command = 'exec "${@:2}" >"$1"',
            arguments = [ctx.outputs.stdout.path, tool.executable.path, arguments],
            tools = [tool] + helpers,
            **common
        )
    else:
        ctx.actions.run(executable = tool, arguments = [arguments], tools = helpers, **common)
    return [
        DefaultInfo(files = depset(outputs)),
        OutputGroupInfo(**{path: [tree] for path, tree in trees.items()}),
    ]

codegen = rule(
    doc = "Runs a program that the build made, in an environment that fixes its output.",
    implementation = _codegen_impl,
    attrs = {
        "args": attr.string_list(
            doc = """The program's arguments. `$(execpath LABEL)` is the path of a source or an
            output, `$(SRCDIR)` the package's source folder and `$(RULEDIR)` its output folder.""",
        ),
        "helpers": attr.label_list(doc = "Programs of the platform that is built for, which it starts.", allow_files = True),
        "out_dirs": attr.string_list(
            doc = "Folders that it fills. Each is also an output group of that name.",
        ),
        "outs": attr.output_list(doc = "Files that it writes."),
        "srcs": attr.label_list(doc = "Files that it reads.", allow_files = True),
        "stdout": attr.output(doc = "A file that receives what it prints."),
        "tool": attr.label(doc = "The program.", allow_files = True, cfg = "exec", executable = True, mandatory = True),
    },
)
