"""Selects by the tables of variants.bzl.

A template is a text, or a list or dict of texts. `{value}` stands for a row's key, `{digits}` for
that key without its dots, and any other name for that fact of the row. A text that starts with `@`
is the label of an input's target.
"""

load("@torchkiln_labels//:labels.bzl", "input_label")
load("//bazel/settings:variants.bzl", "BUILDER", "DEFAULT_PYTHON", "MANYLINUX", "PLATFORMS", "PYTHON")

def _fill(template, value, row):
    def text(part):
        filled = part.format(digits = value.replace(".", ""), value = value, **row)
        return input_label(filled) if filled.startswith("@") else filled

    if type(template) == "dict":
        return {key: text(part) for key, part in template.items()}
    return [text(part) for part in template] if type(template) == "list" else text(template)

def by_variant(condition, table, template, otherwise = None, no_match_error = ""):
    """Selects by any table.

    Args:
      condition: the template of a row's condition, a label of this repository.
      table: the rows.
      template: what to select.
      otherwise: what to use where no row's condition holds.
      no_match_error: the message for that case, without `otherwise`.

    Returns:
      A `select`.
    """
    rows = {Label(_fill(condition, value, row)): _fill(template, value, row) for value, row in table.items()}
    default = {} if otherwise == None else {"//conditions:default": otherwise}
    return select(rows | default, no_match_error = no_match_error)

def by_manylinux(template, values = MANYLINUX):
    """Selects by --manylinux, among these of its values."""
    return by_variant("//bazel/settings:manylinux_{value}", {value: MANYLINUX[value] for value in values}, template)

_OTHER_PLATFORM = "torchkiln builds for Linux on %s. Leave --platforms out." % " and ".join(PLATFORMS)

def by_platform(template):
    """Selects by the platform that is built for."""
    return by_variant("//bazel/settings:platform_{value}", PLATFORMS, template, no_match_error = _OTHER_PLATFORM)

def per_platform(**values):
    """Selects the value that is given for the platform that is built for. Each must have one."""
    return select({Label("//bazel/settings:platform_" + cpu): values[cpu] for cpu in PLATFORMS}, no_match_error = _OTHER_PLATFORM)

def _for_python(template, version, cpu):
    return _fill(template, version, {"suffix": PYTHON[version]["suffix"] + PLATFORMS[cpu]["suffix"]})

def _by_python(condition, template):
    return {
        Label("//bazel/settings:%s_%s_on_%s" % (condition, version, cpu)): _for_python(template, version, cpu)
        for version in PYTHON
        for cpu in PLATFORMS
    }

def by_python(template):
    """Selects by the Python that PyTorch is built for: that of --python, or else the workspace's.

    Its `{suffix}` includes the platform's.
    """
    return select(_by_python("python", template), no_match_error = _OTHER_PLATFORM)

def for_default_python(template):
    """Fills in the template for the Python that runs the actions."""
    return _for_python(template, DEFAULT_PYTHON, BUILDER)

def by_python_flag(template):
    """Selects by --python alone, for a toolchain, which cannot ask which toolchain there is."""
    defaults = {Label("//bazel/settings:platform_" + cpu): _for_python(template, DEFAULT_PYTHON, cpu) for cpu in PLATFORMS}
    return select(_by_python("python_flag", template) | defaults, no_match_error = _OTHER_PLATFORM)
