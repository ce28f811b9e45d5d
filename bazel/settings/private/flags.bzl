"""Declares build settings, and refuses combinations of them."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo", "bool_flag")

def switch(name, default = True):
    """An on/off flag, and the condition `NAME_on`.

    Args:
      name: the flag.
      default: its value when not given.
    """
    bool_flag(name = name, build_setting_default = default)
    native.config_setting(name = name + "_on", flag_values = {":" + name: "true"})

def _paths_flag_impl(ctx):
    typed = [path.strip() for value in ctx.build_setting_value for path in value.split(",")]
    return [BuildSettingInfo(value = [path.removeprefix("./") for path in typed if path])]

paths_flag = rule(
    doc = "A flag that may be repeated, each time with one path or several between commas.",
    implementation = _paths_flag_impl,
    build_setting = config.string_list(flag = True, repeatable = True),
)

def _refusal_impl(ctx):
    if ctx.attr.messages:
        fail("\n".join([""] + ctx.attr.messages))
    return []

refusal = rule(
    doc = "Fails the analysis of whatever depends on it, if a `select` gives it a message.",
    implementation = _refusal_impl,
    attrs = {"messages": attr.string_list(doc = "Each names the flags at fault, and the way out.")},
)
