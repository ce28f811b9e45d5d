"""Links with a run path that is relative to the package, not to Bazel's output tree."""

load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain", "use_cc_toolchain")

def _linker_inputs(ctx):
    merged = cc_common.merge_cc_infos(cc_infos = [dep[CcInfo] for dep in ctx.attr.deps + ctx.attr.last_deps])
    last = [dep.label for dep in ctx.attr.last_deps]
    return sorted(
        merged.linking_context.linker_inputs.to_list(),
        key = lambda item: last.index(item.owner) if item.owner in last else -1,
    )

def _linking_context(linker_inputs):
    return cc_common.create_linking_context(linker_inputs = depset(linker_inputs, order = "topological"))

def _is_shared(linker_input):
    return any([library.dynamic_library for library in linker_input.libraries])

def _link(ctx, name, output_type, flags):
    toolchain = find_cc_toolchain(ctx)
    common = dict(
        actions = ctx.actions,
        cc_toolchain = toolchain,
        feature_configuration = cc_common.configure_features(
            ctx = ctx,
            cc_toolchain = toolchain,
            requested_features = ctx.features + ["packaged"],
            unsupported_features = ctx.disabled_features,
        ),
    )
    outputs = cc_common.link(
        name = name,
        output_type = output_type,
        linking_contexts = [_linking_context(_linker_inputs(ctx))],
        user_link_flags = flags + ["-Wl,-rpath," + path for path in ctx.attr.run_paths] + ctx.attr.linkopts,
        **common
    )
    return outputs, common

def _shared_library_impl(ctx):
    flags = ["-Wl,-soname,lib%s.so" % ctx.label.name]
    if not ctx.attr.allow_undefined:
        flags.append("-Wl,-z,defs")
    outputs, common = _link(ctx, ctx.label.name, "dynamic_library", flags)
    file = outputs.library_to_link.resolved_symlink_dynamic_library
    linker_input = cc_common.create_linker_input(
        owner = ctx.label,
        libraries = depset([cc_common.create_library_to_link(dynamic_library = file, **common)]),
    )
    needed = [item for item in _linker_inputs(ctx) if _is_shared(item)]
    own = CcInfo(linking_context = _linking_context([linker_input] + needed))
    return [
        DefaultInfo(files = depset([file])),
        cc_common.merge_cc_infos(cc_infos = [own] + [dep[CcInfo] for dep in ctx.attr.exports]),
    ]

def _packaged_program_impl(ctx):
    outputs, _ = _link(ctx, ctx.label.name, "executable", [])
    return [DefaultInfo(files = depset([outputs.executable]))]

_ATTRS = {
    "deps": attr.label_list(
        doc = "Static libraries to link in, and shared libraries to link against.",
        providers = [CcInfo],
    ),
    "last_deps": attr.label_list(
        doc = """More `deps`, whose own objects go after everything else, in this order. The
        linker keeps the first copy of an inline function, so code for newer CPUs belongs here.""",
        providers = [CcInfo],
    ),
    "linkopts": attr.string_list(doc = "More flags for the link, one word each."),
    "run_paths": attr.string_list(doc = "Where it finds its libraries.", default = ["$ORIGIN"]),
}

shared_library = rule(
    doc = "Links `libNAME.so`. Dependents link against it and the shared libraries that it needs.",
    implementation = _shared_library_impl,
    attrs = _ATTRS | {
        "allow_undefined": attr.bool(doc = "Set for a library that the interpreter completes."),
        "exports": attr.label_list(
            doc = "Headers that dependents get.",
            providers = [CcInfo],
        ),
    },
    fragments = ["cpp"],
    toolchains = use_cc_toolchain(),
    provides = [CcInfo],
)

packaged_program = rule(
    doc = "Links a program that runs from inside a package, beside its shared libraries.",
    implementation = _packaged_program_impl,
    attrs = _ATTRS,
    fragments = ["cpp"],
    toolchains = use_cc_toolchain(),
)
