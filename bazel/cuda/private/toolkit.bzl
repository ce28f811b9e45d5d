"""The files and programs that CUDA actions run."""

CudaToolkitInfo = provider(
    doc = "A CUDA toolkit.",
    fields = {
        "files": "A depset of its compiler's files, with the libraries that those need.",
        "headers": "A depset of its headers.",
        "host_libraries": "The folder of the C++ runtime that its programs run on.",
        "root": "The folder above `bin/nvcc`.",
        "target": "The folder above `include` and `lib`.",
    },
)

def _cuda_toolkit_impl(ctx):
    root = ctx.attr.compiler.label.workspace_root
    return [CudaToolkitInfo(
        files = depset(ctx.files.compiler + ctx.files.host_libraries),
        headers = ctx.attr.headers[CcInfo].compilation_context.headers,
        host_libraries = ctx.files.host_libraries[0].dirname,
        root = root,
        target = root + "/" + ctx.attr.target,
    )]

cuda_toolkit = rule(
    doc = "Describes a toolkit to `cuda_library`.",
    implementation = _cuda_toolkit_impl,
    attrs = {
        "compiler": attr.label(doc = "nvcc and what it runs, with `bin/` at its repository's root."),
        "headers": attr.label(doc = "The toolkit's headers.", providers = [CcInfo]),
        "host_libraries": attr.label_list(
            doc = "libstdc++ and libgcc_s, in one folder. The host may have none.",
            allow_files = True,
        ),
        "target": attr.string(doc = "The folder above `include` and `lib`, in that repository."),
    },
    provides = [CudaToolkitInfo],
)
