"""Links with a run path that is relative to the package, not to Bazel's output tree."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo")
load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load("//bazel/batch:defs.bzl", "UneditedInfo")
load("//bazel/toolchain:defs.bzl", "PINNED_CC", "configured_cc", "link")

def _linker_inputs(ctx):
    merged = cc_common.merge_cc_infos(cc_infos = [
        dep[UneditedInfo].cc_info if ctx.attr.unedited and UneditedInfo in dep else dep[CcInfo]
        for dep in ctx.attr.deps + ctx.attr.last_deps + [ctx.attr.cxx_runtime]
    ])
    last = [dep.label for dep in ctx.attr.last_deps]
    return sorted(
        merged.linking_context.linker_inputs.to_list(),
        key = lambda item: last.index(item.owner) if item.owner in last else -1,
    )

def _linking_context(linker_inputs):
    return cc_common.create_linking_context(linker_inputs = depset(linker_inputs, order = "topological"))

def _is_shared(linker_input):
    return any([library.dynamic_library or library.interface_library for library in linker_input.libraries])

def _shared_library_impl(ctx):
    # The private runtime's symbols are weak, so the linker would prefer any other libstdc++ to it.
    private = ["private_cxx_runtime"] if ctx.attr._manylinux[BuildSettingInfo].value == "2014" else []
    cc = configured_cc(ctx, ["packaged"] + private)
    inputs = _linker_inputs(ctx)
    soname = ctx.attr.soname or "lib%s.so" % ctx.label.name.rpartition("/")[2]
    flags = ["-Wl,-soname," + soname] + ([] if ctx.attr.allow_undefined else ["-Wl,-z,defs"]) + ["-Wl,-rpath," + ctx.attr.run_path]
    file = link(ctx, cc, "dynamic_library", inputs, flags).library_to_link.resolved_symlink_dynamic_library
    own = cc_common.create_linker_input(
        owner = ctx.label,
        libraries = depset([cc_common.create_library_to_link(dynamic_library = file, **cc.arguments)]),
    )
    shared = CcInfo(linking_context = _linking_context([own] + [item for item in inputs if _is_shared(item)]))
    return [
        DefaultInfo(files = depset([file])),
        cc_common.merge_cc_infos(cc_infos = [shared] + [dep[CcInfo] for dep in ctx.attr.exports]),
    ]

shared_library = rule(
    doc = "Links `libNAME.so`, or `DIR/libNAME.so` for the name `DIR/NAME`. Dependents link against it and the shared libraries that it needs.",
    implementation = _shared_library_impl,
    attrs = {
        "allow_undefined": attr.bool(doc = "Set for a library that the interpreter completes."),
        "cxx_runtime": attr.label(
            doc = "The C++ runtime. By default, one that the policy of --manylinux allows.",
            default = "//bazel/link:cxx_runtime",
            providers = [CcInfo],
        ),
        "deps": attr.label_list(
            doc = "Static libraries to link in, and shared libraries to link against.",
            providers = [CcInfo],
        ),
        "exports": attr.label_list(doc = "Headers that dependents get.", providers = [CcInfo]),
        "last_deps": attr.label_list(
            doc = """More `deps`, whose own objects go after everything else, in this order. The
            linker keeps the first copy of an inline function, so code for newer CPUs belongs here.""",
            providers = [CcInfo],
        ),
        "run_path": attr.string(doc = "Where it finds its libraries.", default = "$ORIGIN"),
        "soname": attr.string(doc = "The name under which dependents ask for it, if not that of its file."),
        "unedited": attr.bool(doc = "Whether to ignore the `edits` of each `batched_library`."),
        "_manylinux": attr.label(default = "//bazel/settings:manylinux_chosen"),
    },
    fragments = ["cpp"],
    toolchains = [PINNED_CC],
    provides = [CcInfo],
)
