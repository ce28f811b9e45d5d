"""Declares build settings, selects by them, and refuses combinations of them."""

load("@bazel_skylib//rules:common_settings.bzl", "bool_flag", "string_flag")
load(":variants.bzl", "MANYLINUX", "PYTHON")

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

def _by_variant(flag, variants, template):
    def fill(value):
        facts = variants[value] | {"digits": value.replace(".", ""), "value": value}
        return [each.format(**facts) for each in template] if type(template) == "list" else template.format(**facts)

    return select({Label("//bazel/settings:%s_%s" % (flag, value)): fill(value) for value in variants})

def by_manylinux(template):
    """Selects a text, or a list of them, by --manylinux.

    Args:
      template: the text, with `{value}`, `{glibc}` or `{input}` to fill in from variants.bzl.

    Returns:
      A `select`.
    """
    return _by_variant("manylinux", MANYLINUX, template)

def by_python(template):
    """Selects a text, or a list of them, by --python.

    Args:
      template: the text, with `{value}` (3.11), `{digits}` (311) or `{input}` to fill in.

    Returns:
      A `select`.
    """
    return _by_variant("python", PYTHON, template)

def _refusal_impl(ctx):
    if ctx.attr.messages:
        fail("\n".join([""] + ctx.attr.messages))
    return []

refusal = rule(
    doc = "Fails the analysis of whatever depends on it, if a `select` gives it a message.",
    implementation = _refusal_impl,
    attrs = {"messages": attr.string_list(doc = "Each names the flags at fault, and the way out.")},
)
