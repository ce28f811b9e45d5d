"""Runs programs and tests with the build's architecture list and JIT cache settings."""

load("@bazel_skylib//lib:paths.bzl", "paths")
load("@bazel_skylib//lib:shell.bzl", "shell")
load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo")
load("//bazel:paths.bzl", "runfiles_path")
load("//bazel/cuda:private/settings.bzl", "CudaArchsInfo")
load("//bazel/python:defs.bzl", "pytest_test")

# The driver's own limit.
_MAX_CACHE_MIB = 4096

def _cache_settings(ctx):
    folder = ctx.attr._cache_dir[BuildSettingInfo].value
    size = ctx.attr._cache_size[BuildSettingInfo].value
    if folder and not folder.startswith("/"):
        fail("--cuda_cache_dir: %r depends on where the program runs. Give an absolute path." % folder)
    if size < 0 or size > _MAX_CACHE_MIB:
        fail("--cuda_cache_size: %d MiB is out of range. Give 1 to %d, or 0 for no cache." %
             (size, _MAX_CACHE_MIB))
    return folder, size

def _launcher_impl(ctx):
    folder, size = _cache_settings(ctx)
    program = ctx.executable.program
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.expand_template(
        template = ctx.file._template,
        output = script,
        is_executable = True,
        substitutions = {
            "%arch_list%": shell.quote(ctx.attr._archs[CudaArchsInfo].torch_cuda_arch_list),
            "%cache_bytes%": str(size * 1024 * 1024),
            "%cache_disable%": "0" if size else "1",
            "%emulator%": "".join(['"$runfiles"/%s ' % shell.quote(runfiles_path(ctx, file)) for file in ctx.files._emulator]),
            "%program%": shell.quote(runfiles_path(ctx, program)),
        } | {"%cache_dir%": shell.quote(folder)},  # Last, so that its text is left as it is.
    )
    runfiles = ctx.runfiles([program] + ctx.files.data + ctx.files._emulator).merge_all([
        target[DefaultInfo].default_runfiles
        for target in [ctx.attr.program, ctx.attr._emulator] + ctx.attr.data
    ])
    env = {name: ctx.expand_location(value, ctx.attr.data) for name, value in ctx.attr.env.items()}
    return [DefaultInfo(executable = script, runfiles = runfiles), RunEnvironmentInfo(env)]

def _test_impl(ctx):
    # A sandbox would not let the driver write to the chosen folder.
    folder, _ = _cache_settings(ctx)
    return _launcher_impl(ctx) + [testing.ExecutionInfo({"no-sandbox": ""} if folder else {})]

_ATTRS = {
    "data": attr.label_list(doc = "More files, which `args` and `env` may name.", allow_files = True),
    "env": attr.string_dict(doc = "More variables, with `$(rootpath)` expanded."),
    "program": attr.label(
        doc = "What to run: a `cc_binary`, a `py_binary`, or a test. Its own `args` and `env` don't apply.",
        cfg = "target",
        executable = True,
        mandatory = True,
    ),
    "_archs": attr.label(default = "//bazel/cuda:archs"),
    "_cache_dir": attr.label(default = "//bazel/cuda:cuda_cache_dir"),
    "_cache_size": attr.label(default = "//bazel/cuda:cuda_cache_size"),
    "_emulator": attr.label(default = "//bazel/emulator:if_needed"),
    "_template": attr.label(default = "//bazel/cuda:private/launch.sh", allow_single_file = True),
}

cuda_program = rule(
    doc = "Runs a program with TORCH_CUDA_ARCH_LIST and the driver's CUDA_CACHE_ variables set.",
    implementation = _launcher_impl,
    attrs = _ATTRS,
    executable = True,
)

_cuda_test = rule(implementation = _test_impl, attrs = _ATTRS, test = True)

def cuda_test(name, program, needs_gpu = True, tags = [], target_compatible_with = [], **kwargs):
    """A test that runs `program` as `cuda_program` does.

    Args:
      name: the test.
      program: a binary, or a test tagged `manual`.
      needs_gpu: whether to tag it `gpu`, and skip it on a machine without one.
      tags: more tags.
      target_compatible_with: as for any test.
      **kwargs: as for any test, such as `args` and `size`.
    """
    if needs_gpu:
        tags = tags + ["gpu"]
        target_compatible_with = target_compatible_with + select({
            Label("//bazel/cuda:has_gpu"): [],
            "//conditions:default": [Label("@platforms//:incompatible")],
        })
    _cuda_test(
        name = name,
        program = program,
        tags = tags,
        target_compatible_with = target_compatible_with,
        **kwargs
    )

def cuda_pytest_test(name, srcs, data = [], deps = [], imports = [], args = [], **kwargs):
    """Runs pytest, on the pinned Python, as a `cuda_test`.

    Args:
      name: the test.
      srcs: the `test_*.py` files, and any `conftest.py` or helper modules.
      data: as for `py_test`.
      deps: what the tests import, besides pytest.
      imports: as for `py_test`.
      args: more arguments for pytest.
      **kwargs: as for `cuda_test`.
    """
    pytest_test(
        name = name + "_program",
        srcs = srcs,
        data = data,
        imports = imports,
        tags = ["manual"],
        deps = deps,
    )
    tests = ["$(rootpath %s)" % src for src in srcs if paths.basename(src).startswith("test_")]
    cuda_test(name = name, program = name + "_program", args = args + tests, data = srcs + data, **kwargs)
