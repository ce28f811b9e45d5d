"""A C++ library whose sources are compiled in batches."""

load("@rules_cc//cc:defs.bzl", "cc_library")
load("@rules_cc//cc:find_cc_toolchain.bzl", "use_cc_toolchain")
load("//bazel:paths.bzl", "package_path")
load("//bazel/toolchain:defs.bzl", "configured_cc")
load(":private/units.bzl", "BATCH_ATTRS", "group_sources", "write_units")

UneditedInfo = provider(
    doc = "A `batched_library` as it would be without its `edits`.",
    fields = {"cc_info": "Its `CcInfo`."},
)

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
        for unit, members in zip(write_units(ctx, name, groups, "cpp"), groups)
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

def _split_batch(members, edits, in_order):
    """The units of a batch once each edited file is alone. Files that are `in_order` keep their places."""
    units, rest = [], None
    for file in members:
        path = package_path(file)
        if path in edits:
            units.append([edits[path]])
            if path in in_order:
                rest = None
        elif rest:
            rest.append(file)
        else:
            rest = [file]
            units.append(rest)
    return units

def _with_edits(ctx, common, groups, compiled):
    """`compiled`, with each edited file out of its batch, so that its next edit compiles it alone."""
    edits = {package_path(file): file for file in ctx.files.edits}
    result = []
    for index, members in enumerate(groups):
        if any([package_path(file) in edits for file in members]):
            name = "%s_edited_%d" % (ctx.label.name, index)
            result += _compile(ctx, common, name, _split_batch(members, edits, ctx.attr.in_order))
        else:
            result.append(compiled[index])
    return result

def _batched_objects_impl(ctx):
    common = configured_cc(ctx).arguments
    groups = group_sources(ctx, ctx.files.srcs)
    compiled = _compile(ctx, common, ctx.label.name, groups)
    unedited = _library(ctx, common, ctx.label.name, compiled)
    edited = _with_edits(ctx, common, groups, compiled)
    library = unedited if edited == compiled else _library(ctx, common, ctx.label.name + "_edited", edited)
    return [library.files, library.info, UneditedInfo(cc_info = unedited.info)]

_batched_objects = rule(
    doc = "The objects of `batched_library`.",
    implementation = _batched_objects_impl,
    attrs = BATCH_ATTRS | {
        "alwayslink": attr.bool(doc = "As for `cc_library`."),
        "copts": attr.string_list(doc = "Compiler flags, one word each."),
        "cxxopts": attr.string_list(doc = "Compiler flags for C++ sources only."),
        "deps": attr.label_list(doc = "As for `cc_library`.", providers = [CcInfo]),
        "edits": attr.label(doc = "Files to compile in place of the sources that have their paths."),
        "implementation_deps": attr.label_list(doc = "As for `cc_library`.", providers = [CcInfo]),
        "local_defines": attr.string_list(doc = "Macros for these sources only, unquoted."),
        "srcs": attr.label_list(doc = "The sources.", allow_files = [".c", ".cc", ".cpp"]),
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
