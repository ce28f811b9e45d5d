"""The toolkits that third_party/inputs.bzl pins, and choosing between them."""

# The default comes first.
CUDA_VERSIONS = ["12.6", "12.8"]

def _suffix(version):
    return version.replace(".", "_")

# buildifier: disable=unnamed-macro
def version_conditions(flag):
    """Declares the condition `version_12_6` and so on.

    Args:
      flag: the build setting that they test.
    """
    for version in CUDA_VERSIONS:
        native.config_setting(name = "version_" + _suffix(version), flag_values = {flag: version})

def by_cuda_version(label):
    """Selects a target by --cuda_version.

    Args:
      label: its label, with `{version}` where `12_6` or `12_8` belongs.

    Returns:
      A `select`.
    """
    return select(
        {
            Label("//bazel/cuda:version_" + _suffix(version)): label.format(version = _suffix(version))
            for version in CUDA_VERSIONS
        },
        no_match_error = "--cuda_version: no such toolkit is pinned. Choose from %s." %
                         ", ".join(CUDA_VERSIONS),
    )
