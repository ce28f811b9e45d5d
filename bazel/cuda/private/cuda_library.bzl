"""A library of CUDA sources."""

load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load("//bazel/batch:defs.bzl", "BATCH_ATTRS", "group_sources", "write_units")
load("//bazel/cuda:private/actions.bzl", "ACTION_ATTRS", "compile_source", "link_device_code")
load(
    "//bazel/cuda:private/flags.bzl",
    "arch_list",
    "host_environment",
    "host_flags",
    "inherits_flags",
    "nvcc_flags",
    "preprocessor_flags",
    "target_gencodes",
)
load("//bazel/cuda:private/memory.bzl", "resource_set")
load("//bazel/cuda:private/settings.bzl", "CudaArchsInfo")
load("//bazel/cuda:private/sharing.bzl", "SHARING_ATTRS", "share_ptx")
load("//bazel/cuda:private/toolkit.bzl", "CUDA_TOOLCHAIN")
load("//bazel/toolchain:defs.bzl", "PINNED_CC", "configured_cc", "merged_context", "public_context")

_SOURCE_EXTENSIONS = ["cu", "cc", "cpp", "cxx"]
_HEADER_EXTENSIONS = ["cuh", "h", "hh", "hpp", "inc", "inl"]

def _infos(targets):
    return [target[CcInfo] for target in targets]

def _header_list(ctx, headers):
    file = ctx.actions.declare_file("_cuda/%s/headers.txt" % ctx.label.name)
    args = ctx.actions.args()
    args.set_param_file_format("multiline")
    args.add_all(headers, expand_directories = False)
    ctx.actions.write(file, args)
    return file

def _compiler(ctx, cc, public):
    archs = ctx.attr._archs[CudaArchsInfo]
    toolkit = ctx.toolchains[CUDA_TOOLCHAIN]
    context = merged_context(public, _infos(ctx.attr.implementation_deps))
    private_headers = [file for file in ctx.files.srcs if file.extension in _HEADER_EXTENSIONS]
    headers = depset(private_headers, transitive = [context.headers])
    alike = [] if inherits_flags(ctx, cc) else ctx.attr.same_ptx.get(archs.version, [])
    plan = share_ptx(ctx, target_gencodes(ctx, archs), alike)
    return struct(
        arch_list = arch_list(archs.version),
        compared = plan.compared,
        files = depset(transitive = [toolkit.files, cc.toolchain.all_files]),
        gencodes = plan.gencodes,
        header_list = _header_list(ctx, headers),
        headers = headers,
        host_compiler = cc.toolchain.compiler_executable,
        host_environment = host_environment(cc),
        host_flags = host_flags(ctx, cc, toolkit),
        nvcc_flags = nvcc_flags(ctx) + (["-Werror=cross-execution-space-call"] if ctx.attr.refuse_host_calls else []),
        preprocessor_flags = preprocessor_flags(context, ctx.attr.local_defines, as_system = not ctx.attr.refuse_host_calls),
        resource_set = resource_set(ctx.attr.memory_mb),
        shared = plan.shared,
        toolkit = toolkit,
    )

def _sources(ctx):
    for file in ctx.files.srcs:
        if file.is_directory:
            fail("srcs has the folder %s. Declare each file as an output." % file.short_path)
    return [file for file in ctx.files.srcs if file.extension in _SOURCE_EXTENSIONS]

def _compile(ctx, compiler):
    sources = _sources(ctx)
    groups = [[source] for source in sources] if ctx.attr.batch_size == 1 else group_sources(ctx, sources)
    units = write_units(ctx, ctx.label.name, groups, "cu")
    return [compile_source(ctx, compiler, unit, members) for unit, members in zip(units, groups)]

def _cuda_library_impl(ctx):
    cc = configured_cc(ctx)
    toolkit = ctx.toolchains[CUDA_TOOLCHAIN]
    runtime = ctx.attr.runtime or toolkit.runtime
    public = public_context(ctx, _infos(ctx.attr.deps + [runtime]))
    compiler = _compiler(ctx, cc, public)
    compiled = _compile(ctx, compiler)
    objects = [unit.object for unit in compiled]
    linked = ctx.attr.deps + ctx.attr.implementation_deps + [runtime]
    if ctx.attr.rdc and objects:
        objects.append(link_device_code(ctx, compiler, objects))
        linked.append(toolkit.device_runtime)
    linking_context, _ = cc_common.create_linking_context_from_compilation_outputs(
        alwayslink = ctx.attr.alwayslink,
        compilation_outputs = cc_common.create_compilation_outputs(
            objects = depset(objects),
            pic_objects = depset(objects),
        ),
        disallow_dynamic_library = True,
        linking_contexts = [target[CcInfo].linking_context for target in linked],
        name = ctx.label.name,
        user_link_flags = ctx.attr.linkopts,
        **cc.arguments
    )
    runfiles = ctx.runfiles().merge_all([target[DefaultInfo].default_runfiles for target in linked])
    return [
        CcInfo(compilation_context = public, linking_context = linking_context),
        DefaultInfo(files = depset(objects), runfiles = runfiles),
        OutputGroupInfo(compared_ptx = depset([ptx for unit in compiled for ptx in unit.compared_ptx])),
    ]

cuda_library = rule(
    doc = """Compiles CUDA sources for the architectures of --cuda_archs, for any C++ rule to link.

    Its files are one object per source, or per batch. The attributes that rules_cuda has mean the
    same here.""",
    implementation = _cuda_library_impl,
    attrs = ACTION_ATTRS | BATCH_ATTRS | SHARING_ATTRS | {
        "always_ptx": attr.bool(doc = "Embeds every architecture's PTX, whatever --cuda_ptx says."),
        "alwayslink": attr.bool(doc = "Links every object, even one that nothing refers to."),
        "copts": attr.string_list(doc = "nvcc's flags, one word each. Those that choose architectures, `-rdc`, `-dlto` and `--threads` are refused."),
        "defines": attr.string_list(doc = "Macros for this target and its dependents, unquoted."),
        "deps": attr.label_list(doc = "C++ and CUDA libraries.", providers = [CcInfo]),
        "extra_archs": attr.string_list(
            doc = """Architecture-specific machine code to add: `90a` is also built where the list
            has 9.0.""",
        ),
        "hdrs": attr.label_list(
            doc = "Files that this target and its dependents may include.",
            allow_files = True,
        ),
        "host_copts": attr.string_list(doc = "GCC's flags, one word each, after the toolchain's and those of `--copt` and `--cxxopt`."),
        "implementation_deps": attr.label_list(
            doc = "Libraries whose headers and macros do not reach dependents.",
            providers = [CcInfo],
        ),
        "includes": attr.string_list(doc = "Include folders, relative to the package."),
        "linkopts": attr.string_list(doc = "Flags for whatever links this, one word each."),
        "local_defines": attr.string_list(doc = "Macros for this target alone, unquoted."),
        "memory_mb": attr.int(
            doc = "The peak memory of one compile, which is rounded up. The scheduler runs no more at once than fit.",
            default = 1500,
        ),
        "own_arch_define": attr.string(
            doc = """A macro for the device code of each virtual architecture that becomes only its
            own machine code: it is not kept as PTX, and not assembled for another architecture.""",
        ),
        "rdc": attr.bool(
            doc = "Lets the device code of one source use that of another in this target.",
        ),
        "refuse_host_calls": attr.bool(
            doc = """Fails where device code calls a host function, which nvcc would compile to nothing. The folders of
            `includes` and of dependencies are then given with `-I`, because nvcc does not report it in those of `-isystem`.""",
        ),
        "runtime": attr.label(
            doc = "The CUDA runtime to link: by default the toolkit's shared one, or its `cudart_static`.",
            providers = [CcInfo],
        ),
        "srcs": attr.label_list(
            doc = "Sources (`.cu`, or `.cc`, `.cpp` and `.cxx`, all compiled as CUDA) and private headers; generated files too.",
            allow_files = ["." + extension for extension in _SOURCE_EXTENSIONS + _HEADER_EXTENSIONS],
        ),
        "_archs": attr.label(default = "//bazel/cuda:archs"),
        "_copt_flag": attr.label(default = "//bazel/cuda:cuda_copt"),
        "_extra_archs_flag": attr.label(default = "//bazel/cuda:cuda_extra_archs"),
    },
    fragments = ["cpp"],
    toolchains = [CUDA_TOOLCHAIN, PINNED_CC],
    provides = [CcInfo],
)
