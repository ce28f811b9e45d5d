"""Runs the programs of a cross build on the builder, without root or binfmt_misc."""

load("@bazel_skylib//lib:shell.bzl", "shell")
load("//bazel:paths.bzl", "runfiles_path")
load("//bazel/package:defs.bzl", "TUNING_ATTRS", "is_tuned")
load("//bazel/settings:defs.bzl", "by_platform")
load("//bazel/settings:variants.bzl", "BUILDER")

def _emulated_impl(ctx):
    def in_runfiles(path):
        return '"$runfiles"/' + shell.quote(path)

    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.expand_template(
        template = ctx.file._template,
        output = script,
        is_executable = True,
        substitutions = {
            "%cpu%": "max" if is_tuned(ctx) else ctx.attr.cpu,  # That one has every instruction.
            "%python%": in_runfiles(runfiles_path(ctx, ctx.file.python)) if ctx.file.python else "",
            "%qemu%": in_runfiles(runfiles_path(ctx, ctx.file._qemu)),
            "%root%": in_runfiles(ctx.attr._c_library.label.workspace_name),
        },
    )
    files = [ctx.file._qemu] + ctx.files._c_library + ctx.files.runtime
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles(files))]

_emulated = rule(
    implementation = _emulated_impl,
    attrs = TUNING_ATTRS | {
        "cpu": attr.string(doc = "QEMU's name for the CPU, unless QEMU_CPU gives another."),
        "python": attr.label(doc = "An interpreter to run.", allow_single_file = True),
        "runtime": attr.label(doc = "All that it needs."),
        "_c_library": attr.label(default = ":c_library"),
        "_qemu": attr.label(default = ":qemu", allow_single_file = True),
        "_template": attr.label(default = ":private/run.sh", allow_single_file = True),
    },
    executable = True,
    fragments = ["cpp"],
)

def emulated(name, **kwargs):
    """A script that stands for `python`, or without one runs the program that it is given.

    Args:
      name: the script. It can be built only for a platform that is not the builder.
      **kwargs: `python` and its `runtime`.
    """
    _emulated(name = name, cpu = by_platform("{emulated_cpu}"), tags = ["manual"], **kwargs)

def runnable_python(name, program, runtime):
    """An interpreter of the platform that the builder can run: itself, or a script that emulates it.

    Args:
      name: the file to run. `NAME_files` is all that it needs.
      program: the interpreter.
      runtime: all that the interpreter needs.
    """
    is_native, public = Label("//bazel/settings:platform_" + BUILDER), ["//visibility:public"]
    native.alias(name = name + "_program", actual = program)
    native.alias(name = name + "_runtime", actual = runtime)
    emulated(name = name + "_emulated", python = name + "_program", runtime = name + "_runtime")
    native.alias(name = name, actual = select({is_native: name + "_program", "//conditions:default": name + "_emulated"}), visibility = public)
    emulator = select({is_native: [], "//conditions:default": [name, Label(":c_library"), Label(":qemu")]})
    native.filegroup(name = name + "_files", srcs = [name + "_runtime"] + emulator, visibility = public)
