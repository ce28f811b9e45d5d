"""Works out a `cuda_library`'s architectures and flags."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo")
load("@rules_cc//cc:action_names.bzl", "ACTION_NAMES")
load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("//bazel/cuda:private/archs/known.bzl", "TOOLKITS")

_USE_ARCHS = "Use --cuda_archs, or the attribute extra_archs."
_USE_RDC = "Use the attribute rdc."
_USE_JOBS = "Architectures are already compiled in parallel."
_NO_LTO = "Device link-time optimisation is not supported."

_RESERVED_COPTS = {
    "--device-c": _USE_RDC,
    "--dlink-time-opt": _NO_LTO,
    "--generate-code": _USE_ARCHS,
    "--gpu-architecture": _USE_ARCHS,
    "--gpu-code": _USE_ARCHS,
    "--relocatable-device-code": _USE_RDC,
    "--threads": _USE_JOBS,
    "-arch": _USE_ARCHS,
    "-code": _USE_ARCHS,
    "-dc": _USE_RDC,
    "-dlto": _NO_LTO,
    "-gencode": _USE_ARCHS,
    "-rdc": _USE_RDC,
    "-t": _USE_JOBS,
}

def _option(copt):
    return copt.replace(" ", "=").partition("=")[0].rstrip("0123456789")

def _refuse_reserved(origin, copts):
    for copt in copts:
        if _option(copt) in _RESERVED_COPTS:
            fail("%s has %s. Remove it. %s" % (origin, copt, _RESERVED_COPTS[_option(copt)]))

def _copt_flag_impl(ctx):
    words = [word for value in ctx.build_setting_value for word in value.split(" ") if word]
    _refuse_reserved("--cuda_copt", words)
    return [BuildSettingInfo(value = words)]

copt_flag = rule(
    doc = "nvcc's flags for every `cuda_library`. A value is split at spaces, and never at commas.",
    implementation = _copt_flag_impl,
    build_setting = config.string_list(flag = True, repeatable = True),
)

def nvcc_flags(ctx):
    """nvcc's flags for every step of a target.

    Args:
      ctx: the context of a `cuda_library`.

    Returns:
      A list of words.
    """
    _refuse_reserved("copts", ctx.attr.copts)
    copts = ctx.attr._copt_flag[BuildSettingInfo].value + ctx.attr.copts
    options = [_option(copt) for copt in copts]
    return (
        ([] if "-std" in options or "--std" in options else ["-std=c++17"]) +
        # Uncompressed, a large library overflows the 2 GB that relocations can span.
        ["-Xfatbin=-compress-all"] +
        (["-rdc=true"] if ctx.attr.rdc else []) +
        copts
    )

def _inherited_flags(ctx, cc):
    return ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts if cc.inherits else []

def inherits_flags(ctx, cc):
    """Whether the command line gives the target flags of the user's own."""
    return bool(ctx.attr._copt_flag[BuildSettingInfo].value or _inherited_flags(ctx, cc))

def target_gencodes(ctx, archs):
    """The build's architectures, with a target's additions.

    Args:
      ctx: the context of a `cuda_library`.
      archs: the build's `CudaArchsInfo`.

    Returns:
      A list like `archs.gencodes`.
    """
    gencodes = [
        struct(virtual = gencode.virtual, real = gencode.real, ptx = gencode.ptx or ctx.attr.always_ptx)
        for gencode in archs.gencodes
    ]
    reals = [real for gencode in gencodes for real in gencode.real]
    wanted = reals + [gencode.virtual for gencode in gencodes]
    is_allowed = ctx.attr._extra_archs_flag[BuildSettingInfo].value
    for arch in depset(ctx.attr.extra_archs).to_list():
        if not arch.endswith("a") or not any([arch in known for known in TOOLKITS.values()]):
            fail("extra_archs has %r. Give architectures with the a suffix, as in \"90a\"." % arch)
        if is_allowed and arch[:-1] in wanted and arch not in reals:
            ptx = any([gencode.virtual == arch for gencode in gencodes])
            gencodes = [gencode for gencode in gencodes if gencode.virtual != arch]
            gencodes.append(struct(virtual = arch, real = [arch], ptx = ptx))
    return in_order(gencodes)

def in_order(gencodes):
    """`gencodes`, from the oldest virtual architecture to the newest."""
    return sorted(gencodes, key = lambda gencode: (int(gencode.virtual.rstrip("af")), gencode.virtual))

def arch_list(version):
    """`__CUDA_ARCH_LIST__`: every architecture of the toolkit, whichever are built.

    Thrust and CUB put the list into kernel names, so the true one would tie each action to all the
    others. Code that dispatches on the list is safe with too long a one.
    """
    return ",".join([arch + "0" for arch in TOOLKITS[version] if arch.isdigit()])

def _command_line(cc, **variables):
    return cc_common.get_memory_inefficient_command_line(
        feature_configuration = cc.features,
        action_name = ACTION_NAMES.cpp_compile,
        variables = cc_common.create_compile_variables(
            cc_toolchain = cc.toolchain,
            feature_configuration = cc.features,
            **variables
        ),
    )

def host_environment(cc):
    """What the toolchain sets for a compile, as `NAME=VALUE`. It suits nvcc's programs as well."""
    variables = cc_common.get_environment_variables(
        feature_configuration = cc.features,
        action_name = ACTION_NAMES.cpp_compile,
        variables = cc_common.empty_variables(),
    )
    return ["%s=%s" % item for item in variables.items()]

def host_flags(ctx, cc, toolkit):
    """The flags that a `cc_library` would get from the toolchain and the command line, and more."""
    return _command_line(
        cc,
        system_include_directories = depset([toolkit.target + "/include"]),
        user_compile_flags = _inherited_flags(ctx, cc),
    ) + ctx.attr.host_copts

def preprocessor_flags(context, local_defines, as_system = True):
    """The defines and include folders of a compilation context. nvcc reports little in folders given `as_system`."""
    groups = [
        ("-D", context.defines.to_list() + local_defines),
        ("-iquote", context.quote_includes.to_list()),
        ("-I", context.includes.to_list()),
        ("-isystem" if as_system else "-I", context.system_includes.to_list() + context.external_includes.to_list()),
    ]
    return [option + value for option, values in groups for value in values]
