"""An OCI image, made without a container engine."""

load("//bazel:paths.bzl", "repository_path")

def _oci_image_impl(ctx):
    output = ctx.actions.declare_file(ctx.label.name + ".tar")
    spec = ctx.actions.declare_file(ctx.label.name + ".json")
    ctx.actions.write(spec, json.encode({
        "environment": ctx.attr.environment,
        "layers": [
            {folder + repository_path(file): file.path for file in target.files.to_list()}
            for target, folder in ctx.attr.layers.items()
        ],
        "links": ctx.attr.links,
        "working_folder": ctx.attr.working_folder,
        "writable": ctx.attr.writable,
    }))
    ctx.actions.run(
        executable = ctx.executable._tool,
        arguments = [output.path, spec.path],
        inputs = [spec] + ctx.files.layers,
        outputs = [output],
        # It is quicker to make than to download.
        execution_requirements = {"no-cache": "", "no-remote": ""},
        mnemonic = "Image",
        progress_message = "Writing %{output}",
    )
    return [DefaultInfo(files = depset([output]))]

oci_image = rule(
    doc = "`NAME.tar`, an OCI archive whose bytes depend on nothing but its files' paths and contents.",
    implementation = _oci_image_impl,
    attrs = {
        "deps": attr.label_list(doc = "Targets that must pass analysis."),
        "environment": attr.string_list(doc = "Variables, each `NAME=VALUE`."),
        "layers": attr.label_keyed_string_dict(
            doc = "For the files of each layer, what to put before their paths in their repository.",
        ),
        "links": attr.string_dict(doc = "Symbolic links, and what each points to."),
        "working_folder": attr.string(doc = "Where a container starts.", default = "/"),
        "writable": attr.string_list(doc = "Empty folders that any user may write to."),
        "_tool": attr.label(default = "//tools:write_image", cfg = "exec", executable = True),
    },
)
