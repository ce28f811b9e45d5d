"""Declares the `cc_toolchain` of a relocatable GCC."""

load("@rules_cc//cc:defs.bzl", "cc_toolchain")
load("//bazel/settings:variants.bzl", "PLATFORMS")
load(":private/configured_cc.bzl", "pinned_cc")
load(":private/gcc_config.bzl", "gcc_config")
load(":private/huge_pages.bzl", "huge_pages")

def gcc_toolchain(
        name,
        platform,
        binutils,
        compiler,
        link_driver,
        linker,
        sysroot_headers,
        sysroot_libraries):
    """A `cc_toolchain` for the GCC at the root of the calling repository.

    Args:
      name: the `cc_toolchain`. `NAME_pinned` is the same for our own toolchain type.
      platform: the row of `PLATFORMS` that it compiles for.
      binutils: the archiver and the other binary tools.
      compiler: the files that a compile needs.
      link_driver: GCC's files that a link needs.
      linker: mold, in `bin/` of its repository.
      sysroot_headers: the C library's headers, in `usr/include` of their repository.
      sysroot_libraries: the C library itself.
    """
    native_on, cpu_flags = Label("//bazel/settings:native_on"), Label("@torchkiln_host_cpu//:flags")
    groups = {
        "all": [binutils, name + "_compile_files", name + "_link_files"],
        "compile": [compiler, sysroot_headers, name + "_config"],
        "link": [link_driver, linker, sysroot_libraries],
        "no": [],
    }
    for group, srcs in groups.items():
        native.filegroup(name = "%s_%s_files" % (name, group), srcs = srcs)
    huge_pages(
        name = name + "_huge_pages",
        files = [compiler, link_driver],
        gcc = "bin/%s-gcc" % PLATFORMS[platform]["triple"],
        linker = linker,
        sysroot = sysroot_headers,
    )
    gcc_config(
        name = name + "_config",
        cpu_flags = select({native_on: cpu_flags, "//conditions:default": None}),
        cxx11_abi = select({Label("//bazel/settings:cxx11_abi_on"): True, "//conditions:default": False}),
        huge_pages = Label("@torchkiln_gcc//:%s_huge_pages" % name),  # It runs on the builder.
        linker = linker,
        sysroot = sysroot_headers,
        platform = platform,
    )
    cc_toolchain(
        name = name,
        all_files = name + "_all_files",
        ar_files = binutils,
        as_files = name + "_compile_files",
        compiler_files = name + "_compile_files",
        dwp_files = name + "_no_files",
        linker_files = name + "_link_files",
        objcopy_files = binutils,
        strip_files = binutils,
        supports_param_files = True,
        toolchain_config = name + "_config",
    )
    pinned_cc(name = name + "_pinned", cc = name)
