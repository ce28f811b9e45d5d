"""A C++ library whose sources are compiled in batches."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo")
load("@rules_cc//cc:defs.bzl", "cc_library")
load("@rules_cc//cc:find_cc_toolchain.bzl", "use_cc_toolchain")
load("//bazel:paths.bzl", "package_path", "repository_path")
load("//bazel/toolchain:defs.bzl", "configured_cc")
load(":private/plan.bzl", "plan_batches")

UneditedInfo = provider(
    doc = "A `batched_library` as it would be without its `edits`.",
    fields = {"cc_info": "Its `CcInfo`."},
)

def _path_and_spelling(file):
    return [file.path, repository_path(file)]

def _groups(ctx):
    """The sources, in lists that are each compiled as one unit."""
    files = {package_path(file): file for file in ctx.files.srcs}
    if not ctx.attr._batch[BuildSettingInfo].value:
        return [[file] for file in files.values()]
    cxx = [path for path in files if path.endswith((".cc", ".cpp"))]
    groups = [[path] for path in files if not path.endswith((".cc", ".cpp"))]
    groups += plan_batches(cxx, ctx.attr.batch_size, ctx.attr.clashes, ctx.attr.alone, ctx.attr.in_order)
    return [[files[path] for path in paths] for paths in groups]

def _units(ctx, name, groups):
    """The file to give the compiler for each group."""
    units, arguments, batches = [], ctx.actions.args(), {}
    for members in groups:
        unit = members[0]
        if len(members) > 1:
            # Named for its first member: a number would change when another batch comes or goes.
            stem = package_path(unit).rpartition(".")[0].replace("/", "_")
            unit = ctx.actions.declare_file("_batches/%s/%s.cpp" % (name, stem))
            arguments.add("--").add(unit).add_all(members, map_each = _path_and_spelling)
            batches[unit] = members
        units.append(unit)
    if batches:
        ctx.actions.run(
            executable = ctx.executable._write_batches,
            arguments = [arguments],
            inputs = [member for members in batches.values() for member in members],
            outputs = batches.keys(),
            mnemonic = "WriteBatches",
            progress_message = "Writing the batches of %{label}",
        )
    return units

def _compile(ctx, common, name, groups):
    """One call for each unit, so that a batch's inputs are its own members and no other source."""
    headers = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps + ctx.attr.implementation_deps],
    )
    return [
        cc_common.compile(
            # Two sources of a library can have the same file name.
            name = name if len(members) > 1 else "/".join([name] + package_path(unit).split("/")[:-1]),
            srcs = [unit],
            additional_inputs = members if len(members) > 1 else [],
            compilation_contexts = [headers],
            local_defines = ctx.attr.local_defines,
            user_compile_flags = ctx.attr.copts + ([] if unit.extension == "c" else ctx.attr.cxxopts),
            **common
        )[1]
        for unit, members in zip(_units(ctx, name, groups), groups)
    ]

def _library(ctx, common, name, compiled):
    outputs = cc_common.merge_compilation_outputs(compilation_outputs = compiled)
    linking, _ = cc_common.create_linking_context_from_compilation_outputs(
        name = name,
        compilation_outputs = outputs,
        linking_contexts = [dep[CcInfo].linking_context for dep in ctx.attr.deps + ctx.attr.implementation_deps],
        alwayslink = ctx.attr.alwayslink,
        disallow_dynamic_library = True,
        **common
    )
    public = cc_common.merge_cc_infos(direct_cc_infos = [dep[CcInfo] for dep in ctx.attr.deps])
    return struct(
        files = DefaultInfo(files = depset(outputs.objects + outputs.pic_objects)),
        info = CcInfo(compilation_context = public.compilation_context, linking_context = linking),
    )

def _with_edits(ctx, common, groups, compiled):
    """`compiled`, with each edited file out of its batch, so that its next edit compiles it alone."""
    edits = {package_path(file): file for file in ctx.files.edits}
    result = []
    for index, members in enumerate(groups):
        alone = [[edits[package_path(file)]] for file in members if package_path(file) in edits]
        rest = [file for file in members if package_path(file) not in edits]
        if alone:
            name = "%s_edited_%d" % (ctx.label.name, index)
            result += _compile(ctx, common, name, ([rest] if rest else []) + alone)
        else:
            result.append(compiled[index])
    return result

def _batched_objects_impl(ctx):
    common = configured_cc(ctx).arguments
    groups = _groups(ctx)
    compiled = _compile(ctx, common, ctx.label.name, groups)
    unedited = _library(ctx, common, ctx.label.name, compiled)
    edited = _with_edits(ctx, common, groups, compiled)
    library = unedited if edited == compiled else _library(ctx, common, ctx.label.name + "_edited", edited)
    return [library.files, library.info, UneditedInfo(cc_info = unedited.info)]

_batched_objects = rule(
    doc = "The objects of `batched_library`.",
    implementation = _batched_objects_impl,
    attrs = {
        "alone": attr.string_list(doc = "See `batched_library`."),
        "alwayslink": attr.bool(doc = "As for `cc_library`."),
        "batch_size": attr.int(doc = "See `batched_library`."),
        "clashes": attr.string_list_dict(doc = "See `batched_library`."),
        "copts": attr.string_list(doc = "Compiler flags, one word each."),
        "cxxopts": attr.string_list(doc = "Compiler flags for C++ sources only."),
        "deps": attr.label_list(doc = "As for `cc_library`.", providers = [CcInfo]),
        "edits": attr.label(doc = "Files to compile in place of the sources that have their paths."),
        "implementation_deps": attr.label_list(doc = "As for `cc_library`.", providers = [CcInfo]),
        "in_order": attr.string_list(doc = "Sources whose static initialisers must run in the order of their paths."),
        "local_defines": attr.string_list(doc = "Macros for these sources only, unquoted."),
        "srcs": attr.label_list(doc = "The sources.", allow_files = [".c", ".cc", ".cpp"]),
        "_batch": attr.label(default = "//bazel/settings:batch"),
        "_write_batches": attr.label(default = "//tools:write_batches", cfg = "exec", executable = True),
    },
    fragments = ["cpp"],
    toolchains = use_cc_toolchain(),
    provides = [CcInfo],
)

def batched_library(
        name,
        srcs,
        batch_size = 16,
        clashes = {},
        alone = [],
        hdrs = [],
        includes = [],
        defines = [],
        deps = [],
        **kwargs):
    """Like `cc_library`, with the C++ sources compiled in batches unless `--batch=false`.

    Args:
      name: the library.
      srcs: C and C++ sources. Private headers go in `hdrs`.
      batch_size: the average number of files in a batch.
      clashes: `CLASHES` from the repository's `clashes.bzl`.
      alone: sources that break a batch in a way that `clashes` does not show.
      hdrs: as for `cc_library`.
      includes: as for `cc_library`.
      defines: as for `cc_library`.
      deps: as for `cc_library`.
      **kwargs: `alwayslink`, `copts`, `cxxopts`, `edits`, `implementation_deps`, `in_order`,
        `local_defines`, and the attributes common to all rules.
    """
    if hdrs or includes or defines:
        cc_library(
            name = name + "_headers",
            hdrs = hdrs,
            defines = defines,
            includes = includes,
            tags = kwargs.get("tags"),
            visibility = kwargs.get("visibility"),
        )
        deps = [name + "_headers"] + deps
    _batched_objects(
        name = name,
        srcs = srcs,
        alone = alone,
        batch_size = batch_size,
        clashes = {src: clashes[src] for src in srcs if src in clashes} if type(srcs) == "list" else clashes,
        deps = deps,
        **kwargs
    )
