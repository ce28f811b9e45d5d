"""The platforms of the table, as Bazel knows them, and the flags whose values depend on one."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo", "string_flag")
load("//bazel/settings:variants.bzl", "PLATFORMS", "not_offered", "offered", "values_of")
load(":private/selects.bzl", "by_platform")

def constraints(cpu):
    """Those of Linux on a CPU of the table."""
    return [Label("@platforms//cpu:" + cpu), Label("@platforms//os:linux")]

def platform_targets(name):
    """Declares the platform `CPU` and the condition `NAME_CPU` for each row."""
    for cpu in PLATFORMS:
        native.platform(name = cpu, constraint_values = constraints(cpu))
        native.config_setting(name = "%s_%s" % (name, cpu), constraint_values = constraints(cpu))

def _chosen_impl(ctx):
    flag = ctx.attr.flag.label.name
    value = ctx.attr.flag[BuildSettingInfo].value or values_of(flag, ctx.attr.cpu)[0]
    if not_offered(flag, value, ctx.attr.cpu):
        fail("\n" + not_offered(flag, value, ctx.attr.cpu))
    return [BuildSettingInfo(value = value), config_common.FeatureFlagInfo(value = value)]

_chosen = rule(implementation = _chosen_impl, attrs = {"cpu": attr.string(), "flag": attr.label()})

def platform_choice(name):
    """A flag whose values and default are the platform's, and a condition `NAME_VALUE` for each.

    Args:
      name: the flag.
    """
    string_flag(name = name, build_setting_default = "")
    _chosen(name = name + "_chosen", cpu = by_platform("{value}"), flag = name)
    for value in offered(name):
        native.config_setting(name = name + "_" + value, flag_values = {name + "_chosen": value})
