"""The two ways in which a library that our GCC compiled can load on a manylinux system."""

load("//bazel/cc:defs.bzl", "cc_library")
load("//bazel/codegen:defs.bzl", "codegen")
load("//bazel/link:private/shared_library.bzl", "shared_library")
load("//bazel/settings:defs.bzl", "by_platform")
load("//bazel/settings:variants.bzl", "BUILDER", "PLATFORMS")

# The files of GCC that the runtimes are made from, and with.
_GCC = {
    "ar": "bin/{triple}-ar",
    "binutils": "binutils",
    "shared": "libstdcxx_file",
    "static": "libstdcxx_archive",
}

# libgcc's helpers for _Float16 and __int128 are newer than the system's libgcc_s.
_STATIC_HELPERS = ["-lgcc"]

def _gcc_files(name):
    """The label of each, for the platform that is built for."""
    for key, target in _GCC.items():
        native.alias(name = name + "_" + key, actual = by_platform("@torchkiln_gcc{suffix}//:" + target))
    return {key: name + "_" + key for key in _GCC}

def system_cxx_runtime(name, glibc, members, srcs):
    """Links against the system's libstdc++, and statically against the few parts that it lacks.

    The linker sees a stub with only the symbols that the policy promises.

    Args:
      name: the library.
      glibc: the policy's version.
      members: the objects of libstdc++.a that supply the rest. Each library gets a hidden copy, so
        they must hold no state that the process has to share.
      srcs: sources for what no such object supplies.
    """
    stub, script, archive = name + "_stub.s", name + "_stub.ld", "lib%s_newer.a" % name
    gcc = _gcc_files(name)
    files = {key: gcc[key] for key in ("ar", "shared", "static")}
    outs = {"archive": archive, "script": script, "stub": stub}
    codegen(
        name = name + "_parts",
        srcs = gcc.values(),
        outs = outs.values(),
        args = ["--%s=$(execpath %s)" % item for item in (files | outs).items()] + by_platform(["--cpu={value}"]) + ["--glibc", glibc, "--members"] + members,
        tool = Label("//tools:split_cxx_runtime"),
    )
    cc_library(
        name = name + "_stub_objects",
        srcs = [stub],
        additional_linker_inputs = [script],
        alwayslink = True,
        linkopts = ["-Wl,--version-script=$(location %s)" % script],
    )
    shared_library(name = name + "_stub", cxx_runtime = name + "_stub_objects", soname = "libstdc++.so.6")
    cc_library(
        name = name,
        srcs = srcs,
        additional_linker_inputs = [name + "_stub", archive],
        linkopts = [
            "-Wl,--push-state,--as-needed",
            "$(location %s_stub)" % name,
            "-Wl,--pop-state",
            "$(location %s)" % archive,
            "-Wl,--exclude-libs," + archive,
        ] + _STATIC_HELPERS,
    )

def private_cxx_runtime(name, version_script):
    """A whole libstdc++ for the package alone, whose symbols never mix with the system's.

    Args:
      name: the library.
      version_script: gives every symbol a version of our own.
    """
    archive, gcc = "lib%s_weak.a" % name, _gcc_files(name)

    # The loader would share a symbol of binding GNU_UNIQUE with the other copy, whatever its version.
    # Only C++ names are weakened: a weak reference takes nothing from an archive, so `atexit` would be null.
    codegen(
        name = name + "_weak",
        srcs = [gcc["binutils"], gcc["static"]],
        outs = [archive],
        args = ["--wildcard", "--weaken-symbol=_Z*", "--enable-deterministic-archives", "$(execpath %s)" % gcc["static"], "$(execpath %s)" % archive],
        tool = Label("@torchkiln_gcc//:bin/%s-objcopy" % PLATFORMS[BUILDER]["triple"]),
    )
    cc_library(
        name = name + "_objects",
        additional_linker_inputs = [archive, version_script],
        linkopts = [
            "-Wl,--whole-archive,$(location %s),--no-whole-archive" % archive,
            "-Wl,--version-script=$(location %s)" % version_script,
        ] + _STATIC_HELPERS,
    )
    shared_library(name = "torchkiln_cxx", cxx_runtime = name + "_objects")
    cc_library(name = name, linkopts = _STATIC_HELPERS, deps = [":torchkiln_cxx"])
