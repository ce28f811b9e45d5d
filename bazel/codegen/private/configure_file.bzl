"""CMake's `configure_file`."""

def _configure_file_impl(ctx):
    ctx.actions.run(
        executable = ctx.executable._tool,
        arguments = [ctx.file.template.path, ctx.outputs.out.path, json.encode(ctx.attr.values)],
        inputs = [ctx.file.template],
        outputs = [ctx.outputs.out],
        mnemonic = "Configure",
        progress_message = "Configuring %{output}",
    )

configure_file = rule(
    doc = "Fills in a CMake template: `@NAME@`, `${NAME}`, `#cmakedefine` and `#cmakedefine01`.",
    implementation = _configure_file_impl,
    attrs = {
        "out": attr.output(doc = "The file to write.", mandatory = True),
        "template": attr.label(doc = "The template.", allow_single_file = True, mandatory = True),
        "values": attr.string_dict(
            doc = """CMake variables. As in CMake, one that is not here is empty and false.
            Several `select`s can be joined with `|`.""",
        ),
        "_tool": attr.label(default = "//tools:configure_file", cfg = "exec", executable = True),
    },
)
