"""Declares a build setting together with the conditions that `select` tests it by."""

load("@bazel_skylib//rules:common_settings.bzl", "bool_flag", "string_flag")

def switch(name, default = True):
    """An on/off flag, and the condition `NAME_on`.

    Args:
      name: the flag.
      default: its value when not given.
    """
    bool_flag(name = name, build_setting_default = default)
    native.config_setting(name = name + "_on", flag_values = {":" + name: "true"})

def choice(name, values):
    """A flag with one of a few values, and a condition `NAME_VALUE` for each.

    Args:
      name: the flag.
      values: what it can be, the default first.
    """
    string_flag(name = name, build_setting_default = values[0], values = values)
    for value in values:
        native.config_setting(name = name + "_" + value, flag_values = {":" + name: value})
