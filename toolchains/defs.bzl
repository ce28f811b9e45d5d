"""The C++ toolchains, one for each platform of the table."""

load("@torchkiln_labels//:labels.bzl", "input_label")
load("//bazel/settings:defs.bzl", "constraints")
load("//bazel/settings:variants.bzl", "BUILDER", "PLATFORMS")
load("//bazel/toolchain:defs.bzl", "PINNED_CC")

def gcc_toolchains(name, for_workspace):
    """Declares `NAME_CPU` for each platform.

    Args:
      name: how the names start.
      for_workspace: whether they are for the workspace's own targets, or for our rules.
    """
    for cpu, row in PLATFORMS.items():
        native.toolchain(
            name = "%s_%s" % (name, cpu),
            exec_compatible_with = constraints(BUILDER),
            target_compatible_with = constraints(cpu),
            toolchain = input_label("@torchkiln_gcc%s//:toolchain%s" % (row["suffix"], "" if for_workspace else "_pinned")),
            toolchain_type = "@bazel_tools//tools/cpp:toolchain_type" if for_workspace else PINNED_CC,
        )
