"""Assembles several architectures from one's PTX, where a target says that theirs is the same."""

load("//bazel/cuda:private/flags.bzl", "in_order")

SHARING_ATTRS = {
    "same_ptx": attr.string_list_dict(
        doc = """For a toolkit, virtual architectures for which you have shown that these sources give the same
        code, the oldest first: `{"12.6": ["80", "86"]}`. They share the oldest's `CudaPtx`, unless `--cuda_copt`,
        `--copt` or `--cxxopt` is given. With `own_arch_define`, they do so only if the oldest is built. With
        `--features=compare_ptx`, the output group `compared_ptx` has the shared PTX and all that it stands for.""",
    ),
}

def share_ptx(ctx, gencodes, alike):
    """Plans the PTX of a target.

    Args:
      ctx: the context of a `cuda_library`.
      gencodes: the target's.
      alike: the virtual architectures of `same_ptx` that apply.

    Returns:
      The `gencodes` to compile, the virtual architecture that is `shared` or None, and the gencodes to be `compared` with it.
    """
    oldest = [each for each in gencodes if each.virtual in alike[:1]]
    replaced = [each for each in gencodes if each.virtual in alike[1:] and not each.ptx]

    # Without the oldest, each architecture's own share of the kernels is cheaper than all of them.
    if not oldest and (ctx.attr.own_arch_define or not replaced):
        return struct(gencodes = gencodes, shared = None, compared = [])
    merged = oldest + replaced
    shared = struct(
        virtual = alike[0],
        real = sorted([real for each in merged for real in each.real], key = lambda real: int(real.rstrip("af"))),
        ptx = any([each.ptx for each in oldest]),
    )
    return struct(
        gencodes = in_order([shared] + [each for each in gencodes if each not in merged]),
        shared = shared.virtual,
        compared = replaced if "compare_ptx" in ctx.features else [],
    )
