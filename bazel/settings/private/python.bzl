"""Which Python PyTorch is built for."""

load("@bazel_skylib//rules:common_settings.bzl", "BuildSettingInfo", "string_flag")
load("@torchkiln_host_python//:version.bzl", HOST_VERSION = "VERSION")
load("//bazel/settings:variants.bzl", "DEFAULT_PYTHON", "PLATFORMS", "PYTHON")
load(":private/platforms.bzl", "constraints")

_TOOLCHAIN = Label("@bazel_tools//tools/python:toolchain_type")

# The scripts by which the default toolchains of Bazel and rules_python start `python3` from PATH.
_HOST_STARTERS = ["py3wrapper.sh", "py3wrapper_nonstrict.sh", "runtime_env_toolchain_interpreter.sh"]

_OffenceInfo = provider(doc = "Why the workspace's Python could not import the package.", fields = ["message"])

def _version_in(name):
    minor = name.removeprefix("python3.")
    return "3." + minor if minor.isdigit() else None

def _version_of_files(runtime):
    program = (runtime.interpreter_path or runtime.interpreter.path).rpartition("/")[2]
    if program in _HOST_STARTERS:
        return HOST_VERSION
    if _version_in(program) or not runtime.files:
        return _version_in(program)
    libraries = [file for file in runtime.files.to_list() if file.basename == "os.py"]
    return _version_in(libraries[0].dirname.rpartition("/")[2]) if libraries else None

def _stated_version(runtime):
    """For a runtime that states none, rules_python fills in its own default, which has no third part."""
    stated = getattr(runtime, "interpreter_version_info", None)
    return "%d.%d" % (stated.major, stated.minor) if stated and stated.micro != None else None

def _toolchain_version(ctx):
    """As `3.12`, or None if the toolchain does not show it."""
    runtime = getattr(ctx.toolchains[_TOOLCHAIN], "py3_runtime", None)
    return runtime and (_version_of_files(runtime) or _stated_version(runtime))

def _offence(asked, found):
    pinned = "register_toolchains(\"@torchkiln//toolchains/python\")"
    if not found and not asked:
        return "The workspace's Python toolchain does not show its version. Name it with --python, or add %s." % pinned
    if found and found not in PYTHON:
        return "The workspace's Python is %s, and PyTorch is built for %s. Use one of those, or add %s." % (found, ", ".join(PYTHON), pinned)
    if found and asked and found != asked:
        return "--python is %s, but the workspace's Python is %s. Leave the flag out." % (asked, found)
    return ""

def _python_version_impl(ctx):
    asked, found = ctx.attr.flag[BuildSettingInfo].value, _toolchain_version(ctx)
    if asked and asked not in PYTHON:
        fail("--python: no Python %s is pinned. Choose from %s." % (asked, ", ".join(PYTHON)))
    return [
        config_common.FeatureFlagInfo(value = asked or (found if found in PYTHON else DEFAULT_PYTHON)),
        _OffenceInfo(message = _offence(asked, found)),
    ]

_python_version = rule(
    implementation = _python_version_impl,
    attrs = {"flag": attr.label()},
    toolchains = [config_common.toolchain_type(_TOOLCHAIN, mandatory = False)],
)

def _importable_impl(ctx):
    if ctx.attr.version[_OffenceInfo].message:
        fail("\n" + ctx.attr.version[_OffenceInfo].message)
    return []

_importable = rule(implementation = _importable_impl, attrs = {"version": attr.label()})

def python_setting(name):
    """Declares the flag, its conditions, and `NAME_importable`.

    `NAME_VERSION` holds for the flag's version, or without it for that of the workspace's toolchain.
    `NAME_VERSION_on_CPU` also looks at the platform, and `NAME_flag_VERSION_on_CPU` at the flag and the
    platform alone. `NAME_importable` fails the analysis of a library that the toolchain's interpreter
    could not import.

    Args:
      name: the flag.
    """
    string_flag(name = name, build_setting_default = "")
    _python_version(name = name + "_version", flag = name)
    _importable(name = name + "_importable", version = name + "_version")
    for version in PYTHON:
        native.config_setting(name = "%s_%s" % (name, version), flag_values = {name + "_version": version})
        for cpu in PLATFORMS:
            for start, flag in [(name, name + "_version"), (name + "_flag", name)]:
                native.config_setting(name = "%s_%s_on_%s" % (start, version, cpu), constraint_values = constraints(cpu), flag_values = {flag: version})
