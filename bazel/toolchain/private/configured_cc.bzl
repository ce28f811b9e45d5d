"""The C++ toolchain, as a rule that compiles or links sees it."""

load("@rules_cc//cc:find_cc_toolchain.bzl", "find_cc_toolchain")

def configured_cc(ctx, features = []):
    """Finds a rule's C++ toolchain, and applies the target's features to it.

    Args:
        ctx: The context of a rule with `use_cc_toolchain()` and the `cpp` fragment.
        features: Features to turn on beside the target's own.

    Returns:
        A struct of `toolchain`, `features`, and `arguments`: those two and `actions`, under the
        names that the functions of `cc_common` give them.
    """
    toolchain = find_cc_toolchain(ctx)
    configuration = cc_common.configure_features(
        ctx = ctx,
        cc_toolchain = toolchain,
        requested_features = ctx.features + features,
        unsupported_features = ctx.disabled_features,
    )
    return struct(
        toolchain = toolchain,
        features = configuration,
        arguments = dict(
            actions = ctx.actions,
            cc_toolchain = toolchain,
            feature_configuration = configuration,
        ),
    )
