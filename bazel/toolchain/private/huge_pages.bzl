"""Puts the compilers' memory on huge pages."""

# The same for what comes from malloc. A glibc older than 2.35 ignores the first.
_MALLOC_SETTINGS = [
    "glibc.malloc.hugetlb=1",
    "glibc.malloc.top_pad=%d" % (64 << 20),
    "glibc.malloc.mmap_threshold=%d" % (32 << 20),
]

def huge_pages_environment(library):
    """The variables that make a program use `library`, the output of `huge_pages`."""
    return {"GLIBC_TUNABLES": ":".join(_MALLOC_SETTINGS), "LD_PRELOAD": library.path}

def _huge_pages_impl(ctx):
    library = ctx.actions.declare_file("lib%s.so" % ctx.label.name)
    ctx.actions.run(
        executable = ctx.file.gcc,
        arguments = [
            "--sysroot=" + ctx.attr.sysroot.label.workspace_root,
            "-B%s/bin" % ctx.attr.linker.label.workspace_root,
            "-O2",
            "-fPIC",
            "-fno-use-linker-plugin",
            "-fuse-ld=mold",
            "-no-canonical-prefixes",
            "-nostdlib",
            "-shared",
            "-o",
            library.path,
            ctx.file._source.path,
        ],
        inputs = [ctx.file._source] + ctx.files.files + ctx.files.linker + ctx.files.sysroot,
        outputs = [library],
        mnemonic = "Bootstrap",
        progress_message = "Building %{output}",
    )
    return [DefaultInfo(files = depset([library]))]

huge_pages = rule(
    doc = "Builds the library to preload. It is part of the toolchain, so it calls GCC by itself.",
    implementation = _huge_pages_impl,
    attrs = {
        "files": attr.label_list(doc = "What `gcc` needs to compile and link."),
        "gcc": attr.label(doc = "The driver.", allow_single_file = True),
        "linker": attr.label(doc = "mold, in `bin/` of its repository."),
        "sysroot": attr.label(doc = "The C library's headers."),
        "_source": attr.label(default = ":private/huge_pages.c", allow_single_file = True),
    },
)
