"""How the interpreter that --python names spells an extension module's file."""

load("//bazel/settings:variants.bzl", "PYTHON")

# For `values` of `linked_tree`.
EXTENSION_SUFFIX = select({
    Label("//bazel/settings:python_" + version): {
        "extension": ".cpython-%s-x86_64-linux-gnu.so" % version.replace(".", ""),
    }
    for version in PYTHON
})
